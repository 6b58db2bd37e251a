"""`mulligan: best` for any one of many pairs, and how near a learned mulligan comes to the proved best."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from benchmarks.calibration import CPU
from benchmarks.options import Options
from benchmarks.running import empty_cache, in_own_process
from benchmarks.scenarios import RAMP_DECK
from benchmarks.table import Row
from benchmarks.waits import Attempt, wait_row
from pipeline import load_deck
from pipeline.answers.evaluate import evaluate
from pipeline.answers.piloting.pilots import left_to_a_pilot, pilot_for
from pipeline.answers.prepare import prepare
from pipeline.engines.exact import OutOfReach, solve
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import warm_up
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset
from pipeline.rules.scenario import Scenario

_GAMES = 2_000_000  # to score a learned mulligan: within 0.07 points
_LANDS = ' and count("land") >= 3'
_CURVE = """size: 30
cards: [{name: A, count: 6, cost: 1}, {name: B, count: 8, cost: 2}, {name: C, count: 6, cost: 3}]
"""
_BRICK = "size: 60\ncards: [{name: Key, count: 4}, {name: Brick, count: 6}]\n"
_ELVES = """size: 60
cards:
  - {name: Forest, count: 21, tags: [land], provides: G}
  - {name: Elf, count: 8, cost: G, provides: G, tapped: true}
  - {name: Study, count: 4, cost: 1, does: draw(1)}
  - {name: Beast, count: 4, cost: 3G}
"""
_STUDY = """size: 30
cards:
  - {name: Key, count: 2, cost: 9}
  - {name: Lock, count: 2, cost: 9}
  - {name: Study, count: 4, cost: 3, does: draw(2)}
  - {name: Scout, count: 4, cost: 2, does: draw(1)}
"""


class Case(NamedTuple):
    """A question that is asked for the first seat."""

    name: str
    deck: str
    ruleset: str
    question: Question

    def scenario(self) -> Scenario:
        return prepare(load_deck(self.deck), load_ruleset(self.ruleset), self.question, "first")

    def learned(self) -> tuple[Scenario, Pilot]:
        scenario = left_to_a_pilot(self.scenario(), 1, 0)
        with empty_cache():
            return scenario, pilot_for(scenario)


def case(name: str, deck: str, ruleset: str, goal: str, turns: int = 4, **keys: Any) -> Case:
    return Case(name, deck, ruleset, Question.check({"goal": goal, "turns": turns, "mulligan": "best"} | keys, name))


def combos(name: str, ruleset: str, copies: Sequence[Sequence[int]], lands: int = 0, beside: str = "") -> Case:
    """Ask for all the cards of any one combo by turn 4. `copies` holds the count of each card of each combo."""
    names = [[f"{'ABC'[piece]}{number}" for piece in range(len(each))] for number, each in enumerate(copies)]
    cards = [card for each in zip(names, copies, strict=True) for card in zip(*each, strict=True)]
    lines = [f"{{name: {card}, count: {count}}}" for card, count in cards]
    lines += [f"{{name: Land, count: {lands}, tags: [land, power, basic]}}"] * bool(lands)
    goal = " or ".join(" and ".join(f'has("{card}")' for card in each) for each in names)
    deck = f"size: {load_ruleset(ruleset).deck_size}\ncards: [{', '.join(lines)}]\n"
    return case(name, deck, ruleset, f"({goal}){beside}")


def pair_cases() -> list[Case]:
    return [
        combos("Lorcana, 3 pairs of four-ofs", "lorcana", [[4, 4]] * 3),
        combos("Magic, 5 pairs of four-ofs", "magic", [[4, 4]] * 5),
        combos("Commander, 8 pairs of singletons", "magic_commander", [[1, 1]] * 8),
    ]


def wide_cases() -> list[Case]:
    uneven = [[4, 3], [2, 4], [3, 2]] * 2
    return [
        combos("Lorcana, 7 pairs and 3 of 12 cards", "lorcana", [[3, 3]] * 7, 12, _LANDS),
        combos("Magic, 6 uneven pairs and 3 lands", "magic", uneven, 22, _LANDS),
        combos("Magic, 5 pairs and 2 to 4 lands", "magic", [[4, 4]] * 5, 20, ' and 2 <= count("land") <= 4'),
        combos("Magic, 4 triples of four-ofs", "magic", [[4, 4, 4]] * 4),
    ]


def other_cases() -> list[Case]:
    play = ['card("land")', 'card("General")', 'card("Signet")']
    return [
        combos("Hearthstone, 7 pairs of two-ofs", "hearthstone", [[2, 2]] * 7),
        combos("Gods Unchained, 3 pairs of two-ofs", "gods_unchained", [[2, 2]] * 3),
        combos("Eternal, 5 pairs and 3 power", "eternal", [[4, 4]] * 5, 25, _LANDS),
        combos("One Piece, 6 pairs", "one_piece", [[4, 4]] * 6),
        case("Hearthstone, a curve", _CURVE, "hearthstone", "has(cost == 1) and has(cost == 2) and has(cost == 3)", 3),
        case("Lorcana, a card and not another", _BRICK, "lorcana", 'turn == 3 and has("Key") and not has("Brick")', 3),
        case("Commander, a two-colour cost", RAMP_DECK, "magic_commander", 'can_pay("2GU")'),
        case("Hearthstone, cards that draw", _STUDY, "hearthstone", 'has("Key") and has("Lock")', 5, play=["True"]),
        case("Magic, a ramp deck by turn 3", _ELVES, "magic", 'played("Beast") >= 1', 3, play=["True"]),
        case("Commander, played by turn 3", RAMP_DECK, "magic_commander", 'played("General") >= 1', 3, play=play),
    ]


def measure(_: Options) -> Iterator[Row]:
    warm_up([left_to_a_pilot(other_cases()[-1].scenario(), 1, 0)])
    for each in [*pair_cases(), *wide_cases()]:
        yield wait_row(f"best: {each.name}", "5 s, 500 MB", partial(_solving, each), CPU)
    for each in [
        combos("Commander, 14 pairs", "magic_commander", [[1, 1]] * 14),
        combos("Gods Unchained, 7 pairs", "gods_unchained", [[2, 2]] * 7),
    ]:
        yield wait_row(f"A pilot in its place: {each.name}", "10 s, 1 GB", partial(_refusing_and_learning, each), CPU)
    gaps = {each.name: _shortfall(each) for each in [*pair_cases(), *wide_cases(), *other_cases()]}
    for name, gap in gaps.items():
        yield Row(f"  learned: {name}", f"{round(gap, 2) + 0:.2f} points below the best")
    middle, worst = median(gaps.values()), max(gaps.values())
    yield Row(f"Learned mulligans in these {len(gaps)} cases", f"median {middle:.2f}, worst {worst:.2f} points below")


def _solving(each: Case) -> Attempt:
    seconds, megabytes = in_own_process(_solve, each)
    return Attempt(f"{seconds:.1f} s, {megabytes:,.0f} MB", [(seconds, 5)], megabytes < 500)


def _refusing_and_learning(each: Case) -> Attempt:
    (refusal, megabytes), (search, _) = in_own_process(_solve_or_refuse, each), in_own_process(Case.learned, each)
    measured = f"refused in {refusal:.1f} s, {megabytes:,.0f} MB; learned in {search:.1f} s"
    return Attempt(measured, [(refusal + search, 10)], megabytes < 1000)


def _shortfall(each: Case) -> float:
    """Return how many percentage points the learned mulligan scores below the best."""
    scenario, pilot = each.learned()
    found = evaluate(scenario, trials=_GAMES, pilot=pilot)
    return 100 * (evaluate(each.scenario(), "exact").score - found.score)


def _solve(each: Case) -> None:
    solve(each.scenario())


def _solve_or_refuse(each: Case) -> None:
    with suppress(OutOfReach):
        _solve(each)
