"""The lines on the first turns' plays, by what each seat has to spend on them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, going_first, in_games, line_of, rounded
from pipeline.answers.check.speed import spent_word
from pipeline.answers.check.subject import Subject
from pipeline.answers.figures import counted
from pipeline.cards.deck import Card
from pipeline.cards.roles import acts_on_opponent
from pipeline.cards.text import as_played
from pipeline.language.names import fold, quote
from pipeline.rules.question import AUTO
from pipeline.rules.ruleset import SEATS, Seat

CURVE = "Curve"

_TURNS = (1, 2, 3)
_EFFORT = 0.1
_LIKELY = 0.8
_TOKEN = "token"


def has_a_curve(subject: Subject) -> bool:
    aims_at_it = any(aim.question == "play_the_curve" for aim in subject.ruleset.aims)
    return aims_at_it and subject.knows_costs and subject.can_pay


def drop_lines(subject: Subject) -> Iterator[Line]:
    """For each turn, a card that costs just what the turn gives. A seat that has none asks for the dearest below."""
    copies = _copies_by_cost(subject)
    for turn in _TURNS if has_a_curve(subject) else ():
        income = {seat: subject.income(seat)[turn] for seat in SEATS}
        costs = {seat: max((cost for cost in copies if cost <= income[seat]), default=0) for seat in SEATS}
        if all(costs.values()) and any(costs[seat] == income[seat] for seat in SEATS):
            goals = {seat: f"has({_but(f'cost == {cost}', _answers(subject))})" for seat, cost in costs.items()}
            drops = " / ".join(f"{cost}-drop ({copies[cost]})" for cost in dict.fromkeys(costs.values()))
            keys = {"goal": _by_seat(goals), "from_turn": turn, **subject.mulligan.keys}
            yield line_of(CURVE, "cost", f"A {drops} by turn {turn}", turn, **keys)


def curve_lines(subject: Subject) -> Iterator[Line]:
    """The whole curve, and the same less what turn 1 gives, since many decks are content to pass that turn."""
    if not has_a_curve(subject):
        return
    spending = {seat: _spending(subject, seat) for seat in SEATS}
    later = {seat: amounts[1:] for seat, amounts in spending.items()}
    if all(any(amounts) for amounts in spending.values()):
        yield _curve_line(subject, "curve", "The whole curve by turn 3:", spending)
    if any(amounts[0] for amounts in spending.values()) and all(any(amounts) for amounts in later.values()):
        yield _curve_line(subject, "near_curve", "Nearly: as much as", later)


def curve_verdict(found: Findings) -> Iterator[str]:
    if whole := found.line_of("curve"):
        amounts = _amounts({seat: _spending(found.subject, seat) for seat in SEATS})
        yield f"It curves out by turn 3, with {amounts}, in {in_games(whole)}."


def drop_verdict(found: Findings) -> Iterator[str]:
    """Name the first seat's thinnest drop, unless all are likely."""
    copies, income = _copies_by_cost(found.subject), found.subject.income("first")
    drops = [line for line in found.lines_of("cost") if copies[income[line.turn]] and not found.subject.has_lands]
    if drops[1:] and (line := min(drops, key=lambda line: line.figure.probability)).figure.probability < _LIKELY:
        cost = income[line.turn]
        yield (
            f"It is thinnest at {cost}: with {counted(copies[cost], f'{cost}-drop')}, "
            f"one is there by turn {line.turn} in {rounded(line.figure)} of games{going_first(line)}."
        )


def curve_assumptions(found: Findings) -> Iterator[str]:
    if found.line_of("curve"):
        coin = f", and {found.ruleset.play.coin.name} helps" if found.ruleset.play.coin else ""
        yield (
            f"To curve out is to play that much {spent_word(found.subject)} in all, on as many cards or more, so two "
            f"cheap cards can stand for one{coin}."
        )
    if (found.line_of("curve") or found.line_of("cost")) and _answers(found.subject):
        yield "Spells that wait for the opponent, such as removal, are not counted for the curve."


def _curve_line(subject: Subject, key: str, label: str, spending: Mapping[Seat, Sequence[int]]) -> Line:
    has_tokens = any(_TOKEN in card.tags and card.cost for card in as_played(subject.deck).cards)
    plays = _but("cost >= 1", [*_answers(subject), *[_TOKEN] * has_tokens])
    goals = {
        seat: f"played_cost({plays}) >= {sum(amounts)} and played({plays}) >= {sum(map(bool, amounts))}"
        for seat, amounts in spending.items()
    }
    keys = {"goal": _by_seat(goals), "from_turn": _TURNS[-1], "play": AUTO, "effort": _EFFORT, **subject.mulligan.keys}
    return replace(line_of(CURVE, key, "", _TURNS[-1], **keys), label=f"{label} {_amounts(spending, ' / ')}")


def _spending(subject: Subject, seat: Seat) -> list[int]:
    """Return the most that the deck's costs let each turn spend, which is 0 on turn 1 without a card so cheap."""
    income, sums = subject.income(seat), {0}
    for cost in _copies_by_cost(subject).elements():
        sums |= {each + cost for each in sums if each + cost <= income[_TURNS[-1]]}
    amounts = [max(each for each in sums if each <= income[turn]) for turn in _TURNS]
    return [0, *amounts[1:]] if subject.has_lands else amounts  # players spend turn 1 on a land that enters tapped


def _amounts(spending: Mapping[Seat, Sequence[int]], joint: str = " or ") -> str:
    return joint.join(dict.fromkeys("-".join(str(each) for each in amounts if each) for amounts in spending.values()))


def _copies_by_cost(subject: Subject) -> Counter[int]:
    plays = (card for card in subject.drawn if not _is_an_answer(card, subject))
    return Counter(card.cost.number for card in plays if card.cost and card.cost.number for _ in range(card.count))


def _answers(subject: Subject) -> list[str]:
    most = max(subject.income(seat)[_TURNS[-1]] for seat in SEATS) + 1
    cheap = (card for card in subject.drawn if card.cost and 0 < card.cost.number <= most)
    return [card.name for card in cheap if _is_an_answer(card, subject)]


def _is_an_answer(card: Card, subject: Subject) -> bool:
    is_a_spell = not card.tags.isdisjoint(map(fold, subject.ruleset.play.spent))
    return is_a_spell and acts_on_opponent(card) and subject.is_alone(card)


def _but(selector: str, words: Sequence[str]) -> str:
    return f"{selector} and not ({' or '.join(map(quote, words))})" if words else selector


def _by_seat(goals: Mapping[Seat, str]) -> str:
    first, second = goals.values()
    return first if first == second else f"player == 1 and {first} or player == 2 and {second}"
