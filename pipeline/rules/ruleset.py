"""A game's opening: a mulligan mechanism and its numbers."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from pipeline.errors import InputError
from pipeline.files.catalog import find
from pipeline.files.forms import Form
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml

Seat = Literal["first", "second"]
SEATS: tuple[Seat, ...] = ("first", "second")
Mechanism = Literal["none", "swap", "replace", "redraw"]
Payment = Literal["influence", "mana"]

MOST_IN_HAND = 20


def _within_limit(number: int) -> int:
    if number > MOST_IN_HAND:
        raise InputError(f"{number} is past the limit of {MOST_IN_HAND}. Use a smaller number.")
    return number


Few = Annotated[int, Field(ge=0), AfterValidator(_within_limit)]


class BySeat(Form):
    first: Few
    second: Few

    def __getitem__(self, seat: Seat) -> int:
        return self.first if seat == "first" else self.second


def _for_both(value: Any) -> Any:
    return {"first": value, "second": value} if isinstance(value, int | str) else value


OneOrBySeat = Annotated[BySeat, BeforeValidator(_for_both)]


class Guarantee(Form):
    """A redrawn hand holds exactly one of these counts of a tag, each as likely as the others."""

    tag: str
    counts: tuple[Few, ...] = Field(min_length=1)


class Mulligan(Form):
    mechanism: Mechanism
    times: OneOrBySeat = BySeat(first=1, second=1)
    bars: Literal["thrown", "offered"] = "thrown"
    draws_from: Literal["rest", "full_deck"] = "rest"
    free: Few = 0
    hands: tuple[Few, ...] = ()
    guarantee: Guarantee | None = None

    @model_validator(mode="after")
    def _keys_fit_the_mechanism(self) -> Self:
        needed, optional = _KEYS.get(self.mechanism, (set(), set()))
        if missing := needed - self.model_fields_set:
            raise InputError(f'the {self.mechanism} mechanism needs the key "{min(missing)}". Add it.')
        if idle := self.model_fields_set - needed - optional - {"mechanism"}:
            raise InputError(f'the key "{min(idle)}" means nothing to the {self.mechanism} mechanism. Remove it.')
        if self.hands and len(self.hands) != max(self.times.first, self.times.second):
            raise InputError('"hands" must give one hand size for each redraw that "times" allows.')
        return self


_KEYS = {"swap": ({"times"}, {"bars", "draws_from"}), "redraw": ({"times", "free"}, {"hands", "guarantee"})}


class Ruleset(Form):
    name: str
    description: str = ""
    game: str | None = None  # whose deck lists and card data go with it
    deck_size: int = Field(ge=1)
    hand: OneOrBySeat
    first_draws: bool
    mulligan: Mulligan
    redeal_until: str | None = None
    prizes: Few = 0
    payment: Payment | None = None
    assumptions: tuple[str, ...] = ()

    def redraws(self, seat: Seat) -> list[tuple[int, int]]:
        """For each redraw in turn: the cards dealt, and how many of them go under the deck."""
        rules = self.mulligan
        times = rules.times[seat] if rules.mechanism == "redraw" else 0
        sizes = rules.hands[:times] or [self.hand[seat]] * times
        return [(size, max(0, taken - rules.free)) for taken, size in enumerate(sizes, start=1)]

    @model_validator(mode="after")
    def _can_be_dealt(self) -> Self:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,99}", self.name):
            raise InputError(
                "a ruleset's name must start with a letter and hold only letters, digits and _. Rename the file."
            )
        if min(self.hand.first, self.hand.second) < 1:
            raise InputError('"hand" must be at least 1.')
        guaranteed = self.mulligan.guarantee.counts if self.mulligan.guarantee else ()
        for size, under in self.redraws("first") + self.redraws("second"):
            if size < max(1, under, *guaranteed):
                raise InputError(
                    f'a redraw of {size} cards is too small. Check "times", "free", "hands" and "guarantee".'
                )
        return self


def load_ruleset(name_or_path: str | Path, config_dir: Path | None = None) -> Ruleset:
    path = find("ruleset", name_or_path, config_dir)
    content = parse_yaml(read_text(path), str(path))
    if isinstance(content, dict) and content.setdefault("name", path.stem) != path.stem:
        raise InputError(f'{path}: a ruleset is named by its file. Remove the key "name".')
    return Ruleset.check(content, str(path))
