"""The text of a `does`, read by Python's own parser."""

import ast
from dataclasses import dataclass
from functools import cache

from tests.engines.oracle_rules import anything, selector


@dataclass(frozen=True, eq=False)
class Step:
    verb: str
    n: str = "0"  # a rule, or the word all
    matches: object = anything
    origin: str = "deck"
    to: str = "hand"
    take: int = 1
    rest: str = "under"
    word: str = ""  # the mana of add, the card of create, the tag of allow

    @property
    def selects(self):
        return self.matches is not anything

    @property
    def is_price(self):
        return self.verb == "discard" and self.n.isdigit()


DEFAULTS = {
    "discard": {"origin": "hand", "to": "gone"},
    "put": {"origin": "hand", "to": "play"},
    "create": {"to": "play"},
    "add": {"n": "1"},
}
ARGUMENTS = {"add": ["word"], "create": ["n", "word"], "allow": ["n", "word"]}  # the others take n and a selector
SYNONYMS = {"only": "matches", "times": "n"}


@cache
def steps(text):
    # "from" is no name to Python.
    return tuple(_step(line.value) for line in ast.parse((text or "").replace("from=", "origin=")).body)


def _step(call):
    verb = call.func.id
    given = dict(zip(ARGUMENTS.get(verb, ["n", "matches"]), call.args, strict=False))
    given |= {SYNONYMS.get(key.arg, key.arg): key.value for key in call.keywords}
    return Step(verb, **DEFAULTS.get(verb, {}) | {key: _argument(key, node) for key, node in given.items()})


def _argument(key, node):
    if key == "matches":
        return selector(ast.unparse(node))
    return ast.unparse(node) if key == "n" else node.value
