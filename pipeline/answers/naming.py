"""Turn the engines' kinds of card and options back into names, and list names in a sentence."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import count

from pipeline.engines.policy import STOP
from pipeline.rules.scenario import Scenario, Swap

BLANK = "(blank)"

_VERBS = {
    "ink": "ink",
    "active": "start with",
    "make active": "start with",
    "discard": "discard",
    "give up": "give up",
    "return": "return",
    "put": "put in",
    "scry": "keep on top",
    "order": "put on top",
    "untap": "untap",
    "choose": "choose",
    "attach_to": "attach to",
    "evolve": "evolve",
    "switch": "switch to",
    "pay_retreat": "discard",
}
_STOPS = {
    "action": "end the turn",
    "ink": "ink nothing",
    "scry": "keep no more",
    "discard": "discard no more",
    "give up": "give up no more",
    "return": "return no more",
    "put": "put no more in",
    "untap": "untap no more",
    "choose": "choose no more",
    "switch": "do not switch",
}
ZONES = {"graveyard": " from the graveyard", "exile": " from exile", "top": " from the top of the deck"}


def named_cards(scenario: Scenario) -> list[tuple[int, str]]:
    """Return every card as its kind and its name. Swap bars a set of blanks together, so there each set is numbered."""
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


def option_in_words(scenario: Scenario, about: str, option: int, name: Callable[[int], str]) -> str:
    """Put one option of a played game into words.

    `about` is "action", for which an option is a place in Play.actions, or a verb, for which it is a kind.
    """
    assert scenario.play
    if option == STOP:
        return _STOPS.get(about, "take no more")
    if about != "action":
        return f"{_VERBS.get(about, 'take')} {name(option)}"
    action = scenario.play.actions[option]
    if action.by_rule:
        return f"retreat {name(action.kind)}" if action.by_rule == "retreat" else f"attack with {action.mode}"
    zone, mode = ZONES.get(action.zone, ""), f" by {action.mode}" if action.mode else ""
    return f"{'use' if action.using else 'play'} {name(action.kind)}{zone}{mode}"


def quoted(name: str) -> str:
    """Put a name in quotes if it could pass for two names, or for a count and a name."""
    return f'"{name}"' if re.search("^[0-9]|[,;]", name) else name


def count_names(names: Iterable[str]) -> str:
    """List names with their copies, as in "2 Imp, 1 Ogre". A 1 is said too, since "keep Imp" would not say how many."""
    return ", ".join(f"{copies} {name}" for name, copies in Counter(names).items())


def joined(words: Sequence[str]) -> str:
    """Join words as in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def capitalised(text: str) -> str:
    """Put the first letter in upper case, and leave the others as they are."""
    return text[:1].upper() + text[1:]
