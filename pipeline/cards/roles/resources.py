"""Which cards are ramp, draw or tutors. Their readings tell, and so does the text that was not read."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pipeline.cards.data.magic import LAND_TYPES
from pipeline.cards.deck import OF_TYPE, Card, Deck
from pipeline.cards.roles.opponent import acts_on_opponent, rules_text
from pipeline.cards.roles.role import by_cost, printed
from pipeline.language.abilities import Allows, Discount, Effects, ExtraMana, Grants, Use
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.steps import INTO_PLAY, Step, Steps, plain_mana

_SOURCES = frozenset({"land", "power"})
_BASICS = frozenset({"basic", "sigil", "power", *LAND_TYPES, *(name + OF_TYPE for name in LAND_TYPES)})
_FROM_THE_TOP = ("draw", "draw_until", "look", "dig")
_DEAREST_TRINKET = 2  # a dearer card is not played for one Treasure
# These hold for the abilities that wait for an opponent, and for those that were not read.
_RAMP = re.compile(
    r"(?:whenever|at the beginning)[^.]*(?:\. [^.]*)?\bcreates? [^.]*treasure token|\{t\}[^:.]*: add "
    r"|\badd (?:x mana|\{.\} for each)|create x treasure"
    r"|search your library for [^.]*(?:land|plains|forest) cards?\b[^.]* onto the battlefield"
    r"|you may play (?:an|two) additional lands?|gain \w+ empty mana crystal|\+\d maximum power"
    r"|of your deck into your inkwell"
)
_DRAW = re.compile(
    r"(?:whenever|at the beginning)[^.]*(?:, |you may |you |and |then )draw \w+ (?:additional )?card"
    r"|(?:^|\. |you |then )draw (?:two|three|four|five|seven|x|that many|cards|a card for each)\b"
    r"|(?<!opponent )draw [2-9] cards"
)
_MORE_DON = re.compile(r"add up to \d+ don!! cards? from your don!! deck|set up to \d+ of your don!! cards as active")
_TUTOR = re.compile(r"search your library[^.]* for (?![^.]*(?:land|plains|island|swamp|mountain|forest|desert|gate))")


class _Ability(NamedTuple):
    steps: Steps  # with its price
    paid: int  # the mana that it takes
    repeats: bool
    spends_itself: bool = False  # the card is given up for it, as in cycling, or it comes as the card dies


def ramp(deck: Deck) -> list[Card]:
    return _cards_in_role(deck, _is_ramp, _RAMP)


def draw(deck: Deck) -> list[Card]:
    return _cards_in_role(deck, _is_draw, _DRAW)


def tutors(deck: Deck) -> list[Card]:
    return _cards_in_role(deck, _is_tutor, _TUTOR)


def _cards_in_role(deck: Deck, by_reading: Callable[[Card, Deck], bool], by_text: re.Pattern[str]) -> list[Card]:
    def is_printed(card: Card) -> bool:
        text = rules_text(card).partition("\n//\n")[0] if "land" not in card.tags else ""
        return any(
            by_text.search(line) and (card.reading in ("part", "none") or "opponent" in line)
            for line in text.split("\n")
        )

    spells = [card for card in deck.cards if card.cost or not card.tags & _SOURCES]
    return sorted((card for card in spells if by_reading(card, deck) or is_printed(card)), key=by_cost)


def _abilities(card: Card) -> Iterator[_Ability]:
    """Yield the abilities of each face that a card can be cast as."""
    modes = [mode for mode in card.effects.modes if mode.effects.played_from and not mode.tags & _SOURCES]
    for cost, effects in [(card.cost, card.effects), *((mode.cost, mode.effects) for mode in modes)]:
        paid = cost.mana_value if cost else 0
        yield _Ability((*effects.price, *effects.does), paid, False, effects.leaves and effects is not card.effects)
        yield from (_Ability(way.does, paid, False) for way in effects.ways if way.does)
        yield from map(_of_use, _uses(effects, card))
        for trigger in effects.triggers:
            is_once = trigger.of is None and trigger.event in ("enters", "dies", "leaves", "cast", "played", "buried")
            is_last = is_once and trigger.event in ("dies", "leaves", "buried")
            yield _Ability(trigger.does, paid if is_once else 0, not is_once, is_last or trigger.event == "cycled")


def _uses(effects: Effects, card: Card) -> list[Use]:
    """Return a face's own uses and those that it grants.

    One mana that is granted to a land takes the place of the land's own, and is left out.
    """
    uses = list(effects.uses)
    for static in (each for each in effects.statics if isinstance(each, Grants)):
        is_for_lands = _selects(static.of, _SOURCES) or rules_text(card).startswith("enchant land")
        if not (is_for_lands and (mana := plain_mana(static.use.does)) and len(mana.symbols) + mana.number == 1):
            uses.append(static.use)
    return uses


def _of_use(use: Use) -> _Ability:
    is_last = use.leaves or use.zone in ("hand", "graveyard")
    return _Ability((*use.price, *use.does), use.cost.mana_value if use.cost else 0, not is_last, is_last)


def _is_ramp(card: Card, deck: Deck) -> bool:
    if deck.game == "one_piece" and printed(card):  # its readings add DON!! to keep the books of a DON!! cost too
        return adds_don(card)
    searches = any(step.verb == "search" and step.to == "hand" for step in card.effects.does)
    if card.provides not in (None, Cost()) and card.cost and not searches and not card.tags & _SOURCES:
        return deck.game != "eternal" or bool(card.provides and card.provides.number)
    for static in card.effects.statics:
        is_a_discount = isinstance(static, Discount) and static.zone == "play" and _amount_off(static) > 0
        if is_a_discount and deck.game == "magic":
            return True
        if isinstance(static, ExtraMana) or (isinstance(static, Allows) and static.more > 0):
            return True
    return any(_gains_mana(ability, card, deck) for ability in _abilities(card))


def _amount_off(discount: Discount) -> int:
    return discount.by if isinstance(discount.by, int) else -1 if discount.by.shape == "minus" else 1


def adds_don(card: Card) -> bool:
    return bool(_MORE_DON.search(rules_text(card)))


def _gains_mana(ability: _Ability, card: Card, deck: Deck) -> bool:
    added = lands = 0
    for step in ability.steps:
        if step.verb == "add" and step.text:
            added += Cost.parse(step.text.value.replace("X", "C")).mana_value * _amount(step.n)
        elif step.verb in ("income", "allow") and step.n.shape != "minus":
            return True
        elif step.verb == "create" and step.text and _makes_mana(step.text.value, deck):
            is_cheap = ability.paid <= _DEAREST_TRINKET and not acts_on_opponent(card)
            if ability.repeats or is_cheap or _amount(step.n) > 1:
                return True
        elif step.verb == "untap" and ability.repeats and _selects(step.selector, _SOURCES | _BASICS):
            added += _amount(step.n)
        elif _selects(step.selector, _SOURCES | _BASICS):
            lands += _amount(step.n) * ((step.to in INTO_PLAY) - (step.verb == "discard" and step.source == "play"))
    return lands > 0 or added > ability.paid


def _makes_mana(name: str, deck: Deck) -> bool:
    tokens = (card for card in deck.cards if fold(card.name) == fold(name))
    return any(token.provides or any(step.verb == "add" for step in token.effects.steps()) for token in tokens)


def _is_draw(card: Card, deck: Deck) -> bool:
    """Return whether a card is card draw.

    One card is not enough where the card is given up for it, or is played for what it does to an opponent.
    """
    for ability in _abilities(card):
        cards = sum(_cards_gained(step, ability.steps, deck) for step in ability.steps)
        if cards > 1 or (cards and (ability.repeats or not (ability.spends_itself or acts_on_opponent(card)))):
            return True
    return False


def _cards_gained(step: Step, steps: Steps, deck: Deck) -> int:
    if step.verb == "create" and step.text and fold(step.text.value) == "clue":
        return _amount(step.n)
    if step.verb == "mill":
        return _amount(step.n) * any(each.verb == "permit" and each.until != "now" for each in steps)
    if step.verb not in _FROM_THE_TOP or step.to != "hand" or _selects(step.selector, _SOURCES | _BASICS):
        return 0
    return 0 if _is_a_searcher(step, deck) else step.take if step.verb == "look" else _amount(step.n)


def _is_tutor(card: Card, deck: Deck) -> bool:
    for step in (step for ability in _abilities(card) for step in ability.steps):
        if _selects(step.selector, _BASICS | {fold(card.name)}) or "Partner with" in printed(card):
            continue
        searches = step.verb == "search" and step.source in ("deck", "side") and step.to != "exile"
        if searches and not (_selects(step.selector, _SOURCES) and _is_ramp(card, deck)):
            return True
        if (step.verb == "draw" and step.selector) or _is_a_searcher(step, deck):
            return True
    return False


def _is_a_searcher(step: Step, deck: Deck) -> bool:
    """Return whether a step looks for a certain sort of card in One Piece, whose players call that a search."""
    return deck.game == "one_piece" and step.verb == "look" and step.to == "hand" and step.selector is not None


def _selects(selector: Node | None, tags: frozenset[str]) -> bool:
    """Return whether every card that a selector matches has one of these tags."""
    if selector is None:
        return False
    if selector.shape in ("and", "or"):
        return (any if selector.shape == "and" else all)(_selects(part, tags) for part in selector.parts)
    word = fold(selector.value).removeprefix("known ")
    return selector.shape == "text" and ("sigil" if word.endswith(" sigil") else word) in tags


def _amount(number: Node) -> int:
    """Return a step's number. One that depends on the game is taken to be large."""
    return int(number.value) if number.shape == "number" else 5
