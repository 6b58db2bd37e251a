"""What hangs on the rest of the deck: its colours, and the cards that change others."""

import re
from collections import Counter
from dataclasses import replace

from pipeline.cards.cost import Cost, letters_in
from pipeline.cards.data.magic import COLOURS, LAND_TYPES
from pipeline.cards.deck import Card, Deck
from pipeline.cards.effects import Effects
from pipeline.cards.text import with_cards
from pipeline.cards.text.magic.abilities import joined
from pipeline.cards.text.magic.cards import MagicText, read_printed
from pipeline.cards.text.magic.phrases import MAKES_MANA, SPELL_FRONT, DeckFacts, makes_tag, subtype_tag
from pipeline.cards.text.magic.triggers import Trigger


def fit(deck: Deck) -> Deck:
    """Read each card again, now that the deck is known, and let the cards that change others do so."""
    facts = _facts_of(deck)
    deck = with_cards(deck, lambda card: _in_this_deck(card, facts))
    texts = [card.text for card in (*deck.commanders, *deck.cards) if isinstance(card.text, MagicText)]
    triggers = [trigger for text in texts for trigger in text.triggers]
    if any('"makes ' in str((text.effects, text.triggers)) for text in texts):
        deck = with_cards(deck, _tagged_by_mana)
    return with_cards(deck, lambda card: _one_at_a_time(_setting_off(_discounted(card, texts), triggers)))


def _facts_of(deck: Deck) -> DeckFacts:
    """Counts play no part, so that a card means the same however they are varied."""
    cards = (*deck.commanders, *deck.cards)
    asked = Counter(letter for card in cards for letter in letters_in(card.cost))
    held = {
        *asked,
        *(letter for card in cards if isinstance(card.text, MagicText) for letter in card.text.printed.identity),
    }
    identities = [card.text.printed.identity for card in deck.commanders if isinstance(card.text, MagicText)]
    made = "".join(_mana_of(card) for card in cards) + "".join(held)  # a mode may make any of the deck's colours
    return DeckFacts(
        commanders_colours="".join(identities) if 0 < len(identities) == len(deck.commanders) else None,
        colours="".join(sorted((letter for letter in "WUBRG" if letter in held), key=lambda letter: -asked[letter])),
        multiplayer=bool(deck.commanders) or deck.size >= 98 if deck.multiplayer is None else deck.multiplayer,
        spell_fronts=any(SPELL_FRONT in card.text.tags for card in cards),
        land_mana="".join(letter for letter in COLOURS if letter in made),
        unasked=next((letter for letter in "CWUBRG" if letter not in asked), "C"),
    )


def _in_this_deck(card: Card, facts: DeckFacts) -> Card:
    old = card.text
    if not isinstance(old, MagicText):  # a land that the user described has the types that its name or tags say
        types = card.land.types if card.land else frozenset()
        return replace(card, tags=card.tags | types & {"basic"} | {subtype_tag(each) for each in types & {*LAND_TYPES}})
    new, own = read_printed(old.printed, facts), card.effects.own_keys
    effects = replace(new.effects, **{key: getattr(card.effects, key) for key in own}, from_data=True, own_keys=own)
    provides = None if old.provides is None else new.provides
    text = replace(
        old, effects=effects, provides=provides, assumes=new.assumes, triggers=new.triggers, tokens=new.tokens
    )
    return replace(card, effects=effects, text=text)


def _discounted(card: Card, texts: list[MagicText]) -> Card:
    tags = card.tags | card.text.tags
    amounts = [each.amount for text in texts for each in text.discounts if any(kind.fits(tags) for kind in each.kinds)]
    if not (amounts and card.cost and card.cost.number) or "land" in tags or "cheaper" in card.effects.own_keys:
        return card
    return replace(
        card, effects=replace(card.effects, cheaper=" + ".join(filter(None, [card.effects.cheaper, *amounts])))
    )


def _setting_off(card: Card, triggers: list[Trigger]) -> Card:
    def added(effects: Effects, tags: frozenset[str]) -> Effects:
        found = [(each.event == "enters", step) for each in triggers for step in each.steps_for(card.name, tags)]
        before, after = ([step for enters, step in found if enters == late] for late in (False, True))
        if not (found and tags):
            return effects
        own = effects.does.split("; ") if effects.does else []
        price = int(bool(own and re.match(r"\s*discard\(\s*\d+\s*[,)]", own[0])))  # which must stay first
        does = [*own[:price], *before, *own[price:]]
        if effects.leaves:
            return replace(effects, does=joined(does + after))
        return replace(effects, does=joined(does), enters=joined([*filter(None, [effects.enters]), *after]))

    tags = card.tags | card.text.tags
    modes = tuple(replace(mode, effects=added(mode.effects, mode.tags)) for mode in card.effects.modes)
    effects = added(card.effects, frozenset({"land"}) if SPELL_FRONT in tags else tags)
    return replace(card, effects=replace(effects, modes=modes))


def _land_mana(tags: frozenset[str], provides: Cost | None, effects: Effects) -> str:
    """The kinds of mana that a land makes whatever else is in play."""
    if "land" not in tags or effects.leaves:
        return ""
    added = re.findall(r'add\("([^"]+)"\)', effects.use.does or "") if effects.use else []  # not those with `times`
    made = "".join([*letters_in(provides), "C" * bool(provides and provides.number), *added]).replace("X", "WUBRG")
    return "".join(letter for letter in COLOURS if letter in made)


def _mana_of(card: Card) -> str:
    return _land_mana(card.tags, card.provides if card.text.provides is None else card.text.provides, card.effects)


def _tagged_by_mana(card: Card) -> Card:
    def tags(made: str, provides: Cost | None) -> set[str]:
        return {*map(makes_tag, made), *[MAKES_MANA] * bool(made and provides and provides != Cost())}

    modes = tuple(
        replace(mode, tags=mode.tags | tags(_land_mana(mode.tags, mode.provides, mode.effects), mode.provides))
        for mode in card.effects.modes
    )
    own = tags(_mana_of(card), card.provides if card.text.provides is None else card.text.provides)
    return replace(card, tags=card.tags | own, effects=replace(card.effects, modes=modes))


def _one_at_a_time(card: Card) -> Card:
    """The legend rule, where a second copy would give something."""
    text, effects = card.text, card.effects
    if not isinstance(text, MagicText) or "legendary" not in card.tags or card.count < 2 or '"' in card.name:
        return card
    gives = (
        (text.provides and text.provides.symbols) or effects.use or effects.allows or text.discounts or text.triggers
    )
    return (
        replace(card, effects=replace(effects, when=f'played("{card.name}") == 0'))
        if gives and not effects.when
        else card
    )
