"""What a rule means, by handing it to Python. Only for rules that the tests wrote themselves."""

import ast
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from tests.engines.oracle_costs import can_cast, can_pay

SELECTING = {"count", "has", "has_each", "card", "kept", "prized"}


@dataclass(frozen=True, eq=False)
class Copy:
    """One piece of cardboard, equal only to itself."""

    name: str
    tags: frozenset = frozenset()
    cost: object = None
    provides: object = None
    number: int | None = None  # what `cost` means in a selector

    def called(self, word):
        return word.lower() == self.name.lower() or word.lower() in self.tags


@dataclass
class View:
    """All that a rule can see. Its attributes are the words of the language."""

    hand: tuple
    player: int
    payment: str | None
    turn: int = -1
    mulligans: int = 0
    current: Copy | None = None
    left: tuple = ()
    prizes: tuple = ()
    arrivals: tuple = ()  # the cards that came on turn 0, on turn 1, and so on

    def count(self, matches):
        return sum(map(matches, self.hand))

    def has(self, matches):
        return self.count(matches) >= 1

    def has_each(self, *selectors):
        lineups = permutations(self.hand, len(selectors))
        return any(all(matches(c) for matches, c in zip(selectors, lineup, strict=True)) for lineup in lineups)

    def card(self, matches):
        return self.current is not None and matches(self.current)

    def kept(self, matches):
        return sum(map(matches, self.left))

    def prized(self, matches):
        return sum(map(matches, self.prizes))

    def can_pay(self, cost):
        return can_pay(self.hand, cost, self.payment)

    def can_cast(self, cost):
        return self.turn >= 1 and can_cast(self.arrivals, cost)


def holds(rule, view):
    return bool(_compiled(rule)(view))


@cache
def _compiled(rule):
    tree = _Rule().visit(ast.parse(rule, mode="eval"))
    return eval(f"lambda view: {ast.unparse(tree)}")


def _python(text):
    return ast.parse(text, mode="eval").body


class _Rule(ast.NodeTransformer):
    def visit_Name(self, node):
        return _python(f"view.{node.id}")

    def visit_BoolOp(self, node):
        # Python's "2 and 3" is 3. A rule's is True, which counts as 1.
        return _python(f"bool({ast.unparse(self.generic_visit(node))})")

    def visit_Call(self, node):
        if node.func.id in SELECTING:
            node.args = [_python(f"lambda c: {ast.unparse(_Selector().visit(arg))}") for arg in node.args]
        node.func = self.visit(node.func)
        return node


class _Selector(ast.NodeTransformer):
    def visit_Constant(self, node):
        return _python(f"c.called({node.value!r})")

    def visit_Compare(self, node):
        return _python(f"c.number is not None and {ast.unparse(node).replace('cost', 'c.number')}")
