"""Give a card one name in all the lists, and different cards different names."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.language.names import fold, name_key


def named_alike(decks: Sequence[Deck]) -> list[Deck]:
    """Rename the lists' cards alike.

    Exports differ in case, in accents and in naming a card's back, and two Pokemon may share a name.
    """
    spellings, namesakes = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    cards = [card for deck in decks for card in (*deck.cards, *deck.side)]
    # A card that one list writes out is the card of that name which the other looks up.
    looked_up = {name_key(card.name): _identity(card) for card in cards if card.text.in_data}

    def identity(card: Card) -> str:
        return _identity(card) if card.text.in_data else looked_up.get(name_key(card.name), name_key(card.name))

    for card in cards:
        spellings[identity(card)].add(card.name)
    names = {
        key: max(each, key=lambda name: (len(name), name != name.lower(), name)) for key, each in spellings.items()
    }
    for key, name in names.items():
        namesakes[fold(name)].add(key)
    ids = {identity(card): card.id for card in sorted(cards, key=lambda card: card.id or "")}

    def renamed(card: Card) -> Card:
        name = names[key := identity(card)]
        if len(namesakes[fold(name)]) > 1 and ids[key]:
            return replace(card, name=f"{name} ({ids[key]})", tags=card.tags | {fold(name)})
        shared = {fold(card.text.in_data.name)} if card.text.in_data and name.endswith(")") else set()
        aliases = (card.aliases | set(map(fold, spellings[key]))) - {fold(name)}
        return card if name == card.name else replace(card, name=name, aliases=aliases, tags=card.tags | shared)

    def with_names(deck: Deck) -> Deck:
        new = {card.name: renamed(card).name for card in deck.cards}
        if len(set(map(fold, new.values()))) < len(new):  # the list itself tells apart what the card data does not
            return deck
        return replace(with_cards(deck, renamed), starts_in_hand=tuple(new[name] for name in deck.starts_in_hand))

    return list(map(with_names, decks))


def _identity(card: Card) -> str:
    assert card.text.in_data
    return f"{name_key(card.text.in_data.name)} {card.text.in_data.identity}".strip()
