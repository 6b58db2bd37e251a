"""What the words of a rule stand for in one scenario: which cards, in which places, with or without play."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from pipeline.cards.deck import Card
from pipeline.cards.missing import require
from pipeline.errors import InputError, nearest
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.rules.builder import FALSE, TRUE, Builder, Sum
from pipeline.rules.casting import MOST_POWER
from pipeline.rules.game_cards import GameCards
from pipeline.rules.matching import in_hand
from pipeline.rules.paying import as_symbols, can_pay, check_symbols, readings
from pipeline.rules.question import MOST_IN_HAND, MOST_TURNS, Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.selectors import Selectors, cost_number
from pipeline.rules.steps import searches_the_deck
from pipeline.rules.thresholds import MOST_IN_GAME, ONLY_IN_PLAY, Rule, Source

_SOURCES: dict[str, Source] = {
    "in_hand": "hand", "played": "played", "in_deck": "deck", "gone": "gone", "since_last_turn": "old",
    "this_turn": "this_turn", "used": "used", "card": "card", "kept": "kept", "prized": "prized",
}  # fmt: skip


@dataclass(frozen=True)
class Reach:
    """The positions that can turn up in a game, and those of them that can come into play."""

    present: frozenset[int]
    in_play: frozenset[int]


class Scope:
    def __init__(self, game: GameCards, ruleset: Ruleset, question: Question, seat: Seat) -> None:
        self.game, self.ruleset, self.question, self.seat = game, ruleset, question, seat
        self.selectors = Selectors(game, ruleset.payment)
        every = frozenset(range(len(game.cards)))
        self.reach = Reach(every, every)
        self.casts: list[Cost] = []  # the can_cast costs met so far
        self.named_costs: dict[str, str] = {}  # of the cards that can_pay and can_cast name
        self.counts_redeals = False
        self.is_checked = False  # every rule has been compiled once, without a fault
        self._payable: dict[Cost, Rule] = {}

    def within(self, reach: Reach) -> "Scope":
        """The same scope, now that it is known which cards can turn up."""
        scope = Scope(self.game, self.ruleset, self.question, self.seat)
        scope.reach, scope.selectors, scope.named_costs = reach, self.selectors, self.named_costs
        scope.is_checked = True
        return scope

    @cached_property
    def prizes(self) -> int:
        start = self.question.start
        return self.ruleset.prizes if start is None or start.prizes is None else start.prizes

    @cached_property
    def most_cards(self) -> int:
        """In any one place. Never less than the plain game's bound, by which its rules fold and its kinds merge."""
        game = self.game
        most = len(game.start.hand + game.start.played) if game.start else MOST_IN_HAND
        most += sum(self.ruleset.draws_by_turn(self.seat, self.question.turns))
        if game.playing:
            most = min(MOST_IN_GAME, sum(map(game.most_copies, self.outside_play)))
        return max(MOST_IN_HAND + MOST_TURNS, most)

    def select(self, node: Node | None, rule: Written) -> frozenset[int]:
        return self.selectors.select(node, rule) & self.reach.present

    def is_free(self, card: Card) -> bool:
        return self.ruleset.play.free_tag is not None and fold(self.ruleset.play.free_tag) in card.tags

    def word(self, word: str) -> Sum:
        match word:
            case "player":
                return Sum(constant=1 if self.seat == "first" else 2)
            case "redeals" if self.ruleset.redeal_until is not None and not self.game.start:
                self.counts_redeals = True
                return Sum.of("redeals")
            case "mulligans" if not self.game.start:
                return Sum.of("mulligans")
        return Sum.of("turn") if word == "turn" else FALSE

    def count(self, word: str, cards: Iterable[int]) -> Sum:
        weights = dict.fromkeys(cards, 1)
        return self.held(weights) if word == "count" else self._in(_SOURCES[word], weights)

    def held(self, weights: Mapping[int, int]) -> Sum:
        """In the hand or in play."""
        if self.game.playing:
            return Sum.total([self._in("hand", weights), self._in("played", weights)])
        return in_hand(weights)

    def distinct(self, builder: Builder, cards: Iterable[int]) -> Sum:
        by_name = defaultdict(list)
        for position in sorted(cards):
            by_name[fold(self.game.cards[position].name)].append(position)
        by_name.pop("", None)
        # A single copy is its own count, which lets such cards stay one kind.
        counts = [(self.count("count", alike), self._is_single(alike)) for alike in by_name.values()]
        return Sum.total(count if single else builder.at_least(count, 1) for count, single in counts)

    def played_cost(self, cards: Iterable[int]) -> Sum:
        if self.game.playing or self.game.start:
            require(self.selectors.deck, "cost", "played_cost")
        costs = {n: card.cost for n in cards if (card := self.game.cards[n]).cost and not self.is_free(card)}
        return self._in("played", {n: cost_number(cost, self.ruleset.payment) for n, cost in costs.items() if cost})

    def check_sources(self, node: Node, rule: Written) -> None:
        require(self.selectors.deck, "provides", f"{rule.place}: {node.value}")
        if not any(card.provides for card in (*self.game.deck.cards, *self.game.cards)):
            raise rule.fault(node.at, "no card of the deck provides anything.", "Give its sources the key provides.")

    def cost(self, text: str) -> Cost:
        """The cost that this text spells, or else that of the card which it names."""
        try:
            return self.checked(Cost.parse(text))
        except InputError as error:
            deck = self.game.deck
            cards = {fold(card.name): card for card in (*deck.side, *deck.commanders, *deck.cards)}
            if name := self.game.full_name(text, list(cards.values())):
                return self._cost_of(cards[name])
            if close := nearest(text, [card.name for card in cards.values()]):
                raise InputError(f'"{text[:80]}" is no cost and no card.', f'Did you mean "{close}"?') from None
            raise error from None

    def checked(self, cost: Cost) -> Cost:
        assert self.ruleset.payment, "a ruleset without payment bars the words that lead here"
        check_symbols(cost, self.game.cards if self.ruleset.pays_with_sources else [], self.ruleset.payment)
        return cost

    def can_pay(self, builder: Builder, cost: Cost) -> Sum:
        assert self.ruleset.payment
        if not self.game.playing:
            return can_pay(builder, cost, self.game.cards, self.ruleset.payment, self._held_sources)
        # Dozens of play rules may ask the same.
        if cost not in self._payable:
            own = Builder()
            self._payable[cost] = own.rule(can_pay(own, cost, self._sources, self.ruleset.payment, self._held_sources))
        return builder.verdict(self._payable[cost])

    def can_cast(self, builder: Builder, cost: Cost) -> Sum:
        if not self.game.playing:
            self.can_pay(builder, cost)  # for its checks
        elif Cost() in (readings(cost) if self.ruleset.payment == "mana" else [cost]):
            return TRUE
        if cost not in self.casts:
            self.casts.append(cost)
        return Sum.of("cast", [self.casts.index(cost)])

    def provides(self, position: int) -> Cost | None:
        card = self.game.cards[position]
        if card.provides and card.provides.number > MOST_POWER:
            cause = f'"{card.name}" provides more than the limit of {MOST_POWER}.'
            raise InputError(cause, "Check its provides.", field="deck")
        return card.provides and (as_symbols(card.provides) if self.ruleset.payment == "mana" else card.provides)

    @cached_property
    def giving_nothing(self) -> frozenset[int]:
        """The cards in play whose provides only tells what they found."""
        game = self.game
        in_play = self.reach.in_play if game.playing else game.start.played if game.start else ()
        return frozenset(
            n for n in in_play if game.cards[n].provides and searches_the_deck(game.cards[n], game.mode(n))
        )

    @cached_property
    def _sources(self) -> list[Card]:
        return [replace(card, provides=self.provides(position)) for position, card in enumerate(self.game.cards)]

    def _held_sources(self, weights: Mapping[int, int]) -> Sum:
        spent = {position: weights[position] for position in self.giving_nothing if position in weights}
        return self.held(weights) - self._in("played", spent) if spent else self.held(weights)

    def _cost_of(self, card: Card) -> Cost:
        if card.cost is None:
            why = "There is no data for the cost of" if "cost" in card.lacks else "There is no cost on"
            raise InputError(f'{why} "{card.name}".', "Write the cost itself, or give the card one in a deck file.")
        self.named_costs[fold(card.name)] = str(card.cost)
        return self.checked(card.cost if self.ruleset.pays_with_sources else Cost(card.cost.number))

    def _is_single(self, positions: list[int]) -> bool:
        copies = sum(map(self.game.most_copies, set(map(self.game.home, positions))))
        return copies == 1 and self.ruleset.mulligan.draws_from == "rest"

    def _in(self, source: Source, weights: Mapping[int, int]) -> Sum:
        if self.game.playing:
            there = self.reach.in_play if source in ONLY_IN_PLAY else self.outside_play
            return Sum({(source, n): weight for n, weight in weights.items() if weight and n in there})
        if source in ("card", "kept", "prized"):
            return Sum({(source, position): weight for position, weight in weights.items()})
        return self._without_play(source, weights)

    @cached_property
    def outside_play(self) -> frozenset[int]:
        """The cards that can be in a place other than play."""
        return self.reach.present.difference(self.game.modes)

    def _without_play(self, source: Source, weights: Mapping[int, int]) -> Sum:
        """The engines then know only the hand, which holds a start's cards in play too, and the prizes."""

        def total(copies: Iterable[int]) -> Sum:
            return Sum(constant=sum(weights.get(n, 0) * times for n, times in Counter(copies).items()))

        start = self.game.start
        played, gone = (total(start.played), total(start.gone)) if start else (FALSE, FALSE)
        if source == "deck":
            every = Sum(constant=sum(weight * self.game.cards[n].count for n, weight in weights.items()))
            return every - gone - in_hand(weights) - (self._in("prized", weights) if self.prizes else FALSE)
        return {"hand": in_hand(weights) - played, "played": played, "old": played, "gone": gone}.get(source, FALSE)
