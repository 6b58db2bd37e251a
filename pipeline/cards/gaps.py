"""The earlier home of pipeline.cards.missing, until its callers have moved."""

from pipeline.cards.deck import Card, Deck
from pipeline.cards.missing import _both_remedies, _example, how_to_tag, lacking, require

__all__ = ["how_to_describe", "how_to_tag", "lacking", "require", "size_warning"]


def how_to_describe(deck: Deck, card: Card) -> str:
    return "\n".join([_both_remedies(deck), *_example(deck, card)])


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
