"""What the page may send and what it gets back, with the limits. The OpenAPI schema is made from these."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from pipeline.service.catalog import GAME_KEYS

MOST_BYTES = 4_000_000  # of a body
MOST_TRIALS = 100_000_000


def _encodable(text: str) -> str:
    text.encode()  # JSON can hold half of a surrogate pair, and no file can
    return text


Name = Annotated[str, Field(min_length=1, max_length=300), AfterValidator(_encodable)]
Rule = Annotated[str, Field(max_length=20_000), AfterValidator(_encodable)]
Rules = Annotated[list[Rule], Field(max_length=300)]
Names = Annotated[list[Name], Field(max_length=1_000)]
Count = Annotated[int, Field(ge=0, le=1_000)]
Trials = Annotated[int, Field(ge=1, le=MOST_TRIALS)]
Seed = Annotated[int, Field(ge=0, le=2**32)]
Seat = Literal["first", "second"]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class CardEdit(Message):
    """Only the keys that are sent change, and null takes a value away. `labels` are tags beside the card's own."""

    name: Name
    added: bool = False
    count: Count = 0
    labels: Names = []
    tags: Names = []
    cost: Name | None = None
    provides: Name | None = None
    does: Rule | None = None
    when: Rule | None = None
    tapped: Rule | None = None
    enters: Rule | None = None
    leaves: bool = False


class DeckText(Message):
    text: Annotated[str, Field(max_length=MOST_BYTES), AfterValidator(_encodable)]
    ruleset: Name | None = None
    size: Count | None = None
    edits: list[CardEdit] = Field([], max_length=1_000)


class Start(Message):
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
    goal: Rule | None = None
    measure: Rule | None = None
    turns: Count
    mulligan: Rule | None = None
    bottom: Rules = []
    given: Rule | None = None
    from_turn: int = Field(0, ge=-1, le=1_000)
    coin: bool = False
    start: Start | None = None
    play: Rules | None = None
    take: Rules = []
    discard: Rules = []
    soonest: bool = False
    effort: float = 1


class How(Message):
    seat: Literal["first", "second", "both", "random"] = "both"
    engine: Literal["auto", "exact", "simulate"] = "auto"
    trials: Trials | None = None
    seed: Seed = 0


class Range(Message):
    name: Name
    low: Count
    high: Count


class AskRule(Message):
    kind: Literal["rule"]
    text: Rule
    measure: bool = False


class AskDownload(Message):
    kind: Literal["download"]
    game: str = Field(json_schema_extra={"enum": [*GAME_KEYS]})


class AskDeck(Message):
    kind: Literal["deck", "check"]
    deck: DeckText


class AskCosts(Message):
    kind: Literal["costs"]
    deck: DeckText
    mulligan: Rule | None = None


class AskDeal(Message):
    kind: Literal["deal"]
    deck: DeckText
    seat: Seat = "first"
    seed: Seed = 0


class AskOdds(Message):
    kind: Literal["odds"]
    deck: DeckText
    question: QuestionKeys
    how: How = How()
    explain: int | None = Field(None, ge=1, le=20)


class AskAdvice(Message):
    kind: Literal["advise"]
    deck: DeckText
    question: QuestionKeys
    seat: Seat = "first"
    hand: Names = []
    thrown: Names = []
    mulligans: Count | None = None


class AskTune(Message):
    """Without a question, the score is that of the deck's costs."""

    kind: Literal["tune"]
    deck: DeckText
    question: QuestionKeys | None = None
    how: How = How()
    vary: list[Range] = Field([], max_length=100)
    fill: Names = []
    reach: float | None = Field(None, gt=0, le=100)


class AskSweep(Message):
    """ "files" gives the files that "sweep" runs."""

    kind: Literal["files", "sweep"]
    deck: DeckText
    question: QuestionKeys
    how: How = How()
    trials: list[Trials] = Field([], max_length=12)
    iterations: int = Field(10, ge=1, le=100)
    vary: list[Range] = Field([], max_length=3)
    fill: Name | None = None


Ask = AskRule | AskDownload | AskDeck | AskCosts | AskDeal | AskOdds | AskAdvice | AskTune | AskSweep


class Fault(Message):
    """`position` counts from 1, in the line of a list or the character of the rule `text`."""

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


class Step(Message):
    unit: str
    done: int
    total: int | None
    note: str


class Event(Message):
    """A line of an answer: any number with `progress` or `partial`, then one with `result` or `error`."""

    progress: Step | None = None
    partial: dict[str, Any] | None = None
    result: dict[str, Any] | None = None
    error: Fault | None = None


class Preset(Message):
    name: Annotated[str, Field(min_length=1, max_length=100), AfterValidator(_encodable)]
    view: Annotated[str, Field(max_length=1_000_000, pattern=r"^[A-Za-z0-9_-]*$")]  # as a link has it


class Catalog(Message):
    version: str
    rulesets: dict[str, str]
    mulligans: dict[str, str]
    examples: list[dict[str, Any]]
