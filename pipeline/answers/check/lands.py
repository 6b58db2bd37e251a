"""The lines on what is put down once a turn to pay for the rest: lands, power or ink."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import TRIALS, Line, going_first, line_of, rounded
from pipeline.answers.check.subject import Subject
from pipeline.answers.lands import land_table, screw_and_flood
from pipeline.answers.piloting.pilots import needs_pilot, pilot_for
from pipeline.answers.prepare import prepare
from pipeline.answers.sources.supply import relies_on_lands
from pipeline.cards.text import as_read
from pipeline.language.names import quote

_DROP_TURNS = range(2, 7)
_BRIEF_DROP = 4
# A land table plays tens of thousands of games, which takes minutes for a pilot that weighs more positions than this.
_MOST_POSITIONS_A_GAME = 300
_TOO_SLOW = 'Its games are slow to play, so the advice on lands is left out. "deckodds lands" gives it.'
_TOO_MANY = 3  # cards in a first hand that cannot be ink


def land_lines(subject: Subject) -> Iterator[Line]:
    if not (tag := subject.resource):
        return
    lands, count, mulligan = subject.resources, f"count({quote(tag)})", subject.mulligan.keys
    section = lands.capitalize() if subject.has_lands else "Ink"
    if kept := subject.kept_lands:
        label = f"Keepable first hand: {kept[0]} to {kept[-1]} {lands}"
        keepable = line_of(section, "keepable", label, 0, goal=f"{kept[0]} <= {count} <= {kept[-1]}")
        yield replace(keepable, brief=_relies_on_lands(subject))
    if not subject.has_lands and (others := subject.deck.size - subject.resource_count):
        label = f"{_TOO_MANY} or more not {tag} ({others}) in the first hand"
        goal = f"count(not {quote(tag)}) >= {_TOO_MANY}"
        yield replace(line_of(section, "not_ink", label, 0, goal=goal), brief=others >= _TOO_MANY)
    in_hand = line_of(section, "first_hand", f"{lands.capitalize()} in the first hand", 0, measure=count)
    yield replace(in_hand, brief=False, curve=lands)
    for turn in _DROP_TURNS:
        label, goal = f"{turn} {lands} by turn {turn}", f"{count} >= {turn}"
        drop = line_of(section, "drop", label, turn, goal=goal, from_turn=turn, **mulligan)
        yield replace(drop, brief=_relies_on_lands(subject) and turn == _BRIEF_DROP)
    can_go_wrong = subject.has_tagged_lands and _relies_on_lands(subject)
    for mishap in screw_and_flood(subject.deck, subject.ruleset) if can_go_wrong else ():
        label = f"{mishap.name.capitalize()}: {mishap.words}"
        yield Line(section, mishap.name, label, mishap.question, mishap.question.turns)


def with_land_table(found: Findings) -> Findings:
    """Return the findings with the land table for the deck's aim, if they have that aim's lines and it is quick."""
    has_aim = any(line.key in ("won", "spent") for line in found.lines)
    if not (found.aim and has_aim and found.subject.has_tagged_lands and _relies_on_lands(found.subject)):
        return found
    if needs_pilot(scenario := prepare(found.deck, found.ruleset, found.aim.question, "first", found.seed)):
        pilot = pilot_for(scenario)
        if pilot.positions > _MOST_POSITIONS_A_GAME * pilot.games:
            return replace(found, faults=(*found.faults, _TOO_SLOW))
    # The table sizes its own games, as it does for its own command, unless the caller asked for fewer.
    trials = found.trials if found.trials and found.trials < TRIALS else None
    table = land_table(found.deck, found.ruleset, found.aim.question, trials=trials, seed=found.seed)
    return replace(found, land_table=table)


def land_verdict(found: Findings) -> Iterator[str]:
    subject, screw, flood = found.subject, found.line_of("screw"), found.line_of("flood")
    if screw and flood:
        yield (
            f"With {subject.resource_count} {subject.resources}, before any draw or ramp, it is screwed in "
            f"{rounded(screw.figure)} of games{going_first(screw)}, and floods in {rounded(flood.figure)}."
        )


def _relies_on_lands(subject: Subject) -> bool:
    names = subject.tagged(subject.resource or "")
    lands = (card for card in as_read(subject.deck).cards if card.name in names) if subject.has_lands else ()
    return relies_on_lands(lands, subject.deck)
