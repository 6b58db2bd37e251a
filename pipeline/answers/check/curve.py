"""The lines on having a play for each of the first turns, by what each seat has to spend on them.

No rule can tell on turn 3 when a card was drawn, but a miss is an event of one turn. So the whole curve is asked as the
chance of missing it.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, line_of, number
from pipeline.answers.check.subject import Subject
from pipeline.answers.figures import percent
from pipeline.cards.deck import Card
from pipeline.cards.roles.opponent import rules_text, waits_for_a_board
from pipeline.cards.roles.resources import adds_don
from pipeline.language.names import quote
from pipeline.rules.ruleset import SEATS, Seat

_TURNS = (1, 2, 3)


class Drop(NamedTuple):
    """The cards that a turn pays for, and the turn before does not."""

    least: int
    most: int
    copies: int
    selector: str

    @property
    def name(self) -> str:
        return f"{self.most}-drop" if self.least == self.most else f"{self.least}- or {self.most}-drop"


Curve = Mapping[int, Drop]  # by turn


def curve_lines(subject: Subject) -> Iterator[Line]:
    """Yield each drop alone, the whole curve, and the curve without turn 1, which many decks are content to pass."""
    if not _has_a_curve(subject):
        return
    curves, mulligan = {seat: _curve(subject, seat) for seat in SEATS}, subject.mulligan.keys
    for turn in _TURNS:
        drops = {seat: curve[turn] for seat, curve in curves.items() if turn in curve}
        if len(drops) == len(SEATS) and any(curve[turn] != curve.get(turn - 1) for curve in curves.values()):
            names = " / ".join(f"{drop.name} ({drop.copies})" for drop in dict.fromkeys(drops.values()))
            label = f"A {names} by turn {turn}"
            goal = _by_seat({seat: f"has({drop.selector})" for seat, drop in drops.items()})
            yield line_of("Drops", "cost", label, turn, goal=goal, from_turn=turn, **mulligan)
    later: dict[Seat, Curve] = {seat: {t: drop for t, drop in curve.items() if t > 1} for seat, curve in curves.items()}
    for key, asked in (("off_curve", curves), ("off_later_curve", later)):
        if all(asked.values()) and (asked is curves or asked != curves):
            goal = _by_seat({seat: _missing(subject, curve, seat) for seat, curve in asked.items()})
            label = f"Misses a turn of {_in_words(asked, ' / ')}"
            yield line_of("Curve", key, label, _TURNS[-1], goal=goal, from_turn=1, **mulligan)


def curve_verdict(found: Findings) -> Iterator[str]:
    if whole := found.line_of("off_curve"):
        curves = {seat: _curve(found.subject, seat) for seat in SEATS}
        yield f"It has the whole curve by turn 3 (costs {_in_words(curves, ' or ')}) in {_not_missed(whole)}."
    if later := found.line_of("off_later_curve"):
        yield f"Leaving turn 1 aside, it has the curve in {_not_missed(later)}."
    for leader in found.deck.leaders:
        if _sets_the_income(leader):
            yield f"No curve is given, as {leader.name} changes the DON!! of each turn. The played lines count that."
        elif whole and adds_don(leader):
            yield f"That leaves out the DON!! that {leader.name} adds."


def curve_assumptions(found: Findings) -> Iterator[str]:
    if not found.line_of("off_curve"):
        return
    subject, coin = found.subject, found.ruleset.play.coin
    curves = [_curve(subject, seat) for seat in SEATS]
    said = "The curve is one card on each turn"
    if any(drop.least < drop.most for curve in curves for drop in curve.values()):
        said += " that the turn before could not pay for"
    if subject.resource:
        said += f", with enough {subject.resources} drawn"
    yield f"{said}; the table gives the chance to miss it."
    if curves[0] != curves[1]:
        yield "What follows a slash is for going second."
    if coin and _stand_in(subject, curves[1], "second"):
        yield f"With {coin.name}, a spare {curves[1][2].name} can be played on turn 1."
    if _answers(subject):
        yield "Spells that need a card on the board, such as removal, are no drops."


def _has_a_curve(subject: Subject) -> bool:
    aims_at_it = any(aim.question == "play_the_curve" for aim in subject.ruleset.aims)
    return (
        aims_at_it and subject.knows_costs and subject.can_pay and not any(map(_sets_the_income, subject.deck.leaders))
    )


def _sets_the_income(leader: Card) -> bool:
    return "your don!! deck consists of" in rules_text(leader)


def _curve(subject: Subject, seat: Seat) -> Curve:
    """Return each turn's drop. A turn for which the deck has none asks for one more of the turn before, or nothing.

    Where lands pay, turn 1 asks for nothing, since players spend it on one that enters tapped.
    """
    income, answers, curve = subject.income(seat), _answers(subject), dict[int, Drop]()
    plays = [(card.cost.number, card.count) for card in subject.drawn if card.cost and card not in answers]
    for turn in _TURNS[subject.has_lands :]:
        least, most = income[turn - 1] + 1, income[turn]
        if copies := sum(count for cost, count in plays if least <= cost <= most):
            selector = f"cost == {most}" if least == most else f"{least} <= cost <= {most}"
            but = " or ".join(quote(card.name) for card in answers if card.cost and least <= card.cost.number <= most)
            curve[turn] = Drop(least, most, copies, f"{selector} and not ({but})" if but else selector)
        elif turn - 1 in curve and curve[turn - 1].copies > [*curve.values()].count(curve[turn - 1]):
            curve[turn] = curve[turn - 1]
    return curve


def _missing(subject: Subject, curve: Curve, seat: Seat) -> str:
    """Return the rule that holds on a turn whose drop, or the land or ink for it, is not there."""
    misses, stand_in = [], _stand_in(subject, curve, seat)
    for turn, drop in curve.items():
        wanted = sum(each == drop for before, each in curve.items() if before <= turn)
        there = f"count({drop.selector}) >= {wanted}"
        if stand_in and turn == 1:
            there += f" or has({stand_in.selector})"
        elif stand_in and turn == 2:  # the drop of turn 1 was there, or else a card of this turn's went in its place
            first = curve[1].selector
            there = f"count({drop.selector}) >= 2 or has({drop.selector}) and count({first}) > card({first})"
        elif subject.has_lands:
            there += f" and count({quote(subject.resource or '')}) >= {turn}"
        elif subject.resource:
            drops = [each.selector for before, each in curve.items() if before <= turn]
            there = f"has_each({', '.join(drops + [quote(subject.resource)] * turn)})"
        misses.append(f"turn == {turn} and not ({there})")
    return f"({' or '.join(misses)})"


def _stand_in(subject: Subject, curve: Curve, seat: Seat) -> Drop | None:
    """Return turn 2's drop, if a coin lets this seat play it on turn 1."""
    if seat == "first" or not subject.ruleset.play.coin or subject.resource or len(set(curve.values())) < len(_TURNS):
        return None
    return curve[2] if curve[2].most == curve[1].most + 1 else None


def _answers(subject: Subject) -> list[Card]:
    """Return the cheap spells that have nothing to do on an empty board."""
    most = max(subject.income(seat)[_TURNS[-1]] for seat in SEATS)
    cheap = (card for card in subject.drawn if card.cost and 0 < card.cost.number <= most)
    return [card for card in cheap if waits_for_a_board(card, subject.ruleset.play.spent) and subject.is_alone(card)]


def _in_words(curves: Mapping[Seat, Curve], joint: str) -> str:
    return joint.join(dict.fromkeys("-".join(str(drop.most) for drop in each.values()) for each in curves.values()))


def _not_missed(line: Line) -> str:
    first, *second = (percent(1 - number(value), 0) for value in line.values.values())
    return f"{first} of games going first and {second[0]} going second" if second else f"{first} of games"


def _by_seat(goals: Mapping[Seat, str]) -> str:
    first, second = goals.values()
    return first if first == second else f"player == 1 and {first} or player == 2 and {second}"
