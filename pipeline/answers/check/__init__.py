"""The questions that a player of a game would ask of any deck, and their answers.

Which are asked follows from the ruleset's data and the deck's roles. Each file here has one topic's lines and verdict.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.answers.aims import Aim, aim_of
from pipeline.answers.check import curve, lands, roles, setup, speed, starters
from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Answerer, Line
from pipeline.answers.check.subject import Subject
from pipeline.answers.costs import AUTO_TRIALS as TRIALS
from pipeline.answers.prepare import prepare
from pipeline.answers.sources import ColourReport, judge_colours
from pipeline.answers.unread import unread_of
from pipeline.cards.blanks import with_blanks
from pipeline.cards.deck import Deck
from pipeline.cards.missing import lacking
from pipeline.cards.roles.role import STARTER
from pipeline.errors import InputError
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, resource_tag

__all__ = ["TRIALS", "Findings", "check_deck", "conclusions"]

_ALL_ITS_LANDS = 1 / 3  # of a deck
_NOT_PLAYED, _TOO_FEW_KNOWN = "The cards were not played.", "Too many of them are unknown."


def check_deck(
    deck: Deck, ruleset: Ruleset, play: bool, trials: int, seed: int, config_dir: Path | None = None
) -> Iterator[Findings]:
    """Yield all that is known so far, again after each stage. The first has all in which no card is played."""
    deck = with_blanks(deck)
    is_patchy = (wider := _with_its_lands_known(deck, ruleset)) is not deck
    subject = Subject(deck := wider, ruleset)
    if not _can_be_dealt(deck, ruleset):
        yield Findings(subject, trials, ColourReport(ruleset))
        return
    answerer = Answerer(deck, ruleset, trials, seed)
    found = Findings(subject, trials, judge_colours(deck, ruleset), tuple(answerer.answered(_dealt(subject))))
    faults = _faults("Some lines are left out.", answerer.faults) + (f"{_NOT_PLAYED} {_TOO_FEW_KNOWN}",) * is_patchy
    yield (found := replace(found, faults=faults, can_be_played=not is_patchy))
    if not play or is_patchy:
        return
    answerer, (aim, why_none) = Answerer(deck, ruleset, trials, seed), _aim(subject, config_dir)
    if not (asked := _played(subject, aim)):
        if subject.knows_costs and subject.can_pay and (why_none or (deck.blanks and deck.data_tags)):
            yield replace(found, faults=(*found.faults, f"{_NOT_PLAYED} {why_none or _TOO_FEW_KNOWN}"))
        return
    played = speed.with_the_telling_turns(answerer.answered(asked))
    lines = starters.without_idle_searches([*found.lines, *played])
    faults = _faults("Some played lines are left out." if played else _NOT_PLAYED, answerer.faults)
    unread = unread_of(deck, ruleset, (line.question for line in lines))
    yield (found := replace(found, lines=tuple(lines), aim=aim, faults=found.faults + faults, unread=unread))
    # The land table sizes its own games, as it does for its own command, unless the caller asked for fewer.
    if table := lands.land_advice(found, trials if trials < TRIALS else None, seed):
        yield replace(found, land_table=table)


def conclusions(found: Findings, played: bool) -> list[str]:
    """Return the verdict on the played lines, or on those in which nothing is played."""
    if played:
        advice = [found.land_table.advice] if found.land_table else []
        return [*speed.speed_verdict(found), *starters.searching_verdict(found), *advice]
    opening = (*setup.setup_verdict(found), *starters.starter_verdict(found), *lands.land_verdict(found))
    return [*opening, *(found.colours.verdict if found.colours.colours else ()), *curve.curve_verdict(found)]


def _with_its_lands_known(deck: Deck, ruleset: Ruleset) -> Deck:
    """Where the known lands already make a whole mana base, many cards with no data can be taken for spells."""
    lands = sum(card.count for card in deck.cards if ruleset.pays_with_sources and resource_tag(ruleset) in card.tags)
    return with_blanks(deck, most=1) if lands >= _ALL_ITS_LANDS * deck.size else deck


def _dealt(subject: Subject) -> list[Line]:
    opening = [*setup.start_lines(subject), *lands.land_lines(subject), *curve.curve_lines(subject)]
    named = [*starters.starter_lines(subject), *setup.supporter_lines(subject), *roles.key_card_lines(subject)]
    named += roles.role_lines(subject)
    # Any card of so many copies is of interest where the page can name no card that matters.
    lacks_costs = subject.ruleset.payment is not None and not subject.knows_costs
    is_wanted = not subject.has_lands and (lacks_costs or not any(line.brief for line in named))
    copies = [replace(line, brief=is_wanted) for line in roles.copies_lines(subject)]
    return [*opening, *named, *copies, *setup.prize_lines(subject)]


def _played(subject: Subject, aim: Aim | None) -> list[Line]:
    aimed = speed.aim_lines(subject, aim) if aim and STARTER not in subject.roles else ()
    return [*aimed, *speed.commander_lines(subject), *starters.searching_lines(subject)]


def _aim(subject: Subject, config_dir: Path | None) -> tuple[Aim | None, str]:
    """Return the deck's aim, or None with a sentence on why none fits."""
    try:
        return aim_of(subject.deck, subject.ruleset, config_dir), ""
    except InputError as error:
        return None, (error.__cause__ if isinstance(error.__cause__, InputError) else error).cause


def _faults(lead: str, errors: Sequence[InputError]) -> tuple[str, ...]:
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
