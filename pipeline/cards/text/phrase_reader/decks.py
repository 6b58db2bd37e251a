"""Read a deck's cards together, since what is worth following in one depends on what the others do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from pipeline.cards.data.record import Record
from pipeline.cards.deck import Card, Deck
from pipeline.cards.effect_keys import with_own_keys
from pipeline.cards.reading import CardText
from pipeline.cards.text import with_cards
from pipeline.cards.text.phrase_reader.rules import called
from pipeline.cards.text.phrase_reader.sheet import Sheet


@dataclass(frozen=True, kw_only=True)
class RecordText(CardText):
    """A reading that keeps its card's record, so that the card can be read again in its deck."""

    record: Record
    topics: frozenset[str]

    def __hash__(self) -> int:
        return hash((self.record.name, self.record.faces, self.effects))


# A reader takes a card and the topics of its deck, and returns the card's reading.
Reader = Callable[[Record, frozenset[str]], RecordText]


def as_record_text(sheet: Sheet, record: Record, fit: Callable[[Deck], Deck]) -> RecordText:
    text = replace(sheet.text(), fit=fit)
    return RecordText(**vars(text), record=record, topics=frozenset(sheet.found.topics))


def record_of(card: Card) -> Record | None:
    return card.text.record if isinstance(card.text, RecordText) else None


def read_together(records: Iterable[Record], read: Reader) -> list[RecordText]:
    """Read the cards again and again, until none adds a further topic."""
    records, topics = list(records), frozenset[str]()
    while True:
        texts = [read(record, topics) for record in records]
        if topics == (topics := topics.union(*(text.topics for text in texts))):
            return texts


def read_in_deck(deck: Deck, read: Reader, has_trait: Callable[[Record, str], bool]) -> Deck:
    """Return the deck with each card read as it acts there, and tagged with the traits that some card asks about."""
    records = {card.name: record for card in (*deck.side, *deck.cards) if (record := record_of(card))}
    texts = dict(zip(records, read_together(records.values(), read), strict=True))
    every = [effects for text in texts.values() for effects in (text.effects, *(each.effects for each in text.tokens))]
    asked = {node.value for effects in every for node in effects.quoted()}

    def has(card: Card, trait: str) -> bool:
        """Return whether a card has a trait. One without a record has only those that name it."""
        record = record_of(card)
        return has_trait(record, trait) if record else f'"{trait}"' in map(called, (card.name, *card.aliases))

    def fit(card: Card) -> Card:
        card = replace(card, tags=card.tags | {word for word in asked if has(card, word)})
        return _with_text(card, texts[card.name]) if record_of(card) else card

    return with_cards(deck, fit)


def _with_text(card: Card, new: CardText) -> Card:
    """Return the card with a new reading under the user's own keys.

    A `does` or a `provides` of the user's replaces what the card does as it is played.
    """
    effects, keys = new.effects, card.own_keys
    gives = "provides" in keys and card.provides is not None
    if gives and any(step.verb == "income" for step in effects.does):
        return card
    if gives or "does" in keys:
        kept = (each for each in effects.triggers if each.event != "enters" or each.of)
        effects = replace(effects, triggers=tuple(kept))
    if "does" in keys:  # a way with steps of its own would still run those that were read
        effects = replace(effects, ways=tuple(way for way in effects.ways if way.does is None))
    effects = with_own_keys(effects, card.own_effects, keys) if keys else effects
    text = replace(card.text, effects=effects, tokens=new.tokens, assumes=new.assumes)
    if not keys - {"provides"}:
        text = replace(text, reading=new.reading, unread=new.unread, may_harm=new.may_harm)
    return replace(card, effects=effects, text=text, reading=text.reading)
