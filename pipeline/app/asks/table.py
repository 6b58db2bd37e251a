"""The request for sample games, with the state of the table after each step."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import QuestionKeys, Seat, Seed
from pipeline.app.work import RequestWatch
from pipeline.service.games import sample_games


class AskGames(Request):
    """A request for sample games. The first comes early, as a partial result. Another `deal` gives other games."""

    kind: Literal["games"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()
    seat: Seat = "first"
    games: int = Field(20, ge=1, le=20)
    seed: Seed = 0
    deal: Seed = 0

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted, keys = self.deck.read(), self.model_dump(include={"seat", "games", "seed", "deal"})
        keys |= self.question.given_keys()
        return sample_games(
            pasted.deck,
            pasted.ruleset,
            watch=watch,
            on_first=lambda first: watch.partials.append(first.to_dict()),
            **keys,
        ).to_dict()
