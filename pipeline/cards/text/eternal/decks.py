"""Read each card again once its deck is known, since what it must do depends on what the others can tell."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from pipeline.cards.deck import OF_TYPE, Card, Deck
from pipeline.cards.effect_keys import with_own_keys
from pipeline.cards.reading import CardText
from pipeline.cards.text import with_cards
from pipeline.cards.text.clauses import judged
from pipeline.cards.text.eternal.cards import read_card, token_of, with_deck_rules
from pipeline.cards.text.eternal.context import (
    DISCOUNTS,
    HEARS_LOSSES,
    HEARS_SPELLS,
    LOSES_CARDS,
    PUTS_CARDS,
    EternalContext,
    EternalDeckFacts,
)
from pipeline.cards.text.eternal.printed import LETTERS, EternalCard
from pipeline.errors import InputError
from pipeline.language.abilities import Effects, Mode
from pipeline.language.cost import Cost, letters_in
from pipeline.language.names import fold
from pipeline.language.printer import rule_text
from pipeline.language.steps import Steps

_MOST_ROUNDS = 4


@dataclass(frozen=True, kw_only=True)
class EternalText(CardText):
    printed: EternalCard
    marks: frozenset[str] = frozenset()


def read_alone(card: EternalCard) -> CardText:
    """Read a card before its deck is known, so that only its own lines affect each other."""
    first = _read(card, EternalDeckFacts())
    marks = first.marks - {DISCOUNTS, PUTS_CARDS}  # these two are for the sake of other cards
    return _read(card, EternalDeckFacts(marks=marks)) if marks else first


@lru_cache(maxsize=1024)
def _read(card: EternalCard, facts: EternalDeckFacts) -> EternalText:
    context = EternalContext(card, facts, token_of)
    try:
        read = read_card(context)
    except InputError:  # as for a number that is past a limit of the language
        unread = tuple(line.replace("@", card.name) for line in card.lines)
        provides = None if "power" in card.tags else Cost()
        return EternalText(reading="none", provides=provides, unread=unread, may_harm=True, fit=_fit, printed=card)
    effects, provides = read.card.effects, read.card.provides
    if any((step.verb, step.source) == ("search", "deck") for step in effects.does):
        provides = card.provides if card.provides and card.provides.number else provides
    tokens = _created_by(effects, context)
    text = EternalText(
        provides=None if (provides or Cost()) == (card.provides or Cost()) else provides,
        tags=read.card.tags - card.tags,
        tokens=tokens,
        may_harm=read.may_harm,
        assumes=tuple(context.assumes),
        fit=_fit,
        printed=card,
        marks=frozenset(context.marks),
    )
    unread = tuple(dict.fromkeys(each.replace("@", card.name) for each in context.unread))
    return replace(text, effects=effects, reading=judged(text, unread, read=read.acts).reading, unread=unread)


def _created_by(effects: Effects, context: EternalContext) -> tuple[Mode, ...]:
    """Return the tokens that these effects can create. The context may hold others, from text that was not read."""
    found: dict[str, Mode] = {}
    waiting = [effects]
    for each in waiting:
        waiting += [mode.effects for mode in each.modes]
        for name in (step.text.value for step in each.steps() if step.verb == "create" and step.text):
            if name not in found:
                found[name] = context.tokens[name]
                waiting.append(found[name].effects)
    return tuple(found.values())


def _fit(deck: Deck) -> Deck:
    every = (*deck.cards, *deck.side)
    printed = list(map(_printed, every))
    facts = _facts_of(printed)
    for _ in range(_MOST_ROUNDS):  # what one card listens for makes others act, which further ones may listen for
        texts = [
            _read(each, facts) for each, card in zip(printed, every, strict=True) if isinstance(card.text, EternalText)
        ]
        effects = [card.effects for card in every] + [text.effects for text in texts]
        effects += [token.effects for text in texts for token in text.tokens]
        traits = frozenset(fold(node.value) for each in effects for node in each.quoted())
        marks = facts.marks.union(*(text.marks for text in texts), _marks_of(effects))
        before, facts = facts, replace(facts, marks=marks, traits=facts.traits | traits)
        if facts == before:
            break
    return with_cards(deck, lambda card: _in_this_deck(card, facts))


def _marks_of(effects: list[Effects]) -> set[str]:
    """Return the marks that can be told from the steps alone, so that cards from the library have them too."""
    marks = set[str]()
    for step in (step for each in effects for step in each.steps()):
        taken = rule_text(step.selector) if step.selector else ""
        if (step.verb, step.source) == ("discard", "play") and '"unit"' in taken:
            marks.add(LOSES_CARDS)
        if step.source == "graveyard" and step.verb in ("search", "choose"):
            marks.update([HEARS_LOSSES, *[HEARS_SPELLS] * ('"spell"' in taken or not taken)])
    return marks


def _printed(card: Card) -> EternalCard:
    """Return the card as its data and the user's own keys describe it."""
    subtypes = frozenset(each.removesuffix(OF_TYPE) for each in card.subtypes or () if each.endswith(OF_TYPE))
    if isinstance(card.text, EternalText):
        return replace(card.text.printed, cost=card.cost, tags=card.tags | card.text.printed.tags)
    return EternalCard(card.name, card.cost, card.provides, card.tags, subtypes=subtypes)


def _facts_of(cards: Iterable[EternalCard]) -> EternalDeckFacts:
    cards = list(cards)
    letters = {letter for card in cards for letter in letters_in(card.cost)}
    letters |= {letter for card in cards if "power" in card.tags for letter in _fixed_influence(card)}
    return EternalDeckFacts(
        factions="".join(letter for letter in LETTERS if letter in letters) or LETTERS,
        faction_sets=tuple(sorted({card.factions for card in cards if "power" not in card.tags} - {""})),
        unit_types=tuple(sorted({each for card in cards for each in card.subtypes})),
        most_health=max((each.health or 0 for card in cards for each in (card, *card.named)), default=0),
    )


def _fixed_influence(card: EternalCard) -> list[str]:
    return [symbol[0] for symbol in (card.provides.symbols if card.provides else ()) if not symbol[1:]]


def _in_this_deck(card: Card, facts: EternalDeckFacts) -> Card:
    old, printed = card.text, _printed(card)
    if not isinstance(old, EternalText):
        context = EternalContext(printed, facts, token_of)
        effects = with_deck_rules(card.effects, printed, context)
        tags, tokens = old.tags | context.tags_of(printed), (*old.tokens, *context.tokens.values())
        return replace(card, effects=effects, text=replace(old, tags=tags, tokens=tokens))
    new = _read(printed, facts)
    effects = with_own_keys(new.effects, card.own_effects, card.own_keys) if card.own_keys else new.effects
    if "provides" in card.own_keys:  # it stands for all the influence that the card gives
        new = replace(new, provides=None)
        effects = _without_influence(effects, card)
    if card.own_keys - {"provides"}:
        new = replace(new, reading=old.reading, unread=old.unread, may_harm=False)
    return replace(
        card, effects=effects, reading=new.reading, text=replace(new, effects=effects, tags=new.tags | old.tags)
    )


def _without_influence(effects: Effects, card: Card) -> Effects:
    """Return the effects without the influence that the card's text gives as it is played."""

    def gains(does: Steps | None) -> bool:
        return any(step.verb == "create" and step.text and " influence" in step.text.value for step in does or ())

    is_chosen = "power" in card.tags and "modes" not in card.own_keys and gains(effects.own("enters"))
    return replace(
        effects,
        does=tuple(step for step in effects.does if not gains((step,))),
        ways=tuple(way for way in effects.ways if not gains(way.does)),
        triggers=tuple(each for each in effects.triggers if not (each.event == "enters" and gains(each.does))),
        modes=() if is_chosen else effects.modes,
    )
