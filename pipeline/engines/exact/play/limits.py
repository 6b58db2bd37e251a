"""What the exact engine knows of a played game. A scenario that has anything else is refused before it is solved."""

from collections.abc import Iterator

from pipeline.engines.exact.budget import OutOfReach
from pipeline.engines.exact.merging import every_rule
from pipeline.language.words import TALLIES
from pipeline.rules.piles import PILE_EVENTS, beyond_piles
from pipeline.rules.play import Play
from pipeline.rules.scenario import Scenario

SOURCES = frozenset(
    {"hand", "play", "old", "deck", "graveyard", "exile", "prized"}
    | {"turn", "mulligans", "redeals", "step", "cast", "did", "counters", "just_entered"}
    | {name for name, tally in TALLIES.items() if tally.event in PILE_EVENTS}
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
    yield from (part + ("" if kind is None else _of(scenario, play, kind)) for part, kind in beyond_piles(play))
    read = {term.source for rule in every_rule((play, scenario.query)) for term in rule.terms()}
    yield from (f"the word {source}" for source in sorted(read - SOURCES))


def _of(scenario: Scenario, play: Play, kind: int) -> str:
    names = [name for name, _ in scenario.kinds[play.cards[kind].home].cards if name]
    return f', as "{names[0]}" has it' if names else ""
