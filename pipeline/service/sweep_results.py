"""The service's results for a sweep: its plan, its run, its answers and their export."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pipeline.answers.figures import Mean, Table, counted, percent
from pipeline.errors import RunError, listing
from pipeline.notes import Note
from pipeline.service.result import Result

if TYPE_CHECKING:
    import polars as pl

MOST_PLANNED_ROWS = 100
MOST_ANSWERED_ROWS = 60

_RIVALS = ["question", "ruleset", "policy", "play", "seat"]  # decks are ranked among the rows that share these

Row = Mapping[str, Any]
LeftOut = tuple[dict[str, str], ...]  # each with its deck, source, question ("" for all) and cause
Columns = dict[str, Callable[[Row], str]]  # by heading, how a row's figure is written


@dataclass(frozen=True)
class _OfFolder(Result):
    folder: Path
    notes: tuple[Note, ...]

    assumptions = ()  # each scenario has its own, which the folder keeps

    def tables(self) -> Sequence[Table]:
        return ()

    def _content(self) -> dict[str, Any]:
        return {name: _as_json(value) for name, value in vars(self).items() if name != "notes"}

    def _rows(self) -> Iterable[dict[str, Any]]:
        return [self._content()]


@dataclass(frozen=True)
class PlannedScenario:
    names: dict[str, str]
    games_done: int
    exact: Literal["to do", "done", "out of reach"]


@dataclass(frozen=True)
class SweepPlan(_OfFolder):
    scenarios: tuple[PlannedScenario, ...]  # the rows of the grid
    distinct: int
    trials: tuple[int, ...]
    iterations: int
    games_each: int
    games_to_do: int
    solves_to_do: int
    seconds: float  # an estimate, without the start-up and the report
    cores: int | None  # None for a remote cluster: the seconds are then those of one core of this machine
    pilots_to_do: int  # not counting those of scenarios that the exact engine is still to try
    left_out: LeftOut

    def tables(self) -> Sequence[Table]:
        axes = [axis for axis in self.scenarios[0].names if any(each.names[axis] for each in self.scenarios)]
        rows = [
            [*(each.names[axis] for axis in axes), f"{self.games_each:,}", f"{each.games_done:,}", each.exact]
            for each in self.scenarios[:MOST_PLANNED_ROWS]
        ]
        more = [f"... and {more:,} more"] if (more := len(self.scenarios) - len(rows)) else []
        return [Table("", [*axes, "games", "done", "exact"], rows, left=len(axes), footnotes=more)]

    def _rows(self) -> Iterable[dict[str, Any]]:
        return (each.names | {"games_done": each.games_done, "exact": each.exact} for each in self.scenarios)


@dataclass(frozen=True)
class SweepRun(_OfFolder):
    scenarios: int  # rows of the grid
    games: int  # dealt by this run
    games_before: int  # of the grid, and on disk already
    solves: int  # given to the exact engine by this run
    seconds: float
    pilots: int  # trained by this run
    left_out: LeftOut


@dataclass(frozen=True)
class Export(_OfFolder):
    paths: tuple[Path, ...]


@dataclass(frozen=True, eq=False)
class SweepAnswers(_OfFolder):
    """A row for each scenario of the grid, on its last turn."""

    report: Path | None
    goals: "pl.DataFrame"
    measures: "pl.DataFrame"
    disagreement: RunError | None  # of the two engines
    variants: Table | None = None  # the best one, and the fewest copies that reach a level
    left_out: LeftOut = ()
    ranking: "pl.DataFrame | None" = None  # by position, the best and the worst rank among the decks

    def require_agreement(self) -> None:
        if self.disagreement:
            raise self.disagreement

    def tables(self) -> Sequence[Table]:
        import polars as pl

        tables, goals = [], self.goals
        if "mean_turn" in goals and (timed := goals.drop_nulls("mean_turn")).height:
            goals = goals.join(timed, on="position", how="anti", maintain_order="left")
            note = "A game that misses the goal counts as one turn after the last."
            tables.append(_table(self._ranked(timed, pl.col("mean_turn")), _mean_turn_columns(timed), note))
        if goals.height:
            tables.append(_table(self._ranked(goals, -pl.coalesce("exact", "estimate")), _goal_columns(goals)))
        if self.measures.height:
            total = "The total is the sum of the means over all the turns asked."
            ranked = self._ranked(self.measures, -pl.coalesce("total_exact", "total_estimate"))
            tables.append(_table(ranked, _measure_columns(self.measures), total))
        return tables + ([self.variants] if self.variants else [])

    def _ranked(self, answers: "pl.DataFrame", figure: "pl.Expr") -> "pl.DataFrame":
        """Put the decks that answer one question together, with the lowest figure first."""
        import polars as pl

        if self.ranking is None or not self.ranking["position"].is_in(answers["position"].implode()).any():
            return answers
        rivals = [pl.col("position").min().over(_RIVALS[:end]) for end in range(1, len(_RIVALS) + 1)]
        ranks = answers.join(self.ranking.select("position", "best_rank", "worst_rank", "of"), "position", "left")
        return ranks.sort(*rivals, figure, "position", nulls_last=True)

    def _rows(self) -> Iterable[dict[str, Any]]:
        return sorted([*self.goals.to_dicts(), *self.measures.to_dicts()], key=lambda row: row["position"])


def require_every_deck(left_out: LeftOut, folder: Path | None = None) -> None:
    """Raise if a deck was left out, so that a script cannot take a part of the grid for the whole."""
    if names := list(dict.fromkeys(each["deck"] for each in left_out)):
        cause = f"{counted(len(names), 'deck')} had to be left out: {listing(names, 8)}."
        cause += f" The results of the others are in {folder}." if folder else ""
        raise RunError(cause, "The warnings above say why. Mend or remove them, and run the same command again.")


def _goal_columns(answers: "pl.DataFrame") -> Columns:
    from pipeline.report import words

    digits, turn = words.digits_for(answers), words.turn_heading(answers)
    columns: Columns = {turn: lambda row: words.turn_in(row, turn), "Exact": lambda row: words.exact_odds(row, digits)}
    if (answers["dealt"] > 0).any():
        columns["Simulated"] = lambda row: words.simulated_odds(row, digits)[0]
        columns["95% interval"] = lambda row: words.simulated_odds(row, digits)[1]
    return columns


def _mean_turn_columns(answers: "pl.DataFrame") -> Columns:
    from pipeline.report import words

    def spread(sd: float | None) -> str:
        return words.NOTHING if sd is None else f"{sd:.2f}"

    def chance(row: Row) -> str:
        return f"{percent(row['odds'], 1)} by {row['turn']}"

    columns: Columns = {
        "Mean turn (95%)": lambda row: str(Mean(row["mean_turn"], row["mean_turn_low"], row["mean_turn_high"])),
        "SD of games": lambda row: spread(row["turn_sd"]),
    }
    if answers["turn_seed_sd"].count():
        columns["SD of seeds"] = lambda row: spread(row["turn_seed_sd"])
    return columns | {"Met": chance}


def _measure_columns(answers: "pl.DataFrame") -> Columns:
    from pipeline.report.words import NOTHING

    def exact(mean: float | None) -> str:
        return NOTHING if mean is None else str(Mean(mean))

    def simulated(row: Row, prefix: str) -> str:
        if row["games"]:
            return str(Mean(*(row[prefix + name] for name in ("estimate", "low", "high"))))
        return "no eligible games" if row["cells_done"] else "not simulated"

    columns: Columns = {
        "On turn": lambda row: str(row["turn"]),
        "Exact mean": lambda row: exact(row["exact"]),
        "Simulated mean (95%)": lambda row: simulated(row, ""),
        "Exact total": lambda row: exact(row["total_exact"]),
        "Simulated total (95%)": lambda row: simulated(row, "total_"),
    }
    return {heading: cell for heading, cell in columns.items() if "95%" not in heading or answers["cells_done"].sum()}


def _rank(row: Row) -> str:
    from pipeline.answers.ranking import Rank

    return "" if row["best_rank"] is None else str(Rank(row["best_rank"], row["worst_rank"], row["of"]))


def _table(answers: "pl.DataFrame", columns: Columns, *footnotes: str) -> Table:
    from pipeline.report import words

    names, shown = words.telling_names(answers), answers.head(MOST_ANSWERED_ROWS)
    title = "   ".join(f"{heading}: {name}" for heading, name in words.shared_names(answers).items())
    if "best_rank" in answers.columns:
        columns = columns | {"Rank": _rank}
        if (shown["best_rank"] != shown["worst_rank"]).any():
            footnotes += ("A rank such as 2 to 4 means that the deck cannot be told apart from others in that range.",)
    header = [*(words.HEADINGS[name] for name in names), *columns]
    rows = [
        [*(words.name_in(row, name) for name in names), *(cell(row) for cell in columns.values())]
        for row in shown.iter_rows(named=True)
    ]
    if more := answers.height - shown.height:
        footnotes = (f"... and {more:,} more; an export has them all.", *footnotes)
    if shown["has_given"].any():
        footnotes += ("Where a question has a `given`, its figures count only the games in which that holds.",)
    return Table(title, header, rows, left=len(names), footnotes=footnotes)


def _as_json(value: Any) -> Any:
    match value:
        case Table():
            return [dict(zip(value.header, row, strict=True)) for row in value.rows]
        case tuple():
            return [*map(_as_json, value)]
        case Path():
            return str(value)
        case PlannedScenario():
            return asdict(value)
        case RunError():
            return value.to_dict()
    return value.to_dicts() if hasattr(value, "to_dicts") else value
