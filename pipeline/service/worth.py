"""What each card is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.figures import Table
from pipeline.answers.gaps import ends, gap_unit
from pipeline.answers.unread import Unread
from pipeline.answers.worth import BECOMES, Becomes, WorthTable, card_worths
from pipeline.arguments import checked_seed, one_of
from pipeline.cards.deck import Deck
from pipeline.notes import Note
from pipeline.progress import Watch
from pipeline.service.aims import Aim
from pipeline.service.from_the_shuffle import FromTheShuffle
from pipeline.service.inputs import NameOrPath, QuestionOptions, Seats, deck_and_ruleset, request, seats_of
from pipeline.service.result import Result, unread_content
from pipeline.service.workers import games_to_score, where_to_run
from pipeline.sweep.training import training_on
from pipeline.sweep.tuning import running

if TYPE_CHECKING:
    import altair
    from distributed import Client

__all__ = ["BECOMES", "Worth", "worth"]


@dataclass(frozen=True)
class Worth(Result):
    """The result of `worth`: a table of what each card adds to the score, and the likely `cuts`."""

    table: WorthTable
    aim: Aim | None  # None where the user asked a question
    unread: Unread | None  # None without play
    assumptions: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def cuts(self) -> tuple[str, ...]:
        """The cards that are clearly weak and can be spared, the weakest first."""
        return self.table.cuts

    @property
    def verdict(self) -> tuple[str, ...]:
        return self.table.sentences

    def tables(self) -> list[Table]:
        return self.table.tables()

    def chart(self) -> "altair.TopLevelMixin":
        """Return an Altair chart of each card's worth with its interval, grouped as the tables are."""
        from pipeline.report.tune import bar_charts

        times = 100 if self.table.scale.unit == "chance" else 1
        groups = zip(self.tables(), filter(None, self.table.groups().values()), strict=True)
        bars = {
            table.title: [
                {"label": row.card.name, "value": times * row.worth.mean, "tip": f"{cells[0]}: {cells[1]}"}
                | {"low": times * ends(row.worth)[0], "high": times * ends(row.worth)[1]}
                for row, cells in zip(rows, table.rows, strict=True)
                if row.worth
            ]
            for table, rows in groups
        }
        shown = {title: each for title, each in bars.items() if each}
        chart: altair.VConcatChart = bar_charts(shown, f"Worth of one copy, {self._unit}").resolve_scale(x="shared")
        return chart

    @property
    def _unit(self) -> str:
        return f"in {gap_unit(self.table.scale) or f'the {self.table.scale.heading}'}"

    def _lead(self) -> Sequence[str]:
        return self.verdict

    def _content(self) -> dict[str, Any]:
        return self.table.content() | {"aim": self.aim and self.aim.content()} | unread_content(self.unread)

    def _rows(self) -> Iterator[dict[str, Any]]:
        for card in self.table.content()["cards"]:
            figure = card["worth"] or {}
            yield card | {"worth": figure.get("mean"), "low": figure.get("low"), "high": figure.get("high")}


def worth(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
    *,
    becomes: Becomes = "blank",
    seat: Seats = "both",
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = 1,
    scheduler: "str | Client | None" = None,
    watch: Watch | None = None,
    **options: Unpack[QuestionOptions],
) -> Worth:
    """Return what each card is worth, and how often it is stuck in hand.

    A card's worth is what the score loses when one copy `becomes` a blank or a basic land. The score is that of a saved
    `question` or of its keys, as `odds` takes them, or else that of the deck's aim.

    `trials` is the number of games for each card. Long work uses `workers` cores (None means all), or a dask
    `scheduler`, given as an address or a Client.
    """
    with request(deck, watch, options, QuestionOptions) as notes:
        seats, seed, becomes = seats_of(seat), checked_seed(seed), one_of(becomes, "becomes", BECOMES)
        trials = games_to_score(trials)
        where = where_to_run(workers, scheduler)
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        games = FromTheShuffle(cards, rules, question, options, "A card's worth")
        with training_on(scheduler if games.question.has_auto else None), running(where) as run:
            how: dict[str, Any] = {"seats": seats, "trials": trials, "seed": seed, "run": run}
            table = card_worths(cards, rules, games.question, becomes=becomes, is_aim=bool(games.aim), **how)
        said, unread = games.assumptions(table, seats), games.unread()
        return Worth(table, games.aim, unread, said, tuple(notes))
