"""Find the best list."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import isfinite
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.assumptions import assumptions, deck_in_words, mulligan_in_words, ruleset_in_words
from pipeline.answers.caveats import caveats, warn_of_question, warn_of_size
from pipeline.answers.costs import EFFORT
from pipeline.answers.evaluate import ENGINES, Engine, evaluate
from pipeline.answers.figures import counted, percent
from pipeline.answers.prepare import prepare
from pipeline.answers.tune.objective import Compiler, Objective, of_question, with_pilots
from pipeline.answers.tune.on_curve import (
    colours_in_words,
    keeping_castable,
    of_costs,
    require_sources,
    with_none_to_spare,
)
from pipeline.answers.tune.ranges import Ranges, basic_sources, read_space, without_blanks_giving_way
from pipeline.answers.tune.scores import FIRST_GAMES, Scores
from pipeline.answers.tune.space import Point, Space
from pipeline.answers.tune.tuner import Found, Tuner
from pipeline.answers.unread import unread_of
from pipeline.arguments import (
    any_seed,
    command_line,
    one_of,
    optional_path,
    texts,
    trial_count,
    whole_number,
    worker_count,
    wrong_type,
)
from pipeline.cards.deck import Deck
from pipeline.cards.entry import SIDEBOARD
from pipeline.engines.exact import NeverGiven
from pipeline.errors import InputError, listing
from pipeline.language.names import fold
from pipeline.notes import warn
from pipeline.progress import Watch
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.thresholds import MOST_ACTIONS
from pipeline.service.inputs import (
    Place,
    QuestionOptions,
    Seats,
    deck_and_ruleset,
    read_questions,
    request,
    seats_of,
    source_word,
)
from pipeline.service.tune_result import Candidate, Step, Tuning
from pipeline.sweep.driver import checked_scheduler
from pipeline.sweep.training import training_on
from pipeline.sweep.tuning import Where, scoring

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["ENGINES", "TRIALS", "Tuning", "tune"]

TRIALS = 262_144
PILOTED_TRIALS = 32_768  # a learned pilot plays far more slowly

_OF_OPENING = ("mulligan", "bottom", "effort")


def tune(
    deck: Deck | Place,
    ruleset: Place | None = None,
    question: Place | None = None,
    *,
    vary: Ranges | None = None,
    fill: str | Sequence[str] | None = None,
    costs: bool = False,
    reach: float | None = None,
    seat: Seats = "both",
    engine: Engine = "auto",
    trials: int | None = None,
    seed: int = 0,
    seconds: float | None = None,
    workers: int | None = 1,
    scheduler: "str | Client | None" = None,
    out: Place | None = None,
    cache: bool = False,
    watch: Watch | None = None,
    **options: Unpack[QuestionOptions],
) -> Tuning:
    """The list with the best score: the chance of a goal, the total of a measure, or with `costs` of paying on curve.

    `vary` gives the copies to try of cards or tags, or the size; None stands for all that the game allows. `fill` names
    what gives way. `reach`, in percent, asks for the fewest copies that score so much. `seconds` limits the time.

    A long search uses `workers` cores (None: all), or a dask `scheduler`, given as an address or a Client. Scores are
    saved in the folder `out`, or with `cache` in the cache folder, and the same search goes on from them.
    """
    with request(deck, watch, options, QuestionOptions) as notes:
        seats, engine, seed = seats_of(seat), one_of(engine, "engine", ENGINES), any_seed(seed)
        trials = None if trials is None else whole_number(trial_count(trials), "trials", FIRST_GAMES)
        level, limit = _level(reach), None if seconds is None else _positive(seconds, "seconds")
        where = _where(workers, scheduler, out, cache)
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        asked = _opening(cards, question, options) if costs else _question(cards, question, options)
        space = _space(cards, rules, vary, fill, costs)
        if level is not None:
            _check_reach(space, asked)
        objective = (of_costs if costs else of_question)(space, rules, asked, seats, seed)
        warn_of_size(cards, rules)
        with training_on(scheduler if asked.has_auto else None):
            objective = with_pilots(objective, engine)
        trials = trials or (PILOTED_TRIALS if objective.is_learned and asked.plays_auto else TRIALS)
        assumed = _assumed(objective, asked, seats, costs)
        with scoring(replace(objective, said=tuple(notes)), where) as scores:
            tuner = Tuner(scores, engine, trials, level, limit)
            found = tuner.find()
        _warn_of_gaps(scores)
        result = _result(found, scores, tuner, level)
        _warn_if_illegal(result, space, rules)
        if costs:
            assumed += colours_in_words(cards, result.deck, rules)
            needed = with_none_to_spare(result.deck, rules)
            result = replace(result, at_range_end=tuple(name for name in result.at_range_end if name not in needed))
        _warn_of_stopped_turns(objective, found.leaders[0], tuner.exact)
        given = {"ruleset": ruleset or rules.name, "question": question, "costs": costs, "fill": texts(fill, "fill")}
        how = {"reach": reach, "seat": seat, "engine": engine, "trials": trials, "seed": seed}
        command = command_line("tune", source_word(deck), **given, vary=_ranges(space, vary), **how, **options)
        unread = None if asked.play is None else unread_of(_with_every_card(cards), rules, [asked])
        return replace(result, assumptions=tuple(assumed), notes=tuple(notes), command=command, unread=unread)


def _with_every_card(deck: Deck) -> Deck:
    """Return the deck with a copy of each card that is listed with none, since the search may add it."""
    return replace(deck, cards=tuple(replace(card, count=card.count or 1) for card in deck.cards))


def _positive(value: Any, field: str) -> float:
    try:
        number = float(str(value))
    except ValueError:
        number = 0.0
    if not (isfinite(number) and number > 0):
        raise wrong_type(value, field, "a number above 0")
    return number


def _level(reach: Any) -> float | None:
    if reach is None:
        return None
    level = _positive(str(reach).removesuffix("%"), "reach")
    if level > 100:
        raise InputError(f"reach is {level:g}%.", "Give 100 or less.", field="reach")
    if level <= 1 and not str(reach).endswith("%"):
        warn(f"reach is in percent, so this seeks {level:g}%. For {100 * level:g}%, give {100 * level:g}.", "reach")
    return level / 100


def _where(workers: Any, scheduler: Any, out: Any, cache: bool) -> Where:
    cores = worker_count(workers)
    if checked_scheduler(scheduler) and cores not in (None, 1):
        raise InputError("Both workers and a scheduler are given.", "Keep one.", field="workers")
    if (folder := optional_path(out, "out")) is not None:
        from pipeline.store.files import results_folder

        folder = results_folder(folder)
    return Where(cores, scheduler, folder, cache)


def _question(deck: Deck, saved: Place | None, options: QuestionOptions) -> Question:
    if saved is None and not options.get("goal") and not options.get("measure"):
        remedy = 'Give a goal such as has("Fireball"), a measure or a saved question, or ask for costs on curve.'
        flags = ["goal", "measure", "question", "costs"]
        raise InputError("There is nothing to score lists by.", remedy, field="goal", options=flags)
    first, *others = read_questions(deck, saved, options, solving=True)
    if others:
        raise InputError("Lists are scored by one rule.", 'Join them with "and", "or" or "+".', field="goal")
    return first


def _opening(deck: Deck, saved: Place | None, options: QuestionOptions) -> Question:
    keys = [key for key in Question.model_fields if options.get(key) is not None and key not in _OF_OPENING]
    if idle := ["question"] * (saved is not None) + keys:
        cause = f"costs is a question of its own, so {idle[0]} has no place beside it."
        raise InputError(cause, "Leave out one of them.", field=idle[0], options=["costs", idle[0]])
    opening = read_questions(deck, None, options | {"goal": "True", "turns": 1})[0]
    return opening.changed(effort=EFFORT) if options.get("effort") is None else opening


def _space(deck: Deck, ruleset: Ruleset, vary: Ranges | None, fill: Any, costs: bool) -> Space:
    if not vary and not costs:
        remedy = "Name the cards or tags to vary, with their ranges."
        raise InputError("Nothing varies.", remedy, field="vary", options=["vary"])
    if vary:
        space = read_space(deck, ruleset, vary, fill)
    else:
        require_sources(deck, ruleset)
        space = without_blanks_giving_way(read_space(deck, ruleset, basic_sources(deck, ruleset, fill), fill))
    space = keeping_castable(space, ruleset) if costs else space
    points = space.points()
    if next(points) == space.current and next(points, None) is None:
        cause = "The ranges allow only the current list, as the deck keeps its size."
        remedy = "Name a card that gives way, or widen the ranges."
        raise InputError(cause, remedy, field="fill", options=["fill", "vary"])
    return space


def _check_reach(space: Space, question: Question) -> None:
    if question.measure is not None:
        remedy = f"Ask for a goal, such as {question.measure.strip()[:80]} >= 4."
        raise InputError("reach is a chance, and a measure has none.", remedy, field="reach", options=["goal"])
    fixed = len(space.size.allowed) == 1 and all(len(g.allowed) == 1 for g in space.groups if g.gives_way)
    if fixed or not space.varied:
        cause = "Every list has as many copies of the varied cards, so none has the fewest."
        raise InputError(cause, "Name a card that gives way.", field="reach", options=["fill"])


def _assumed(objective: Objective, asked: Question, seats: Sequence[Seat], costs: bool) -> list[str]:
    space, ruleset = objective.space, objective.ruleset
    deck, mean = space.deck, "the mean of both seats" if seats[1:] else f"in the {seats[0]} seat"
    if costs:
        said = [deck_in_words(deck, ruleset), ruleset_in_words(deck, ruleset, seats)]
        said += ["Mulligan: auto, for each cost."] if asked.mulligans_auto else mulligan_in_words(ruleset, asked)
        said += [
            "Score: the chance of holding the sources for a card's cost by the turn of its number, over the copies of "
            f"all cards in the main deck{' and the command zone' * bool(deck.commanders)} that have a cost; {mean}.",
            "Every source in hand counts, whatever the order and timing of playing it. No card effects are played.",
            "The score counts nothing against too many sources, so it cannot tell how many a deck should hold.",
            "No list is tried whose lands could never cast a card that the current ones can.",
        ]
    else:
        warn_of_question(deck, ruleset, asked)
        scenario = prepare(deck, ruleset, asked, seats[0])
        lasting = [asked.asked] * scenario.query.must_last
        chance = f"the chance of the goal {'on' if lasting else 'by'}"
        what = "the measure's total up to" if objective.is_measure else chance
        said = assumptions(deck, ruleset, asked, *seats, must_last=lasting)
        said += [caveat.text for caveat in caveats(deck, ruleset, asked, scenario)]
        said += [f"Score: {what} turn {asked.turns}; {mean}."]
    if objective.is_learned:
        said += ["Auto learned once, on a deck with several of each varied card, and that pilot plays every list."]
    elif asked.has_auto:
        said += ["Auto's choices are the best for each list, as those are quick to find here."]
    return [*said, _what_varies(space)]


def _warn_of_stopped_turns(objective: Objective, best: Point, exact: bool) -> None:
    """A score does not tell of them, so the best list is played once more."""
    if objective.parts[0].question.play is None:
        return
    scenario, _ = Compiler(objective, objective.parts[0]).scenario(best)
    with suppress(NeverGiven):
        if evaluate(scenario, "exact" if exact else "simulate", FIRST_GAMES, pilot=objective.parts[0].pilot).cut_short:
            warn(f"In some games of the best list a turn was stopped at {MOST_ACTIONS} actions.")


def _what_varies(space: Space) -> str:
    ranges = [f"{name} {_range(counts)}" for name, counts in _allowed(space).items()]
    givers = [group.name or "blanks" for group in reversed(space.groups) if group.gives_way and group.allowed[1:]]
    alone = "The size follows them." if len(space.size.allowed) > 1 else "They trade among themselves."
    way = f"What gives way: {listing(givers)}." if givers else alone
    tags = [group.name for group in space.groups if len(group.now) > 1]
    spread = f" A change in {listing(tags)} falls first on cards with no limit on copies, then evenly." * bool(tags)
    return f"Varied: {'; '.join(ranges)}. {way}{spread}"


def _allowed(space: Space) -> dict[str, Sequence[int]]:
    named: dict[str, Sequence[int]] = {group.name: group.allowed for group in space.groups if not group.gives_way}
    return named | {total.name: sorted(total.allowed) for total in (*space.totals, space.size) if total.name}


def _range(counts: Sequence[int]) -> str:
    return f"{counts[0]}..{counts[-1]}" if counts[-1] - counts[0] == len(counts) - 1 else ",".join(map(str, counts))


def _ranges(space: Space, vary: Ranges | None) -> list[str]:
    return [f"{name}={_range(counts)}" for name, counts in _allowed(space).items()] if vary else []


def _warn_of_gaps(scores: Scores) -> None:
    space = scores.objective.space
    reasons = {
        "cannot be dealt, or never met the condition": scores.undealt,
        "went past the exact engine's limit": scores.too_large,
    }
    for reason, points in reasons.items():
        if points:
            example = listing(
                f"{name} {count}" for name, count in space.counts(min(points, key=space.distance)).items()
            )
            warn(f"Left out: {counted(len(points), 'list')} that {reason}, such as {example}.")


def _warn_if_illegal(result: Tuning, space: Space, ruleset: Ruleset) -> None:
    limits = {name: limit for group in space.groups for name, limit in group.limits.items() if limit}
    beside = {fold(card.name): card.count for card in space.deck.side if card.zone == SIDEBOARD}
    over = [
        f"{count} {name}" + (f" with {side} in the sideboard" if side else "")
        for name, count in result.best.cards.items()
        if name in limits and count + (side := beside.get(fold(name), 0)) > limits[name]
    ]
    if over:
        warn(f"The best list has {listing(over)}: more copies of one card than {ruleset.name} allows.")
    if result.deck.size != space.deck.size and not ruleset.allows_size(result.deck.size):
        warn(f"The best list has {result.deck.size} cards to draw from, which {ruleset.name} does not allow.")


def _result(found: Found, scores: Scores, tuner: Tuner, level: float | None) -> Tuning:
    space, is_measure = scores.objective.space, scores.objective.is_measure
    if space.current not in found.scores or not found.leaders or found.leaders[0] not in found.scores:
        which = "The current list has no" if space.current not in found.scores else "No list in the ranges has a"
        cause = f"{which} score: it cannot be dealt, or given held in no game."
        raise InputError(cause, "Loosen given, or change the counts.", field="given")
    best = found.leaders[0]

    def candidate(point: Point) -> Candidate:
        return Candidate.of(space, point, found.scores[point], found.scores[best], is_measure)

    if level is not None and not found.reached and not found.cut_short:
        top = candidate(best)
        cause = f"No list {'reaches' if found.proved else 'was found that reaches'} {100 * level:g}%."
        remedy = f"The best has {percent(top.score)}, with {top.change}. Ask for less, or widen the ranges."
        raise InputError(cause, remedy, field="reach", options=["reach", "vary"])
    steps = [
        Step(space.groups[group].name, point[group] - best[group], candidate(point))
        for (group, _), point in found.steps.items()
        if point in found.scores
    ]
    rivals = [candidate(point) for point in found.leaders[1:] if point in found.scores]
    return Tuning(
        best=candidate(best),
        current=candidate(space.current),
        runners_up=tuple(rivals),
        steps=tuple(steps),
        deck=space.deck_of(best),
        proved=found.proved,
        is_measure=is_measure,
        reach=level,
        lists=tuner.lists,
        lists_scored=len(set(filter(space.allows, scores.scored))),
        games=scores.games,
        trials=found.trials,
        cut_short=found.cut_short,
        at_range_end=tuple(_at_range_end(space, best) if level is None else _none_fewer_tried(space, best)),
        tags_changed={
            group.name: count - group.count
            for group, count in zip(space.groups, best, strict=True)
            if len(group.now) > 1 and count != group.count
        },
    )


def _at_range_end(space: Space, best: Point) -> Iterator[str]:
    """Only where a wider range could matter: not at no copies, nor at the game's limit."""
    now, counts = space.counts(space.current), space.counts(best)
    limits = {name: limit for group in space.groups for name, limit in group.limits.items()}
    for name, allowed in _allowed(space).items():
        count = counts[name]
        at_top = count == allowed[-1] > now[name] and count != limits.get(name)
        if allowed[1:] and (at_top or 0 < count == allowed[0] < now[name]):
            yield name


def _none_fewer_tried(space: Space, best: Point) -> Iterator[str]:
    """Yield the varied names whose ranges do not hold one copy fewer than the best list has."""
    counts = space.counts(best)
    for name, allowed in _allowed(space).items():
        if name != space.size.name and allowed[1:] and counts[name] and counts[name] - 1 not in allowed:
            yield name
