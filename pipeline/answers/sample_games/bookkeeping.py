"""Leave out of a sample game the events that are only the bookkeeping of a card's reading."""

from collections.abc import Sequence

from pipeline.answers.sample_games.piles import Piles
from pipeline.engines.log import LogEvent, What
from pipeline.engines.policy import NO_CARD
from pipeline.rules.play import Instructions

_OF_A_CARD = (What.MOVED, What.CHOSE, What.TAPPED, What.UNTAPPED, What.COUNTERS, What.PUMPED, What.TRANSFORMED)
_NAME_THE_CHOSEN = (What.MOVED, What.TAPPED, What.UNTAPPED)


def worth_telling(piles: Piles, events: Sequence[LogEvent], does: Instructions) -> list[LogEvent]:
    """Return the events that a player would see. `does` are the steps that they come from."""
    verbs = {step.verb for step in does}
    # A dredged card's return to the hand goes without saying.
    events = [event for at, event in enumerate(events) if not at or events[at - 1].what != What.DREDGED]
    return [event for at, event in enumerate(events) if not _is_silent(piles, event, events[at + 1 :], verbs)]


def _is_silent(piles: Piles, event: LogEvent, later: Sequence[LogEvent], verbs: set[str]) -> bool:
    if event.what in _OF_A_CARD and event.kind != NO_CARD and piles.is_note(event):
        return True
    again = {each.what for each in later if each.row == event.row and each.kind == event.kind}
    match event.what:
        case What.COUNTERS:
            return not event.detail or event.what in again
        case What.PUMPED:  # a keyword or a mark that is granted is logged in the same way
            return event.what in again or not verbs & {"pump", "animate"}
        case What.MOVED if event.detail and event.to in ("top", "seen"):  # the player does not see it
            return True
        case What.MOVED:
            return _is_on_its_way(piles, event, later)
        case What.CHOSE:
            return any(what in again for what in _NAME_THE_CHOSEN)
        case What.NUMBER if "roll" not in verbs:  # an answer of yes or no shows in what follows it
            return event.detail == 1 or (event.detail == 0 and bool(later))
    return False


def _is_on_its_way(piles: Piles, move: LogEvent, later: Sequence[LogEvent]) -> bool:
    """Return whether the very next event takes the card further, and tells all that a player sees of the two."""
    if not later or (then := later[0]).row != move.row:
        return False
    if (move.source, move.to) == ("play", "hand"):
        return (then.source, then.to) == ("hand", "play")
    has_bench = bool(piles.scenario.play and piles.scenario.play.bench)
    return has_bench and (move.source, move.to) == ("hand", "play") and then.what in (What.EVOLVED, What.ATTACHED)
