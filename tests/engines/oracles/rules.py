"""What a rule means, by handing it to Python. Only for rules that the tests wrote themselves."""

import ast
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from tests.engines.oracles.costs import Cost, can_cast, can_pay

QUOTING = {"can_pay", "can_cast", "mode", "counters"}  # every other word with brackets takes selectors


def anything(card):
    return True


@dataclass
class View:
    """All that a rule can see. Its attributes are the words of the language, and what they read."""

    table: object
    hand: tuple
    turn: int = -1
    mulligans: int = 0
    current: object = None
    left: tuple = ()
    prizes: tuple = ()
    arrivals: tuple = ()  # the cards that came on turn 0, on turn 1, and so on
    board: tuple = ()
    old: tuple = ()  # of the board
    graveyard: tuple = ()
    exile: tuple = ()
    deck: tuple | None = None  # None: every card that is nowhere else
    plays: tuple = ()
    uses: tuple = ()
    casts: tuple = ()  # of spent spells
    draws: tuple = ()
    affords: object = None  # whether what is unspent pays a cost, for a spell or for None
    itself: object = None  # the copy whose own rule it is
    did: int = 0
    own_life: int | None = None  # None: as the game began
    opponents: tuple | None = None
    declared_winner: bool = False
    running: object = None
    using: bool = False
    way: str = ""  # the mode that a play rule is asked about

    @property
    def player(self):
        return self.table.player

    @property
    def redeals(self):
        return self.table.redeals

    @property
    def life(self):
        return self.table.life if self.own_life is None else self.own_life

    @property
    def damage(self):
        return sum(self.table.opponents) - sum(self.opponents or self.table.opponents)

    @property
    def opponents_out(self):
        return sum(life <= 0 for life in self.opponents or ())

    @property
    def won(self):
        return self.declared_winner or (self.opponents_out == len(self.table.opponents) and self.life > 0)

    @property
    def just_entered(self):
        return not self.itself.old

    def counters(self, name):
        return self.itself.counters.count(name)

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

    def prized(self, matches=anything):
        return sum(map(matches, self.prizes))

    def in_hand(self, matches=anything):
        return sum(map(matches, self.hand))

    def in_play(self, matches=anything):
        return sum(map(matches, self.board))

    def played(self, matches=anything):
        return sum(map(matches, self.board + self.casts))

    def in_graveyard(self, matches=anything):
        return sum(map(matches, self.graveyard))

    def in_exile(self, matches=anything):
        return sum(map(matches, self.exile))

    def gone(self, matches=anything):
        return sum(map(matches, self.graveyard + self.exile))

    def drawn(self, matches=anything):
        return sum(map(matches, self.draws))

    def in_deck(self, matches=anything):
        if self.deck is not None:
            return sum(map(matches, self.deck))
        elsewhere = self.hand + self.board + self.graveyard + self.exile + self.prizes
        return sum(matches(card) for card in self.table.cards if card not in elsewhere)

    def this_turn(self, matches=anything):
        return sum(map(matches, self.plays))

    def used(self, matches=anything):
        return sum(map(matches, self.uses))

    def since_last_turn(self, matches=anything):
        return sum(map(matches, self.old))

    def played_cost(self, matches=anything):
        return sum(card.number or 0 for card in self.board + self.casts if matches(card) and not card.free)

    def can_pay(self, text):
        sources = [card.provides for card in self.hand] + [card.covers for card in self.board]
        return can_pay(filter(None, sources), self.table.cost(text), self.table.ruleset.payment)

    def can_cast(self, text):
        if self.table.playing:
            cost = self.table.cost(text)
            return self.affords(cost, self.table.named.get(text)) if self.affords else cost == Cost()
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
    if text in (None, "all"):
        return anything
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
