"""A deck's sources, and how far each counts for one spell's colour on one turn."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from pipeline.answers.sources.chances import Chances, SourceCount
from pipeline.answers.sources.colours import Colours
from pipeline.answers.sources.conditions import CardTraits, Moment, selects, traits_of
from pipeline.answers.sources.mana_abilities import (
    BORROWED,
    AbilityReader,
    AddedMana,
    SourceAbility,
    counters_of,
    is_land,
    with_basic_mana,
)
from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import as_read
from pipeline.cards.text.magic.tags import SPELL_FRONT
from pipeline.language import build
from pipeline.language.cost import Symbol
from pipeline.language.names import fold
from pipeline.rules.ruleset import Ruleset, resource_tag

_RELIABLE = 0.8  # a source whose own cost is met this often counts as if it always were
_NEXT_TO_NOTHING = 0.05  # a smaller share of a source is not counted
FEWEST_LANDS = 1 / 6  # of a deck; one with fewer is built not to need them
_LATE = 0.5  # the share of a land that takes another land's mana to give its colour, where there is mana to spare


@dataclass(frozen=True, eq=False)
class ManaSource:
    """A card that gives mana or influence."""

    card: Card
    is_land: bool
    abilities: tuple[SourceAbility, ...]  # each search is here as the mana of the lands that it can find
    traits: CardTraits  # a fetch land has the types of those lands too

    @property
    def sure_colours(self) -> Colours:
        """The colours that the card gives to any spell, with no condition and at no cost."""
        return _sure_colours(self.abilities)

    @property
    def own_colours(self) -> Colours:
        """The sure colours for which the card needs no other land in the deck."""
        return _sure_colours([ability for ability in self.abilities if ability.finds is None])


def _sure_colours(abilities: Sequence[SourceAbility]) -> Colours:
    free = (
        ability for ability in abilities if ability.turn == 1 and ability.only is None and ability.share >= BORROWED
    )
    sure = (each for ability in free for each in ability.mana if each.when is None)
    return frozenset[str]().union(*(symbol for each in sure for symbol in each.symbols))


class ColourNeed(NamedTuple):
    """The parts of a demand that decide how far a source counts."""

    colours: Colours  # any one of these will do
    symbols: int
    turn: int
    has_spare_mana: bool
    allowed: frozenset[SourceAbility]  # the restricted mana that pays for the spell


class Weight(NamedTuple):
    source: ManaSource
    share: float  # of each copy
    is_double: bool


def read_for_sources(deck: Deck, ruleset: Ruleset) -> Deck:
    """Return the deck with what its cards' text adds, and with each basic land known by its name."""
    payment, deck = ruleset.payment or "mana", as_read(deck)
    return replace(deck, cards=tuple(with_basic_mana(card, payment) for card in deck.cards))


def relies_on_lands(lands: Iterable[Card], deck: Deck) -> bool:
    """Return whether a deck needs to draw its lands. A spell with a land on its back counts as half of one."""
    return sum(card.count / (1 + (SPELL_FRONT in card.tags)) for card in lands) >= FEWEST_LANDS * deck.size


class ManaSupply:
    """All the sources of one deck.

    The deck must come from `read_for_sources`. A land with no copies is a source too, so that it can be added.
    """

    def __init__(self, deck: Deck, ruleset: Ruleset) -> None:
        self.deck, self.ruleset, self.payment = deck, ruleset, ruleset.payment or "mana"
        self.tag = resource_tag(ruleset) or ("power" if self.payment == "influence" else "land")
        lands = [card for card in deck.cards if is_land(card, self.tag)]
        self.unknown = [card for card in lands if card.count and "provides" in card.lacks and not card.provides]
        reader = AbilityReader(self.payment, self.tag, {fold(card.name): card for card in deck.cards if not card.count})
        cards = [card for card in deck.cards if (card.count or is_land(card, self.tag)) and card not in self.unknown]
        alone = [ManaSource(card, is_land(card, self.tag), tuple(reader.of(card)), traits_of(card)) for card in cards]
        self.sources = [each for each in (_with_finds(each, alone) for each in alone) if each.is_land or each.abilities]
        self.lands = [each for each in self.sources if each.is_land]
        self.chances = Chances(deck.size, sum(each.card.count for each in self.lands), ruleset)
        self._sure = {each: each.sure_colours for each in self.lands}
        self._spells = [each.traits for each in alone if not each.is_land]
        self._restricted = [ability for each in self.sources for ability in each.abilities if ability.only]
        self.weights, self._is_paid = cache(self._weights), cache(self._chance_of_symbol)
        self._moment, self._counted = cache(self._moment_without), cache(self._count_as_listed)

    def allowed_for(self, card: Card) -> frozenset[SourceAbility]:
        spell = traits_of(card)
        return frozenset(ability for ability in self._restricted if selects(ability.only, spell))

    def lands_giving(self, colours: Colours) -> int:
        """Return the copies of the lands that surely give one of these colours."""
        return sum(each.card.count for each, sure in self._sure.items() if sure & colours)

    def count(self, need: ColourNeed, more: Mapping[str, int] = {}) -> SourceCount:
        """Count the sources for a need. `more` has the copies to add to some lands, or to take from them."""
        (lands, twice, others), by_name = self._counted(need)
        for name, copies in more.items():
            if weight := by_name.get(name):
                lands, twice = lands + copies * weight.share, twice + copies * weight.is_double
        return SourceCount(round(lands, 2), twice, others)

    def _count_as_listed(self, need: ColourNeed) -> tuple[SourceCount, dict[str, Weight]]:
        lands = {each.source.card.name: each for each in self.weights(need) if each.source.is_land}
        others = sum(each.source.card.count * each.share for each in self.weights(need) if not each.source.is_land)
        twice = sum(each.source.card.count * each.is_double for each in lands.values())
        return SourceCount(
            sum(each.source.card.count * each.share for each in lands.values()), twice, round(others, 2)
        ), lands

    def _weights(self, need: ColourNeed) -> list[Weight]:
        # A source matters for a lone symbol only in games where no other land gives the colour.
        beside, moment = self._moment(need.turn, need.colours if need.symbols == 1 else frozenset())
        weights = []
        for source in self.sources:
            abilities = [
                ability for ability in source.abilities if ability.turn <= need.turn and ability.colours & need.colours
            ]
            ways = [
                (self._share(source, ability, need, moment, beside), _is_double(ability, need)) for ability in abilities
            ]
            share, is_double = max(ways, default=(0.0, False))
            if share > _NEXT_TO_NOTHING:
                weights.append(Weight(source, share, is_double and source.is_land and share == 1))
        return weights

    def _moment_without(self, turn: int, colours: Colours) -> tuple[list[ManaSource], Moment]:
        beside = [each for each in self.lands if not self._sure[each] & colours]
        seen = self.chances.cards_seen(turn) / self.deck.size
        return beside, Moment(turn, [each.traits for each in beside], self._spells, seen)

    def _share(
        self, source: ManaSource, ability: SourceAbility, need: ColourNeed, moment: Moment, beside: Sequence[ManaSource]
    ) -> float:
        """Return the share of a full source that one ability is worth for this need."""
        if ability.only and ability not in need.allowed:
            return 0.0
        counters = counters_of(source.card)
        giving = [each for each in ability.mana if any(symbol & need.colours for symbol in each.symbols)]
        share = ability.share * min(
            1.0, sum(moment.likelihood(each.when, counters, ability.when_unknown) for each in giving)
        )
        if need.turn == 1 and ability.tapped:
            share *= 1 - moment.likelihood(ability.tapped, counters, unknown=0.5)
        if ability.costs_a_land:
            share *= _LATE * need.has_spare_mana
        for symbol in dict.fromkeys(ability.paid):
            if need.colours >= {*symbol}:  # it takes the colour to get the colour
                share *= need.symbols > ability.paid.count(symbol)
            elif source.is_land:
                share *= _if_unreliable(moment.has_land([bool(self._sure[each] & {*symbol}) for each in beside]))
            else:
                share *= _if_unreliable(self._is_paid(symbol, max(need.turn - 1, 1)))
        return share

    def _chance_of_symbol(self, symbol: Symbol, turn: int) -> float:
        return self.chances.of(SourceCount(self.lands_giving(frozenset(symbol))), 1, turn)


def _is_double(ability: SourceAbility, need: ColourNeed) -> bool:
    return ability.turn == 1 and sum(bool(symbol & need.colours) for symbol in ability.mana[0].symbols) > 1


def _if_unreliable(chance: float) -> float:
    return 1.0 if chance >= _RELIABLE else chance


def _with_finds(source: ManaSource, every: Sequence[ManaSource]) -> ManaSource:
    """Return a source with each search turned into the mana of the lands in this deck that it can find."""
    abilities, words = [], source.traits.words
    for ability in source.abilities:
        if ability.finds is None:
            abilities.append(ability)
            continue
        lands = [each for each in every if each.is_land and each.card.count and SPELL_FRONT not in each.card.tags]
        found = [each for each in lands if each is not source and selects(ability.finds, each.traits)]
        if source.is_land and ability.turn == 1:
            words = words.union(*(each.traits.words - {fold(each.card.name)} for each in found))
        for enters_tapped in (False, True):
            some = [each for each in found if (each.card.effects.tapped == build.TRUE) == enters_tapped]
            if colours := frozenset[str]().union(*(each.sure_colours for each in some)):
                tapped = build.TRUE if enters_tapped else ability.tapped
                abilities.append(replace(ability, mana=(AddedMana((colours,)),), tapped=tapped))
    return replace(source, abilities=tuple(abilities), traits=source.traits._replace(words=words))
