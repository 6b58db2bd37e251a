"""Word the assumptions and the warnings of a search for the best list."""

from collections.abc import Sequence
from contextlib import suppress

from pipeline.answers.aims import Scale
from pipeline.answers.assumptions import assumptions, deck_in_words, mulligan_in_words, ruleset_in_words
from pipeline.answers.caveats import caveats, warn_of_question
from pipeline.answers.evaluate import evaluate
from pipeline.answers.figures import counted
from pipeline.answers.prepare import prepare
from pipeline.answers.tune.objective import Objective
from pipeline.answers.tune.scorer import PartCompiler
from pipeline.answers.tune.scores import FIRST_GAMES, ListScores
from pipeline.answers.tune.space import Point, Space
from pipeline.cards.entry import SIDEBOARD
from pipeline.engines.exact import NeverGiven
from pipeline.errors import listing
from pipeline.language.names import fold
from pipeline.notes import warn
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.thresholds import MOST_ACTIONS
from pipeline.rules.words import roles_quoted
from pipeline.service.tune.ranges import range_in_words, ranges_by_name
from pipeline.service.tune.result import Tuning


def assumed_in_tuning(
    objective: Objective, asked: Question, seats: Sequence[Seat], scale: Scale | None, is_aim: bool
) -> list[str]:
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
        if is_aim:  # its own words stand for its rules
            roles = roles_quoted(deck, ruleset, asked).values()
            said = [deck_in_words(deck, ruleset), *dict.fromkeys(role.sentence for role in roles)]
        else:
            said = assumptions(deck, ruleset, asked, *seats, must_last=lasting)
        said += [caveat.text for caveat in caveats(deck, ruleset, asked, scenario)]
        said += [f"Score: {what} turn {asked.turns}; {mean}.", *scale.explained]
    if objective.is_learned:
        said += ["Auto learned once, on a deck with several of each varied card, and that pilot plays every list."]
    elif asked.has_auto:
        said += ["Auto's choices are the best for each list, as those are quick to find here."]
    return [*said, _what_varies(space)]


def warn_of_stopped_turns(objective: Objective, best: Point, exact: bool) -> None:
    """Warn if a turn of the best list hits the limit of actions. Scores do not show that, so it is played again."""
    if objective.parts[0].question.play is None:
        return
    scenario, _ = PartCompiler(objective, objective.parts[0]).scenario(best)
    with suppress(NeverGiven):
        if evaluate(scenario, "exact" if exact else "simulate", FIRST_GAMES, pilot=objective.parts[0].pilot).cut_short:
            warn(f"In some games of the best list a turn was stopped at {MOST_ACTIONS} actions.")


def _what_varies(space: Space) -> str:
    ranges = [f"{name} {range_in_words(counts)}" for name, counts in ranges_by_name(space).items()]
    givers = [group.name or "blanks" for group in reversed(space.groups) if group.gives_way and group.allowed[1:]]
    alone = "The size follows them." if len(space.size.allowed) > 1 else "They trade among themselves."
    way = f"What gives way: {listing(givers)}." if givers else alone
    tags = [group.name for group in space.groups if len(group.now) > 1]
    spread = (
        f" A change in {listing(tags)} falls first on cards with no limit on copies, then evenly, at their mean cost."
        * bool(tags)
    )
    return f"Varied: {'; '.join(ranges)}. {way}{spread}"


def warn_of_lists_left_out(scores: ListScores) -> None:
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


def warn_if_illegal(result: Tuning, space: Space, ruleset: Ruleset) -> None:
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
