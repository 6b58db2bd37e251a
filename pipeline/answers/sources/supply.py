"""A deck's sources, and how far each counts for one spell's colour on one turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from pipeline.answers.sources.chances import Chances, Count
from pipeline.answers.sources.colours import Colours
from pipeline.answers.sources.conditions import Known, Moment, known, selects
from pipeline.answers.sources.gifts import BORROWED, Gift, Gifts, Mana, counters_of, is_land, with_basic_mana
from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import as_read
from pipeline.cards.text.magic.tags import SPELL_FRONT
from pipeline.language import build
from pipeline.language.cost import Symbol
from pipeline.language.names import fold
from pipeline.rules.ruleset import Ruleset, resource_tag

_RELIABLE = 0.8  # a source whose own cost is met so often counts as if it always were
_NEXT_TO_NOTHING = 0.05  # of a source
_LATE = 0.5  # the share of a land that takes another land's mana to give its colour, where there is mana to spare


@dataclass(frozen=True, eq=False)
class Source:
    card: Card
    is_land: bool
    gifts: tuple[Gift, ...]  # each search is here as the mana of the lands that it can find
    known: Known  # a fetch land has the types of those lands too

    @property
    def sure_colours(self) -> Colours:
        """Those that it gives to any spell with no condition and at no cost."""
        return _sure_colours(self.gifts)

    @property
    def own_colours(self) -> Colours:
        """Those of its sure colours for which it needs no other land in the deck."""
        return _sure_colours([gift for gift in self.gifts if gift.finds is None])


def _sure_colours(gifts: Sequence[Gift]) -> Colours:
    free = (gift for gift in gifts if gift.turn == 1 and gift.only is None and gift.share >= BORROWED)
    sure = (each for gift in free for each in gift.mana if each.when is None)
    return frozenset[str]().union(*(symbol for each in sure for symbol in each.symbols))


class Need(NamedTuple):
    """All that decides how far a source counts."""

    colours: Colours  # any one of these will do
    symbols: int
    turn: int
    has_spare_mana: bool
    allowed: frozenset[Gift]  # the restricted mana that pays for the spell


class Weight(NamedTuple):
    source: Source
    share: float  # of each copy
    is_double: bool


def read_for_sources(deck: Deck, ruleset: Ruleset) -> Deck:
    """Return the deck with what its cards' text adds, and with each basic land known by its name."""
    payment, deck = ruleset.payment or "mana", as_read(deck)
    return replace(deck, cards=tuple(with_basic_mana(card, payment) for card in deck.cards))


class Supply:
    """The deck must come from `read_for_sources`. A land with no copies is a source too, so that it can be added."""

    def __init__(self, deck: Deck, ruleset: Ruleset) -> None:
        self.deck, self.ruleset, self.payment = deck, ruleset, ruleset.payment or "mana"
        self.tag = resource_tag(ruleset) or ("power" if self.payment == "influence" else "land")
        lands = [card for card in deck.cards if is_land(card, self.tag)]
        self.unknown = [card for card in lands if card.count and "provides" in card.lacks and not card.provides]
        reader = Gifts(self.payment, self.tag, {fold(card.name): card for card in deck.cards if not card.count})
        cards = [card for card in deck.cards if (card.count or is_land(card, self.tag)) and card not in self.unknown]
        alone = [Source(card, is_land(card, self.tag), tuple(reader.of(card)), known(card)) for card in cards]
        self.sources = [each for each in (_with_finds(each, alone) for each in alone) if each.is_land or each.gifts]
        self.lands = [each for each in self.sources if each.is_land]
        self.chances = Chances(deck.size, sum(each.card.count for each in self.lands), ruleset)
        self._sure = {each: each.sure_colours for each in self.lands}
        self._spells = [each.known for each in alone if not each.is_land]
        self._restricted = [gift for each in self.sources for gift in each.gifts if gift.only]
        self.weights, self._is_paid = cache(self._weights), cache(self._chance_of_symbol)
        self._moment, self._counted = cache(self._moment_without), cache(self._count_as_listed)

    def allowed_for(self, card: Card) -> frozenset[Gift]:
        spell = known(card)
        return frozenset(gift for gift in self._restricted if selects(gift.only, spell))

    def lands_giving(self, colours: Colours) -> int:
        """Return the copies of the lands that surely give one of these colours."""
        return sum(each.card.count for each, sure in self._sure.items() if sure & colours)

    def count(self, need: Need, more: Mapping[str, int] = {}) -> Count:
        """`more` has the copies to add to some lands, or to take from them."""
        (lands, twice, others), by_name = self._counted(need)
        for name, copies in more.items():
            if weight := by_name.get(name):
                lands, twice = lands + copies * weight.share, twice + copies * weight.is_double
        return Count(round(lands, 2), twice, others)

    def _count_as_listed(self, need: Need) -> tuple[Count, dict[str, Weight]]:
        lands = {each.source.card.name: each for each in self.weights(need) if each.source.is_land}
        others = sum(each.source.card.count * each.share for each in self.weights(need) if not each.source.is_land)
        twice = sum(each.source.card.count * each.is_double for each in lands.values())
        return Count(
            sum(each.source.card.count * each.share for each in lands.values()), twice, round(others, 2)
        ), lands

    def _weights(self, need: Need) -> list[Weight]:
        # A source matters for a lone symbol only in games where no other land gives the colour.
        beside, moment = self._moment(need.turn, need.colours if need.symbols == 1 else frozenset())
        weights = []
        for source in self.sources:
            gifts = [gift for gift in source.gifts if gift.turn <= need.turn and gift.colours & need.colours]
            ways = [(self._share(source, gift, need, moment, beside), _is_double(gift, need)) for gift in gifts]
            share, is_double = max(ways, default=(0.0, False))
            if share > _NEXT_TO_NOTHING:
                weights.append(Weight(source, share, is_double and source.is_land and share == 1))
        return weights

    def _moment_without(self, turn: int, colours: Colours) -> tuple[list[Source], Moment]:
        beside = [each for each in self.lands if not self._sure[each] & colours]
        seen = self.chances.cards_seen(turn) / self.deck.size
        return beside, Moment(turn, [each.known for each in beside], self._spells, seen)

    def _share(self, source: Source, gift: Gift, need: Need, moment: Moment, beside: Sequence[Source]) -> float:
        if gift.only and gift not in need.allowed:
            return 0.0
        counters = counters_of(source.card)
        giving = [each for each in gift.mana if any(symbol & need.colours for symbol in each.symbols)]
        share = gift.share * min(1.0, sum(moment.likelihood(each.when, counters, gift.when_unknown) for each in giving))
        if need.turn == 1 and gift.tapped:
            share *= 1 - moment.likelihood(gift.tapped, counters, unknown=0.5)
        if gift.costs_a_land:
            share *= _LATE * need.has_spare_mana
        for symbol in dict.fromkeys(gift.paid):
            if need.colours >= {*symbol}:  # it takes the colour to get the colour
                share *= need.symbols > gift.paid.count(symbol)
            elif source.is_land:
                share *= _if_unreliable(moment.has_land([bool(self._sure[each] & {*symbol}) for each in beside]))
            else:
                share *= _if_unreliable(self._is_paid(symbol, max(need.turn - 1, 1)))
        return share

    def _chance_of_symbol(self, symbol: Symbol, turn: int) -> float:
        return self.chances.of(Count(self.lands_giving(frozenset(symbol))), 1, turn)


def _is_double(gift: Gift, need: Need) -> bool:
    return gift.turn == 1 and sum(bool(symbol & need.colours) for symbol in gift.mana[0].symbols) > 1


def _if_unreliable(chance: float) -> float:
    return 1.0 if chance >= _RELIABLE else chance


def _with_finds(source: Source, every: Sequence[Source]) -> Source:
    """Return it with each search turned into the mana of the lands in this deck that it can find."""
    gifts, words = [], source.known.words
    for gift in source.gifts:
        if gift.finds is None:
            gifts.append(gift)
            continue
        lands = [each for each in every if each.is_land and each.card.count and SPELL_FRONT not in each.card.tags]
        found = [each for each in lands if each is not source and selects(gift.finds, each.known)]
        if source.is_land and gift.turn == 1:
            words = words.union(*(each.known.words - {fold(each.card.name)} for each in found))
        for enters_tapped in (False, True):
            some = [each for each in found if (each.card.effects.tapped == build.TRUE) == enters_tapped]
            if colours := frozenset[str]().union(*(each.sure_colours for each in some)):
                tapped = build.TRUE if enters_tapped else gift.tapped
                gifts.append(replace(gift, mana=(Mana((colours,)),), tapped=tapped))
    return replace(source, gifts=tuple(gifts), known=source.known._replace(words=words))
