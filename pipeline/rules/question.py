"""What the user wants to know, and how they would mulligan and play."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from pipeline.arguments import whole_number
from pipeline.cards.deck import MOST_CARDS
from pipeline.errors import InputError
from pipeline.files.catalog import find
from pipeline.files.forms import Form

MOST_TURNS = 200
MOST_IN_HAND = 20  # as it is dealt
MOST_LIFE = 10_000  # as a game or its start begins
MOST_BOTTOM_RULES = 20
MOST_PLAY_RULES = 300  # in each of play, take and discard
LEAST_EFFORT, MOST_EFFORT = 0.01, 1_000
FEWEST_KEPT = 4  # the cards that `mulligan: auto` goes down to
BEST, AUTO = "best", "auto"


def _as_rules(value: Any) -> Any:
    """Return one rule or several as a list. In a list, Python and Hydra read the rule True as a truth value."""
    if isinstance(value, list | tuple):
        return [str(rule) if isinstance(rule, bool) else rule for rule in value]
    return [value] if isinstance(value, str) else value or []


def _single_copies(value: Any) -> Any:
    """Expand a name, a mapping of names to copies, or a list of either, to one name for each copy."""
    names: list[Any] = []
    for entry in value if isinstance(value, list | tuple) else [] if value is None else [value]:
        for name, copies in entry.items() if isinstance(entry, dict) else [(entry, 1)]:
            names += [name] * whole_number(copies, f'the count of "{name}"', most=MOST_CARDS)
            if len(names) > MOST_CARDS:
                raise InputError(f"it is past the limit of {MOST_CARDS:,} cards.", "Name fewer.", field="start")
    return names


Rules = Annotated[tuple[str, ...], BeforeValidator(_as_rules)]
Names = Annotated[tuple[str, ...], BeforeValidator(_single_copies)]
Description = Annotated[str, BeforeValidator(lambda text: "" if text is None else text)]


class StartingPoint(Form):
    """A game in progress, after the draw of `turn`. Each list has one name for each copy."""

    turn: int = Field(ge=0)
    hand: Names = ()
    played: Names = ()
    gone: Names = ()  # the graveyard, which may be given under that name too
    exile: Names = ()
    top: Names = ()
    under: Names = ()
    prizes: int | None = Field(default=None, ge=0, le=MOST_IN_HAND)
    ink: int | None = Field(default=None, ge=0, le=MOST_CARDS)
    life: int | None = Field(default=None, ge=1, le=MOST_LIFE)

    @property
    def places(self) -> dict[str, tuple[str, ...]]:
        return {key: getattr(self, key) for key in ("hand", "played", "gone", "exile", "top", "under")}

    @model_validator(mode="before")
    @classmethod
    def _has_one_graveyard(cls, keys: Any) -> Any:
        if not isinstance(keys, dict) or "graveyard" not in keys:
            return keys
        gone = _single_copies(keys.get("gone")) + _single_copies(keys["graveyard"])
        return {key: value for key, value in keys.items() if key != "graveyard"} | {"gone": gone}


class Question(Form):
    description: Description = ""
    goal: str | None = None
    measure: str | None = None
    turns: int = Field(ge=0)
    mulligan: str | None = None
    bottom: Rules = ()
    given: str | None = None
    from_turn: int = Field(default=0, ge=-1)
    coin: bool = False
    start: StartingPoint | None = None
    play: Rules | None = None  # None: nothing is played. The words best and auto are a list of one.
    take: Rules = ()
    discard: Rules = ()
    # Only auto reads these.
    soonest: bool = False  # it aims to meet the goal as soon as it can, and not by the last turn
    effort: float = Field(default=1, ge=LEAST_EFFORT, le=MOST_EFFORT, allow_inf_nan=False)  # times the usual training

    @property
    def asked(self) -> str:
        """Return the goal or the measure."""
        return self.goal if self.goal is not None else self.measure or ""

    @property
    def first_turn(self) -> int:
        return max(self.from_turn, self.start.turn) if self.start else self.from_turn

    @property
    def mulligans_best(self) -> bool:
        """Return whether the mulligan is `best`."""
        return self.mulligan is not None and _is_word(self.mulligan, BEST)

    @property
    def mulligans_auto(self) -> bool:
        return self.mulligan is not None and _is_word(self.mulligan, AUTO)

    @property
    def plays_best(self) -> bool:
        return any(_is_word(rule, BEST) for rule in self.play or ())

    @property
    def plays_auto(self) -> bool:
        return any(_is_word(rule, AUTO) for rule in self.play or ())

    @property
    def has_auto(self) -> bool:
        return self.plays_auto or self.mulligans_auto

    def changed(self, **keys: Any) -> "Question":
        """Return the same question with some keys replaced, checked again."""
        return Question.check(self.model_dump() | keys, "question")

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if self.goal is None and self.measure is None:
            raise InputError('the key "goal" is missing.', 'Add it, or "measure" to ask how many.', field="goal")
        if self.goal is not None and self.measure is not None:
            raise InputError("a question has a goal or a measure, not both.", "Remove one.", field="measure")
        if self.measure is not None and self.from_turn < 0:
            raise InputError("a measure is read from turn 0 on.", "Raise from_turn.", field="from_turn")
        return self

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if self.turns > MOST_TURNS:
            cause = f"turns is {self.turns}, past the limit of {MOST_TURNS}."
            raise InputError(cause, "Ask about fewer turns.", field="turns")
        for key in ("bottom", "play", "take", "discard"):
            most = MOST_BOTTOM_RULES if key == "bottom" else MOST_PLAY_RULES
            if len(getattr(self, key) or ()) > most:
                raise InputError(f"{key} is past the limit of {most} rules.", "Join some with or.", field=key)
        if self.from_turn > self.turns:
            cause = f"from_turn ({self.from_turn}) is after turns ({self.turns})."
            raise InputError(cause, "Lower it, or raise turns.", field="from_turn")
        if self.start and self.start.turn > self.turns:
            cause = f"the start is on turn {self.start.turn}, after turns ({self.turns})."
            raise InputError(cause, "Raise turns: it is the last turn's number, not how many are left.", field="turns")
        return self

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.play is not None and self.coin:
            raise InputError("coin does not combine with play, where the Coin is a card.", "Remove coin.", field="coin")
        if (self.plays_best or self.plays_auto) and len(self.play or ()) > 1:
            word = BEST if self.plays_best else AUTO
            raise InputError(f"play: {word} stands alone.", f"Give either {word} or a list of rules.", field="play")
        return self


def _is_word(rule: str, word: str) -> bool:
    return rule.strip().lower() == word


def load_question(name_or_path: str | Path, config_dir: Path | None = None) -> Question:
    return Question.read(find("question", name_or_path, config_dir))
