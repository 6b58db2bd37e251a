"""Which of two lists is better, by how much, and whether that is real."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING, Unpack

from pipeline.answers.aims import scale_of
from pipeline.answers.assumptions import assumptions
from pipeline.answers.caveats import caveats, warn_of_question, warn_of_size
from pipeline.answers.compare import Paired, are_near, changes, knowing_each_other, paired_scores, roles_in
from pipeline.answers.compare.paired import OWN_PILOTS
from pipeline.answers.compare.verdict import Standing, standing_of, verdict_of
from pipeline.answers.evaluate import ENGINES, Engine
from pipeline.answers.piloting.summary import NOT_PROVED
from pipeline.answers.tune.scores import FIRST_GAMES
from pipeline.answers.unread import unread_of
from pipeline.arguments import any_seed, one_of, trial_count, whole_number, worker_count
from pipeline.cards.deck import Deck
from pipeline.cards.missing import quoted_names
from pipeline.engines.exact import OutOfReach
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.notes import warn
from pipeline.progress import Watch
from pipeline.rules.question import AUTO, Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.words import cards_matching
from pipeline.service.compare_result import Comparison
from pipeline.service.inputs import Place, QuestionOptions, Seats, request, seats_of
from pipeline.service.two_lists import Pair, in_order, question_for_both, read_lists
from pipeline.sweep.driver import checked_scheduler
from pipeline.sweep.training import training_on
from pipeline.sweep.tuning import Where, running

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["ENGINES", "Comparison", "compare"]


def compare(
    first: Deck | Place,
    second: Deck | Place | None = None,
    ruleset: Place | None = None,
    question: Place | None = None,
    *,
    seat: Seats = "both",
    engine: Engine = "auto",
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = 1,
    scheduler: "str | Client | None" = None,
    watch: Watch | None = None,
    **options: Unpack[QuestionOptions],
) -> Comparison:
    """Score two lists towards a question, or with none towards the aim that fits both.

    `swap` changes the second list; with no second list, the first is set against itself with the swap. `trials` are the
    games of each list in each seat. Long work uses `workers` cores (None: all), or a dask `scheduler`.
    """
    with request(first, watch, options, QuestionOptions) as notes:
        seats, engine, seed = seats_of(seat), one_of(engine, "engine", ENGINES), any_seed(seed)
        trials = None if trials is None else whole_number(trial_count(trials), "trials", FIRST_GAMES)
        where = Where(worker_count(workers), checked_scheduler(scheduler))
        decks, rules = read_lists(first, second, ruleset, options)
        asked, aim, of_aims = question_for_both(decks, rules, question, options)
        ordered, near = in_order(decks), are_near(*decks)
        of_roles = list(_roles_in_words(decks, rules, asked, near))
        with training_on(scheduler if asked.has_auto else None), running(where) as run:
            try:
                found = paired_scores(ordered, rules, asked, seats, engine=engine, trials=trials, seed=seed, run=run)
            except OutOfReach as error:
                if error.field != "mulligan" or engine == "exact":
                    raise
                warn(NOT_PROVED)
                asked = asked.changed(mulligan=AUTO)
                found = paired_scores(
                    ordered, rules, asked, seats, engine="simulate", trials=trials, seed=seed, run=run
                )
        known = knowing_each_other(decks, rules, asked, near)
        for deck in decks:
            warn_of_size(deck, rules)
            warn_of_question(deck, rules, asked)
        _warn_of_tags(known, rules, asked)
        standing, scale = standing_of(found, mirrored=ordered[0] is not decks[0]), scale_of(asked, found.must_last)
        unread = [unread_of(deck, rules, [asked]) for deck in known] if asked.play is not None else None
        changed = changes(*decks)
        said = [
            *(aim.sentences if aim else ()),
            *of_aims,
            *scale.explained,
            _method(found, standing, seats),
            *_assumed(decks, known, rules, asked, found),
            *of_roles,
        ]
        result = Comparison(decks, standing, tuple(changed), scale, found.trials, found.piloting, aim, unread)
        verdict = verdict_of(decks, standing, scale, changed, unread, aim)
        return replace(result, verdict=tuple(verdict), assumptions=tuple(dict.fromkeys(said)), notes=tuple(notes))


def _roles_in_words(decks: Pair, ruleset: Ruleset, question: Question, near: bool) -> Iterator[str]:
    """Yield what each role that the question quotes is taken for, and refuse one that no card of either list has."""
    roles = roles_in(decks, ruleset, question, near)
    for word in sorted({word for own in roles for word in own}):
        held = [(deck, own[word]) for deck, own in zip(decks, roles, strict=True) if word in own]
        if held[1:] and not any(role.copies for _, role in held):
            remedy = f'Name the cards that are, as with the tag "{word}=First Card,Second Card".'
            raise InputError(f'No card of either list is a "{word}".', remedy, field="goal", options=["tags"])
        if held[1:] and held[0][1].sentence == held[1][1].sentence:
            yield held[0][1].sentence
        else:
            yield from (f"In {deck.name}, {role.sentence}" for deck, role in held)


def _warn_of_tags(known: Sequence[Deck], ruleset: Ruleset, question: Question) -> None:
    """A card that is tagged in one list and not in the other makes a gap that is none of the lists' own."""
    for word in map(fold, cards_matching(known[0], ruleset, question)):
        for deck, other in (known, reversed(known)):
            tagged = {fold(card.name) for card in other.cards if card.count and word in card.own_tags}
            is_own = any(word in card.tags and card.count for card in deck.cards)
            if not is_own and (bare := [card for card in deck.cards if card.count and fold(card.name) in tagged]):
                which = f'{quoted_names(bare, 3)}, but only {other.name} gives the tag "{word}"'
                warn(f"Both lists hold {which}, so it counts as none in {deck.name}. Tag the cards for both.", "tags")


def _method(found: Paired, standing: Standing, seats: Sequence[Seat]) -> str:
    mean = "the mean of both seats" if seats[1:] else f"for the {seats[0]} seat"
    if not found.trials:
        return f"The figures are exact, and {mean}."
    said = f"The figures are {mean}, with 95% intervals. Each list played the same {found.trials:,} deals in a seat."
    if found.piloting == "shared":
        return f"{said} The same pilots played both, and learned on a deck that holds the cards of both."
    if found.piloting == "own":
        return (
            f"{said} The lists are unlike, so each had {OWN_PILOTS} pilots of its own. The intervals hold their spread."
        )
    return said


def _assumed(decks: Pair, known: Sequence[Deck], ruleset: Ruleset, question: Question, found: Paired) -> Iterator[str]:
    """Yield once what holds for both lists, and under its name what holds for one."""
    seats, lasting = list(found.scenarios[0]), [question.asked] * found.must_last
    each = [assumptions(deck, ruleset, question, *seats, must_last=lasting) for deck in known]
    each = [[said for said in own if not said.startswith('"')] for own in each]
    for one, other in zip_longest(*each):
        for deck, said, others in ((decks[0], one, each[1]), (decks[1], other, each[0])):
            if said:
                yield said if said in others else f"In {deck.name}: {said}"
    yield from (caveat.text for caveat in caveats(known[0], ruleset, question, found.scenarios[0][seats[0]]))
