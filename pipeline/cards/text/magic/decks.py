"""What hangs on the rest of the deck: its colours, and the cards that change others."""

from collections import Counter
from dataclasses import replace

from pipeline.cards.cost import letters_in
from pipeline.cards.data.magic import LAND_TYPES
from pipeline.cards.deck import Card, Deck
from pipeline.cards.effects import Effects
from pipeline.cards.text import with_cards
from pipeline.cards.text.magic.cards import MagicText, read_printed
from pipeline.cards.text.magic.phrases import SPELL_FRONT, DeckFacts, subtype_tag


def fit(deck: Deck) -> Deck:
    """Read each card again, now that the deck is known, and let the cards that change others do so."""
    facts = _facts_of(deck)
    deck = with_cards(deck, lambda card: _in_this_deck(card, facts))
    texts = [card.text for card in (*deck.commanders, *deck.cards) if isinstance(card.text, MagicText)]
    landfall = [step for text in texts for step in text.landfall]
    return with_cards(deck, lambda card: _one_at_a_time(_with_landfall(_discounted(card, texts), landfall)))


def _facts_of(deck: Deck) -> DeckFacts:
    """Counts play no part, so that a card means the same however they are varied."""
    cards = (*deck.commanders, *deck.cards)
    asked = Counter(letter for card in cards for letter in letters_in(card.cost))
    held = {
        *asked,
        *(letter for card in cards if isinstance(card.text, MagicText) for letter in card.text.printed.identity),
    }
    identities = [card.text.printed.identity for card in deck.commanders if isinstance(card.text, MagicText)]
    return DeckFacts(
        commanders_colours="".join(identities) if 0 < len(identities) == len(deck.commanders) else None,
        colours="".join(sorted((letter for letter in "WUBRG" if letter in held), key=lambda letter: -asked[letter])),
        multiplayer=bool(deck.commanders) or deck.size >= 98,
        spell_fronts=any(SPELL_FRONT in card.text.tags for card in cards),
    )


def _in_this_deck(card: Card, facts: DeckFacts) -> Card:
    old = card.text
    if not isinstance(old, MagicText):  # a land that the user described has the types that its name or tags say
        types = card.land.types if card.land else frozenset()
        return replace(card, tags=card.tags | types & {"basic"} | {subtype_tag(each) for each in types & {*LAND_TYPES}})
    new, own = read_printed(old.printed, facts), card.effects.own_keys
    effects = replace(new.effects, **{key: getattr(card.effects, key) for key in own}, from_data=True, own_keys=own)
    provides = None if old.provides is None else new.provides
    return replace(card, effects=effects, text=replace(old, effects=effects, provides=provides, assumes=new.assumes))


def _discounted(card: Card, texts: list[MagicText]) -> Card:
    tags = card.tags | card.text.tags
    amounts = [each.amount for text in texts for each in text.discounts if any(kind.fits(tags) for kind in each.kinds)]
    if not (amounts and card.cost and card.cost.number) or "land" in tags or "cheaper" in card.effects.own_keys:
        return card
    return replace(
        card, effects=replace(card.effects, cheaper=" + ".join(filter(None, [card.effects.cheaper, *amounts])))
    )


def _with_landfall(card: Card, steps: list[str]) -> Card:
    def added(effects: Effects) -> Effects:
        if effects.leaves:
            return replace(effects, does="; ".join(filter(None, [effects.does, *steps])))
        return replace(effects, enters="; ".join(filter(None, [effects.enters, *steps])))

    if not steps or "land" not in card.tags:
        return card
    modes = [replace(mode, effects=added(mode.effects)) if "land" in mode.tags else mode for mode in card.effects.modes]
    return replace(card, effects=replace(added(card.effects), modes=tuple(modes)))


def _one_at_a_time(card: Card) -> Card:
    """The legend rule, where a second copy would give something."""
    text, effects = card.text, card.effects
    if not isinstance(text, MagicText) or "legendary" not in card.tags or card.count < 2 or '"' in card.name:
        return card
    gives = (
        (text.provides and text.provides.symbols) or effects.use or effects.allows or text.discounts or text.landfall
    )
    return (
        replace(card, effects=replace(effects, when=f'played("{card.name}") == 0'))
        if gives and not effects.when
        else card
    )
