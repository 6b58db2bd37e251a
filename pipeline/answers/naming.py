"""From the engines' kinds of card back to the cards' names."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import count

from pipeline.rules.scenario import Scenario, Swap

BLANK = "(blank)"

_ZONES = {"graveyard": " from the graveyard", "exile": " from exile"}


def named_cards(scenario: Scenario) -> list[tuple[int, str]]:
    """Every card as its kind and its name. Swap bars a set of blanks together, so there each set has a number."""
    cards, sets = [], count(1)
    for number, kind in enumerate(scenario.kinds):
        for name, copies in kind.cards:
            if name or not isinstance(scenario.mulligan, Swap):
                cards += [(number, name or BLANK)] * copies
            else:
                for _ in range(copies // kind.copies):
                    cards += [(number, f"(blank {next(sets)})")] * kind.copies
    return cards


def kind_in_words(scenario: Scenario, kind: int) -> str:
    first, *others = (quoted(name) or BLANK for name, _ in scenario.kinds[kind].cards)
    return f"{first} or the like" if others[1:] else " or ".join([first, *others])


def action_in_words(scenario: Scenario, number: int) -> str:
    assert scenario.play
    action = scenario.play.actions[number]
    zone, mode = _ZONES.get(action.zone, ""), f" by {action.mode}" if action.mode else ""
    return f"{'use' if action.using else 'play'} {kind_in_words(scenario, action.kind)}{zone}{mode}"


def quoted(name: str) -> str:
    """In quotes, where it could pass for two names, or for a count and a name."""
    return f'"{name}"' if re.search("^[0-9]|[,;]", name) else name


def counted(names: Iterable[str]) -> str:
    """One is said too: of a hand with two Imps, "keep Imp" would not say how many."""
    return ", ".join(f"{copies} {name}" for name, copies in Counter(names).items())
