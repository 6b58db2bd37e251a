"""Check a deck in stages: the lines in which no card is played, its aim, the played lines, and the land table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.answers.aims import Aim, aim_among
from pipeline.answers.check import curve, lands, roles, setup, speed, starters
from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Answerer, Line
from pipeline.answers.check.subject import Subject
from pipeline.answers.piloting.loops import may_loop
from pipeline.answers.piloting.pilots import needs_pilot
from pipeline.answers.prepare import prepare
from pipeline.answers.sources import ColourReport, judge_colours
from pipeline.answers.unread import unread_of
from pipeline.cards.blanks import with_blanks
from pipeline.cards.deck import Deck
from pipeline.cards.missing import lacking
from pipeline.cards.roles.role import STARTER
from pipeline.errors import InputError
from pipeline.notes import silenced
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, resource_tag

LOOPS = (
    "No speed is given: its turns run long and may loop, so the mana that it uses would take minutes to measure and "
    'tell little. "deckodds odds" measures it anyway.'
)

_WHOLE_MANA_BASE = 1 / 3  # as a share of the deck
_NOT_PLAYED, _TOO_FEW_KNOWN = "The cards were not played.", "Too many of them are unknown."


@dataclass(frozen=True)
class CheckRequest:
    """All that decides a check's figures. It names no file, so that any machine can work on it."""

    deck: Deck
    ruleset: Ruleset
    aims: tuple[Question, ...]  # the saved question of each of the ruleset's aims
    play: bool
    trials: int | None  # the games of each simulated line; None lets a slow deck play fewer
    seed: int


def check_deck(request: CheckRequest) -> Iterator[Findings]:
    """Yield all that is known so far, again after each stage."""
    yield (found := deal_lines(request))
    if request.play and found.can_be_played:
        yield from play_lines(with_aim(found, request.aims))


def deal_lines(request: CheckRequest) -> Findings:
    """Return the findings for which no card is played."""
    ruleset, deck = request.ruleset, with_blanks(request.deck)
    has_many_unknown = (padded := _with_unknown_spells_as_blanks(deck, ruleset)) is not deck
    subject = Subject(padded, ruleset)
    if not _can_be_dealt(padded, ruleset):
        return Findings(subject, request.trials, request.seed, ColourReport(ruleset), can_be_played=False)
    answerer = Answerer(padded, ruleset, request.trials, request.seed)
    colours, lines = judge_colours(padded, ruleset), tuple(answerer.answered(_dealt_lines(subject)))
    faults = _first_fault("Some lines are left out.", answerer.faults)
    faults += (f"{_NOT_PLAYED} {_TOO_FEW_KNOWN}",) * has_many_unknown
    return Findings(
        subject, request.trials, request.seed, colours, lines, faults=faults, can_be_played=not has_many_unknown
    )


def with_aim(found: Findings, aims: tuple[Question, ...]) -> Findings:
    """Return the findings with the deck's aim. If that leaves nothing to play, they say why."""
    subject, why_none = found.subject, ""
    try:
        found = replace(found, aim=aim_among(found.deck, found.ruleset, aims))
    except InputError as error:
        why_none = (error.__cause__ if isinstance(error.__cause__, InputError) else error).cause
    if found.aim and measures_a_loop(found, found.aim):
        return replace(found, aim=None, faults=(*found.faults, LOOPS))
    if lines_to_play(found):
        return found
    if fault := next((card.fault for card in (*found.deck.cards, *found.deck.side) if card.fault), None):
        why_none = fault.headline
    elif found.aim and found.aim.question.play is None and found.aim.passed_over:
        reason = found.aim.passed_over[-1].why
        why_none = reason[0].upper() + reason[1:]
    why = why_none or _TOO_FEW_KNOWN * bool(found.deck.blanks and found.deck.data_tags)
    faults = (f"{_NOT_PLAYED} {why}",) * bool(why and subject.knows_costs and subject.can_pay)
    return replace(found, aim=None, faults=found.faults + faults)


def measures_a_loop(found: Findings, aim: Aim) -> bool:
    """Return whether the aim is a measure that the deck may be able to raise without end."""
    if not (aim.question.measure and aim.question.plays_auto and found.can_be_played):
        return False
    with silenced():
        scenario = prepare(found.deck, found.ruleset, aim.question, "first")
    return needs_pilot(scenario) and may_loop(scenario)


def lines_to_play(found: Findings) -> list[Line]:
    """Return the played lines that are to be asked, not yet answered."""
    subject = found.subject
    if not found.can_be_played:
        return []
    aimed = speed.aim_lines(subject, found.aim) if found.aim and STARTER not in subject.roles else ()
    return [*aimed, *speed.commander_lines(subject), *starters.searching_lines(subject)]


def play_lines(found: Findings) -> Iterator[Findings]:
    """Yield the findings with their played lines, and then with the land table if the deck has one."""
    if not (asked := lines_to_play(found)):
        yield found
        return
    answerer = found.answerer()
    played = speed.with_the_telling_turns(answerer.answered(asked))
    lines = starters.without_idle_searches([*found.lines, *played])
    faults = _first_fault("Some played lines are left out." if played else _NOT_PLAYED, answerer.faults)
    unread = unread_of(found.deck, found.ruleset, (line.question for line in lines))
    yield (found := replace(found, lines=tuple(lines), faults=found.faults + faults, unread=unread))
    if (advised := lands.with_land_table(found)) is not found:
        yield advised


def _with_unknown_spells_as_blanks(deck: Deck, ruleset: Ruleset) -> Deck:
    """Take any number of cards with no data for spells, if the known lands already make a whole mana base."""
    lands = sum(card.count for card in deck.cards if ruleset.pays_with_sources and resource_tag(ruleset) in card.tags)
    return with_blanks(deck, most=1) if lands >= _WHOLE_MANA_BASE * deck.size else deck


def _dealt_lines(subject: Subject) -> list[Line]:
    opening = [*setup.start_lines(subject), *lands.land_lines(subject), *curve.curve_lines(subject)]
    named = [*starters.starter_lines(subject), *setup.supporter_lines(subject), *roles.key_card_lines(subject)]
    named += roles.role_lines(subject)
    # Any card of so many copies is of interest where the page can name no card that matters.
    lacks_costs = subject.ruleset.payment is not None and not subject.knows_costs
    is_wanted = not subject.has_lands and (lacks_costs or not any(line.brief for line in named))
    copies = [replace(line, brief=is_wanted) for line in roles.copies_lines(subject)]
    return [*opening, *named, *copies, *setup.prize_lines(subject)]


def _first_fault(lead: str, errors: Sequence[InputError]) -> tuple[str, ...]:
    return tuple(f"{lead} {error.headline}" for error in errors[:1])


def _can_be_dealt(deck: Deck, ruleset: Ruleset) -> bool:
    """Return False if the first deal looks for a type of card and the types are unknown. Raise any other fault."""
    try:
        for seat in SEATS:
            prepare(deck, ruleset, Question(goal="True", turns=0), seat)
    except InputError:
        if ruleset.redeal_until and lacking(deck, "tags"):
            return False
        raise
    return True
