"""The odds of a goal, or the distribution of a measure, turn by turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any, Literal, Unpack

from pipeline.answers.assumptions import assumptions, play_in_words
from pipeline.answers.caveats import warn_of_question, warn_of_size
from pipeline.answers.evaluate import ENGINES, Engine, evaluate_all
from pipeline.answers.piloting.summary import NOT_PROVED, STANDS_IN
from pipeline.answers.sample_games import MOST_GAMES
from pipeline.answers.tune.ranges import checked_ranges, read_copies
from pipeline.answers.unread import unread_of
from pipeline.answers.variants import variants
from pipeline.arguments import one_of, texts, whole_number, wrong_type
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import warn
from pipeline.progress import Watch, report_progress
from pipeline.rules.question import BEST, Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat
from pipeline.service.aims import Aim, questions_or_aim
from pipeline.service.inputs import NameOrPath, QuestionOptions, deck_and_ruleset, merged_questions, request
from pipeline.service.odds.answer import Answer
from pipeline.service.odds.case import Case, Sampling, seat_and_copy_assumptions
from pipeline.service.odds.seat_answer import Measure, Odds
from pipeline.sweep.driver import checked_scheduler
from pipeline.sweep.training import training_on

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["ENGINES", "Answer", "Measure", "Odds", "odds"]

MOST_LISTS = 200

_SEATINGS: dict[str, list[tuple[Seat, ...]]] = {
    "first": [("first",)],
    "second": [("second",)],
    "both": [("first",), ("second",)],
    "random": [SEATS],
}


def odds(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
    *,
    seat: Literal["first", "second", "both", "random"] = "both",
    engine: Engine = "auto",
    trials: int | None = None,
    within: float | None = None,
    seed: int = 0,
    vary: Mapping[str, Iterable[int]] | None = None,
    fill: str | None = None,
    explain: int | None = None,
    compare: bool = True,
    ceiling: bool = False,
    scheduler: "str | Client | None" = None,
    watch: Watch | None = None,
    **options: Unpack[QuestionOptions],
) -> Answer:
    """Return the odds of a goal, or the distribution of a measure, turn by turn.

    `deck` is a name, a path, a deck code, the text of a list, or a `Deck`. `ruleset` may be left out if the list tells
    its game. Give a saved `question`, its keys, both, or neither for the deck's aim. The keys are `goal` or `measure`
    (one rule or a list), `turns`, `from_turn`, `given`, `coin`, `start`, `mulligan`, `bottom`, `play`, `take`,
    `discard`, `soonest` and `effort`. The keyword arguments of `load_deck` are taken too.

    The `engine` "auto" is exact wherever that is quick. A simulated answer takes `trials` games, or enough to be
    `within` so many percentage points. `vary` maps cards to the numbers of copies to try, and `fill` names the card
    that gives way. `explain` asks for that many sample games.

    With `compare`, a single question is also answered with no mulligan, and best play is set against any play rules
    that are given beside it. With `play="auto"`, `ceiling` adds the chance that no play can beat, and training runs on
    a dask `scheduler` if one is given.
    """
    with request(deck, watch, options, QuestionOptions) as notes, training_on(checked_scheduler(scheduler)):
        seatings = _SEATINGS[one_of(seat, "seat", _SEATINGS)]
        how = Sampling.of(engine, trials, within, seed)
        games = 0 if explain is None else whole_number(explain, "explain", 1, MOST_GAMES)
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        questions, own_play, aim = _questions(cards, rules, question, options)
        lists = _varied_lists(cards, rules, vary, fill)
        alone = len(questions) == 1 and not vary
        if games and (not alone or seat == "random"):
            raise InputError(
                "Sample games tell of one goal and one list, in a known seat.", "Ask for one.", field="explain"
            )
        if ceiling is not False:
            _check_ceiling(ceiling, questions[0])
        cases = []
        for seats, (copies, each), asked in product(seatings, lists, questions):
            with _errors_naming(copies):  # every case is compiled, and so checked, before any is answered
                cases.append(Case(each, rules, asked, seats, how, copies))
        for first, second in zip(cases, cases[len(lists) * len(questions) :], strict=False):
            second.too_slow = first.too_slow
        _evaluate_autos(cases)
        results = []
        for case in cases:
            with _errors_naming(case.copies):
                case.tells_damage = alone and how.engine != "exact"
                results.append(case.answer(games, compare and alone, own_play, ceiling))
            report_progress("answers", len(results), len(cases))
        warn_of_size(cards, rules)
        for asked in questions:
            warn_of_question(cards, rules, asked)
        lasting = {case.question.asked for case in cases if case.must_last}
        assumed = _assumed(cards, rules, questions, [each for seating in seatings for each in seating], lasting)
        assumed += seat_and_copy_assumptions(seat, list(lists[0][0]), fill)
        if any(result.lower_bound for result in results):
            warn(NOT_PROVED)
            assumed.append(STANDS_IN)
        assumed += (
            [" ".join(play_in_words(own_play, "Your rules, to compare with"))] if own_play and compare and alone else []
        )
        unread = None if questions[0].play is None else unread_of(_with_most_copies(cards, lists), rules, questions)
        noted = tuple(replace(result, notes=tuple(notes)) for result in results)
        return Answer(noted, tuple(assumed), tuple(notes), unread, aim)


def _with_most_copies(deck: Deck, lists: Sequence[tuple[Mapping[str, int], Deck]]) -> Deck:
    """Return a deck that holds every card which some varied list does."""
    if not lists[0][0]:
        return deck
    every = sorted((card for _, each in lists for card in each.cards), key=lambda card: card.count)
    return replace(deck, cards=tuple({card.name: card for card in every}.values()))


def _check_ceiling(ceiling: Any, question: Question) -> None:
    if ceiling is not True:
        raise wrong_type(ceiling, "ceiling", "True or False")
    if not question.plays_auto:
        cause, remedy, option = "The ceiling is for play: auto.", "Set play to auto.", "play"
    elif question.measure is not None:
        cause, remedy, option = "A ceiling is a chance, and a measure has none.", "Ask for a goal.", "goal"
    elif question.given is not None:
        cause, remedy, option = "A ceiling is for all games, so it takes no given.", "Put it into the goal.", "given"
    else:
        return
    raise InputError(cause, remedy, field="ceiling", options=["ceiling", option])


def _evaluate_autos(cases: Sequence[Case]) -> None:
    """Evaluate the cases that have auto in parallel. An error is raised later, when its own case is answered."""
    waiting = [case for case in cases if all(scenario.auto for scenario in case.scenarios)]
    if waiting:
        how = waiting[0].how
        with suppress(InputError):
            scenarios = [scenario for case in waiting for scenario in case.scenarios]
            found = iter(evaluate_all(scenarios, how.engine, how.trials, how.within))
            for case in waiting:
                case.found = [next(found) for _ in case.scenarios]


@contextmanager
def _errors_naming(copies: Mapping[str, int]) -> Iterator[None]:
    """Add these counts of copies to an error about the deck, condition or start, as it may be one list's alone."""
    try:
        yield
    except InputError as error:
        if copies and error.field in ("deck", "given", "start") and not error.position:
            raise error.within("with " + ", ".join(f"{count} {name}" for name, count in copies.items())) from None
        raise


def _questions(
    deck: Deck, ruleset: Ruleset, saved: NameOrPath | None, options: QuestionOptions
) -> tuple[list[Question], Question | None, Aim | None]:
    """Return the questions, the one with the user's play rules if best play is asked for too, and any aim."""
    play = texts(options.get("play"), "play")
    own = [rule for rule in play if rule.strip().lower() != BEST]
    if len(own) == len(play):
        questions, aim = questions_or_aim(deck, ruleset, saved, options)
        return questions, None, aim
    questions, aim = questions_or_aim(deck, ruleset, saved, options | {"play": BEST, "soonest": None, "effort": None})
    with_rules = (
        aim.question.changed(play=own or None)
        if aim
        else merged_questions(deck, saved, options | {"play": own or None})[0]
    )
    if with_rules.play is None or with_rules.plays_best:
        return questions, None, aim
    return [question.changed(take=(), discard=()) for question in questions], with_rules, aim


def _varied_lists(deck: Deck, ruleset: Ruleset, vary: Any, fill: Any) -> list[tuple[Mapping[str, int], Deck]]:
    ranges = checked_ranges({} if vary is None else vary)
    if not isinstance(fill, str | None):
        raise wrong_type(fill, "fill", "a card's name")
    if fill is not None and not vary:
        raise InputError("fill has no effect, as nothing varies.", "Vary a card.", field="fill", options=["vary"])
    counts = {name: read_copies(name, each) for name, each in ranges.items()}
    if not 0 < (lists := prod(map(len, counts.values()))) <= MOST_LISTS:
        remedy = f"Give from 1 to the limit of {MOST_LISTS}; a sweep takes more."
        raise InputError(f"vary makes {lists:,} lists.", remedy, field="vary")
    return [(dict(copies), each) for copies, each in variants(deck, ruleset, counts, fill)] if counts else [({}, deck)]


def _assumed(
    deck: Deck, ruleset: Ruleset, questions: Sequence[Question], seats: Sequence[Seat], must_last: set[str]
) -> list[str]:
    first, *others = questions
    solved = first.mulligans_best or first.plays_best or first.has_auto
    apart = ["Each column has its own choices, so no one player gets them all."] * bool(solved and others)
    return assumptions(deck, ruleset, first, *seats, beside=others, must_last=must_last) + apart
