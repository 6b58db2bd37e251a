"""Tags that are given beside a list, with no deck file: "starter=Ash, Sage"."""

from collections.abc import Mapping, Sequence
from typing import Any

from pipeline.arguments import texts, wrong_type
from pipeline.cards.deck import Card
from pipeline.cards.drafts import DraftCard
from pipeline.cards.entry import MAIN
from pipeline.cards.typed_names import split_names
from pipeline.errors import InputError, listing, suggest
from pipeline.language.names import fold, names_with

Tags = Mapping[str, Sequence[str]]  # by folded tag, texts that each hold one name or several

_LONGEST = 100_000


def read_tags(given: Any) -> dict[str, list[str]]:
    """Take a mapping of tags to names, or texts of the form TAG=NAMES."""
    if isinstance(given, Mapping):
        if not all(isinstance(tag, str) for tag in given):
            raise wrong_type(given, "tags", 'names by tag, such as {"starter": ["Ash", "Sage"]}')
        pairs = [(tag, texts(names, "tags")) for tag, names in given.items()]
    else:
        pairs = [(text.partition("=")[0], (text.partition("=")[2],)) for text in texts(given, "tags")]
    tags: dict[str, list[str]] = {}
    for tag, names in pairs:
        if not fold(tag) or not any(name.strip(" ,;") for name in names) or sum(map(len, names)) > _LONGEST:
            shown = "=".join(filter(None, [tag, ",".join(names)]))[:80]
            raise _fault(f'cannot read "{shown}".', "Write TAG=CARD,CARD, as in starter=Ash,Sage.")
        tags.setdefault(fold(tag), []).extend(names)
    return tags


def whole_names(tags: Tags, cards: Sequence[Card | DraftCard]) -> dict[str, list[str]]:
    """Return the cards that each tag means. A whole name wins over an alias, and that over a part of a name."""

    def called(text: str) -> list[str]:
        word = fold(text)
        found = [card for card in cards if fold(card.name) == word] or [c for c in cards if word in _aliases(c)]
        return list(dict.fromkeys(card.name for card in found))

    def fitting(text: str) -> list[str]:
        drawn = (card.name for card in cards if card.zone == MAIN)
        return called(text) or names_with(text, drawn) or names_with(text, (card.name for card in cards))

    def meant(text: str) -> list[str]:
        if not (names := fitting(text)):
            raise _fault(f'there is no card "{text[:80]}" to tag.', suggest(text, (card.name for card in cards)))
        if len({fold(name) for name in names}) > 1 and not called(text):
            raise _fault(f'"{text}" fits {listing(names, 5)}.', "Type more of the name.")
        return names

    return {
        tag: [
            name
            for text in typed
            for part in ([text] if called(text) else split_names(text, fitting))
            for name in meant(part)
        ]
        for tag, typed in tags.items()
    }


def apply_tags(drafts: Sequence[DraftCard], tags: Tags) -> None:
    for tag, names in whole_names(tags, drafts).items():
        for draft in (draft for draft in drafts if draft.name in names):
            draft.labels |= {tag}


def _aliases(card: Card | DraftCard) -> frozenset[str] | set[str]:
    return card.aliases if isinstance(card, Card) else card.spellings | card.shared_names


def _fault(cause: str, remedy: str) -> InputError:
    return InputError(cause, remedy, field="tags", place="tag")
