"""What each card of a deck costs, once the discounts and set costs of all the others are known."""

from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.costs import BRIEF_DISCOUNT, DISCOUNT, SET_COST
from pipeline.cards.text.hearthstone.clauses.drawing import TEMPORARY
from pipeline.cards.text.hearthstone.context import SetCost
from pipeline.cards.text.hearthstone.enchantments import is_a_discount
from pipeline.cards.text.hearthstone.lines import counters_of, effects_of
from pipeline.cards.text.hearthstone.nouns import COIN
from pipeline.language import build
from pipeline.language.abilities import Discount, Effects
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse


def with_prices(deck: Deck, set_costs: list[SetCost], *, has_coin: bool) -> Deck:
    counters = counters_of((*deck.cards, *deck.side))
    statics = (each for card in deck.cards for each in card.effects.statics if isinstance(each, Discount))
    has_tax = bool(set_costs) or any(build.number(each.by).shape == "minus" for each in statics)
    deck = with_cards(deck, lambda card: _priced(card, counters, set_costs, has_tax=has_tax))
    deck = _with_temporary_copies_first(deck, counters) if TEMPORARY in counters else deck
    coin = _coin(deck, set_costs)
    is_listed = any(card.name == coin.name for card in deck.cards)
    return replace(deck, cards=(*deck.cards, coin)) if has_coin and coin.effects.dearer and not is_listed else deck


def _with_temporary_copies_first(deck: Deck, counters: set[str]) -> Deck:
    """Make a lasting copy dearer beside a Temporary twin, since the engine plays the cheapest copy in the hand."""
    discounts = sorted(name for name in counters if is_a_discount(name) or name == BRIEF_DISCOUNT)
    alike = [f'counters("{name}") == total("this", counters("{name}"))' for name in discounts]
    twin = " and ".join(['namesake("this")', f'counters("{TEMPORARY}")', *alike])
    waits = effects_of(dearer=f'not total("this", counters("{TEMPORARY}")) and total("hand", {twin}, 1) > 0').dearer
    makers = [card for card in (*deck.cards, *deck.side) if TEMPORARY in counters_of([card])]
    echoes = {card.name for card in makers if _only_echoes(card)}
    reaches_any = any(card.name not in echoes for card in makers)

    def waiting(card: Card) -> Card:
        if card.cost is None or not (reaches_any or card.name in echoes):
            return card
        cheaper = card.effects.cheaper or build.FALSE  # copies are compared only if the card has a discount
        return replace(card, effects=replace(card.effects, cheaper=cheaper, dearer=_sum(card.effects.dearer, waits)))

    return with_cards(deck, waiting)


def _only_echoes(card: Card) -> bool:
    """Return whether the only Temporary card that this card makes is its own Echo."""
    others = tuple(each for each in card.effects.triggers if each.event != "cast" or each.of)
    return TEMPORARY not in counters_of([replace(card, effects=replace(card.effects, triggers=others))])


def _coin(deck: Deck, set_costs: list[SetCost]) -> Card:
    """Return a card of count 0, from which the ruleset's Coin takes what the deck adds to its cost."""
    as_a_spell = Card(COIN.strip('"'), 0, Cost(), tags=frozenset({"spell"}))
    less, more = list[Node | None](), [_priced(as_a_spell, set(), set_costs).effects.dearer]
    for card in deck.cards:
        for each in (each for each in card.effects.statics if isinstance(each, Discount)):
            if isinstance(each.by, int) and (not each.of or _matches(each.of, as_a_spell)):
                amount = build.times(build.word("in_play", card.name), abs(each.by))
                holds = build.negated(build.negated(each.when or build.TRUE))
                (less if each.by > 0 else more).append(Node("product", parts=(holds, amount)))
    effects = Effects(cheaper=_sum(*less), dearer=_sum(*more))
    return Card(as_a_spell.name, 0, tags=frozenset({"token"}), effects=effects, reading="whole")


def _matches(selector: Node, card: Card) -> bool:
    parts = (_matches(part, card) for part in selector.parts)
    if selector.shape == "text":
        return fold(selector.value) in {*card.tags, *card.text.tags, fold(card.name)}
    return not next(parts) if selector.shape == "not" else all(parts) if selector.shape == "and" else any(parts)


def _priced(card: Card, counters: set[str], set_costs: list[SetCost], *, has_tax: bool = False) -> Card:
    """Add the discounts and taxes that can reach the card. A Cost that is set counts as the difference."""
    if card.cost is None:
        return card
    cost = card.cost.number
    changes = [(1, f'total("this", counters("{name}"))') for name in (DISCOUNT, BRIEF_DISCOUNT) if name in counters]
    mine = [each for each in set_costs if not each.of or _matches(parse(Written(each.of, "")), card)]
    sets = [(each.to, each.when) for each in mine if not each.by]
    marks = (name for name in counters if name.startswith(SET_COST))
    sets += [(int(name.removeprefix(SET_COST)), f'total("this", counters("{name}"))') for name in marks]
    lower: list[str] = []
    for to, when in sorted(sets):  # of several costs that are set, the lowest holds
        changes.append((cost - to, f"({' and '.join([f'not not ({when})', *lower])})"))
        lower.append(f"not ({when})")
    if floored := " + ".join(f"{each.by} * {each.when}" for each in mine if each.by):
        changes.append((int(cost > 1), f"lesser({cost - 1}, {floored})"))
    less = " + ".join(rule if by == 1 else f"{by} * {rule}" for by, rule in changes if by > 0 and (cost or has_tax))
    more = " + ".join(f"{-by} * {rule}" for by, rule in changes if by < 0)
    new, old = effects_of(cheaper=less or None, dearer=more or None), card.effects
    return replace(
        card, effects=replace(old, cheaper=_sum(old.cheaper, new.cheaper), dearer=_sum(old.dearer, new.dearer))
    )


def _sum(*amounts: Node | None) -> Node | None:
    return build.total(filter(None, amounts)) if any(amounts) else None
