"""A rough first estimate of a check's played lines, for a page to show while the real pilots train."""

from dataclasses import replace

from pipeline.answers.aims import Aim
from pipeline.answers.check import speed
from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Answerer
from pipeline.answers.check.stages import lines_to_play, measures_a_loop
from pipeline.answers.unread import unread_of
from pipeline.cards.roles.role import MAIN_ATTACKER, STARTER
from pipeline.notes import silenced

_EFFORT, _GAMES = 0.05, 500


def expected(found: Findings) -> dict[str, object]:
    """Tell from the exact lines alone which played figures are likely to follow, so that room can be kept for them."""
    subject, is_dealt = found.subject, found.can_be_played
    can_play = is_dealt and subject.can_pay and subject.knows_costs
    return {
        "speed": can_play or (is_dealt and MAIN_ATTACKER in subject.roles),
        "digging": is_dealt and STARTER in subject.roles,
        "commanders": [card.name for card in subject.deck.commanders if card.cost and can_play],
        "unread": any(card.reading in ("part", "none") or card.lacks for card in subject.deck.in_game if card.count),
        "land_table": can_play and found.line_of("screw") is not None,
    }


def with_early_lines(found: Findings, aim: Aim | None) -> Findings:
    """Return the exact findings with the lines on speed, as briefly trained pilots play them in a few games."""
    aim = None if aim and measures_a_loop(found, aim) else aim
    subject, lines = found.subject, [line for line in lines_to_play(replace(found, aim=aim)) if line.key in speed.KEYS]
    quick = {each: each.changed(effort=min(each.effort, _EFFORT)) for each in {line.question for line in lines}}
    with silenced():
        answerer = Answerer(subject.deck, subject.ruleset, _GAMES, 0)
        played = answerer.answered([replace(line, question=quick[line.question]) for line in lines])
        unread = unread_of(subject.deck, subject.ruleset, quick)
    return replace(found, lines=(*found.lines, *speed.with_the_telling_turns(played)), aim=aim, unread=unread)
