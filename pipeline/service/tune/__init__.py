"""Find the best list."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import isfinite
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.aims import scale_of
from pipeline.answers.caveats import warn_of_size
from pipeline.answers.costs import EFFORT
from pipeline.answers.evaluate import ENGINES, Engine
from pipeline.answers.figures import Mean
from pipeline.answers.gaps import gap_in_words, least_that_matters
from pipeline.answers.lands import land_tag
from pipeline.answers.prepare import prepare
from pipeline.answers.tune.cautions import aim_cautions, change_cautions
from pipeline.answers.tune.objective import Objective, objective_for_question, with_pilots
from pipeline.answers.tune.on_curve import objective_for_costs
from pipeline.answers.tune.ranges import Ranges
from pipeline.answers.tune.scores import FIRST_GAMES
from pipeline.answers.tune.space import Space
from pipeline.answers.tune.tuner import Tuner
from pipeline.answers.unread import unread_of
from pipeline.arguments import checked_seed, command_line, one_of, texts, wrong_type
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import warn
from pipeline.progress import Watch
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.service.aims import Aim, asks_nothing, question_or_aim
from pipeline.service.inputs import (
    NameOrPath,
    QuestionOptions,
    Seats,
    deck_and_ruleset,
    read_questions,
    request,
    seats_of,
    source_word,
)
from pipeline.service.tune.candidates import Leader
from pipeline.service.tune.found import tuning_of, with_colours
from pipeline.service.tune.lands import by_land_table, varies_only_lands
from pipeline.service.tune.ranges import check_reach, range_flags, space_asked, space_to_search, without_needed_lands
from pipeline.service.tune.result import COST_SCALE, Tuning
from pipeline.service.tune.wording import (
    assumed_in_tuning,
    warn_if_illegal,
    warn_of_lists_left_out,
    warn_of_stopped_turns,
)
from pipeline.service.workers import games_to_score, where_to_run
from pipeline.sweep.training import training_on
from pipeline.sweep.tuning import running, scoring

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["ENGINES", "FIRST_GAMES", "Leader", "Tuning", "tune"]

TRIALS = 262_144
PILOTED_TRIALS = 32_768  # a learned pilot plays far more slowly

_POSITIONS_FOR_AN_AIM = 1_000_000  # A pilot may weigh this many positions for one list in one seat.
_FEWEST_GAMES_FOR_AN_AIM = 4_096
_GAMES_FOR_A_LEADER = 256
_OPENING_KEYS = ("mulligan", "bottom", "effort")


def tune(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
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
    out: NameOrPath | None = None,
    cache: bool = False,
    watch: Watch | None = None,
    on_partial: Callable[[Leader], None] | None = None,
    **options: Unpack[QuestionOptions],
) -> Tuning:
    """Search for the list with the best score, and return it as a change to the current list.

    The score is the chance of a goal or the total of a measure, as `odds` takes them. With `costs` it is the chance of
    paying costs on curve, and with none of those it is the deck's aim.

    `vary` maps cards, tags or "size" to the counts to try, or to None for all that the game allows. `fill` names what
    gives way. `reach`, in percent, asks for the fewest copies that score so much. `seconds` limits the time, and
    `on_partial` is called with each new leader while the search goes on.

    A long search uses `workers` cores (None means all), or a dask `scheduler`, given as an address or a Client. Scores
    are saved in the folder `out`, or with `cache` in the cache folder, and the same search resumes from them.
    """
    with request(deck, watch, options, QuestionOptions) as notes:
        seats, engine, seed = seats_of(seat), one_of(engine, "engine", ENGINES), checked_seed(seed)
        trials = games_to_score(trials)
        level, limit = _level(reach), None if seconds is None else _positive(seconds, "seconds")
        where = where_to_run(workers, scheduler, out, cache)
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        if not vary and not costs:
            helps = "deckodds lands and deckodds worth suggest" if land_tag(rules) else "deckodds worth suggests"
            remedy = f"Name the cards or tags to vary, with their ranges. {helps} some."
            flags = ["vary", *["costs"] * rules.pays_with_sources]
            raise InputError("Nothing varies.", remedy, field="vary", options=flags)
        asked, aim = (_opening(cards, question, options), None) if costs else _question(cards, rules, question, options)
        if level is not None and asked.soonest:  # a level is a chance by the last turn
            asked = asked.changed(soonest=False)
        ranges = space_asked(cards, rules, asked, vary, fill, costs)
        space = space_to_search(ranges, rules, costs=costs, is_aim=bool(aim), is_given=bool(vary))
        if level is not None:
            check_reach(space, asked)
        warn_of_size(cards, rules)
        if aim and level is None and engine != "exact" and varies_only_lands(space, rules):
            with training_on(scheduler), running(where) as run:
                if on_partial and not trials:  # a rough table gives a leader long before the full one is done
                    rough = by_land_table(space, rules, aim, seats, _GAMES_FOR_A_LEADER, seed, run).best
                    on_partial(Leader(rough.counts, rough.cards, rough.change))
                result = by_land_table(space, rules, aim, seats, trials, seed, run)
        else:
            objective = (objective_for_costs if costs else objective_for_question)(space, rules, asked, seats, seed)
            with training_on(scheduler if asked.has_auto else None):
                objective = with_pilots(objective, engine)
            trials = trials or _usual_trials(objective, aim)
            scale = None if costs else scale_of(asked, prepare(cards, rules, asked, seats[0]).query.must_last)
            assumed = [*(aim.sentences if aim else ()), *assumed_in_tuning(objective, asked, seats, scale, bool(aim))]
            with scoring(replace(objective, said=tuple(notes)), where) as scores:
                tuner = Tuner(scores, engine, trials, level, limit)
                found = tuner.find(on_partial and (lambda point: on_partial(Leader.of(space, point))))
            warn_of_lists_left_out(scores)
            result = replace(tuning_of(found, scores, tuner, level, scale, ranges), assumptions=tuple(assumed), aim=aim)
            result = replace(result, cautions=tuple(_cautions(result, space, rules)))
            if costs or aim:  # with nothing named, the ranges are as wide as they can be
                at_ends = without_needed_lands(result.at_range_end, result.deck, rules) if vary else ()
                result = replace(result, at_range_end=at_ends)
            result = with_colours(result, cards, rules) if costs else result
            warn_of_stopped_turns(objective, found.leaders[0], tuner.exact)
        warn_if_illegal(result, space, rules)
        given = {"ruleset": ruleset or rules.name, "question": question, "costs": costs, "fill": texts(fill, "fill")}
        how = {"reach": reach, "seat": seat, "engine": engine, "trials": trials, "seed": seed}
        command = command_line("tune", source_word(deck), **given, vary=range_flags(ranges, vary), **how, **options)
        unread = None if asked.play is None else unread_of(_with_every_card(cards), rules, [asked])
        return replace(result, notes=tuple(notes), command=command, unread=unread)


def _usual_trials(objective: Objective, aim: Aim | None) -> int:
    """Return the default number of games: fewer if a pilot plays, and fewer still for an aim, whose games are long."""
    if not (pilot := objective.parts[0].pilot) or not objective.parts[0].question.plays_auto:
        return TRIALS
    affordable = round(_POSITIONS_FOR_AN_AIM * pilot.games / pilot.positions / FIRST_GAMES) * FIRST_GAMES
    return min(max(affordable, _FEWEST_GAMES_FOR_AN_AIM), PILOTED_TRIALS) if aim else PILOTED_TRIALS


def _cautions(result: Tuning, space: Space, ruleset: Ruleset) -> Iterator[str]:
    current, changes, scale = space.deck, result.best.changes, result.scale or COST_SCALE
    if result.reach is None and changes and (result.aim or not result.scale):
        if 0 <= result.best.score - result.current.score < least_that_matters(scale, result.current.score):
            yield "That is too little to notice in play, so there is no need to change."
        elif result.aim:
            yield from aim_cautions(current, changes, scale, ruleset)
    if result.reach is None and not changes and space.size.name and result.runners_up:
        other = result.runners_up[0]
        yield f"The next best is {other.change}, which is {gap_in_words(Mean(other.behind), scale)} behind."
    yield from change_cautions(current, result.deck, changes, ruleset)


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


def _question(
    deck: Deck, ruleset: Ruleset, saved: NameOrPath | None, options: QuestionOptions
) -> tuple[Question, Aim | None]:
    if asks_nothing(saved, options):
        return question_or_aim(deck, ruleset, saved, options)
    first, *others = read_questions(deck, saved, options, solving=True)
    if others:
        raise InputError("Lists are scored by one rule.", 'Join them with "and", "or" or "+".', field="goal")
    return first, None


def _opening(deck: Deck, saved: NameOrPath | None, options: QuestionOptions) -> Question:
    keys = [key for key in Question.model_fields if options.get(key) is not None and key not in _OPENING_KEYS]
    if idle := ["question"] * (saved is not None) + keys:
        cause = f"costs is a question of its own, so {idle[0]} has no place beside it."
        raise InputError(cause, "Leave out one of them.", field=idle[0], options=["costs", idle[0]])
    opening = read_questions(deck, None, options | {"goal": "True", "turns": 1})[0]
    return opening.changed(effort=EFFORT) if options.get("effort") is None else opening
