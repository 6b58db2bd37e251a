"""The text of a `does`, read by Python's own parser."""

import ast
from dataclasses import dataclass
from functools import cache

from tests.engines.oracles.rules import selector


@dataclass(frozen=True, eq=False)
class Step:
    verb: str
    n: str = "1"  # a rule, or the word all
    only: str | None = None  # a selector
    origin: str = "deck"
    to: str = "hand"
    take: int = 1
    rest: str = "under"
    word: str = ""  # its quoted text: mana, or the name of a card, a tag, a mode or a counter
    when: str | None = None
    may: bool = False
    other: bool = False
    untapped: bool = False
    each: bool = False

    def matches(self, card):
        return selector(self.only)(card)

    @property
    def is_price(self):
        return self.verb == "discard" and self.n.isdigit() and not (self.may or self.untapped or self.when)


DEFAULTS = {
    "mill": {"to": "graveyard"},
    "discard": {"origin": "hand", "to": "graveyard"},
    "put": {"origin": "hand", "to": "play"},
    "create": {"to": "play"},
    "move_itself": {"origin": "play", "to": "graveyard"},
}
# The other verbs take n and a selector.
ARGUMENTS = {
    "look": ["n", "take", "only"],
    **{verb: ["word"] for verb in ("add", "pay", "transform")},
    **{verb: ["n", "word"] for verb in ("create", "allow", "add_counters", "remove_counters")},
}


@cache
def steps(text):
    # "from" is no name to Python.
    return tuple(_step(line.value) for line in ast.parse((text or "").replace("from=", "origin=")).body)


def _step(call):
    verb = call.func.id
    given = dict(zip(ARGUMENTS.get(verb, ["n", "only"]), call.args, strict=False))
    given |= {"n" if key.arg == "times" else key.arg: key.value for key in call.keywords}
    return Step(verb, **DEFAULTS.get(verb, {}) | {key: _argument(key, node) for key, node in given.items()})


def _argument(key, node):
    if key in ("n", "only", "when"):
        return ast.unparse(node)
    if key in ("may", "other", "untapped", "each"):
        return ast.unparse(node).lower() == "true"
    return "graveyard" if key != "word" and node.value == "gone" else node.value
