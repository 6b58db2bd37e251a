"""What a rule means, by handing it to Python. Only for rules that the tests wrote themselves."""

import ast
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from pipeline.language.abilities import Effects
from pipeline.language.cost import Cost
from tests.engines.oracle_costs import can_cast, can_pay

QUOTING = {"can_pay", "can_cast", "mode"}  # every other word with brackets takes selectors


@dataclass(frozen=True, eq=False)
class Copy:
    """One piece of cardboard, or one of its modes. It is equal only to itself."""

    name: str
    tags: frozenset = frozenset()
    cost: Cost | None = None
    provides: Cost | None = None
    number: int | None = None  # what `cost` means in a selector
    effects: Effects = Effects()  # noqa: RUF009
    gives: Cost | None = None  # in play
    free: bool = False
    blank: bool = False
    mode: str = ""

    def called(self, word):
        return word.lower() == self.name.lower() or word.lower() in self.tags

    def __lt__(self, other):
        return (self.name, self.mode) < (other.name, other.mode)

    def __repr__(self):
        return f"{self.name} ({self.mode})" if self.mode else self.name


def anything(card):
    return True


@dataclass
class View:
    """All that a rule can see. Its attributes are the words of the language, and what they read."""

    table: object
    hand: tuple
    turn: int = -1
    mulligans: int = 0
    current: Copy | None = None
    left: tuple = ()
    prizes: tuple = ()
    arrivals: tuple = ()  # the cards that came on turn 0, on turn 1, and so on
    board: tuple = ()
    old: tuple = ()  # of the board
    graveyard: tuple = ()
    deck: tuple | None = None  # None: every card that is nowhere else
    plays: tuple = ()
    uses: tuple = ()
    affords: object = Cost().__eq__  # what is unspent pays this cost
    running: Copy | None = None
    using: bool = False
    way: str = ""  # the mode that a play rule is asked about

    @property
    def player(self):
        return self.table.player

    @property
    def redeals(self):
        return self.table.redeals

    def count(self, matches):
        return sum(map(matches, self.hand + self.board))

    def has(self, matches):
        return self.count(matches) >= 1

    def has_each(self, *selectors):
        lineups = permutations(self.hand + self.board, len(selectors))
        return any(all(matches(c) for matches, c in zip(selectors, lineup, strict=True)) for lineup in lineups)

    def distinct(self, matches=anything):
        return len({card.name for card in self.hand + self.board if matches(card) and not card.blank})

    def card(self, matches):
        return self.current is not None and matches(self.current)

    def source(self, matches):
        return self.running is not None and matches(self.running)

    def mode(self, name=None):
        return name == self.way if name else bool(self.way) and not self.using

    def kept(self, matches):
        return sum(map(matches, self.left))

    def prized(self, matches):
        return sum(map(matches, self.prizes))

    def in_hand(self, matches=anything):
        return sum(map(matches, self.hand))

    def played(self, matches=anything):
        return sum(map(matches, self.board))

    def gone(self, matches=anything):
        return sum(map(matches, self.graveyard))

    def in_deck(self, matches=anything):
        if self.deck is not None:
            return sum(map(matches, self.deck))
        elsewhere = self.hand + self.board + self.graveyard + self.prizes
        return sum(matches(card) for card in self.table.cards if card not in elsewhere)

    def this_turn(self, matches=anything):
        return sum(map(matches, self.plays))

    def used(self, matches=anything):
        return sum(map(matches, self.uses))

    def since_last_turn(self, matches=anything):
        return sum(map(matches, self.old))

    def played_cost(self, matches=anything):
        return sum(card.number or 0 for card in self.board if matches(card) and not card.free)

    def can_pay(self, text):
        sources = [card.provides for card in self.hand] + [card.gives for card in self.board]
        return can_pay(filter(None, sources), self.table.cost(text), self.table.ruleset.payment)

    def can_cast(self, text):
        if self.table.playing:
            return self.affords(self.table.cost(text))
        return self.turn >= 1 and can_cast(self.arrivals, self.table.cost(text))


def value(rule, view):
    return int(_compiled(rule)(view))


def holds(rule, view):
    return bool(_compiled(rule)(view))


@cache
def mentions(rule, word):
    return any(isinstance(node, ast.Name) and node.id == word for node in ast.walk(_python(rule)))


@cache
def selector(text):
    return eval(f"lambda c: {ast.unparse(_Selector().visit(_python(text)))}")


@cache
def _compiled(rule):
    return eval(f"lambda view: {ast.unparse(_Rule().visit(_python(str(rule))))}")


def _python(text):
    return ast.parse(text, mode="eval").body


class _Rule(ast.NodeTransformer):
    def visit_Name(self, node):
        return _python(node.id.title() if node.id in ("true", "false") else f"view.{node.id}")

    def visit_BoolOp(self, node):
        # Python's "2 and 3" is 3. A rule's is True, which counts as 1.
        return _python(f"bool({ast.unparse(self.generic_visit(node))})")

    def visit_Call(self, node):
        if node.func.id not in QUOTING:
            node.args = [_python(f"lambda c: {ast.unparse(_Selector().visit(arg))}") for arg in node.args]
        node.func = self.visit(node.func)
        return node


class _Selector(ast.NodeTransformer):
    def visit_Constant(self, node):
        return _python(f"c.called({node.value!r})")

    def visit_Compare(self, node):
        return _python(f"c.number is not None and {ast.unparse(node).replace('cost', 'c.number')}")
