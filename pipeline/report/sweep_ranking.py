"""A sweep's answers as a ranking, with a row for each list and a column for each question and seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from pipeline.answers.figures import counted
from pipeline.answers.ranking import DeckFigure, DeckRow, Metric, ranks_by
from pipeline.report import words
from pipeline.report.dashboard.provenance import QuestionText, questions_of
from pipeline.report.ranking import ranking_content
from pipeline.store import Results
from pipeline.store.mean_turns import FIGURE, mean_turns, rising_goals, soonest_goals

# Every list is compared with every other, and a page holds all of the ranking. A larger grid is not ranked.
MOST_LISTS, MOST_ANSWERS = 2_000, 20_000

_FEWEST_TURNS = 3  # With fewer, the mean turn says little that the odds do not.
_SPEED = "Speed"

_LIST = ["ruleset", "deck", "variant"]
_COLUMN = ["question", "policy", "play", "seat", "turn", "is_measure", "must_last"]
_READ = Metric(
    "read", "Cards read", "Reading", "share", "higher", "The share of the deck’s cards that are read in full."
)


@dataclass(frozen=True)
class SweepRanking:
    metrics: list[Metric]
    rows: list[DeckRow]
    positions: list[dict[str, int]]  # for each row, the position in the grid of its answer to each metric
    ranked_by: dict[int, str]  # for each position, the key of the metric that gives its rank
    has_two_topics: bool  # False if the columns are only the seats of one question

    def ranks(self) -> pl.DataFrame | None:
        """Return each answer's position, best_rank, worst_rank and of, or None if no answer has a rival."""
        rows = [
            (own[metric.key], *rank)
            for metric in self.metrics
            for own, rank in zip(self.positions, ranks_by(metric, self.rows), strict=True)
            if rank and metric.key in own and self.ranked_by[own[metric.key]] == metric.key
        ]
        ranks = pl.DataFrame(rows, dict.fromkeys(["position", "best_rank", "worst_rank", "of"], pl.Int64), orient="row")
        return ranks.sort("position") if (ranks["of"] > 1).any() else None

    def content(self) -> dict[str, Any]:
        return ranking_content(self.metrics, self.rows) | {"positions": self.positions}


def ranking_of(results: Results, answers: pl.DataFrame) -> SweepRanking | None:
    """Return the ranking of a grid that has several decks. Each variant of a deck is a list of its own."""
    if answers["deck"].n_unique() < 2 or answers.height > MOST_ANSWERS or answers.n_unique(_LIST) > MOST_LISTS:
        return None
    scenarios = results.scenarios()
    answers = answers.drop("assumptions").join(
        scenarios.select("position", "share_read", "unread", "lacks"), on="position", maintain_order="left"
    )
    columns = answers.unique(_COLUMN, keep="first", maintain_order=True)
    asked = questions_of(scenarios.join(columns, on="position", how="semi"))
    names = [name for name in ("policy", "play", "seat") if name in words.telling_names(answers)]
    soonest = set(soonest_goals(results)["position"])
    is_soonest, is_long = (
        pl.col("position").is_in(soonest),
        pl.col("last_turn") - pl.col("first_turn") + 1 >= _FEWEST_TURNS,
    )
    goals = rising_goals(results).filter(is_soonest | is_long)
    means = {
        key: DeckFigure(*figure) for key, *figure in mean_turns(results, goals).select("scenario_id", *FIGURE).rows()
    }
    metrics = [_metric(column, names, asked[column["position"]]) for column in columns.iter_rows(named=True)]
    metrics.sort(key=lambda metric: metric.group)
    timed = answers.join(goals, on="position", how="semi").sort(~is_soonest, "position")
    speeds = [_speed(column, names) for column in timed.unique(_COLUMN, keep="first", maintain_order=True).to_dicts()]
    lists = [each.to_dicts() for each in answers.partition_by(_LIST)]
    topics = (
        columns.n_unique([name for name in _COLUMN if name != "seat"]) + len(speeds) + answers["share_read"].count()
    )
    return SweepRanking(
        [*speeds, *metrics, _READ] if soonest else [*metrics, *speeds, _READ],
        [_deck_row(each, means) for each in lists],
        [{key(answer): answer["position"] for answer in each for key in (_key, _speed_key)} for each in lists],
        {row["position"]: (_speed_key if row["position"] in soonest else _key)(row) for each in lists for row in each},
        topics > 1,
    )


def _key(answer: words.Row) -> str:
    """Return the key of an answer's column, which stands in the page's address."""
    kind = "total" if answer["is_measure"] else "on" if answer["must_last"] else "by"
    return "/".join(
        [*(str(answer[name]) for name in ("question", "policy", "play", "seat")), f"{kind}{answer['turn']}"]
    )


def _speed_key(answer: words.Row) -> str:
    return f"{_key(answer)}/mean"


def _speed(answer: words.Row, names: Sequence[str]) -> Metric:
    heading = ", ".join([f"mean turn of {answer['question']}", *(words.label(answer, [name]) for name in names)])
    explanation = f"A game that has not met the goal by turn {answer['turn']} counts as turn {answer['turn'] + 1}."
    return Metric(_speed_key(answer), heading, _SPEED, "number", "lower", explanation)


def _metric(answer: words.Row, names: Sequence[str], asked: QuestionText) -> Metric:
    when = ", total to" if answer["is_measure"] else " on" if answer["must_last"] else " by"
    what = f"{answer['question']}{when} turn {answer['turn']}"
    heading = ", ".join([what, *(words.label(answer, [name]) for name in names)])
    if answer["is_measure"]:
        return Metric(_key(answer), heading, "Totals", "number", "higher", asked.sentence)
    return Metric(_key(answer), heading, "Odds", "share", "higher", asked.sentence)


def _deck_row(answers: list[dict[str, Any]], means: dict[str, DeckFigure]) -> DeckRow:
    figures = {
        _key(each): DeckFigure(each["odds"], *((each["low"], each["high"]) if each["exact"] is None else ()))
        for each in answers
        if each["odds"] is not None
    }
    figures |= {_speed_key(each): means[each["scenario_id"]] for each in answers if each["scenario_id"] in means}
    if shares := [each["share_read"] for each in answers if each["share_read"] is not None]:
        figures[_READ.key] = DeckFigure(min(shares))
    unread, lacking = ({name for each in answers for name in each[column]} for column in ("unread", "lacks"))
    remarks = [f"{counted(len(unread), 'card')} not read in full"] * bool(unread)
    remarks += [f"has no {', '.join(sorted(lacking))}"] * bool(lacking)
    first = answers[0]
    name = first["deck"] + f", with {first['variant']}" * bool(first["variant"])
    return DeckRow(name, first["ruleset"], figures, "; ".join(remarks))
