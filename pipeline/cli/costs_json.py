"""The table of costs as JSON."""

from typing import Any

from pipeline.answers.costs import CostOdds, CostTable, Figure, Series
from pipeline.answers.costs.assumed import assumed_by
from pipeline.answers.costs.figure import is_simulated
from pipeline.answers.costs.opening import SeatOdds


def as_json(table: CostTable) -> dict[str, Any]:
    return {
        "assumptions": assumed_by(table),
        "left_out": table.left_out,
        "trials": table.trials,
        "sources": table.sources,
        "costs": list(map(_cost, table.costs)),
    }


def _cost(odds: CostOdds) -> dict[str, Any]:
    entry = {
        "cost": str(odds.wanted.cost),
        "cards": list(dict.fromkeys(card.name for card in odds.wanted.cards)),
        **_series(odds.by_cards_seen, "by_cards_seen"),
        "on_curve": {"turn": odds.wanted.turn, "cards_seen": odds.seen_on_curve},
        "parts": [{"part": name, **_series(series, "by_cards_seen")} for name, series in odds.parts.items()],
    }
    if odds.given_lands is not None:
        entry["given_lands"] = {"lands": odds.wanted.amount, **_series(odds.given_lands, "by_cards_seen")}
    if odds.opening:
        entry["opening"] = [_seat(seat, each) for seat, each in odds.opening.items()]
    return entry


def _seat(seat: str, odds: SeatOdds) -> dict[str, Any]:
    on_curve = {"can_cast": odds.can_cast, "given_lands": odds.given_lands}
    figures = {key: _figure(figure) for key, figure in on_curve.items() if figure}
    return {"seat": seat, **_series(odds.by_turn, "by_turn"), **figures}


def _series(series: Series, key: str) -> dict[str, Any]:
    odds = {step: figure.probability for step, figure in series.items()}
    if not is_simulated(series):
        return {"engine": "exact", key: odds}
    intervals = {step: figure.interval for step, figure in series.items() if figure.interval}
    low, high = ({step: ends[end] for step, ends in intervals.items()} for end in (0, 1))
    return {"engine": "simulate", key: odds, "low": low, "high": high}


def _figure(figure: Figure) -> dict[str, Any]:
    if figure.interval is None:
        return {"engine": "exact", "probability": figure.probability}
    low, high = figure.interval
    return {"engine": "simulate", "probability": figure.probability, "low": low, "high": high}
