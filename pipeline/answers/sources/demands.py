"""What each spell asks of a colour, and the turn on which it is fair to ask."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pipeline.answers.sources.colours import Colours, in_order, name_of
from pipeline.answers.sources.conditions import selects, traits_of
from pipeline.answers.sources.mana_abilities import is_land
from pipeline.answers.sources.supply import ColourNeed, ManaSupply
from pipeline.cards.deck import COMMANDER, Card
from pipeline.cards.roles.opponent import acts_on_opponent, rules_text
from pipeline.language.abilities import Permit
from pipeline.language.cost import ANY_COLOUR, Cost
from pipeline.language.nodes import Node
from pipeline.language.selectors import split
from pipeline.language.steps import INTO_PLAY
from pipeline.rules.ruleset import Payment

X = 2
SPLASH_TURN = 5

_LAST_TURN = 10
_WAITS, _WAITS_UNTIL = 2, 4  # a card that is not cast on curve waits this many turns, but for no turn later than this
_BASE_TARGET, _MOST_TARGET = (
    89,
    96,
)  # Karsten asks for the first plus the mana value, in percent, and his table ends at the second
FEW = 1 / 20  # of the deck: fewer copies than this are in under a third of opening hands
_MOST_SOURCES = 2 / 3  # the share of a colour's sources by SPLASH_TURN that must work before it is judged
_SPLASH_OF_DECK, _SPLASH_OF_SPELLS = 1 / 10, 1 / 4
_UNSUPPORTED = 1 / 5  # a colour that a smaller share of the lands gives is off-colour
_NEVER_PAID = 15  # a dearer card has some way to be cast for less
_MAIN = 2 / 3  # the share of the spells that must ask for a main colour
_TOO_DEAR = 6  # a permanent of this cost is there to be put into play, in a deck that is built for that
_ENABLERS = 1 / 20  # the share of the deck that must put a card into play for it not to be cast
_MOVING = ("search", "put", "dig", "look")
# A counterspell does nothing against a goldfish, so its reading does not hold the other way to pay for it.
_OTHER_COST = re.compile(r"rather than pay (?:this spell's|its) mana cost|cast this spell without paying")
_SYMBOL = re.compile(r"\{[^}]*\}")
_PLAYSET = 4
_COMMANDER_WEIGHT, _OTHER_USE_WEIGHT = 4.0, 0.5

# Why a demand is judged after its turn on the curve.
Delay = Literal["", "answer", "few copies", "splash", "other use", "later sources"]


@dataclass(frozen=True)
class Demand:
    """One card's symbols of one colour."""

    card: Card
    colours: Colours  # any one of these will do
    symbols: int
    amount: int  # of mana or power, with X at 2
    turn: int
    delay: Delay = ""

    @property
    def curve_turn(self) -> int:
        """The first turn on which the card can be cast. In Eternal it can ask for more influence than its cost."""
        return min(max(1, self.amount, self.symbols), _LAST_TURN)

    @property
    def target(self) -> float:
        """The chance with which Karsten wants the colour to be there."""
        return min(_BASE_TARGET + max(1, self.amount), _MOST_TARGET) / 100

    @property
    def is_firm(self) -> bool:
        """Whether the card is dead without its colour."""
        return self.delay != "other use"

    @property
    def weight(self) -> float:
        """How much the demand counts: by its copies, and more for a commander, which is there in every game."""
        copies = _COMMANDER_WEIGHT if self.card.zone == COMMANDER else self.card.count
        return copies * (1.0 if self.is_firm else _OTHER_USE_WEIGHT)

    def need(self, supply: ManaSupply) -> ColourNeed:
        return ColourNeed(self.colours, self.symbols, self.turn, self.turn > self.amount, supply.allowed_for(self.card))

    def chance(self, supply: ManaSupply, more: Mapping[str, int] = {}) -> float:
        """Return the chance that the demand is met.

        `more` has the copies to add to some lands, or to take from them.
        """
        return supply.chances.of(supply.count(self.need(supply), more), self.symbols, self.turn)

    def cost(self, payment: Payment) -> Cost:
        return Cost(0, (tuple(in_order(self.colours, payment)),) * self.symbols)


def spells_of(supply: ManaSupply) -> list[Card]:
    deck = supply.deck
    return [card for card in (*deck.commanders, *deck.cards) if card.count and card.cost]


def symbols_of(cost: Cost, payment: Payment) -> tuple[int, Counter[Colours]]:
    """Return the amount to pay and the coloured symbols. Phyrexian mana is paid with life, and {2/W} with any mana."""
    if payment == "influence":
        return cost.number, Counter(frozenset(each) for each in cost.symbols if each != (ANY_COLOUR,))
    paid = [each for each in cost.symbols if "P" not in each]
    coloured = [each for each in paid if each not in ((ANY_COLOUR,), ("S",)) and not each[0].isdigit()]
    return cost.number + len(paid) + (X - 1) * paid.count((ANY_COLOUR,)), Counter(map(frozenset, coloured))


def main_colour(supply: ManaSupply) -> str | None:
    """Return the colour without which most of the deck's spells cannot be cast, if there is one."""
    spells, asking = spells_of(supply), Counter[Colours]()
    for card in spells:
        asking.update(dict.fromkeys(symbols_of(card.cost or Cost(), supply.payment)[1], card.count))
    least = _MAIN * sum(card.count for card in spells)
    return next((min(each) for each, copies in asking.most_common() if len(each) == 1 and copies >= least), None)


def outside_the_identity(supply: ManaSupply) -> list[Card]:
    """Return the spells that ask for a colour which no commander has, and of which the deck has no basic land."""
    commanders = supply.deck.commanders
    if not commanders or not all(card.text.in_data for card in commanders):
        return []
    printed = " ".join(f"{card.cost or ''} {' '.join(_SYMBOL.findall(card.text.printed_text))}" for card in commanders)
    basics = (each.sure_colours for each in supply.lands if each.card.count and "basic" in each.card.tags)
    allowed = {"C", *printed}.union(*basics)
    allowed |= {each for each in "WUBRG" for card in commanders if f"colour {name_of(each, 'mana')}" in card.tags}
    symbols = ((card, symbols_of(card.cost or Cost(), supply.payment)[1]) for card in spells_of(supply))
    return [card for card, asked in symbols if any(allowed.isdisjoint(colours) for colours in asked)]


def demands_of(supply: ManaSupply) -> list[Demand]:
    """Return every spell's demands, each on the turn on which it is fair to ask."""
    on_curve = [demand for card in spells_of(supply) for demand in _on_curve(card, supply)]
    others = _with_other_uses(on_curve, supply)
    firm = [each for each in on_curve if each.card.name not in others]
    answers = {each.card.name for each in firm if each.turn < _WAITS_UNTIL and _is_an_answer(each.card)}
    demands = [_when_cast(each, firm, answers, supply) for each in firm]
    demands += [_delayed(each, each.turn + _WAITS, "other use") for each in on_curve if each.card.name in others]
    return [_once_it_can_be_met(each, supply) for each in demands]


def _on_curve(card: Card, supply: ManaSupply) -> Iterator[Demand]:
    """Yield a card's demands on curve. A hybrid symbol asks only for those of its colours that the lands give."""
    assert card.cost
    amount, printed = symbols_of(card.cost, supply.payment)
    symbols: Counter[Colours] = Counter()
    for colours, times in printed.items():
        given = frozenset(letter for letter in colours if _is_supported(frozenset(letter), supply))
        symbols[given or colours] += times
    for colours in symbols:
        times = sum(each for within, each in symbols.items() if within <= colours)
        demand = Demand(card, colours, times, amount, 0)
        yield replace(demand, turn=demand.curve_turn)


def _is_supported(colours: Colours, supply: ManaSupply) -> bool:
    return supply.lands_giving(colours) >= _UNSUPPORTED * supply.chances.lands


def _when_cast(demand: Demand, firm: Sequence[Demand], answers: set[str], supply: ManaSupply) -> Demand:
    """Delay the demand of a splash, an answer or a card with few copies."""
    if demand.card.zone == COMMANDER:
        return demand
    same = [each for each in firm if each.colours == demand.colours]
    if _is_a_splash(same, firm, supply):
        return _delayed(demand, SPLASH_TURN, "splash")
    later = min(demand.turn + _WAITS, _WAITS_UNTIL)
    if demand.card.name in answers:
        return _delayed(demand, later, "answer")
    as_hard = [each for each in same if each.symbols >= demand.symbols and each.turn <= demand.turn]
    as_hard = [each for each in as_hard if each.card.name not in answers]
    is_a_lone_one_drop = demand.turn == 1 and demand.card.count == 1
    if is_a_lone_one_drop or sum(each.card.count for each in as_hard) < FEW * supply.deck.size:
        return _delayed(demand, later, "few copies")
    return demand


def _is_an_answer(card: Card) -> bool:
    """Return whether a card is held for its moment, as removal and counterspells are. Discard is cast at once."""
    if not card.tags.isdisjoint(("instant", "fast spell")):
        return True
    is_a_threat = not card.tags.isdisjoint(("creature", "unit", "planeswalker")) or "discards" in rules_text(card)
    return acts_on_opponent(card) and not is_a_threat


def _is_a_splash(same: Sequence[Demand], firm: Sequence[Demand], supply: ManaSupply) -> bool:
    """Return whether few cards ask for the colour, each for one symbol, and under half of the lands give it."""
    copies, every = (sum({each.card.name: each.card.count for each in some}.values()) for some in (same, firm))
    is_small = copies <= _SPLASH_OF_DECK * supply.deck.size and copies <= _SPLASH_OF_SPELLS * every
    is_light = all(each.symbols == 1 and each.card.zone != COMMANDER and not _is_a_mainstay(each) for each in same)
    return is_small and is_light and 2 * supply.lands_giving(same[0].colours) < supply.chances.lands


def _is_a_mainstay(demand: Demand) -> bool:
    """Return whether the deck plays all four copies of this creature, and so means to cast it on curve."""
    return demand.card.count >= _PLAYSET and not demand.card.tags.isdisjoint(("creature", "unit"))


def _delayed(demand: Demand, turn: int, why: Delay) -> Demand:
    is_later = (turn := min(turn, _LAST_TURN)) > demand.turn
    return replace(demand, turn=max(turn, demand.turn), delay=why) if is_later or why == "other use" else demand


def _once_it_can_be_met(demand: Demand, supply: ManaSupply) -> Demand:
    """Delay a demand until the colour's mana creatures, rocks or tapped lands work, if it relies on them."""
    turns = range(demand.turn, max(demand.turn, SPLASH_TURN) + 1)

    def sources(turn: int) -> float:
        return supply.count(replace(demand, turn=turn).need(supply)).total

    turn = next(turn for turn in turns if sources(turn) >= _MOST_SOURCES * sources(turns[-1]))
    return _delayed(demand, turn, "later sources" if demand.is_firm else demand.delay)


def _with_other_uses(demands: Sequence[Demand], supply: ManaSupply) -> set[str]:
    """Return the names of the cards that do their work in this deck without their printed colours."""
    enablers = [(card, takes) for card in spells_of(supply) if (takes := _puts_into_play(card))]

    def is_put_into_play(card: Card, has_no_land: bool) -> bool:
        spell = traits_of(card)
        copies = sum(
            other.count
            for other, takes in enablers
            if other is not card and any(selects(each, spell) for each in takes)
        )
        least = 1 if has_no_land else _ENABLERS * supply.deck.size
        return card.tags.isdisjoint(supply.ruleset.play.spent) and copies >= least

    def has_other_use(demand: Demand) -> bool:
        card, is_off_colour = demand.card, not _is_supported(demand.colours, supply)
        has_no_land = card.count == 1 and not supply.lands_giving(demand.colours)
        if (is_off_colour or demand.amount >= _TOO_DEAR) and is_put_into_play(card, has_no_land):
            return True
        if demand.amount > _NEVER_PAID:
            return True
        return _has_another_way(card, supply) or (is_off_colour and _acts_from_the_graveyard(card))

    return {each.card.name for each in demands if each.card.zone != COMMANDER and has_other_use(each)}


def _has_another_way(card: Card, supply: ManaSupply) -> bool:
    """Return whether a card is a land too, or can be cycled, pitched, evoked or otherwise used for fewer symbols."""
    assert card.cost
    effects, printed = card.effects, symbols_of(card.cost, supply.payment)[1]
    costs = [way.cost for way in effects.ways if way.played_from != ("graveyard",)]
    costs += [mode.cost for mode in effects.modes if "hand" in mode.effects.played_from]
    costs += [use.cost or Cost() for use in effects.uses if use.zone == "hand"]
    is_easier = any(printed - symbols_of(cost, supply.payment)[1] for cost in costs if cost is not None)
    starts_in_play = any(trigger.event == "begins" for trigger in effects.triggers)
    helpers_pay = effects.helped_by is not None and effects.helped_by.coloured
    return (
        is_easier
        or bool(_OTHER_COST.search(rules_text(card)))
        or starts_in_play
        or helpers_pay
        or is_land(card, supply.tag)
    )


def _acts_from_the_graveyard(card: Card) -> bool:
    effects = card.effects
    zones = [getattr(each, "zone", "") for each in (*effects.uses, *effects.triggers, *effects.statics)]
    zones += [zone for way in effects.ways for zone in way.played_from]
    zones += [zone for mode in effects.modes for zone in mode.effects.played_from]
    moves = any(step.verb == "move_itself" and step.source == "graveyard" for step in effects.steps())
    return "graveyard" in zones or bool(effects.dredge) or moves


def _puts_into_play(card: Card) -> list[Node | None]:
    """Return the selectors of what a cheap card reanimates, puts into play or lets be cast for free."""
    if traits_of(card).cost >= _TOO_DEAR:
        return []
    steps = [step.selector for step in card.effects.steps() if step.to in INTO_PLAY and step.verb in _MOVING]
    free = [each.of for each in card.effects.statics if isinstance(each, Permit) and each.free]
    return [split(selector)[0] for selector in (*steps, *free)]
