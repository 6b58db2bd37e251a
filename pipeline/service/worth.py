"""What each card is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.assumptions import assumptions
from pipeline.answers.caveats import warn_of_question, warn_of_size
from pipeline.answers.figures import Table
from pipeline.answers.gaps import ends
from pipeline.answers.tune.scores import FIRST_GAMES
from pipeline.answers.unread import Unread, unread_of
from pipeline.answers.worth import BECOMES, Becomes, WorthTable, card_worths
from pipeline.arguments import any_seed, one_of, trial_count, whole_number, worker_count
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import Note
from pipeline.progress import Watch
from pipeline.service.aims import Aim, question_or_aim
from pipeline.service.inputs import Place, QuestionOptions, Seats, deck_and_ruleset, request, seats_of
from pipeline.service.result import Result, unread_content
from pipeline.sweep.driver import checked_scheduler
from pipeline.sweep.training import training_on
from pipeline.sweep.tuning import Where, running

if TYPE_CHECKING:
    import altair
    from distributed import Client

__all__ = ["BECOMES", "Worth", "worth"]


@dataclass(frozen=True)
class Worth(Result):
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
        """Each card's worth with its interval, in the groups of the tables."""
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
        return {"turn": "in turns", "chance": "in points", "total": "in the total"}[self.table.scale.unit]

    def _lead(self) -> Sequence[str]:
        return self.verdict

    def _content(self) -> dict[str, Any]:
        return self.table.content() | {"aim": self.aim and self.aim.content()} | unread_content(self.unread)

    def _rows(self) -> Iterator[dict[str, Any]]:
        for card in self.table.content()["cards"]:
            figure = card["worth"] or {}
            yield card | {"worth": figure.get("mean"), "low": figure.get("low"), "high": figure.get("high")}


def worth(
    deck: Deck | Place,
    ruleset: Place | None = None,
    question: Place | None = None,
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
    """What the score loses when one copy of each card `becomes` a blank or a basic land, and how often it is stuck.

    The score is that of the question, or with none that of the deck's aim. `trials` are the games for each card. Long
    work uses `workers` cores (None: all), or a dask `scheduler`.
    """
    with request(deck, watch, options, QuestionOptions) as notes:
        seats, seed, becomes = seats_of(seat), any_seed(seed), one_of(becomes, "becomes", BECOMES)
        trials = None if trials is None else whole_number(trial_count(trials), "trials", FIRST_GAMES)
        where = Where(worker_count(workers), checked_scheduler(scheduler))
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        asked, aim = question_or_aim(cards, rules, question, options)
        if asked.start:
            raise InputError("A card's worth is judged from the shuffle.", "Leave out the start.", field="start")
        warn_of_size(cards, rules)
        warn_of_question(cards, rules, asked)
        with training_on(scheduler if asked.has_auto else None), running(where) as run:
            how: dict[str, Any] = {"seats": seats, "trials": trials, "seed": seed, "run": run}
            table = card_worths(cards, rules, asked, becomes=becomes, is_aim=aim is not None, **how)
        lasting = [asked.asked] * table.must_last
        said = [
            *(aim.sentences if aim else assumptions(cards, rules, asked, *seats, must_last=lasting)),
            *table.scale.explained,
            *table.assumptions,
            f"The figures are {'the mean of both seats' if seats[1:] else f'for the {seats[0]} seat'}.",
        ]
        unread = None if asked.play is None else unread_of(cards, rules, [asked])
        return Worth(table, aim, unread, tuple(said), tuple(notes))
