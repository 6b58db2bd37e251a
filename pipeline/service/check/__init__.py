"""A deck's answers to the questions that a player of its game would ask."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.aims import saved_aims
from pipeline.answers.caveats import warn_of_size
from pipeline.answers.check import TRIALS, CheckRequest, Findings, check_deck
from pipeline.answers.check.figures import charts_content, line_content, value_content
from pipeline.answers.check.lines import Line, is_simulated
from pipeline.answers.check.screen import Part, parts_of
from pipeline.answers.check.wording import assumed_by, assumed_in_brief, assumed_in_play, missing_from, proposals
from pipeline.answers.figures import Table
from pipeline.answers.unread import Unread
from pipeline.arguments import checked_seed, command_line, trial_count, wrong_type
from pipeline.cards.deck import Deck
from pipeline.notes import Note
from pipeline.progress import Watch
from pipeline.service.inputs import DeckOptions, NameOrPath, config_dir_of, deck_and_ruleset, request, source_word
from pipeline.service.result import Result, page_path

if TYPE_CHECKING:
    import altair


@dataclass(frozen=True)
class Check(Result):
    findings: Findings
    verdict: tuple[str, ...]
    missing: tuple[str, ...]  # what is left out, and what would give it
    assumptions: tuple[str, ...]
    assumed_in_play: tuple[str, ...]  # they stand under the played lines
    command: str
    notes: tuple[Note, ...] = ()

    @property
    def lines(self) -> tuple[Line, ...]:
        return self.findings.lines

    @property
    def unread(self) -> Unread:
        """The cards whose unread text could change a played line, the likeliest first."""
        return self.findings.unread

    @property
    def short_colours(self) -> tuple[str, ...]:
        return self.findings.colours.short

    @property
    def brief_assumptions(self) -> tuple[str, ...]:
        """The assumptions that the one screen has room for."""
        return tuple(assumed_in_brief(self.findings))

    @property
    def proposed_roles(self) -> tuple[str, ...]:
        """The roles on the page whose cards are only proposed. A tag of the same name takes the place of each."""
        return tuple(role.word for role in proposals(self.findings))

    def parts(self, every_line: bool = False) -> list[Part]:
        """Return the lines in which no card is played and those in which some are, each with its verdict."""
        return parts_of(self.findings, every_line)

    def tables(self) -> list[Table]:
        """Return the tables of the one screen. `all_tables` has every line."""
        return [table for part in self.parts() for table in part.tables]

    def all_tables(self) -> list[Table]:
        return [table for part in self.parts(every_line=True) for table in part.tables]

    def chart(self) -> "altair.TopLevelMixin":
        """Return a chart of the odds on the one screen."""
        from pipeline.report.check import lines_chart

        return lines_chart([line for line in self.lines if line.brief])

    def write_html(self, path: str | Path) -> None:
        """Write one page, which needs no network, with every line, its command, and the charts."""
        from pipeline.report.check import write_check_page

        write_check_page(self.findings, self.notes, self.command, page_path(path))

    def _lead(self) -> tuple[str, ...]:
        return self.verdict + self.missing

    def _content(self) -> dict[str, Any]:
        games = self.findings.trials or TRIALS
        about = {"deck": self.findings.deck.name, "ruleset": self.findings.ruleset.name, "trials": games}
        said = {"verdict": self.verdict, "missing": self.missing, "assumed_in_play": self.assumed_in_play}
        lines = {"lines": list(map(line_content, self.lines)), "unread": self.unread.content()}
        said["brief_assumptions"] = self.brief_assumptions
        return about | {key: list(each) for key, each in said.items()} | lines | charts_content(self.findings)

    def _rows(self) -> Iterator[dict[str, Any]]:
        for line in self.lines:
            about = {"section": line.section, "label": line.label, "played": line.played, "turn": line.turn}
            yield from (about | {"seat": seat} | value_content(value) for seat, value in line.values.items())


def check(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    *,
    play: bool = True,
    trials: int | None = None,
    seed: int = 0,
    watch: Watch | None = None,
    on_partial: Callable[[Check], None] | None = None,
    **options: Unpack[DeckOptions],
) -> Check:
    """Answer the usual questions of the deck's game. Without `play`, only those in which no card is played are asked.

    `on_partial` is called with all that is known so far, after each stage. `trials` are for each simulated line.
    """
    with request(deck, watch, options, DeckOptions) as notes:
        for found in check_deck(check_request(deck, ruleset, play, trials, seed, options)):
            result = check_of(found, source_word(deck), ruleset, options, notes)
            if on_partial:
                on_partial(result)
        return result


def checked_effort(play: Any, trials: Any, seed: Any) -> tuple[bool, int | None, int]:
    if not isinstance(play, bool):
        raise wrong_type(play, "play", "True or False")
    return play, None if trials is None else trial_count(trials), checked_seed(seed)


def check_request(
    deck: Deck | NameOrPath, ruleset: NameOrPath | None, play: Any, trials: Any, seed: Any, options: DeckOptions
) -> CheckRequest:
    """Read every file that a deck's check depends on."""
    play, trials, seed = checked_effort(play, trials, seed)
    cards, rules = deck_and_ruleset(deck, ruleset, options)
    warn_of_size(cards, rules)
    aims = saved_aims(rules, config_dir_of(options)) if play else ()
    return CheckRequest(cards, rules, aims, play, trials, seed)


def check_of(
    found: Findings, source: str, ruleset: NameOrPath | None, options: DeckOptions, notes: Sequence[Note]
) -> Check:
    """Put findings into words, and give each line the command that repeats it."""
    given = {"ruleset": ruleset or found.ruleset.name, **options}
    lines = tuple(replace(line, command=_command(line, source, given, found.seed)) for line in found.lines)
    return Check(
        replace(found, lines=lines),
        verdict=tuple(sentence for part in parts_of(found) for sentence in part.verdict),
        missing=tuple(missing_from(found)),
        assumptions=tuple(assumed_by(found)),
        assumed_in_play=tuple(assumed_in_play(found)),
        command=command_line("check", source, **given, trials=found.trials, seed=found.seed),
        notes=tuple(notes),
    )


def _command(line: Line, source: str, given: Mapping[str, Any], seed: int) -> str:
    how: dict[str, Any] = {} if line.seats.keys() - {"first"} else {"seat": "first"}
    if any(map(is_simulated, line.values.values())):
        how |= {"engine": line.engine, "trials": line.trials, "seed": seed}
    return command_line("odds", source, **given, **line.question.model_dump(exclude_defaults=True), **how)
