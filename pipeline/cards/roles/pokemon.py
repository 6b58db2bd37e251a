"""A Pokemon deck's main attacker, and its draw Supporters."""

import re

from pipeline.cards.deck import Card, Deck
from pipeline.cards.roles.role import printed
from pipeline.language.abilities import Attack
from pipeline.language.cost import ANY_COLOUR, letters_in
from pipeline.language.names import fold

MEANING = "has the most HP and copies, with its line, of the Pokemon whose attack the deck's Energy pays for"

_DRAWS = re.compile(r"\bdraws? (?:[2-9]|\d\d|cards|a card for each|that many|up to [2-9]|a number of)")
_USUAL_HP = 100  # where a deck file gives none
# What is left of a Pokemon's weight for each sign that it is in the deck for its Ability.
_AS_A_BASIC, _WITHOUT_TYPED_COST, _WITHOUT_RULE_BOX = 0.55, 0.6, 0.5
_RULE_BOXES = frozenset({"ex", "gx", "v", "vmax", "vstar"})


def main_attacker(deck: Deck) -> list[Card]:
    held = [card for card in deck.cards if card.count]
    attackers = [card for card in held if _is_paid_for(card, held) and _can_come_into_play(card, held)]
    last = [card for card in attackers if not any(card in _line(other, held) for other in attackers)]
    return sorted(last, key=lambda card: (-_weight(card, held), card.name))[:1]


def draw_supporters(deck: Deck) -> list[Card]:
    supporters = (card for card in deck.cards if "supporter" in card.tags)
    return sorted(filter(_draws, supporters), key=lambda card: (-card.count, card.name))


def is_wasted_as_a_start(card: Card) -> bool:
    """Return whether a Pokemon's Ability works only as it is played from the hand to the Bench."""
    return "from your hand onto your Bench" in printed(card).partition("Attack:")[0]


def _draws(card: Card) -> bool:
    steps = [step for step in card.effects.does if step.verb in ("draw", "draw_until")]
    return any(step.n.value != "1" for step in steps) or bool(_DRAWS.search(printed(card).lower()))


def _dearest(card: Card) -> list[Attack]:
    most = max((attack.cost.mana_value for attack in card.effects.attacks), default=0)
    return [attack for attack in card.effects.attacks if attack.cost.mana_value == most]


def _is_paid_for(card: Card, held: list[Card]) -> bool:
    """Return whether the deck has Energy of each type that a Pokemon's dearest attack asks for."""
    types = {letter for each in held for energy in each.effects.energy for letter in letters_in(energy.gives)}
    is_untold = any("energy" in each.tags and not each.effects.energy for each in held)
    return any(is_untold or ANY_COLOUR in types or letters_in(attack.cost) <= types for attack in _dearest(card))


def _can_come_into_play(card: Card, held: list[Card]) -> bool:
    return not card.effects.evolves_from or bool(_line(card, held))


def _line(card: Card, held: list[Card]) -> list[Card]:
    """Return the deck's Pokemon that this one evolves from, directly or not."""

    def called(names: set[str]) -> list[Card]:
        words = set(map(fold, names)) - {""}
        return [each for each in held if each is not card and words & {fold(each.name), *each.tags, *each.aliases}]

    names = {card.effects.evolves_from, card.effects.first_stage}
    return called(names | {each.effects.evolves_from for each in called(names)})


def _weight(card: Card, held: list[Card]) -> float:
    line = _line(card, held)
    weight = (card.effects.hp or _USUAL_HP) * (card.count + sum(each.count for each in line) / 4)
    if "Ability:" in printed(card) or card.effects.uses:
        weight *= 1 if line else _AS_A_BASIC
        weight *= 1 if any(attack.cost.symbols for attack in _dearest(card)) else _WITHOUT_TYPED_COST
        weight *= 1 if card.tags & _RULE_BOXES else _WITHOUT_RULE_BOX
    return weight
