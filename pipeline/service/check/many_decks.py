"""Check many decks as a sweep, of which only what is not yet stored is done."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from pipeline.answers.check import CheckRequest
from pipeline.answers.figures import counted
from pipeline.answers.fingerprint import fingerprint
from pipeline.answers.ranking import LeftOut
from pipeline.arguments import command_line, name_or_path, optional_path, wrong_type
from pipeline.cards.data.read import card_data_read_once, read_card_data
from pipeline.cards.lists import is_code
from pipeline.errors import InputError
from pipeline.files.catalog import named_files
from pipeline.files.deck_files import deck_files, is_many
from pipeline.notes import Note, collecting_unsaid, inform, warn
from pipeline.progress import Watch, report_progress
from pipeline.service.check import check_of, check_request, checked_effort
from pipeline.service.inputs import DeckOptions, NameOrPath, config_dir_of, read_ruleset, request
from pipeline.service.workers import where_to_run

# pyarrow, dask and Altair are imported only where there is work for them.
if TYPE_CHECKING:
    from distributed import Client

    from pipeline.service.check.ranked import RankedChecks
    from pipeline.store.checks import CheckFolder, StoredCheck
    from pipeline.sweep.tuning import RunOptions

FOLDER = Path("results", "check")
MOST_DECKS = 2_000


@dataclass
class _Listed:
    """A deck that could be read."""

    name: str
    source: str
    request: CheckRequest
    notes: list[Note]
    id: str
    stored: "StoredCheck | None" = None


def names_many_decks(places: Sequence[str], config_dir: NameOrPath | None = None) -> bool:
    """Return whether these are several decks, a folder or a pattern, and not one deck in any of its forms."""
    [first, *others] = places
    return bool(others) or ("\n" not in first and is_many(first, optional_path(config_dir, "config_dir")))


def check_decks(
    decks: NameOrPath | Sequence[NameOrPath],
    ruleset: NameOrPath | None = None,
    *,
    out: NameOrPath | None = None,
    play: bool = True,
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    scheduler: "str | Client | None" = None,
    watch: Watch | None = None,
    **options: Unpack[DeckOptions],
) -> "RankedChecks":
    """Check every deck that these names, files, folders and patterns stand for, and rank them.

    Checks and pilots are stored in `out`, so a second call redoes only the decks that have changed. A list that cannot
    be read or checked is left out, and the result names it.
    """
    from pipeline.service.check.ranked import RankedChecks
    from pipeline.store.checks import CheckFolder

    with request(None, watch, options, DeckOptions) as notes:
        play, trials, seed = checked_effort(play, trials, seed)
        where, places = where_to_run(workers, scheduler, out or FOLDER), _places(decks)
        assert where.out
        folder, left_out = CheckFolder(where.out), list[LeftOut]()
        with card_data_read_once():
            listed = list(_read_all(places, ruleset, (play, trials, seed), options, left_out))
        if not listed:
            raise InputError("None of the lists can be read.", "Mend them, or name others.", field="deck")
        folder.make()
        for deck in listed:
            deck.stored = folder.read_check(deck.id, deck.request.ruleset.name)
        if to_do := [deck for deck in listed if not deck.stored]:
            done = f" {len(listed) - len(to_do):,} more are stored already." * (len(to_do) < len(listed))
            inform(f"Checking {counted(len(to_do), 'deck')} into {folder.path}.{done}", "out")
            _check_all(to_do, ruleset, options, folder, where, left_out)
        checks = {deck.name: (deck.id, deck.stored) for deck in listed if deck.stored}
        command = command_line("check", *places, ruleset=ruleset, **options, trials=trials, seed=seed or None, out=out)
        result = RankedChecks.of(checks, left_out, folder.path, command, notes, len(to_do))
        folder.write_ranking(result.figure_rows())
        return result


def _places(decks: object) -> list[NameOrPath]:
    places = [decks] if isinstance(decks, str | Path) else decks
    if not (isinstance(places, Sequence) and places):
        raise wrong_type(decks, "decks", "a folder, a pattern, or a list of those and of deck files")
    named = [name_or_path(place, "decks") for place in places]
    if any(map(_is_no_file, named)):
        cause = "A deck code, a pasted list or standard input cannot be one of many decks."
        raise InputError(cause, "Save it in a file, whose name is then the deck's.", field="deck")
    return named


def _is_no_file(place: NameOrPath) -> bool:
    if not isinstance(place, str) or os.path.lexists(place):
        return False
    return place == "-" or "\n" in place or is_code(place)


def _read_all(
    places: Sequence[NameOrPath],
    ruleset: NameOrPath | None,
    effort: tuple[bool, int | None, int],
    options: DeckOptions,
    left_out: list[LeftOut],
) -> Iterator[_Listed]:
    """Yield the decks that can be read. A fault that would be every deck's is raised instead."""
    from pipeline.store.files import refuse_undecoded

    if len(files := deck_files(places, config_dir_of(options))) > MOST_DECKS:
        cause = f"{len(files):,} decks is past the limit of {MOST_DECKS:,}."
        raise InputError(cause, "Check fewer at once.", field="deck")
    if ruleset is not None:
        read_ruleset(ruleset, options)
    if cards := optional_path(options.get("cards"), "cards"):
        read_card_data(cards)
    # The commands that repeat a built-in deck's lines call it by its name.
    by_name = {path: name for name, path in named_files("deck", config_dir_of(options)).items() if name in places}
    for done, (name, path) in enumerate(files):
        report_progress("lists read", done, len(files))
        source = by_name.get(path, str(path))
        try:
            refuse_undecoded(name, "Rename it.")
            with collecting_unsaid() as notes:
                asked = check_request(path, ruleset, *effort, options)
        except InputError as error:
            _leave_out(name.encode(errors="replace").decode(), error.headline, left_out)
        else:
            yield _Listed(name, source, asked, notes, fingerprint(asked, (source, ruleset, options, notes)))


def _check_all(
    decks: Sequence[_Listed],
    ruleset: NameOrPath | None,
    options: DeckOptions,
    folder: "CheckFolder",
    where: "RunOptions",
    left_out: list[LeftOut],
) -> None:
    from pipeline.report.check import deck_page
    from pipeline.store.checks import StoredCheck
    from pipeline.sweep.check_tasks import Failed
    from pipeline.sweep.checks import run_checks

    report_progress("decks", 0, len(decks))
    with closing(run_checks([deck.request for deck in decks], folder, where.workers, where.scheduler)) as outcomes:
        for done, (job, outcome) in enumerate(outcomes, 1):
            deck = decks[job.place]
            if isinstance(outcome, Failed):
                _leave_out(deck.name, outcome.cause, left_out)
            else:
                notes = list(dict.fromkeys([*deck.notes, *job.notes]))
                check = check_of(outcome.found, deck.source, ruleset, options, notes)
                page = deck_page(check.findings, check.notes, check.command)
                deck.stored = StoredCheck(check.to_dict(), outcome.summary.content(), page)
                folder.write_check(deck.id, deck.request.ruleset.name, deck.stored)
            report_progress("decks", done, len(decks))


def _leave_out(name: str, cause: str, left_out: list[LeftOut]) -> None:
    warn(f"{name} is left out. {cause}")
    left_out.append(LeftOut(name, cause))
