"""The played lines on how fast a deck is: its aim by turn, and its commanders."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.answers.aims import POWERED, SELDOM, Aim, spent_word
from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, going_first, in_games, line_of, number, rounded
from pipeline.answers.check.subject import LAST_TURN, Subject
from pipeline.cards.deck import COMMANDER
from pipeline.cards.roles.role import MAIN_ATTACKER
from pipeline.language.names import quote
from pipeline.rules.question import AUTO
from pipeline.rules.selectors import cost_number

SPEED = "Speed"
KEYS = ("won", "spent", "powered", "aim", "commander")  # of the lines that this file makes

_TURNS_LATE = 2  # for a commander
_COMMANDER_EFFORT = 0.25
_MOST_BLANKS = 0.15  # of a deck; with more, what it spends tells nothing of the deck that it stands for
_MOST_BRIEF = 3  # turns of one question on the one screen


def aim_lines(subject: Subject, aim: Aim) -> Iterator[Line]:
    """Yield a line for each turn. An aim to spend takes the page's mulligan, as the lines on lands and the curve do."""
    question, cards = aim.question.changed(description=""), tuple[str, ...]()
    if question.play is None:
        return
    if question.measure == "played_cost()":
        if subject.deck.blanks > _MOST_BLANKS * subject.deck.size:
            return
        question = question.changed(**{"mulligan": None, "bottom": (), **subject.mulligan.keys})
        section, key, what = SPEED, "spent", f"{spent_word(subject.ruleset)} put to use"
    elif question.goal == "won":
        section, key, what = SPEED, "won", "won"
    elif (aim.attack or question.goal == POWERED) and (role := subject.roles.get(MAIN_ATTACKER)):
        section, key, cards = "Attacker" + ", proposed" * role.is_proposed, "powered", role.names
        what = f"powered for {aim.attack}" if aim.attack else "powered"
    else:
        section, key, what = "Aim", "aim", question.asked
    what = what[0].upper() + what[1:] if key != "aim" else what
    for turn in range(max(question.from_turn, min(1, question.turns)), question.turns + 1):
        # A pilot that aims at a later turn is several points short on this one.
        own = question.changed(turns=min(max(turn, 2), question.turns)) if key == "powered" else question
        yield Line(section, key, f"{what} by turn {turn}", own, turn, cards, curve=what)


def commander_lines(subject: Subject) -> Iterator[Line]:
    commanders = subject.deck.commanders if subject.can_pay else ()
    keys = {"play": AUTO, "soonest": True, "effort": _COMMANDER_EFFORT, **subject.mulligan.keys}
    for card in commanders:
        if card.cost and (turn := max(1, cost_number(card.cost, subject.ruleset.payment))) <= LAST_TURN:
            goal = f"played({quote(card.name if commanders[1:] else COMMANDER)})"
            line = line_of("Commander", "commander", "", turn + _TURNS_LATE, goal=goal, from_turn=1, **keys)
            for by in range(1, turn + _TURNS_LATE + 1):
                label = f"Cast by turn {by}" + ", on curve" * (by == turn)
                brief = by == turn or (abs(by - turn) == 1 and not commanders[1:])
                named = replace(line, label=label, cards=(card.name,), curve=card.name)
                yield replace(named, turn=by, brief=brief, is_on_curve=by == turn)


def with_the_telling_turns(lines: Sequence[Line]) -> list[Line]:
    """Mark an aim's turns for the one screen: those around even odds, or a measure's middle one and its last."""
    lines = [replace(line, brief=False) if _is_idle(line) else line for line in lines]
    turns = [line for line in lines if line.key in ("spent", "won", "powered", "aim")]
    if not turns:
        return list(lines)
    if turns[0].question.measure:
        chosen = [turns[len(turns) // 2], turns[-1]]
    else:
        middle = turns.index(_even_odds(turns) or turns[-1])
        chosen = turns[max(0, min(middle - 1, len(turns) - _MOST_BRIEF)) :][:_MOST_BRIEF]
        chosen = [line for line in chosen if any(map(number, line.values.values()))] or chosen[-1:]
    return [replace(line, brief=line in chosen) if line in turns else line for line in lines]


def speed_verdict(found: Findings) -> Iterator[str]:
    if turns := found.lines_of("won"):
        line = _even_odds(turns) or turns[-1]
        yield f"Against no resistance, it wins by turn {line.turn} in {in_games(line)}."
    if turns := found.lines_of("powered"):
        line = _even_odds(turns[1:]) or turns[-1]
        doubt = " Check that it is the deck's attacker." * (line.figure.probability < SELDOM)
        what = f"in play and p{line.curve[1:]}"
        yield f"{' or '.join(line.cards)} is {what} by turn {line.turn} in {in_games(line)}.{doubt}"
    if (turns := found.lines_of("aim")) and found.aim and turns[-1].question.goal:
        yield f"Its aim, {found.aim.words}, is met by turn {turns[-1].turn} in {in_games(turns[-1])}."
    if turns := found.lines_of("spent"):
        line, subject = turns[-1], found.subject
        plain = sum(subject.income("first")[: line.turn + 1])
        source = f"one {subject.resource} drop a turn gives" if subject.has_lands else "those turns give"
        spent = f"{rounded(line.values['first'])} {spent_word(subject.ruleset)}"
        more = " Ramp, discounts and free plays give the rest, as each card counts its printed cost."
        said = f"It puts {spent} to use by turn {line.turn}{going_first(line)}, where {source} {plain}."
        yield said + more * (round(number(line.values["first"]), 1) > plain)
    for name in dict.fromkeys(line.cards for line in found.lines_of("commander")):
        yield _of_commander([line for line in found.lines_of("commander") if line.cards == name])


def _of_commander(turns: Sequence[Line]) -> str:
    on_curve = next(line for line in turns if line.is_on_curve)
    usual = _even_odds(turns)
    said = f"{on_curve.cards[0]} is cast on curve, by turn {on_curve.turn}, in {in_games(on_curve)}"
    if usual and usual.turn != on_curve.turn:
        return f"{said}, and by turn {usual.turn} in {rounded(usual.figure)}{going_first(usual)}."
    return f"{said}."


def _is_idle(line: Line) -> bool:
    """Return whether it asks for a commander a turn early, in a deck that never has it then."""
    is_early = line.key == "commander" and line.turn < line.question.turns - _TURNS_LATE
    return is_early and not any(map(number, line.values.values()))


def _even_odds(turns: Sequence[Line]) -> Line | None:
    """Return the first turn by which the first seat gets there in half of its games."""
    return next((line for line in turns if number(line.values["first"]) >= 0.5), None)
