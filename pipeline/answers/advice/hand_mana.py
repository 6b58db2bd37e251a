"""What a player sees in a hand at a glance: its lands, the colours that it lacks, and its plays on the first turns."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property
from math import comb

from pipeline.answers.advice.deck_mana import EARLY_TURNS, DeckMana
from pipeline.answers.sources.castable import has_colours
from pipeline.answers.sources.colours import Colours
from pipeline.answers.sources.conditions import Moment
from pipeline.answers.sources.demands import main_colour, symbols_of
from pipeline.answers.sources.mana_abilities import SourceAbility, counters_of
from pipeline.answers.sources.supply import ManaSource
from pipeline.cards.deck import Card
from pipeline.cards.roles import roles_of
from pipeline.cards.roles.opponent import waits_for_a_board
from pipeline.cards.roles.role import DRAW, TUTOR
from pipeline.rules.selectors import cost_number

CHEAP = 2  # the most that ramp may cost to make up for a land


Sources = tuple[ManaSource, ...]


class HandMana:
    """One hand's mana. `names` are the cards that are kept, and `under` those that went under the deck."""

    def __init__(self, deck: DeckMana, names: Sequence[str], under: Sequence[str] = ()) -> None:
        self.deck, self.names, self._out = deck, [*names], Counter([*names, *under])
        self.lands = [name for name in names if name in deck.lands]
        self.spells = [deck.cards[name] for name in names if deck.cost(name) is not None]
        self._playable = [*self.spells, *(card for card in deck.deck.commanders if card.cost)]
        self._pays = cache(self._can_pay)

    def chance(self, names: Collection[str], more: int, turn: int) -> float:
        """Return the exact chance that the turns' own draws bring at least `more` of these cards by this turn."""
        left = self.deck.deck.size - self._out.total()
        wanted = sum(self.deck.cards[name].count - self._out[name] for name in names)
        draws = min(sum(self.deck.ruleset.draws_by_turn(self.deck.seat, turn)), left)
        ways = sum(comb(wanted, hits) * comb(left - wanted, draws - hits) for hits in range(more, draws + 1))
        return ways / comb(left, draws)

    @cached_property
    def plays(self) -> tuple[int, ...]:
        """The early turns on which the hand is sure to have a spell, with nothing drawn. Free spells do not count."""
        spells = tuple(card for card in self._playable if self._amount(card))
        if not self.deck.supply:
            spent = self.deck.ruleset.play.spent
            return self._plays_by_number(1, tuple(card for card in spells if not waits_for_a_board(card, spent)), ())
        return self._plays_by_lands(
            1, tuple(self.deck.sources[n] for n in self.lands if n in self.deck.sources), (), spells
        )

    @property
    def only_bounces(self) -> bool:
        """Whether each land of the hand takes another from play as it enters, so that none can stay."""
        return bool(self.lands) and all(map(self.deck.bounces, self.lands))

    @property
    def early_spells(self) -> list[Card]:
        """The spells that cost no more than the early turns give, and the commanders."""
        return [card for card in self._playable if self._amount(card) <= EARLY_TURNS or card not in self.spells]

    @property
    def has_ramp(self) -> bool:
        return any(self.deck.is_ramp(card.name) and self._amount(card) <= CHEAP for card in self.spells)

    @property
    def diggers(self) -> list[str]:
        """The hand's cards that draw or search, and that its lands have the mana for."""
        roles = roles_of(self.deck.listed)
        names = {name for word in (DRAW, TUTOR) if word in roles for name in roles[word].names}
        return [card.name for card in self.spells if card.name in names and 0 < self._amount(card) <= len(self.lands)]

    @property
    def cheapest(self) -> int | None:
        """The least that a card of the hand or a commander costs, if all their costs are known."""
        if len(self.lands) + len(self.spells) < len(self.names):
            return None
        costs = (cost_number(card.cost, self.deck.ruleset.payment) for card in self._playable if card.cost)
        return min(costs, default=None)

    @property
    def pays_as_printed(self) -> bool:
        """Whether nothing in the hand could let a spell come before the turn of its cost."""
        effects = [card.effects for card in self._playable]
        abilities = [
            ability for name in self.lands if name in self.deck.sources for ability in self.deck.sources[name].abilities
        ]
        has_more = any(len(each.symbols) > 1 for ability in abilities for each in ability.mana)
        is_read = all(card.reading != "none" for card in self._playable)
        has_ways = any(each.cheaper or each.modes or each.ways or each.helped_by for each in effects)
        return is_read and not has_ways and not (has_more and self.deck.ruleset.payment == "mana")

    @property
    def missing_colours(self) -> list[tuple[Colours, list[str]]]:
        """The colours with no source in hand, each with the early spells that wait for it, the most wanted first."""
        waiting: dict[Colours, list[str]] = {}
        if (given := self._colours) is not None:
            for card in self.early_spells:
                for colours in filter(self.lands_giving, self._lacking(card, given)):
                    waiting.setdefault(colours, []).append(card.name)
        return sorted(waiting.items(), key=lambda pair: -len(pair[1]))

    @property
    def missing_main_colour(self) -> Colours | None:
        """The colour that most of the deck's spells need, if the hand has no source of it."""
        letter, given = self.deck.supply and main_colour(self.deck.supply), self._colours
        is_missing = letter and given is not None and letter not in given and self.lands_giving(frozenset(letter))
        return frozenset(letter) if letter and is_missing else None

    @cached_property
    def _colours(self) -> Colours | None:
        """The colours of the hand's lands and of the sources that they can cast, or None if a land's are unknown."""
        sources = self.deck.sources
        if not self.deck.supply or any(name not in sources for name in self.lands):
            return None
        given = frozenset[str]().union(*(self._given_by(sources[name]) for name in self.lands))
        helpers = [card for card in self.spells if card.name in sources and not self._lacking(card, given)]
        return given.union(*(each.colours for card in helpers for each in sources[card.name].abilities))

    def lands_giving(self, colours: Colours) -> list[str]:
        """Return the deck's lands that would give one of these colours beside the hand's own."""
        return [name for name, each in self.deck.sources.items() if each.is_land and self._given_by(each) & colours]

    def _given_by(self, land: ManaSource) -> Colours:
        """Return a land's colours, without those whose condition the hand's lands cannot meet."""
        held = [self.deck.sources[name].traits._replace(copies=1) for name in self.lands if name in self.deck.sources]
        moment, counters = Moment(max(len(held) + 1, 3), held or [land.traits], [], 0.0), counters_of(land.card)
        mana = (each for ability in land.abilities for each in ability.mana)
        met = (each for each in mana if moment.likelihood(each.when, counters, 0.5))
        return frozenset[str]().union(*(symbol for each in met for symbol in each.symbols))

    @property
    def answers(self) -> list[str]:
        """The hand's cheap cards that act on an opponent, and whose colours its lands give."""
        lands = (self.deck.sources[name] for name in self.lands if name in self.deck.sources)
        given = frozenset[str]().union(*map(self._given_by, lands))
        unseen = [card for card in self.spells if self.deck.is_unseen(card.name) and not self._lacking(card, given)]
        return [card.name for card in unseen if self._amount(card) <= 3 or card.effects.modes]

    def _lacking(self, card: Card, given: Colours) -> list[Colours]:
        symbols = symbols_of(card.cost, self.deck.supply.payment)[1] if card.cost and self.deck.supply else ()
        return [colours for colours in symbols if not colours & given]

    def _amount(self, card: Card) -> int:
        assert card.cost
        return symbols_of(card.cost, self.deck.supply.payment)[0] if self.deck.supply else card.cost.number

    def _plays_by_number(self, turn: int, spells: tuple[Card, ...], played: tuple[Card, ...]) -> tuple[int, ...]:
        """Return the most turns with a play from this turn on, in a game where a cost is only a number."""
        if turn > EARLY_TURNS:
            return ()
        lines = [self._plays_by_number(turn + 1, spells, played)]
        for place, card in enumerate(spells):
            if self._amount(card) <= min(self.deck.income(turn), self._ink((*played, card))):
                rest = spells[:place] + spells[place + 1 :]
                lines.append((turn, *self._plays_by_number(turn + 1, rest, (*played, card))))
        return min(lines, key=_soonest)

    def _ink(self, played: tuple[Card, ...]) -> float:
        """Return how many of the cards not played can be ink, or 0 if they are too few for one of the plays."""
        if not self.deck.ruleset.play.ink:
            return float("inf")
        others = Counter(self.names) - Counter(card.name for card in played)
        cards = (self.deck.cards.get(name) for name in others.elements())
        ink = sum(not self.deck.tag or bool(card and self.deck.tag in card.tags) for card in cards)
        return ink if ink >= max(map(self._amount, played)) else 0

    def _plays_by_lands(self, turn: int, lands: Sources, down: Sources, spells: tuple[Card, ...]) -> tuple[int, ...]:
        """Return the most turns with a play from this turn on. `lands` are in hand, and `down` are in play."""
        if turn > EARLY_TURNS or not spells:
            return ()
        lines = []
        can_stay = any(each.is_land for each in down)
        drops = [
            (land, rest)
            for land, rest in _each_with_the_rest(lands)
            if can_stay or not self.deck.bounces(land.card.name)
        ]
        choices: Sequence[tuple[ManaSource | None, Sources]] = drops or [(None, lands)]
        for land, later in choices:
            all_down = (*down, land) if land else down
            ready = down if land and self._is_tapped(land, turn, down) else all_down
            for name, place in {card.name: place for place, card in enumerate(spells)}.items():
                if self._pays(name, tuple(sorted(ready, key=id))):
                    rest, ramp = spells[:place] + spells[place + 1 :], self._ramp(name)
                    lines.append((turn, *self._plays_by_lands(turn + 1, later, (*all_down, *ramp), rest)))
                    if lines[-1] == tuple(range(turn, EARLY_TURNS + 1))[: len(spells)]:
                        return lines[-1]
            lines.append(self._plays_by_lands(turn + 1, later, all_down, spells))
        return min(lines, key=_soonest)

    def _ramp(self, name: str) -> Sources:
        """Return the source that a spell becomes from the next turn on, if it is sure to become one."""
        uses = self.deck.cards[name].effects.uses if self.deck.is_ramp(name) else None
        is_sure = uses is not None and not any(use.price or use.when for use in uses)
        return (self.deck.sources[name],) if is_sure else ()

    def _is_tapped(self, land: ManaSource, turn: int, down: Sources) -> bool:
        others = [each.traits for each in down if each.is_land]
        moment, counters = Moment(len(others) + 1, others or [land.traits], [], 0.0), counters_of(land.card)
        return all(
            ability.tapped and moment.likelihood(ability.tapped, counters, 0.5) >= 0.5 for ability in land.abilities
        )

    def _can_pay(self, name: str, sources: Sources) -> bool:
        card, supply = next(card for card in self._playable if card.name == name), self.deck.supply
        assert supply
        allowed = supply.allowed_for(card)
        abilities = [
            [ability for ability in each.abilities if ability.only is None or ability in allowed] for each in sources
        ]
        most = 1 if supply.payment == "mana" else None

        def givers(colours: Colours) -> Iterator[int]:
            return (max((_sure_symbols(each, colours, most) for each in its), default=0) for its in abilities)

        return has_colours(card, supply, givers) and sum(map(bool, abilities)) >= self._amount(card)


def _sure_symbols(ability: SourceAbility, colours: Colours, most: int | None) -> int:
    """Return how many symbols of these colours an ability is sure to pay."""
    sure = [each for each in ability.mana if each.when is None and not ability.costs_a_land]
    return max((len([symbol for symbol in each.symbols if symbol & colours][:most]) for each in sure), default=0)


def _each_with_the_rest(lands: Sources) -> Iterator[tuple[ManaSource, Sources]]:
    """Yield each distinct land, with the lands that are left without it."""
    for place in {land: place for place, land in enumerate(lands)}.values():
        yield lands[place], lands[:place] + lands[place + 1 :]


def _soonest(turns: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """Return a sort key that prefers more turns with a play, and then earlier ones."""
    return -len(turns), turns
