"""The values that the keys of a card's effects take, and how their text becomes nodes."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, PlainValidator

from pipeline.cards.deck import MOST_CARDS
from pipeline.cards.fields import one_or_many
from pipeline.errors import InputError, nearest, suggest
from pipeline.language.abilities import Destination, PlayedFrom, Zone
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.step_parser import parse_steps, place_named
from pipeline.language.steps import ALL, Steps
from pipeline.language.words import KEYWORDS, WORDS

_CARD_WORDS = [word.name for word in WORDS.values() if word.about == "card"]


@dataclass(frozen=True)
class KeyPath:
    """The place in a file at which a key stands, so that a fault in its text can name it."""

    place: str
    from_data: bool = False  # the file is a library, written for any deck

    def at(self, *keys: str | int) -> "KeyPath":
        return replace(self, place=", ".join([self.place, *map(str, keys)]))

    def selector(self, text: str) -> Node:
        return ALL if text == ALL.value else parse(self._written("of", text))

    def rule(self, key: str, text: str | None) -> Node | None:
        return None if text is None else parse(self._written(key, text))

    def any_selector(self, text: str | None) -> Node | None:
        return self.selector(text) if text else None

    def amount(self, key: str, given: int | str) -> int | Node:
        return given if isinstance(given, int) else parse(self._written(key, given))

    def steps(self, key: str, text: str | None) -> Steps:
        return () if text is None else parse_steps(self._written(key, text))

    def _written(self, key: str, text: str) -> Written:
        return Written(text, self.at(key).place, "deck", self.from_data)


def one_of(known: tuple[str, ...], what: str) -> BeforeValidator:
    def checked(value: Any) -> Any:
        if isinstance(value, str) and place_named(value) not in known:
            raise InputError(f'"{value[:40]}" is not {what}.', suggest(value, known))
        return place_named(value) if isinstance(value, str) else value

    return BeforeValidator(checked)


def _selector(value: Any) -> Any:
    """Refuse a bare name or tag at once, since YAML takes the quotes off "land" and the fault would show only later."""
    if not isinstance(value, str) or value == ALL.value or any(mark in value for mark in "\"'“<>="):
        return value
    words = set(re.findall(r"\w+", value)) - {"and", "or", "not"}
    if words and words <= {*_CARD_WORDS}:
        return value
    if "_" in value and (unknown := min(words - {*_CARD_WORDS}, default="")) and nearest(unknown, _CARD_WORDS):
        raise InputError(f'"{unknown[:40]}" is not a word about a card.', suggest(unknown, _CARD_WORDS))
    raise InputError("the name or tag has no quotes of its own.", f"""Write '"{value[:40]}"', or all for any card.""")


def _zones(value: Any) -> Any:
    """Return the zones that a face is played from. An empty key means the hand, and only [] means none."""
    return one_or_many("hand" if value is None else value)


def _keywords(value: Any) -> Any:
    return [each.strip() for each in value.split(",")] if isinstance(value, str) else value or ()


def _number_or_rule(least: int) -> PlainValidator:
    def checked(value: Any) -> int | str:
        if isinstance(value, bool) or not isinstance(value, int | str):
            found = "empty" if value is None else repr(value)[:80]
            raise InputError(f"is {found}.", "Make it a whole number or a rule.")
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", str(value)):
            return str(value)
        if not least <= int(value) <= MOST_CARDS:
            raise InputError(f"is {value!r}.", f"Make it {least:,} to {MOST_CARDS:,}, or a rule.")
        return int(value)

    return PlainValidator(checked)


Selector = Annotated[str, BeforeValidator(_selector)]
Count = Annotated[int | str, _number_or_rule(0)]
SignedCount = Annotated[int | str, _number_or_rule(-MOST_CARDS)]
Keywords = Annotated[tuple[Annotated[str, one_of(KEYWORDS, "a keyword")], ...], BeforeValidator(_keywords)]
WorksIn = Annotated[Zone, one_of(get_args(Zone), "a zone in which an ability works")]
GoesTo = Annotated[Destination, one_of(get_args(Destination), "a zone that a card goes to")]
_From = Annotated[PlayedFrom, one_of(get_args(PlayedFrom), "a zone that a card is played from")]
From = Annotated[tuple[_From, ...], BeforeValidator(_zones)]
