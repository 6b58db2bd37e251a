"""A check's figures as data, in the shapes that a chart needs."""

from typing import Any

from pipeline.answers.check import speed
from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, Value, is_simulated, shown
from pipeline.answers.figures import Figure


def line_content(line: Line) -> dict[str, Any]:
    results = [{"seat": seat, **value_content(value), "text": shown(value)} for seat, value in line.values.items()]
    about = {"section": line.section, "key": line.key, "label": line.label, "cards": [*line.cards], "turn": line.turn}
    asked = {"question": line.question.model_dump(mode="json", exclude_defaults=True), "command": line.command}
    games = {"trials": line.trials if any(map(is_simulated, line.values.values())) else None}
    return about | {"played": line.played, "brief": line.brief} | asked | games | {"results": results}


def value_content(value: Value) -> dict[str, Any]:
    engine = {"engine": "simulate" if is_simulated(value) else "exact"}
    if isinstance(value, Figure):
        ends = dict(zip(("low", "high"), value.interval or (), strict=False))
        return engine | {"probability": value.probability} | ends
    return engine | {"mean": value.mean} | ({"low": value.low, "high": value.high} if is_simulated(value) else {})


def charts_content(found: Findings) -> dict[str, Any]:
    on_speed = {(line.key, line.curve): line for line in found.lines if line.key in speed.KEYS}
    key_cards = [_series(line) | {"cards": [line.curve]} for line in found.lines_of("key_card")]
    return {
        "aim": found.aim.content() if found.aim else None,
        "speed": [_series(line) for line in on_speed.values()],
        "lands": _lands(found),
        "colours": found.colours.content() if found.ruleset.pays_with_sources else None,
        "short_colours": [*found.colours.short],
        "roles": _roles(found),
        "key_cards": key_cards,
        "curve": _curve(found),
    }


def _series(line: Line) -> dict[str, Any]:
    unit = "mean" if line.question.measure else "probability"
    return {"key": line.key, "name": line.curve, "cards": [*line.cards], "unit": unit, "points": _by_turn(line)}


def _by_turn(line: Line) -> list[dict[str, Any]]:
    turns = ((seat, turn, value) for seat, each in line.seats.items() for turn, value in each.by_turn.items())
    return [{"seat": seat, "turn": turn, **value_content(value)} for seat, turn, value in turns]


def _points(found: Findings, key: str) -> list[dict[str, Any]]:
    """Return the figures of the lines of one sort, each on its own turn."""
    return [point for line in found.lines_of(key) for point in _by_turn(line) if point["turn"] == line.turn]


def _lands(found: Findings) -> dict[str, Any] | None:
    subject, in_hand = found.subject, found.line_of("first_hand")
    if not (subject.resource and in_hand):
        return None
    kept = subject.kept_lands
    first_hand = [
        {"count": count, "probability": chance, "kept": count in kept if kept else None}
        for count, chance in in_hand.seats["first"].distribution.items()
    ]
    about = {"tag": subject.resource, "count": subject.resource_count}
    figures = {"drops": _points(found, "drop"), "screw": _points(found, "screw"), "flood": _points(found, "flood")}
    table = found.land_table.content() if found.land_table else None
    return about | {"first_hand": first_hand, **figures, "table": table}


def _roles(found: Findings) -> list[dict[str, Any]]:
    drawn = {line.curve: _by_turn(line) for line in found.lines if line.key in ("role", "tag", "supporter")}
    drawn |= {key.replace("_", " "): _points(found, key) for key in ("starter", "hand_trap", "brick")}
    roles = {word: role.content() for word, role in found.subject.roles.items()}
    for line in found.lines_of("tag"):
        about = {"names": [*line.cards], "copies": sum(found.subject.tagged(line.curve).values())}
        roles[line.curve] = about | {"is_proposed": False, "basis": "tagged", "meaning": None, "unknown": []}
    return [{"role": word, **content, "points": drawn.get(word, [])} for word, content in roles.items()]


def _curve(found: Findings) -> dict[str, Any] | None:
    if not found.line_of("off_curve"):
        return None
    kept = {"whole": _not_missed(found.lines_of("off_curve")), "later": _not_missed(found.lines_of("off_later_curve"))}
    return {"drops": _points(found, "cost")} | kept


def _not_missed(lines: list[Line]) -> list[dict[str, Any]]:
    """Return, for each turn, the chance that no turn up to it was missed."""
    others = {"probability": "probability", "low": "high", "high": "low"}
    points = (point for line in lines for point in _by_turn(line))
    return [each | {key: 1 - each[other] for key, other in others.items() if other in each} for each in points]
