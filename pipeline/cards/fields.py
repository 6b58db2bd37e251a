"""The types of the values in a deck file or a library, each with the slips that it forgives."""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from pipeline.cards.deck import MOST_CARDS
from pipeline.errors import InputError
from pipeline.language.cost import Cost, parse_cost
from pipeline.language.names import fold, parse_tags

_Item = TypeVar("_Item")


def _cost(value: Any) -> Cost | None:
    if isinstance(value, dict) and list(value.values()) == [None]:
        value = "{" + next(iter(value)) + "}"  # YAML takes an unquoted {W/U} for a mapping
    if isinstance(value, dict | list):
        raise InputError("should be one cost.", "Write one such as 3, 2FT or '{1}{W}{W}'.")
    return None if value is None else parse_cost(str(value))


def _word(text: str) -> str:
    if not fold(text):
        raise InputError("is empty.", "Write a name, or remove it.")
    return " ".join(text.split())


def one_or_many(value: Any) -> Any:
    return () if value is None else (value,) if isinstance(value, str) else value


def or_no_keys(value: Any) -> Any:
    return value or {}


def _tag_list(value: Any) -> Any:
    return sorted(parse_tags(value)) if isinstance(value, str) else value or ()


def _rule(value: Any) -> Any:
    """Return a rule as text, since a program may give true or 2 where YAML gives text."""
    return str(value).lower() if isinstance(value, int) else value


def _steps(value: Any) -> Any:
    return "; ".join(value) if isinstance(value, list) and all(isinstance(step, str) for step in value) else value


Word = Annotated[str, AfterValidator(_word)]
Names = Annotated[tuple[Word, ...], BeforeValidator(one_or_many)]
Tags = Annotated[tuple[Word, ...], BeforeValidator(_tag_list)]
WrittenCost = Annotated[Cost | None, PlainValidator(_cost)]
WrittenRule = Annotated[str | None, BeforeValidator(_rule)]
WrittenSteps = Annotated[str | None, BeforeValidator(_steps)]
Amount = Annotated[int, Field(ge=0, le=MOST_CARDS)]
Amounts = Annotated[dict[Word, Amount], BeforeValidator(or_no_keys)]
Lines = Annotated[tuple[_Item, ...], BeforeValidator(lambda lines: lines or ())]
