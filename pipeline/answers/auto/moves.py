"""All the moves of one deck, and the words by which rules speak of them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from pipeline.answers.auto.judging import Judge
from pipeline.answers.auto.move import Move
from pipeline.answers.auto.phrases import NO, YES, Cards, Names, all_of, any_of, at_least, phrase, unless
from pipeline.language.build import compare
from pipeline.language.cost import Cost
from pipeline.language.names import quote
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.printer import rule_text
from pipeline.language.steps import AWAY
from pipeline.rules.faces import searches_the_deck
from pipeline.rules.paying import as_symbols, readings
from pipeline.rules.scope import Scope

_OUTSIDE_PLAY = ("in_hand", "in_deck", "card", "kept", "gone", "in_graveyard", "in_exile", "drawn")
_OF_ONE_COPY = {"card", "counters", "just_entered", "did"}
_NAMED = 4  # so few cards are named even where there are no others


class Moves:
    """All the moves of one deck, and the words for them."""

    def __init__(self, scope: Scope, words: Sequence[str]) -> None:
        """`words` are the selectors that the user has written."""
        self.scope, self.game, self.ruleset = scope, scope.game, scope.ruleset
        cards = self.game.cards
        self.everywhere = frozenset(range(len(cards)))
        self.held = self.everywhere.difference(self.game.modes)
        self.dealt = frozenset(range(self.game.dealt))
        self.lands = frozenset(n for n in self.everywhere if scope.is_free(cards[n]))
        self.names = Names(
            self.game, scope.selectors, [*map(quote, filter(None, [self.ruleset.play.free_tag])), *words]
        )
        self.every = Judge(self).every_move() if self.game.playing else []
        self._playable = frozenset(move.home for move in self.every if not move.using and not move.mode)
        self._usable = frozenset(move.face for move in self.every if move.using)
        self._kept_in_use = {move.face for move in self.every if move.using and not move.leaves}

    def copies(self, cards: Cards) -> int:
        return sum(self.game.cards[n].count for n in cards)

    def count(self, word: str, cards: Cards, among: Cards | None = None) -> str:
        """A call such as in_hand("A" or "B")."""
        if among is None:
            among = self.held if word in _OUTSIDE_PLAY else self.everywhere
        if not cards & among:
            return NO if word in ("card", "source", "has") else "0"
        if among <= cards and word not in ("count", "has", "kept") and (len(among) > _NAMED or word == "source"):
            return YES if word in ("card", "source") else f"{word}()"
        return f"{word}({self.names.of(cards, among)})"

    def some(self, word: str, cards: Cards, least: int = 1) -> str:
        """That there are so many."""
        amount = self.count("has" if (word, least) == ("count", 1) else word, cards)
        return at_least(amount, least) if least != 1 or amount == "0" else amount

    def chosen(self, moves: Sequence[Move], settled: Collection[Move] = ()) -> str:
        """A condition for a play rule, true of these moves. Of others, it may be true only of the settled ones."""
        free = frozenset(move.home for move in settled if not move.using and not move.mode) - self._usable
        plain = frozenset(move.home for move in moves if not move.using and not move.mode)
        used = frozenset(move.face for move in moves if move.using)
        modes = sorted({move.mode for move in moves if move.mode})
        has_modes = any(move.mode and move.home in plain for move in self.every)
        ordinary = [self._shorter(plain, self._playable | self._usable, free)]
        ordinary += ["not using"] * bool(plain & (self._usable if used else self._kept_in_use) or ordinary == [YES])
        ordinary += ["not mode()"] * bool(modes and (has_modes or ordinary[0] != NO))
        return any_of([all_of(*ordinary), *self._in_modes(modes, moves), *self._in_use(moves)])

    def at_hand(self, moves: Sequence[Move]) -> str:
        """That one of these could be made, given the mana."""
        hand, *away = (frozenset(move.home for move in moves if zone in move.zones) for zone in ("hand", *AWAY))
        commanders = hand.intersection(self.game.commanders)
        waiting_away = [self.some(f"in_{zone}", cards) for zone, cards in zip(AWAY, away, strict=True)]
        waiting = [unless(self.some("played", frozenset([each]))) for each in sorted(commanders)]
        used = frozenset(move.face for move in moves if move.using)
        return any_of([*waiting, self.some("in_hand", hand - commanders), *waiting_away, self.some("in_play", used)])

    def borrowed(self, node: Node) -> str | None:
        """A card's own rule as one of the player's, in which every name must be in the deck. None if it cannot be."""
        return None if _OF_ONE_COPY & node.words() else phrase(self._reworded(node))

    def at_least(self, amount: Node, least: int) -> str:
        """That a card's own number is so much. It is never true if the player cannot ask it."""
        if _OF_ONE_COPY & amount.words():
            return NO
        return rule_text(compare(self._reworded(amount), ">=", least))

    def _reworded(self, node: Node) -> Node:
        words = [each.value for each in node.walk() if each.shape == "text"]
        if node.value in ("can_pay", "can_cast") or all(map(self.names.knows, words)):
            return node
        if node.shape != "call":
            return replace(node, parts=tuple(self._reworded(part) for part in node.parts))
        cards = self.scope.select(node.parts[0])
        return parse(Written(self.count(node.value, cards, self.everywhere), ""))

    def price(self, cost: Cost | None) -> tuple[Cost, int]:
        """The cheapest way to read a cost, and how much mana that is."""
        if cost is None or self.ruleset.payment is None:
            return Cost(), 0
        if self.ruleset.payment != "mana":
            return cost if self.ruleset.payment == "influence" else Cost(cost.number), cost.number
        cheapest = min(readings(cost), key=lambda way: way.mana_value)
        return cheapest, cheapest.mana_value

    def amount(self, mana: Cost | None) -> int:
        return 0 if mana is None else mana.number + len(mana.symbols) * (self.ruleset.payment == "mana")

    def provides(self, position: int) -> Cost:
        card = self.game.cards[position]
        if card.provides is None or searches_the_deck(card):
            return Cost()
        return as_symbols(card.provides) if self.ruleset.payment == "mana" else card.provides

    def _shorter(self, cards: Cards, among: Cards, free: Cards) -> str:
        exact = self.count("card", cards, among)
        if len(cards) <= 2 or not free or among - free <= cards:
            return exact
        return min(exact, self.count("card", cards, among - free), key=len)

    def _in_modes(self, modes: Sequence[str], moves: Sequence[Move]) -> Iterator[str]:
        """The modes of the same cards stand together."""
        groups = defaultdict(list)
        for mode in modes:
            cards, among = (frozenset(move.home for move in each if move.mode == mode) for each in (moves, self.every))
            groups[self.count("card", cards, among)].append(mode)
        for which, names in groups.items():
            is_also_a_use = any(move.name in names for move in self.every)
            yield all_of(any_of(f"mode({quote(name)})" for name in names), "not using" if is_also_a_use else YES, which)

    def _in_use(self, moves: Sequence[Move]) -> Iterator[str]:
        """A use is named only where its card has others, which are not meant."""
        meant: dict[int, set[str]] = defaultdict(set)
        for move in (move for move in moves if move.using):
            meant[move.face].add(move.name)
        groups: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for face, names in meant.items():
            others = {use.name for use in self.scope.uses(face)} - names
            is_lent = all(move.givers for move in moves if move.using and move.face == face)
            for name in [""] if "" in names or not (others or is_lent) else sorted(names):
                groups[(name,) if name else ("", *sorted(others - {""}))].add(face)
        for (name, *barred), faces in groups.items():
            among = frozenset(move.face for move in self.every if move.name == name) if name else self._usable
            named = f"mode({quote(name)})" if name else all_of(*(f"not mode({quote(each)})" for each in barred))
            yield all_of(
                "using", named, YES if name and among <= faces else self.count("card", frozenset(faces), among)
            )
