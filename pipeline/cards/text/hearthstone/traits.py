"""Tell whether a card has a trait that a selector names, before the deck's cards carry their traits as tags."""

import re

from pipeline.cards.data.record import Record
from pipeline.cards.deck import Card
from pipeline.cards.text.clauses import within
from pipeline.cards.text.hearthstone.dialect import MADE, Dialect
from pipeline.cards.text.hearthstone.lines import context_of
from pipeline.language.names import fold
from pipeline.language.nodes import Node


def has_trait(card: Card, word: str) -> bool:
    if found := re.fullmatch(r"cost (\d+)(?: or (less|more))?", word):
        return all(
            within(card.cost and card.cost.number, found[1], side)
            for side in [found[2]] * bool(found[2]) or ("less", "more")
        )
    if word == MADE:
        return "token" in card.tags and "emblem" not in card.tags
    if word.startswith("named "):
        return bool(re.search(rf"(?<![\w-]){word.removeprefix('named ')}\b", card.name)) and "emblem" not in card.tags
    if not (context := context_of(card)):  # a library's entry has taken the place of its reading
        return f"{word} type" in (card.subtypes or ()) or f"{word.removesuffix(' spell')} type" in (card.subtypes or ())
    return holds_of(context.record, word, context.game)


def holds_of(record: Record, word: str, game: Dialect) -> bool:
    return any(
        (found := re.fullmatch(pattern, word)) and holds(found, record) for pattern, holds in game.traits.items()
    )


def may_match(selector: Node | None, card: Card) -> bool:
    """Return False only if the card can never match. No selector is any card, and an unknown Cost may be any."""
    if selector and selector.shape in ("and", "or"):
        return (all if selector.shape == "and" else any)(may_match(part, card) for part in selector.parts)
    if not selector or selector.shape != "text" or (not card.cost and selector.value.startswith("cost ")):
        return True
    return fold(selector.value) in {*card.tags, *card.text.tags, fold(card.name)} or has_trait(card, selector.value)
