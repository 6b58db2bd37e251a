"""How many lands to play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.figures import Table
from pipeline.answers.gaps import ends, gain_heading
from pipeline.answers.lands import LandTable, land_table
from pipeline.answers.lands.counting import lands_in, plural
from pipeline.answers.unread import Unread
from pipeline.arguments import checked_seed
from pipeline.cards.deck import Deck
from pipeline.notes import Note
from pipeline.progress import Watch
from pipeline.service.aims import Aim
from pipeline.service.from_the_shuffle import FromTheShuffle
from pipeline.service.inputs import NameOrPath, QuestionOptions, Seats, deck_and_ruleset, request, seats_of
from pipeline.service.result import Result, unread_content
from pipeline.service.workers import games_to_score

if TYPE_CHECKING:
    import altair

__all__ = ["Lands", "lands"]


@dataclass(frozen=True)
class Lands(Result):
    """The result of `lands`: a table of scores by the number of lands, and the `advised` number."""

    table: LandTable
    aim: Aim | None  # None where the user asked a question
    unread: Unread | None  # None without play
    assumptions: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def advised(self) -> int:
        """The number of lands to play, which is the present one unless a change is worth making."""
        return self.table.verdict.advised

    @property
    def best(self) -> int:
        """The number of lands with the best score, however small its gain."""
        return self.table.verdict.best

    @property
    def verdict(self) -> tuple[str, ...]:
        return (*self.table.sentences, *(self.unread.headline("scores") if self.unread else ()))

    def tables(self) -> list[Table]:
        return self.table.tables()

    def chart(self) -> "altair.TopLevelMixin":
        """Return an Altair chart of what each number of lands gains over the present one, with its screw and flood."""
        from pipeline.report.lands import lands_chart

        table, times = self.table, 100 if self.table.scale.unit == "chance" else 1
        rows = [
            {"lands": row.lands, "screw": row.screw, "flood": row.flood, "gain": times * row.gain.mean}
            | {"fitted": times * row.fitted.mean, "low": times * ends(row.gain)[0], "high": times * ends(row.gain)[1]}
            for row in table.rows
        ]
        return lands_chart(rows, plural(table.tag), f"{gain_heading(table.scale)} against {table.present}")

    def _lead(self) -> Sequence[str]:
        return self.verdict

    def _content(self) -> dict[str, Any]:
        more = {"verdict": [*self.verdict], "aim": self.aim and self.aim.content()}
        return self.table.content() | more | unread_content(self.unread)

    def _rows(self) -> Iterator[dict[str, Any]]:
        for row in self.table.rows:
            gain = {"gain": row.gain.mean, "low": ends(row.gain)[0], "high": ends(row.gain)[1]}
            yield {"lands": row.lands, "screw": row.screw, "flood": row.flood, "score": row.score.mean} | gain


def lands(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
    *,
    seat: Seats = "both",
    trials: int | None = None,
    seed: int = 0,
    watch: Watch | None = None,
    **options: Unpack[QuestionOptions],
) -> Lands:
    """Return how many lands to play, with screw, flood and the score for up to three more or fewer than now.

    The score is that of a saved `question` or of its keys, as `odds` takes them, or else that of the deck's aim.
    `trials` is the number of games for each count of lands.
    """
    with request(deck, watch, options, QuestionOptions) as notes:
        seats, seed = seats_of(seat), checked_seed(seed)
        trials = games_to_score(trials)
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        lands_in(cards, rules)
        games = FromTheShuffle(cards, rules, question, options, "The number of lands")
        table = land_table(cards, rules, games.question, is_aim=bool(games.aim), seats=seats, trials=trials, seed=seed)
        said, unread = games.assumptions(table, seats), games.unread()
        return Lands(table, games.aim, unread, said, tuple(notes))
