"""What the exact engine knows of a played game. A scenario that has anything else is refused before it is solved."""

from collections.abc import Iterator

from pipeline.engines.exact.budget import OutOfReach
from pipeline.engines.exact.merging import every_rule
from pipeline.language.steps import INTO_PLAY
from pipeline.language.words import TALLIES
from pipeline.rules.play import Instruction, Play
from pipeline.rules.scenario import Scenario

VERBS = frozenset(
    {"draw", "draw_until", "mill", "search", "look", "scry", "discard", "put", "create", "shuffle"}
    | {"add", "pay", "income", "allow", "untap"}
    | {"untap_itself", "move_itself", "transform", "add_counters", "remove_counters"}
)
FLAGS = frozenset({"may", "other", "untapped"})
EVENTS = frozenset(
    {"played", "cast", "used", "enters", "leaves", "dies", "drawn", "discarded", "upkeep", "main", "end"}
)
PLACES = frozenset(
    {"hand", "play", "play tapped", "top", "under", "deck", "graveyard", "exile", "prizes", "side", "command"}
)
SOURCES = frozenset(
    {"hand", "play", "old", "deck", "graveyard", "exile", "prized"}
    | {"turn", "mulligans", "redeals", "step", "cast", "did", "counters", "just_entered"}
    | {name for name, tally in TALLIES.items() if tally.event in EVENTS}
)
MOST_COUNTED = 30_000  # of mana, income or counters, which must fit a column


def refuse_the_unknown(scenario: Scenario, play: Play) -> None:
    for feature in _unknown(scenario, play):
        raise not_followed(feature)


def not_followed(feature: str) -> OutOfReach:
    return OutOfReach(f"This question is past the exact engine's limits: it does not follow {feature}.", "Simulate it.")


def past_limit(limit: str) -> OutOfReach:
    return OutOfReach(f"This question is past the exact engine's limit of {limit}.", "Simulate it.")


def _unknown(scenario: Scenario, play: Play) -> Iterator[str]:
    read = {term.source for rule in every_rule((play, scenario.query)) for term in rule.terms()}
    yield from (f"the word {source}" for source in sorted(read - SOURCES))
    for action in play.actions:
        parts = [*_unknown_places(action.zone, action.goes_to), *_unknown_steps(action.steps)]
        yield from (f"{part}{_of(scenario, play, action.kind)}" for part in parts)
    for listener in play.listeners:
        parts = [f"the event {event}" for event in {listener.event} - EVENTS]
        parts += [f"a trigger from the {zone}" for zone in {listener.zone} - {"play", "graveyard"}]
        parts += _unknown_steps(listener.steps)
        yield from (f"{part}{_of(scenario, play, listener.kind)}" for part in parts)


def _unknown_steps(steps: tuple[Instruction, ...]) -> Iterator[str]:
    for step in steps:
        if step.verb not in VERBS:
            yield f"the step {step.verb}"
        if step.source == "play" and step.to in INTO_PLAY:
            yield "a card that leaves play and enters again in one step"
        yield from (f"{step.verb} with {flag}" for flag in sorted(step.flags - FLAGS))
        yield from _unknown_places(step.source, step.to, step.rest)


def _unknown_places(*places: str | None) -> Iterator[str]:
    return (f'the place "{place}"' for place in places if place and place not in PLACES)


def _of(scenario: Scenario, play: Play, kind: int) -> str:
    names = [name for name, _ in scenario.kinds[play.cards[kind].home].cards if name]
    return f', as "{names[0]}" has it' if names else ""
