"""Finding the best list: small exact searches, Karsten's curve by simulation, and what pairing and one graph save."""

import json
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import deckodds
from benchmarks.alternation import LONG, alternate, cpu_speed
from benchmarks.options import Options
from benchmarks.running import run
from benchmarks.table import Row
from benchmarks.waits import Attempt, wait_row
from pipeline.answers.prepare import prepare
from pipeline.answers.tune.objective import objective_for_question
from pipeline.answers.tune.ranges import read_space
from pipeline.answers.tune.scorer import PartCompiler
from pipeline.answers.tune.scores import ListScores
from pipeline.engines.exact import QUICK_STATES, SharedGraph, solve
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, load_ruleset

Cards = list[dict[str, Any]]

_KEEP = 'mulligans == 0 and not 2 <= count("land") <= 5 or 1 <= mulligans <= 2 and not 2 <= count("land") <= 4'
_DEAREST_FIRST = range(5, 0, -1)
_CURVE: dict[str, Any] = {
    "measure": "played_cost()",
    "turns": 7,
    "play": ['card("land")', *(f"card(cost == {n})" for n in _DEAREST_FIRST)],
    "mulligan": _KEEP,
    "bottom": [*(f'card(cost == {n}) and count(not "land") > 4 - mulligans' for n in _DEAREST_FIRST), 'card("land")'],
}


def _cards(counts: dict[str, int], **keys: Any) -> Cards:
    return [{"name": name, "count": count, **keys} for name, count in counts.items()]


def _curve(lands: int, *drops: int) -> Cards:
    spells = [{"name": f"Drop {n}", "count": count, "cost": str(n)} for n, count in enumerate(drops, start=1)]
    return _cards({"Land": lands}, tags=["land"], provides="C") + spells


_POWER = {"1F": 6, "1T": 6, "1J": 5, "1FT": 8}
_SIGILS: Cards = [{"name": gives, "count": n, "tags": ["power"], "provides": gives} for gives, n in _POWER.items()]
_SIGILS += [{"name": f"Unit {c}", "count": n, "cost": c} for c, n in {"1F": 12, "4TT": 8, "2FJ": 14, "3JJ": 16}.items()]

_EXACT: dict[str, tuple[Cards, str, dict[str, Any] | None, str]] = {
    "the ratios of a combo": (
        _cards({"A": 6, "B": 6, "C": 2, "Rest": 26}),
        "yugioh",
        {
            "goal": 'has_each("A" or "C", "B" or "C") and count("C") <= 1 and count("A") <= 2',
            "turns": 1,
            "from_turn": 1,
        },
        "--vary=A=2..12 --vary=B=2..9 --vary=C=0..9 --vary=Rest=22",
    ),
    "how many lands": (
        _cards({"Land": 20}, tags=["land"]) + _cards({"Spell": 40}),
        "magic",
        {"goal": 'turn == 4 and 4 <= count("land") <= 6', "turns": 4, "bottom": ['card("Spell")']}
        | {"mulligan": 'mulligans < 2 and not 2 <= count("land") <= 5'},
        "--seat=first --vary=Land=16..34 --fill=Spell",
    ),
    "the split of Sigils": (_SIGILS, "eternal_calculator", None, "--seat=first --costs"),
    "the sources for 2CC": (
        _cards({"Good": 10, "Other": 15}, tags=["land"]) + _cards({"Spell": 35}),
        "magic",
        {"goal": 'turn == 4 and count("Good") >= 2', "given": 'count("land") >= 4', "turns": 4, "mulligan": _KEEP}
        | {"bottom": ['card("Spell") and count("Spell") > 4 - mulligans', 'card("Other")', 'card("Good")']},
        "--seat=first --vary=Good=0..25 --fill=Other --reach=93",
    ),
}


def measure(_: Options) -> Iterator[Row]:
    for name, case in _EXACT.items():
        yield wait_row(f"tune, exact: {name}", "5 s, proved", partial(_exact_search, *case))
    yield _one_graph()
    yield _pairing()
    yield wait_row("tune: Karsten's curve from a flat start", "61.78 in 120 s", _flat_start)


def _exact_search(cards: Cards, ruleset: str, question: dict[str, Any] | None, flags: str) -> Attempt:
    found, seconds = _tune(cards, ruleset, question, flags.split())
    return Attempt(f"{seconds:.1f} s for {found['lists_scored']} lists", [(seconds, 5)], found["proved"])


def _flat_start() -> Attempt:
    ranges = ["--vary=Land=15..35", *(f"--vary=Drop {n}=0..20" for n in range(1, 6))]
    found, seconds = _tune(_curve(20, 8, 8, 8, 8, 8), "magic", _CURVE, ranges)
    counts = list(found["best"]["counts"].values())
    again = deckodds.odds(_deck(_curve(*counts)), "magic", trials=4_000_000, seed=1, compare=False, **_CURVE)
    score = sum(result["total"]["mean"] for result in again.to_dict()["results"]) / 2
    measured = f"{score:.3f} in {seconds:.0f} s, with {'/'.join(map(str, counts))}"
    return Attempt(measured, [(seconds, 120)], score >= 61.78)


def _pairing() -> Row:
    """Compare variances, since the games that tell two lists apart grow with the variance of their difference."""
    ruleset, here, there = load_ruleset("magic"), (26, 10), (25, 11)
    deck = deckodds.load_deck(_deck(_curve(26, 2, 10, 10, 7, 5)))
    space = read_space(deck, ruleset, {"Land": [25, 26], "Drop 2": [10, 11]})
    scores = ListScores(objective_for_question(space, ruleset, Question(**_CURVE), SEATS, 0))
    paired = apart = 0.0
    for stream in map(str, range(10)):
        one, other = scores.paired([here, there], here, stream, 16_384).values()
        paired, apart = paired + (one - other).error ** 2, apart + one.error**2 + other.error**2
    gain = apart / paired
    return Row("tune: pairing, for a land against a two-drop", f"{gain:.1f} times fewer games", "5 times", gain >= 5)


def _one_graph() -> Row:
    deck, ruleset = deckodds.load_deck(_deck(_SIGILS)), load_ruleset("eternal")
    question = Question(goal='can_pay("4FTJ")', turns=6, mulligan='not 2 <= count("power") <= 4')
    space = read_space(deck, ruleset, dict.fromkeys(["1F", "1T", "1J"], range(3, 10)))
    objective = objective_for_question(space, ruleset, question, ["first"], 0)
    compiler, points = PartCompiler(objective, objective.parts[0]), list(space.points())
    scenarios = list(map(compiler.scenario, points))
    assert scenarios[0][1]
    graph = SharedGraph(scenarios[0][1], QUICK_STATES)

    def score_on_the_graph(count: int) -> None:
        for scenario, _ in scenarios[:count]:
            graph.score(scenario.counts)

    def solve_each(count: int) -> None:
        for point in points[:count]:
            solve(prepare(space.deck_of(point), ruleset, question, "first"))

    found = alternate(cpu_speed(score_on_the_graph, len(points)), cpu_speed(solve_each, len(points)), rounds=LONG)
    measured = f"{1000 / found.speed:.1f} ms, against {1000 / found.baseline_speed:.0f} ms on its own"
    return found.row("tune: a list on the shared graph", measured)


def _deck(cards: Cards) -> str:
    return f"cards: {json.dumps(cards)}\n"


def _tune(cards: Cards, ruleset: str, question: dict[str, Any] | None, flags: list[str]) -> tuple[Any, float]:
    """Return the command's answer and its time, start-up included, with nothing saved to go on from."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck.yaml").write_text(_deck(cards))
        Path(folder, "question.yaml").write_text(json.dumps(question))
        words = ["tune", f"{folder}/deck.yaml", "--ruleset", ruleset, *flags, "--out", folder, "--json"]
        words += ["--question", f"{folder}/question.yaml"] if question else []
        done = run(*words)
        return json.loads(done.output), done.seconds
