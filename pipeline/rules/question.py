"""What the user wants to know, and how they would mulligan."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from pipeline.errors import InputError
from pipeline.files.catalog import find
from pipeline.files.forms import Form

MOST_TURNS = 200
MOST_BOTTOM_RULES = 20
BEST = "best"


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value or []


class Question(Form):
    description: str = ""
    goal: str
    turns: int = Field(ge=0)
    mulligan: str | None = None
    bottom: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ()
    given: str | None = None
    from_turn: int = Field(default=0, ge=-1)
    coin: bool = False

    @property
    def wants_best(self) -> bool:
        return self.mulligan is not None and self.mulligan.strip().lower() == BEST

    def changed(self, **keys: Any) -> "Question":
        """The same question with some keys replaced, checked again."""
        return Question.check(self.model_dump() | keys, "question")

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if self.turns > MOST_TURNS:
            raise InputError(f"turns is {self.turns}, past the limit of {MOST_TURNS}. Ask about fewer turns.")
        if len(self.bottom) > MOST_BOTTOM_RULES:
            raise InputError(f"bottom is past the limit of {MOST_BOTTOM_RULES} rules. Join some with or.")
        if self.from_turn > self.turns:
            raise InputError(f"from_turn ({self.from_turn}) is after turns ({self.turns}). Lower it, or raise turns.")
        return self


def load_question(name_or_path: str | Path, config_dir: Path | None = None) -> Question:
    return Question.read(find("question", name_or_path, config_dir))
