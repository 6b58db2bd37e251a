"""Find the best list."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache as once
from functools import partial
from math import isfinite
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.aims import Scale, scale_of
from pipeline.answers.assumptions import assumptions, deck_in_words, mulligan_in_words, ruleset_in_words
from pipeline.answers.caveats import caveats, warn_of_question, warn_of_size
from pipeline.answers.costs import EFFORT
from pipeline.answers.evaluate import ENGINES, Engine, evaluate
from pipeline.answers.figures import counted, percent
from pipeline.answers.prepare import prepare
from pipeline.answers.tune.cautions import of_any_change, of_the_aim
from pipeline.answers.tune.objective import Compiler, Objective, of_question, with_pilots
from pipeline.answers.tune.on_curve import (
    colours_in_words,
    keeping_castable,
    of_costs,
    require_sources,
    with_none_to_spare,
)
from pipeline.answers.tune.ranges import OTHER_SPELLS, Ranges, basic_sources, read_space, without_blanks_giving_way
from pipeline.answers.tune.safe_lists import spared_copies, with_castable_lists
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
from pipeline.notes import inform, warn
from pipeline.progress import Watch
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.thresholds import MOST_ACTIONS
from pipeline.service.aims import Aim, asks_nothing, question_or_aim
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
from pipeline.service.tune_lands import by_land_table, varies_only_lands
from pipeline.service.tune_result import Candidate, Leader, Step, Tuning
from pipeline.sweep.driver import checked_scheduler
from pipeline.sweep.training import training_on
from pipeline.sweep.tuning import Where, running, scoring

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["ENGINES", "TRIALS", "Leader", "Tuning", "tune"]

TRIALS = 262_144
PILOTED_TRIALS = 32_768  # a learned pilot plays far more slowly

_POSITIONS_FOR_AN_AIM, _FEWEST_FOR_AN_AIM = 1_000_000, 4_096  # that a pilot weighs for one list in a seat; games
_GAMES_FOR_A_LEADER = 256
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
    on_partial: Callable[[Leader], None] | None = None,
    **options: Unpack[QuestionOptions],
) -> Tuning:
    """The list with the best score: the chance of a goal, the total of a measure, or with `costs` of paying on curve.

    With none of those it is the deck's aim. `on_partial` hears of each new leader while the search goes on.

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
        if not vary and not costs:
            remedy = (
                "Name the cards or tags to vary, with their ranges. deckodds lands and deckodds worth suggest some."
            )
            raise InputError("Nothing varies.", remedy, field="vary", options=["vary", "costs"])
        asked, aim = (_opening(cards, question, options), None) if costs else _question(cards, rules, question, options)
        if level is not None and asked.soonest:  # a level is a chance by the last turn
            asked = asked.changed(soonest=False)
        space = _space(cards, rules, asked, vary, fill, costs)
        if level is not None:
            _check_reach(space, asked)
        warn_of_size(cards, rules)
        if aim and level is None and engine != "exact" and varies_only_lands(space, rules):
            with training_on(scheduler), running(where) as run:
                if on_partial and not trials:  # a rough table gives a leader long before the full one is done
                    rough = by_land_table(space, rules, aim, seats, _GAMES_FOR_A_LEADER, seed, run).best
                    on_partial(Leader(rough.counts, rough.cards, rough.change))
                result = by_land_table(space, rules, aim, seats, trials, seed, run)
        else:
            objective = (of_costs if costs else of_question)(space, rules, asked, seats, seed)
            with training_on(scheduler if asked.has_auto else None):
                objective = with_pilots(objective, engine)
            trials = trials or _usual_trials(objective, aim)
            scale = None if costs else scale_of(asked, prepare(cards, rules, asked, seats[0]).query.must_last)
            assumed = [*(aim.sentences if aim else ()), *_assumed(objective, asked, seats, scale)]
            with scoring(replace(objective, said=tuple(notes)), where) as scores:
                tuner = Tuner(scores, engine, trials, level, limit)
                found = tuner.find(on_partial and (lambda point: on_partial(Leader.of(space, point))))
            _warn_of_gaps(scores)
            result = replace(_result(found, scores, tuner, level, scale), assumptions=tuple(assumed), aim=aim)
            result = replace(result, cautions=tuple(_cautions(result, cards, rules)))
            result = _with_colours(result, cards, rules) if costs else result
            _warn_of_stopped_turns(objective, found.leaders[0], tuner.exact)
        _warn_if_illegal(result, space, rules)
        given = {"ruleset": ruleset or rules.name, "question": question, "costs": costs, "fill": texts(fill, "fill")}
        how = {"reach": reach, "seat": seat, "engine": engine, "trials": trials, "seed": seed}
        command = command_line("tune", source_word(deck), **given, vary=_ranges(space, vary), **how, **options)
        unread = None if asked.play is None else unread_of(_with_every_card(cards), rules, [asked])
        return replace(result, notes=tuple(notes), command=command, unread=unread)


def _usual_trials(objective: Objective, aim: Aim | None) -> int:
    """An aim is asked of whole decks, whose games are long."""
    if not (pilot := objective.parts[0].pilot) or not objective.parts[0].question.plays_auto:
        return TRIALS
    affordable = round(_POSITIONS_FOR_AN_AIM * pilot.games / pilot.positions / FIRST_GAMES) * FIRST_GAMES
    return min(max(affordable, _FEWEST_FOR_AN_AIM), PILOTED_TRIALS) if aim else PILOTED_TRIALS


def _with_colours(result: Tuning, current: Deck, ruleset: Ruleset) -> Tuning:
    needed = with_none_to_spare(result.deck, ruleset)
    return replace(
        result,
        assumptions=(*result.assumptions, *colours_in_words(current, result.deck, ruleset)),
        at_range_end=tuple(name for name in result.at_range_end if name not in needed),
    )


def _cautions(result: Tuning, current: Deck, ruleset: Ruleset) -> Iterator[str]:
    changes = result.best.changes
    if result.aim and result.scale and result.reach is None:
        yield from of_the_aim(current, changes, (result.current.score, result.best.score), result.scale, ruleset)
    yield from of_any_change(current, result.deck, changes, ruleset)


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


def _question(
    deck: Deck, ruleset: Ruleset, saved: Place | None, options: QuestionOptions
) -> tuple[Question, Aim | None]:
    if asks_nothing(saved, options):
        return question_or_aim(deck, ruleset, saved, options)
    first, *others = read_questions(deck, saved, options, solving=True)
    if others:
        raise InputError("Lists are scored by one rule.", 'Join them with "and", "or" or "+".', field="goal")
    return first, None


def _opening(deck: Deck, saved: Place | None, options: QuestionOptions) -> Question:
    keys = [key for key in Question.model_fields if options.get(key) is not None and key not in _OF_OPENING]
    if idle := ["question"] * (saved is not None) + keys:
        cause = f"costs is a question of its own, so {idle[0]} has no place beside it."
        raise InputError(cause, "Leave out one of them.", field=idle[0], options=["costs", idle[0]])
    opening = read_questions(deck, None, options | {"goal": "True", "turns": 1})[0]
    return opening.changed(effort=EFFORT) if options.get("effort") is None else opening


def _space(deck: Deck, ruleset: Ruleset, asked: Question, vary: Ranges | None, fill: Any, costs: bool) -> Space:
    if vary:
        space = read_space(
            deck, ruleset, vary, fill, None if costs else once(partial(spared_copies, deck, ruleset, asked))
        )
        _note_ranges_cut(space)
    else:
        require_sources(deck, ruleset)
        space = without_blanks_giving_way(read_space(deck, ruleset, basic_sources(deck, ruleset, fill), fill))
    space = (keeping_castable if costs else with_castable_lists)(space, ruleset)
    points = space.points()
    if next(points) == space.current and next(points, None) is None:
        cause = "The ranges allow only the current list, as the deck keeps its size."
        remedy = "Name a card that gives way, or widen the ranges."
        raise InputError(cause, remedy, field="fill", options=["fill", "vary"])
    return space


def _note_ranges_cut(space: Space) -> None:
    """Say so if the other spells cannot make up for a whole range."""
    *varied, others = space.groups
    if others.name != OTHER_SPELLS or len(varied) > 1:
        return
    [group] = varied
    least, most = (group.count + others.count - others.allowed[end] for end in (-1, 0))
    if least > group.allowed[0]:
        why = "no other spell of the list may have more copies. To try a new card, list it with a count of 0"
        inform(f"{group.name} was not tried below {least}, as {why}, and name it to fill.", "fill")
    if most < group.allowed[-1]:
        why = "the score cannot value the spells that are left, or they are no average ones"
        inform(f"{group.name} was not tried above {most}, as {why}. Name those that may give way.", "fill")


def _check_reach(space: Space, question: Question) -> None:
    if question.measure is not None:
        remedy = f"Ask for a goal, such as {question.measure.strip()[:80]} >= 4."
        raise InputError("reach is a chance, and a measure has none.", remedy, field="reach", options=["goal"])
    fixed = len(space.size.allowed) == 1 and all(len(g.allowed) == 1 for g in space.groups if g.gives_way)
    if fixed or not space.varied:
        cause = "Every list has as many copies of the varied cards, so none has the fewest."
        raise InputError(cause, "Name a card that gives way.", field="reach", options=["fill"])


def _assumed(objective: Objective, asked: Question, seats: Sequence[Seat], scale: Scale | None) -> list[str]:
    space, ruleset = objective.space, objective.ruleset
    deck, mean = space.deck, "the mean of both seats" if seats[1:] else f"in the {seats[0]} seat"
    if scale is None:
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
        what = {"total": "the measure's total up to", "turn": "how soon the goal is met, up to"}.get(scale.unit, chance)
        said = assumptions(deck, ruleset, asked, *seats, must_last=lasting)
        said += [caveat.text for caveat in caveats(deck, ruleset, asked, scenario)]
        said += [f"Score: {what} turn {asked.turns}; {mean}.", *scale.explained]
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
    spread = (
        f" A change in {listing(tags)} falls first on cards with no limit on copies, then evenly, at their mean cost."
        * bool(tags)
    )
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


def _result(found: Found, scores: Scores, tuner: Tuner, level: float | None, scale: Scale | None) -> Tuning:
    space, is_measure = scores.objective.space, scores.objective.is_measure
    if space.current not in found.scores or not found.leaders or found.leaders[0] not in found.scores:
        which = "The current list has no" if space.current not in found.scores else "No list in the ranges has a"
        cause = f"{which} score: it cannot be dealt, or given held in no game."
        raise InputError(cause, "Loosen given, or change the counts.", field="given")
    best, in_turns = found.leaders[0], scale is not None and scale.unit == "turn"

    def candidate(point: Point) -> Candidate:
        return Candidate.of(space, point, found.scores[point], found.scores[best], is_measure or in_turns)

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
        scale=scale,
        is_spread=any(len(group.now) > 1 for group in space.groups),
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
