"""The search for the best counts."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request, drawn, ranges_of
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import How, Names, QuestionKeys, Range
from pipeline.app.work import Job
from pipeline.service.tune import tune


class AskTune(Request):
    """Without a question, the score is that of the deck's costs."""

    kind: Literal["tune"]
    deck: DeckText
    question: QuestionKeys | None = None
    how: How = How()
    vary: list[Range] = Field([], max_length=100)
    fill: Names = Field([])
    reach: float | None = Field(None, gt=0, le=100)

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        asked: Any = self.question.given_keys() if self.question else {"costs": True}
        choices: Any = {"vary": ranges_of(self.vary), "fill": self.fill, "reach": self.reach}
        how = self.how.model_dump(exclude_none=True)
        if how["seat"] == "random":
            how["seat"] = "both"  # whose score is their mean
        return drawn(tune(pasted.deck, pasted.ruleset, watch=job, **asked, **choices, **how))
