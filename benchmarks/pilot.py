"""How well and how fast the learned pilot plays: against the best on generated decks, and on real lists."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.alternation import Speed, alternate, cpu_speed
from benchmarks.baseline import article_speed
from benchmarks.options import Options
from benchmarks.pilot_decks import Problem, problems
from benchmarks.running import Done, empty_cache, run
from benchmarks.table import Row
from benchmarks.waits import Attempt, seconds_row, wait_row
from pipeline.answers.evaluate import evaluate
from pipeline.answers.piloting.pilots import pilot_for
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.simulate import Dealer, warm_up
from pipeline.language.names import quote
from pipeline.progress import in_threads
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.selectors import cost_number
from pipeline.service.inputs import deck_and_ruleset

_SEED = 20_261_231  # the pilot was developed on seed 1
_PROBLEMS, _GAMES = 200, 400_000
_BY_CHANCE = 4.0  # standard errors, which one of 200 honest pilots passes in about one run of 150
_SINGLETONS = str(Path(__file__).with_name("singletons.yaml"))
_MOST_MEGABYTES = 500
_DEAREST = 7  # the highest cost of a card that a list's goal may name


def measure(options: Options) -> Iterator[Row]:
    baseline, cards = article_speed(options.article_speed), options.cards
    yield _speed(
        "A trained pilot, 99 singletons with over 30 effects",
        *deck_and_ruleset(_SINGLETONS, "magic_commander", {}),
        baseline,
    )
    yield _wait(
        "99 singletons", [_SINGLETONS, "--ruleset=magic_commander", '--goal=played("commander")', "--turns=6"], 25
    )
    yield from _small_and_large()
    for path in map(str, options.decks):
        deck, ruleset = deck_and_ruleset(path, None, {"cards": cards})
        name, question = Path(path).stem, _question(deck, ruleset)
        words = [path, *([f"--cards={cards}"] if cards else []), f"--goal={question.goal}", f"--turns={question.turns}"]
        yield Row(f"{name}: {question.goal} by turn {question.turns}", "")
        yield _wait("  both seats, with mulligans", words, 25 if deck.commanders else 12)
        yield from [_speed("  a trained pilot", deck, ruleset, baseline)] if deck.commanders else []
        yield _ceiling(words)
    yield from _against_the_best()


def _question(deck: Deck, ruleset: Ruleset) -> Question:
    """Ask for the first commander, or else the dearest of the permanents with the most copies, on curve."""
    permanents = {"creature", "planeswalker", "artifact", "enchantment"}
    costs = {card: cost_number(card.cost, ruleset.payment) for card in (*deck.commanders, *deck.cards) if card.cost}
    cards = [card for card in deck.cards if card.tags & permanents and costs.get(card, _DEAREST + 1) <= _DEAREST]
    card = deck.commanders[0] if deck.commanders else max(cards, key=lambda card: (card.count, costs[card]))
    return Question(goal=f"played({quote(card.name)})", turns=max(min(costs[card], 5), 2), play=("auto",))


def _speed(name: str, deck: Deck, ruleset: Ruleset, baseline: Speed) -> Row:
    scenario = prepare(deck, ruleset, _question(deck, ruleset).changed(effort=0.2), "first")
    warm_up([scenario])
    found = alternate(cpu_speed(Dealer(scenario, pilot_for(scenario)).deal, 10_000), baseline, 0.02)
    return found.row(name, f"{found.speed / 1e3:.0f}k games/s, {found.ratio:.3f}x", "0.02x")


def _odds(*words: str) -> Done:
    return run("odds", *words, "--play=auto", "--json")


def _wait(name: str, words: Sequence[str], most_seconds: float) -> Row:
    _odds(*words, "--mulligan=auto", "--effort=0.01", "--trials=1")  # so that the kernels and any card data are cached

    def attempt() -> Attempt:
        with empty_cache(keep_cards=True):
            first, again = _odds(*words, "--mulligan=auto"), _odds(*words, "--mulligan=auto")
        figure = first.seconds_until("So far") or first.seconds
        measured = f"{figure:.1f} s, {first.seconds:.1f} s, {first.megabytes:.0f} MB; again {again.seconds:.1f} s"
        return Attempt(measured, [(figure, 3), (first.seconds, most_seconds)], first.megabytes < _MOST_MEGABYTES)

    return wait_row(f"{name}: first figure, answer", f"3 s, {most_seconds} s, 500 MB", attempt)


def _ceiling(words: Sequence[str]) -> Row:
    [result] = json.loads(_odds(*words, "--seat=first", "--ceiling").output)["results"]
    chance, ceiling = 100 * result["answer"], result["ceiling"]
    bound = "cannot tell" if ceiling is None else f"{100 * ceiling:.1f}%, {100 * ceiling - chance:.1f} points"
    unfinished = result.get("unfinished", 0) / result.get("deals_searched", 1)
    return Row("  first seat, no mulligan: auto, the ceiling", f"{chance:.1f}%, {bound}; {unfinished:.1%} unfinished")


def _small_and_large() -> Iterator[Row]:
    """Time a position that the exact engine does not follow, and a deck at the limit of size."""
    mountain, bolt = {"tags": ["land"], "provides": "R"}, {"cost": "R", "tags": ["instant"], "does": "damage(3)"}
    small = [{"name": "Mountain", "count": 20} | mountain, {"name": "Bolt", "count": 12} | bolt]
    large = [{"name": f"Land {n}", "count": 1, "tags": ["land"], "provides": "WUBRG"[n % 5]} for n in range(400)]
    large += [{"name": f"Spell {n}", "count": 1, "cost": n % 5, "does": f"draw({n % 3})"} for n in range(600)]
    position = ["--goal=damage >= 12", "--start=2", "--hand=3 Bolt, Mountain, 2 blank", "--played=Mountain"]
    with tempfile.TemporaryDirectory() as folder:

        def ask(size: int, cards: list[dict[str, Any]], *words: str) -> Done:
            (path := Path(folder, "deck.yaml")).write_text(json.dumps({"size": size, "cards": cards}))
            with empty_cache():
                return _odds(str(path), "--ruleset=magic", "--seat=first", "--turns=4", *words)

        yield seconds_row("A position with few cards, learned", 2, lambda: ask(60, small, *position).seconds)
        done = ask(1_000, large, '--goal=can_cast("1WUB")', "--mulligan=auto")
        measured = f"{done.seconds:.0f} s, {done.megabytes:.0f} MB"
        yield Row("1,000 different cards", measured, "500 MB", done.megabytes < _MOST_MEGABYTES)


def _against_the_best() -> Iterator[Row]:
    drawn = list(islice(problems(_SEED), _PROBLEMS))
    with empty_cache():
        chances = in_threads([partial(_learned_chance, problem) for problem in drawn])
    gaps = [100 * (problem.best - chance) for problem, chance in zip(drawn, chances, strict=True)]
    near = sum(gap <= 1 for gap in gaps) / len(gaps)
    above = max(-gap / 100 / sqrt(each.best * (1 - each.best) / _GAMES) for gap, each in zip(gaps, drawn, strict=True))
    yield Row(
        f"Below the best on {len(gaps)} generated decks",
        f"median {median(gaps):.2f} points",
        "0.2",
        median(gaps) <= 0.2,
    )
    yield Row("  at most 1 point below", f"{near:.1%}; worst {max(gaps):.2f} points", "95%", near >= 0.95)
    yield Row("  the most above", f"{above:.1f} standard errors", f"{_BY_CHANCE:g}", above <= _BY_CHANCE)
    for family in dict.fromkeys(problem.family for problem in drawn):
        own = [gap for gap, problem in zip(gaps, drawn, strict=True) if problem.family == family]
        yield Row(f"  {family}", f"median {median(own):.2f}, worst {max(own):.2f} points")


def _learned_chance(problem: Problem) -> float:
    """Return the chance under the learned pilot alone, with no help from the exact engine."""
    scenario = prepare(problem.deck, problem.ruleset, problem.question, problem.seat)
    return evaluate(scenario, trials=_GAMES, pilot=pilot_for(scenario)).score
