"""The lines on what is put down once a turn to pay for the rest: lands, power or ink."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, going_first, line_of, rounded
from pipeline.answers.check.subject import Subject
from pipeline.language.names import quote

_DROP_TURNS = range(2, 7)
_BRIEF_DROP = 4
_TOO_MANY = 3  # cards in a first hand that cannot be ink


def land_lines(subject: Subject) -> Iterator[Line]:
    if not (tag := subject.resource):
        return
    lands, count, mulligan = subject.resources, f"count({quote(tag)})", subject.mulligan.keys
    section = lands.capitalize() if subject.has_lands else "Ink"
    if kept := subject.kept_lands:
        label = f"Keepable first hand: {kept[0]} to {kept[-1]} {lands}"
        yield line_of(section, "keepable", label, 0, goal=f"{kept[0]} <= {count} <= {kept[-1]}")
    if not subject.has_lands and (others := subject.deck.size - sum(subject.tagged(tag).values())):
        label = f"{_TOO_MANY} of the {others} not {tag} in the first hand"
        goal = f"count(not {quote(tag)}) >= {_TOO_MANY}"
        yield replace(line_of(section, "not_ink", label, 0, goal=goal), brief=others >= _TOO_MANY)
    in_hand = line_of(section, "first_hand", f"{lands.capitalize()} in the first hand", 0, measure=count)
    yield replace(in_hand, brief=False, curve=lands)
    for turn in _DROP_TURNS:
        label, goal = f"{turn} {lands} by turn {turn}", f"{count} >= {turn}"
        drop = line_of(section, "drop", label, turn, goal=goal, from_turn=turn, **mulligan)
        yield replace(drop, brief=subject.has_lands and turn == _BRIEF_DROP)
    if subject.has_lands:
        yield line_of(
            section, "screw", f"Screw: under 3 {lands} on turn 4", 4, goal=f"{count} < 3", from_turn=4, **mulligan
        )
        yield line_of(section, "flood", f"Flood: 8 {lands} by turn 7", 7, goal=f"{count} >= 8", from_turn=7, **mulligan)


def land_verdict(found: Findings) -> Iterator[str]:
    subject, screw, flood = found.subject, found.line_of("screw"), found.line_of("flood")
    if screw and flood:
        count = sum(subject.tagged(subject.resource or "").values())
        yield (
            f"With {count} {subject.resources}, it is screwed in {rounded(screw.figure)} of games"
            f"{going_first(screw)}, and floods in {rounded(flood.figure)}."
        )
