"""The result of checking many decks: each deck's own check, and the ranking."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from math import ceil, floor
from pathlib import Path
from typing import Any, Self

from pipeline.answers.check.summary import PILOTS, DeckSummary, in_order
from pipeline.answers.figures import SIMULATED, Figure, Table, counted, percent
from pipeline.answers.ranking import DeckFigure, DeckRow, LeftOut, Metric, ranked, ranks_by
from pipeline.answers.seed_spread import PilotScore, pool_pilots
from pipeline.errors import RunError, listing
from pipeline.notes import Note
from pipeline.service.result import Result, page_path
from pipeline.store.checks import StoredCheck

# A terminal has room for a few figures beside the one that it ranks by. It takes the first of these that there are.
_BRIEF = ("read", "screw", "flood", "keepable", "mulligan", "starter", "with_extender", "hand_trap", "off_curve")
_MOST_BRIEF, _MOST_NAMED = 4, 6


@dataclass(frozen=True)
class RankedChecks(Result):
    metrics: tuple[Metric, ...]
    rows: tuple[DeckRow, ...]  # in the order in which the decks were named
    left_out: tuple[LeftOut, ...]
    folder: Path
    command: str
    checked: int  # the decks that this run worked on; the others were stored
    assumptions: tuple[str, ...]
    notes: tuple[Note, ...]
    _checks: Mapping[str, tuple[str, StoredCheck]] = field(repr=False)  # by name, each with its id
    _scores: Mapping[str, Mapping[str, Sequence[PilotScore]]] = field(repr=False)  # by metric and deck

    @classmethod
    def of(
        cls,
        checks: Mapping[str, tuple[str, StoredCheck]],
        left_out: Sequence[LeftOut],
        folder: Path,
        command: str,
        notes: Sequence[Note],
        checked: int,
    ) -> Self:
        summaries = {name: DeckSummary.from_content(check.summary) for name, (_, check) in checks.items()}
        rulesets = {name: check.answer["ruleset"] for name, (_, check) in checks.items()}
        metrics = {metric.key: metric for summary in summaries.values() for metric in summary.metrics}
        scores = defaultdict[str, dict[str, Sequence[PilotScore]]](dict)
        for name, summary in summaries.items():
            for key, of_pilots in summary.scores.items():
                scores[key][name] = of_pilots
        pooled = _pooled(scores, rulesets)
        rows = [
            DeckRow(name, rulesets[name], {**summary.figures, **pooled[name]}, _remark(summary, checks[name][1]))
            for name, summary in summaries.items()
        ]
        columns = tuple(in_order(metrics.values()))
        said = _assumptions(bool(scores))
        return cls(columns, tuple(rows), tuple(left_out), folder, command, checked, said, (*notes,), checks, scores)

    @property
    def decks(self) -> dict[str, dict[str, Any]]:
        """Each deck's own check by its name, as `Check.to_dict` gives it."""
        return {name: check.answer for name, (_, check) in self._checks.items()}

    def tables(self) -> list[Table]:
        """Return a ranking for each ruleset, or several where its decks have different aims."""
        return [_table(metric, rows, self.metrics, self._footnotes(rows)) for metric, rows in self._rankings()]

    def figure_rows(self) -> Iterator[dict[str, Any]]:
        """Yield each figure of each deck, with the best and the worst rank that the deck could have by it."""
        for metric in self.metrics:
            for row, rank in zip(self.rows, ranks_by(metric, self.rows), strict=True):
                if rank:
                    about = {"deck": row.name, "ruleset": row.group, "check_id": self._checks[row.name][0]}
                    ranks = {"best_rank": rank.best, "worst_rank": rank.worst}
                    yield about | {"figure": metric.key, **row.figures[metric.key]._asdict(), **ranks}

    def write_html(self, path: str | Path) -> None:
        """Write one page, which needs no network, with the ranking and every deck's own page."""
        from pipeline.report.many_decks import write_decks_page

        pages = {name: check.page for name, (_, check) in self._checks.items()}
        notes = [note for note in self.notes if not (note.options or _is_of_left_out(note, self.left_out))]
        write_decks_page(
            page_path(path), self.metrics, self.rows, pages, self.left_out, self._scores, self.command, notes
        )

    def require_every_deck(self) -> None:
        """Raise if any list was left out."""
        if names := [deck.name for deck in self.left_out]:
            were = "was" if len(names) == 1 else "were"
            remedy = "The rest are done." if self.rows else "No deck was checked."
            raise RunError(f"{counted(len(names), 'list')} {were} left out: {listing(names, 5)}.", remedy)

    def _footnotes(self, rows: Sequence[DeckRow]) -> Iterator[str]:
        """Yield why some of these decks have another aim than their game's first, and which have warnings."""
        checks = {row.name: self._checks[row.name][1] for row in rows}
        reasons = {name: check.summary["why_this_aim"] for name, check in checks.items()}
        for reason in dict.fromkeys(filter(None, reasons.values())):
            yield f"{listing((name for name in reasons if reasons[name] == reason), _MOST_NAMED)}: {reason}"
        warned = [(name, check.answer["warnings"]) for name, check in checks.items() if check.answer["warnings"]]
        yield from (f"{name}: {' '.join(warnings)}" for name, warnings in warned[:_MOST_NAMED])
        if more := len(warned[_MOST_NAMED:]):
            yield f"The page has the warnings of {counted(more, 'more deck')}."

    def _rankings(self) -> Iterator[tuple[Metric | None, list[DeckRow]]]:
        """Yield the decks of each ruleset that share their first figure, with that figure."""
        groups = defaultdict[tuple[str, Metric | None], list[DeckRow]](list)
        for row in self.rows:
            own = (metric for metric in self.metrics if metric.key in row.figures and metric.better != "neither")
            groups[row.group, next(own, None)].append(row)
        places: dict[Metric | None, int] = {metric: place for place, metric in enumerate(self.metrics)}
        for ruleset, metric in sorted(groups, key=lambda key: (key[0], places.get(key[1], len(places)))):
            yield metric, groups[ruleset, metric]

    def _content(self) -> dict[str, Any]:
        return {
            "decks": [answer | {"deck": name} for name, answer in self.decks.items()],
            "left_out": [{"deck": deck.name, "cause": deck.cause} for deck in self.left_out],
            "figures": [asdict(metric) for metric in self.metrics],
            "ranking": list(self.figure_rows()),
            "folder": str(self.folder),
        }

    def _rows(self) -> Iterator[dict[str, Any]]:
        return self.figure_rows()


def _pooled(
    scores: Mapping[str, Mapping[str, Sequence[PilotScore]]], rulesets: Mapping[str, str]
) -> dict[str, dict[str, DeckFigure]]:
    """Return each deck's played figures. The decks of one ruleset lend each other their spread between seeds."""
    figures: dict[str, dict[str, DeckFigure]] = {name: {} for name in rulesets}
    for key, by_deck in scores.items():
        for ruleset in {rulesets[name] for name in by_deck}:
            names = [name for name in by_deck if rulesets[name] == ruleset]
            for name, pooled in zip(names, pool_pilots([by_deck[name] for name in names]), strict=True):
                figures[name] |= {key: pooled.figure} if pooled else {}
    return figures


def _remark(summary: DeckSummary, check: StoredCheck) -> str:
    warnings = len(check.answer["warnings"])
    said = [summary.why_this_aim, summary.remark, f"Its page has {counted(warnings, 'warning')}." * bool(warnings)]
    return " ".join(filter(None, said))


def _is_of_left_out(note: Note, left_out: Sequence[LeftOut]) -> bool:
    return any(note.text.endswith(deck.cause) for deck in left_out)


def _assumptions(is_played: bool) -> tuple[str, ...]:
    ranks = (
        "Figures are for going first. A rank such as 3 to 9 means that the decks in that range cannot be told apart."
    )
    played = (
        f"Figures with {SIMULATED} are the mean of {PILOTS} pilots that were trained apart, and their 95% intervals "
        "include the spread between those. Play is against no opponent, and good but not the best, so a deck with "
        "unread cards or long combos may be faster than it ranks."
    )
    return (ranks, played) if is_played else (ranks,)


def _table(lead: Metric | None, rows: Sequence[DeckRow], metrics: Sequence[Metric], footnotes: Iterable[str]) -> Table:
    title = f"{rows[0].group}: {counted(len(rows), 'deck')}"
    if lead is None:
        columns = {"Deck": [row.name for row in rows], "": [row.remark for row in rows]}
        return Table.of(f"{title} with no figure to rank by", columns, ends_in_words=True, footnotes=[*footnotes])
    by_rank = ranked(lead, rows)
    columns = {"Rank": [str(rank) for _, rank in by_rank], "Deck": [row.name for row, _ in by_rank]}
    brief = [key for key in _BRIEF if key != lead.key and any(key in row.figures for row in rows)][:_MOST_BRIEF]
    for metric in (lead, *(each for each in metrics if each.key in brief)):
        figures = (row.figures.get(metric.key) for row, _ in by_rank)
        columns[metric.heading] = [_shown(figure, metric) if figure else "" for figure in figures]
    return Table.of(title, columns, left=2, footnotes=[f"{lead.heading}: {lead.explanation}", *footnotes])


def _shown(figure: DeckFigure, metric: Metric) -> str:
    value, low, high = figure
    if metric.unit == "share":
        return percent(value, 1) if low is None or high is None else str(Figure(value, (low, high)))
    digits = 2 if abs(value) < 20 else 1
    if low is None or high is None:
        return f"{value:.{digits}f}"
    scale = 10**digits  # the ends are rounded outwards, so that no interval looks narrower than it is
    ends = f"{floor(low * scale) / scale:.{digits}f} to {ceil(high * scale) / scale:.{digits}f}"
    return f"{SIMULATED}{value:.{digits}f} ({ends})"
