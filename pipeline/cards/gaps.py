"""What to say when a deck lacks data that a rule needs, or is not of the usual size."""

import json

from pipeline.cards.deck import Card, Deck, Fact
from pipeline.cards.games import DOWNLOADS
from pipeline.errors import InputError, listing

_MISSING = {"cost": "the cost", "provides": "the provides", "tags": "the tags"}
_EXAMPLES = {
    "eternal": ("cost: 2F, tags: [unit]", "provides: 1FT, tags: [power]"),
    "magic": ("cost: 1W, tags: [creature]", "provides: '{W/U}', tags: [land]"),
    "hearthstone": ("cost: 2, tags: [minion]",),
    "gods_unchained": ("cost: 2, tags: [creature]",),
    "pokemon": ("cost: none, provides: none, tags: [basic]",),
}


def lacking(deck: Deck, fact: Fact) -> list[Card]:
    return [card for card in deck.cards if card.count and fact in card.lacks]


def require(deck: Deck, fact: Fact, purpose: str) -> None:
    """Refuse to count unknown cards as blanks. `purpose` is what needs the fact, such as can_pay("2FT")."""
    if cards := lacking(deck, fact):
        names = listing((f'"{card.name}"' for card in cards), most=40)
        raise InputError(
            f"{deck.name}: {purpose} needs {_MISSING[fact]} of every card, and there is no data for {names}. "
            + how_to_describe(deck, cards[0])
        )


def how_to_describe(deck: Deck, card: Card) -> str:
    """Both remedies for a card without data."""
    first, *others = _EXAMPLES.get(deck.game or "", ("cost: 2, tags: [spell]",))
    lines = [f"    - {{name: {_quoted(card.name)}, {first}}}", *(f"    - {{name: A source, {o}}}" for o in others)]
    return "\n".join(
        [
            f"{_get_data(deck)}, or give each a line in a deck file, like this:",
            "  list: my_list.txt",
            "  cards:",
            *lines,
        ]
    )


def how_to_tag(deck: Deck, tag: str) -> str:
    if deck.game == "pokemon" and tag.casefold() == "basic":
        return (
            "A Pokemon list does not say which cards are Basic. Name them in a deck file, beside "
            '"list: my_list.txt" or "cards", with the line tags: {basic: [First Basic, Second Basic]}.'
        )
    line = f"tags: {{{_quoted(tag)}: [First Card, Second Card]}}"
    if cards := lacking(deck, "tags"):
        names = listing((f'"{card.name}"' for card in cards), most=5)
        return (
            f"There is no data, and so no type tags, for {names}. {_get_data(deck)}, or tag cards yourself in a deck "
            f'file, with the lines "list: my_list.txt" and {line}.'
        )
    return f"To tag cards, add a line to the deck file: {line}."


def size_warning(deck: Deck, usual_size: int, ruleset_name: str) -> str | None:
    if deck.size == usual_size:
        return None
    cards = "1 card" if deck.size == 1 else f"{deck.size} cards"
    fact = f"{deck.name} has {cards} to draw from; the usual size under {ruleset_name} is {usual_size}."
    if deck.size < usual_size:
        remedy = f'write "size: {usual_size}" in a deck file, or for one question add --size {usual_size}'
        return f"{fact} To fill it with blanks, {remedy}."
    if deck.size <= usual_size + 2 and _may_have_a_leader(deck, usual_size):
        return f'{fact} If it holds a commander or leader, add --set-aside NAME, or "set_aside" in a deck file.'
    return fact


def _may_have_a_leader(deck: Deck, usual_size: int) -> bool:
    return deck.game not in ("eternal", "gods_unchained", "hearthstone", "lorcana", "pokemon", "yugioh") and not (
        deck.game == "magic" and usual_size in (40, 60)
    )


def _get_data(deck: Deck) -> str:
    if deck.game in DOWNLOADS:
        return f'Run "deckodds cards update {deck.game}"'
    return "Name a CSV of card data with --cards FILE"


def _quoted(name: str) -> str:
    """As YAML would read it back between braces."""
    plain = name.replace(" ", "").isalnum() and name != "null"
    return name if plain else json.dumps(name, ensure_ascii=False)
