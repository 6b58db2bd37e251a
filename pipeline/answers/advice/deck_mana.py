"""The facts that all hands of one deck share: its lands and sources, and what each card costs."""

from collections.abc import Collection

from pipeline.answers.sources.mana_abilities import CREATURE, is_land
from pipeline.answers.sources.supply import ManaSupply, read_for_sources, relies_on_lands
from pipeline.cards.deck import Deck
from pipeline.cards.roles import acts_on_opponent
from pipeline.language.names import fold
from pipeline.rules.ruleset import Ruleset, Seat, resource_tag
from pipeline.rules.selectors import cost_number

EARLY_TURNS = 4
FOR_AN_EARLY_BODY, _FOR_AN_EARLY_SPELL, _FOR_A_LATE_CARD = 0.06, 0.015, -0.02


class DeckMana:
    """The lands, sources and costs of one deck in one seat."""

    def __init__(self, deck: Deck, ruleset: Ruleset, seat: Seat) -> None:
        self.ruleset, self.seat, self.listed = ruleset, seat, deck
        self.deck = read_for_sources(deck, ruleset) if ruleset.pays_with_sources else deck
        self.cards = {card.name: card for card in self.deck.cards}
        self.supply = ManaSupply(self.deck, ruleset) if ruleset.pays_with_sources else None
        self.tag = self.supply.tag if self.supply else resource_tag(ruleset) or ""
        paying = [card for card in self.deck.cards if self.supply and card.count]
        self.lands = {card.name for card in paying if is_land(card, self.tag) or fold(card.name) == self.tag}
        # A deck with very few lands finds its mana in other ways, so a count of lands says little about a hand.
        self.runs_on_lands = relies_on_lands((self.cards[name] for name in self.lands), deck)
        self.sources = {each.card.name: each for each in self.supply.sources} if self.supply else {}

    def cost(self, name: str) -> int | None:
        """Return what a spell costs. A land, a blank and a card with no data have no cost."""
        card = self.cards.get(name)
        return cost_number(card.cost, self.ruleset.payment) if card and card.cost and name not in self.lands else None

    def income(self, turn: int) -> int:
        """Return what there is to spend on a turn, if a land or ink was put down on each."""
        play = self.ruleset.play
        if play.income:
            return play.income.by_turn(self.seat, turn)[-1]
        return sum(play.ink.by_turn(self.seat, turn)) if play.ink else turn

    def reluctance(self, name: str, hand: Collection[str] = ()) -> float:
        """Return the share of a hand's score that throwing this card back must gain before a player would do it.

        An early play wins the board against a real opponent, whatever it adds to the mana that is spent. So a `hand`
        that has none digs for one.
        """
        if self.is_unknown(name):
            return 1.0
        if hand and self.cost(name) and self.lacks_an_early_play(hand):
            return _FOR_A_LATE_CARD
        if (cost := self.cost(name)) is None or cost > self.income(EARLY_TURNS):
            return _FOR_A_LATE_CARD * (cost is not None and cost > self.income(EARLY_TURNS + 1))
        stays = self.cards[name].tags.isdisjoint(self.ruleset.play.spent)
        if 0 < cost <= self.income(2):
            return FOR_AN_EARLY_BODY if stays else _FOR_AN_EARLY_SPELL
        return _FOR_AN_EARLY_SPELL * (stays and cost <= self.income(3))

    def lacks_an_early_play(self, hand: Collection[str]) -> bool:
        """Return whether the deck has cards that turn 2 pays for, and the hand is known to have none."""
        costs = {name: self.cost(name) for name, card in self.cards.items() if card.count}
        early = {name for name, cost in costs.items() if cost is not None and cost <= self.income(2)}
        return bool(early) and early.isdisjoint(hand) and not any(map(self.is_unknown, hand))

    def is_ramp(self, name: str) -> bool:
        """Return whether a spell gives mana on later turns."""
        source = self.sources.get(name)
        return bool(source and not source.is_land and any(ability.share >= CREATURE for ability in source.abilities))

    def bounces(self, name: str) -> bool:
        """Return whether a land returns or sacrifices a land as it enters."""
        steps = self.cards[name].effects.own("enters")
        return any((step.verb, step.source, step.when) == ("discard", "play", None) for step in steps)

    def is_unknown(self, name: str) -> bool:
        """Return whether the card data, where the deck has some, leaves a card with no cost or type."""
        card = self.cards.get(name)
        return bool(card and self.deck.data_tags and name not in self.lands and card.lacks & {"cost", "tags"})

    def is_unseen(self, name: str) -> bool:
        """Return whether a card's worth lies in what it does to an opponent."""
        return name in self.cards and name not in self.lands and acts_on_opponent(self.cards[name])
