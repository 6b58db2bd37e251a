"""The messages that the page and the server exchange, with their limits. The OpenAPI schema is made from these."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

MOST_BYTES = 4_000_000  # in the body of a request
MOST_TRIALS = 100_000_000


def encodable(text: str) -> str:
    text.encode()  # This raises for half of a surrogate pair, which JSON can hold and no file can.
    return text


Name = Annotated[str, Field(min_length=1, max_length=300), AfterValidator(encodable)]
Rule = Annotated[str, Field(max_length=20_000), AfterValidator(encodable)]
Rules = Annotated[list[Rule], Field(max_length=300)]
Names = Annotated[list[Name], Field(max_length=1_000)]
Count = Annotated[int, Field(ge=0, le=1_000)]
Trials = Annotated[int, Field(ge=1, le=MOST_TRIALS)]
Seed = Annotated[int, Field(ge=0, le=2**32)]
Seat = Literal["first", "second"]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class StartKeys(Message):
    turn: Count
    hand: Names = []
    played: Names = []
    gone: Names = []  # the graveyard, as released links name it
    exile: Names = []
    top: Names = []
    under: Names = []
    prizes: Count | None = None
    ink: Count | None = None
    life: Count | None = None


class QuestionKeys(Message):
    """The keys of a question. With no goal and no measure, the other keys apply to the deck's aim."""

    goal: Rule | None = None
    measure: Rule | None = None
    turns: Count | None = None
    mulligan: Rule | None = None
    bottom: Rules = []
    given: Rule | None = None
    from_turn: int = Field(0, ge=-1, le=1_000)
    coin: bool = False
    start: StartKeys | None = None
    play: Rules | None = None
    take: Rules = []
    discard: Rules = []
    soonest: bool = False
    effort: float = Field(1, ge=0.01, le=1_000)

    def given_keys(self) -> Any:
        return self.model_dump(exclude_none=True, exclude_unset=True)


class How(Message):
    seat: Literal["first", "second", "both", "random"] = "both"
    engine: Literal["auto", "exact", "simulate"] = "auto"
    trials: Trials | None = None
    seed: Seed = 0


class Range(Message):
    name: Name
    low: Count
    high: Count


class Fault(Message):
    """An error as the page shows it. `position` is a line of the list or a character of the rule `text`, from 1."""

    cause: str
    remedy: str
    field: str
    place: str
    position: dict[str, int | None] | None
    text: str | None
    details: list[str]
    options: list[str]


class Refusal(Message):
    error: Fault


class ProgressReport(Message):
    unit: str
    done: int
    total: int | None
    note: str
    waiting: bool = False


class AnswerLine(Message):
    """One line of a streamed answer. Lines with `progress` or `partial` come first, then one `result` or `error`."""

    progress: ProgressReport | None = None
    partial: dict[str, Any] | None = None
    result: dict[str, Any] | None = None
    error: Fault | None = None


class Preset(Message):
    name: Annotated[str, Field(min_length=1, max_length=100), AfterValidator(encodable)]
    view: Annotated[str, Field(max_length=1_000_000, pattern=r"^[A-Za-z0-9_-]*$")]  # encoded as in a link


class PageCatalog(Message):
    version: str
    rulesets: dict[str, str]
    mulligans: dict[str, str]
    examples: list[dict[str, Any]]
