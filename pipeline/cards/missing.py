"""What to say when a deck lacks card data that a rule needs."""

import json
from collections.abc import Iterable, Sequence

from pipeline.cards.blanks import is_blank
from pipeline.cards.deck import Card, Deck
from pipeline.cards.facts import Fact
from pipeline.cards.games import GAMES, type_tags
from pipeline.cards.guess import games_alike
from pipeline.errors import InputError, listing
from pipeline.language.names import fold


def blanks_in_words(deck: Deck) -> list[str]:
    """Return the sentence that names the cards which were taken for blanks, if there are any."""
    if not (cards := [card for card in deck.in_game if is_blank(card)]):
        return []
    taken = "each is taken for a blank" if cards[1:] else "it is taken for a blank"
    remedy = f"Check the spelling. {_both_remedies(deck)}"
    return [f"There is no card data for {quoted_names(cards, 5)}, so {taken}. {remedy}"]


def lacking(deck: Deck, fact: Fact) -> list[Card]:
    return [card for card in deck.cards if card.count and fact in card.lacks and not is_blank(card)]


def require(deck: Deck, fact: Fact, purpose: str) -> None:
    """Refuse to count unknown cards as blanks. `purpose` is what needs the fact, such as can_pay("2FT")."""
    _refuse(deck, lacking(deck, fact), fact, purpose)


def require_cost(deck: Deck, cards: Iterable[Card], purpose: str) -> None:
    """Refuse a rule that is about these very cards if the cost of one is unknown, even if it is taken for a blank."""
    _refuse(deck, [card for card in cards if "cost" in card.lacks], "cost", purpose)


def require_tag(deck: Deck, tag: str, purpose: str) -> None:
    """Refuse to count a tag while some card may have it unknown to us. An unknown Trainer is no Basic Pokemon."""
    _refuse(deck, _may_have(deck, fold(tag)), "tags", purpose)


def how_to_tag(deck: Deck, tag: str) -> str:
    """Return a remedy for a rule that quotes a tag which no card has."""
    if (
        deck.game in GAMES
        and fold(tag) not in type_tags(deck.game)
        and any(card.name == card.id for card in deck.cards)
    ):
        return f"{_get_data(deck)} for the cards' names, or quote an id."
    line = f"tags: {{{_quoted(tag)}: [First Card, Second Card]}}"
    if _may_have(deck, fold(tag)):
        return f'{_get_data(deck)} for the types, or write a deck file with "list: my_list.txt" and {line}.'
    return f"To tag cards, add a line to the deck file: {line}."


def describe_missing(deck: Deck) -> list[str]:
    """Return lines to show under a deck of which something is unknown."""
    if not (unknown := [card for card in (*deck.cards, *deck.side) if card.lacks]):
        return []
    names = [f"The card data lacks {quoted_names(unknown, 100)}."] if deck.data_tags else []
    legend = "? is unknown. Rules that need only names and counts work without it."
    alike = [] if deck.game or deck.data_tags else games_alike(deck)
    downloads = [f'If this is a list for {game.title}, run "{game.update_command}".' for game in alike]
    return [legend, *names, *downloads, _both_remedies(deck), *_example(deck, unknown[0])]


def quoted_names(cards: Iterable[Card], most: int = 20) -> str:
    return listing((f'"{card.name}"' for card in cards), most)


def _may_have(deck: Deck, tag: str) -> list[Card]:
    """Return the cards of which it is not known whether they have the tag."""
    sections = GAMES[deck.game].sections if deck.game in GAMES else {}
    others = {section for section, tags in sections.items() if tag not in tags}
    ruled_out = others if len(others) < len(sections) else set()
    return [card for card in lacking(deck, "tags") if not card.tags & {tag, *ruled_out}]


def _refuse(deck: Deck, cards: Sequence[Card], fact: Fact, purpose: str) -> None:
    if cards:
        which = quoted_names(cards) if len(cards) == 1 else f"{len(cards)} of them"
        raise InputError(
            f"{purpose} needs the {fact} of every card, and there is no data for {which}.",
            _both_remedies(deck),
            place=deck.name,
            field="deck",
            details=[*_example(deck, cards[0]), *([f"No data: {quoted_names(cards, 40)}."] if cards[1:] else [])],
            options=[] if deck.game in GAMES else ["cards"],
        )


def _both_remedies(deck: Deck) -> str:
    return f"{_get_data(deck)}, or give each a line in a deck file."


def _get_data(deck: Deck) -> str:
    return f'Run "{GAMES[deck.game].update_command}"' if deck.game in GAMES else "Give a CSV of card data"


def _example(deck: Deck, card: Card) -> list[str]:
    first, *others = GAMES[deck.game].examples if deck.game in GAMES else ("cost: 2, tags: [spell]",)
    lines = [f"{{name: {_quoted(card.name)}, {first}}}", *(f"{{name: A source, {other}}}" for other in others)]
    return ["  list: my_list.txt", "  cards:", *(f"    - {line}" for line in lines)]


def _quoted(name: str) -> str:
    """Return a name spelt so that YAML reads it back between braces."""
    plain = name.replace(" ", "").isalnum() and name != "null"
    return name if plain else json.dumps(name, ensure_ascii=False)
