"""The odds of paying costs: against icepool, as a whole command, with the order of play, and in a check."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.alternation import Speed, alternate, cpu_speed
from benchmarks.calibration import CPU
from benchmarks.options import Options
from benchmarks.running import empty_cache, run
from benchmarks.table import Row
from benchmarks.waits import Attempt, fresh_command_row, seconds_of, seconds_row, wait_row
from pipeline.answers.costs import TRIALS
from pipeline.answers.costs.odds import FEWEST_SEEN, MOST_SEEN, Asker, PlainDeal
from pipeline.answers.prepare import prepare
from pipeline.answers.sources import judge_colours
from pipeline.cards.deck import Card, Deck
from pipeline.cards.load import load_deck
from pipeline.engines.simulate import Dealer
from pipeline.language.cost import Cost
from pipeline.rules.question import load_question
from pipeline.rules.ruleset import load_ruleset
from pipeline.service.check import check

SIZE = 75
SOURCES = {
    "6FFTTJJ": {"1F": 3, "1T": 3, "1J": 3, "1FT": 6, "1FJ": 6, "1TJ": 4, "1X": 4, "FT": 2},
    "5FTJPS": {f"1{a}": 1 for a in "FTJPS"} | {f"1{a}{b}": 2 for a, b in combinations("FTJPS", 2)} | {"1X": 4},
}

# 37 lands of 25 kinds: basics, every dual, eight of the three-colour lands, any colour, and colourless.
LANDS = (
    dict.fromkeys("WUBRG", 2)
    | {"{" + "/".join(pair) + "}": 2 if "W" in pair else 1 for pair in combinations("WUBRG", 2)}
    | {"{" + "/".join(three) + "}": 1 for three in list(combinations("WUBRG", 3))[:8]}
    | {"X": 4, "C": 1}
)
SPELLS = (
    "1 W XG 1U WU 1{G/W}{G/W} BB 2R 1{B/P}{B/P} WUB BRG 1GG {2/W}{2/W}{2/W} 2WW 2UB UBRG WWUU 3C 3RR 2WUG WUBRG 4GG "
    "3BRG 2WWBB 5UU UUBBBRR 3WUBRG 4WUBRG 6GGG WWUUBBRRGG"
)

# Each name has the costs at which the deck holds one such card, and what the card does.
HELPERS: dict[str, tuple[str, dict[str, Any]]] = {
    "Rock": ("1 1U 2R 3C WU", {"provides": "C"}),
    "Prism": ("1U 2R 1GG 2UB 3RR", {"provides": "X"}),
    "Elf": ("W 1GG 1{G/W}{G/W} BB BRG", {"provides": "G", "tapped": True}),
    "Growth": ("1U 1GG 2R 2WW 4GG", {"does": 'search(1, "basic", to="play tapped")'}),
    "Cantrip": ("W 1U WU BB 2R", {"does": "scry(1); draw(1)"}),
    "Study": ("WUB 2UB 2WW WWUU 5UU", {"does": "draw(3)"}),
}


def measure(_: Options) -> Iterator[Row]:
    yield from map(_against_icepool, SOURCES)
    yield _command("costs, 75 Eternal cards", 2, "three_factions", "eternal")
    with TemporaryDirectory() as folder, empty_cache():
        (plain := Path(folder, "five_colours.yaml")).write_text(json.dumps(_five_colours()))
        five = str(plain), "magic_commander"
        yield _command("costs, five colours and 25 kinds of land", 10, *five)
        yield _command("costs --mulligan, five colours", 3, *five, 'not 2 <= count("land") <= 5')
        yield _command("costs --mulligan best, five colours", 10, *five, "best")
        (ramp := Path(folder, "ramp.yaml")).write_text(json.dumps(_five_colours_with_ramp()))
        name = "costs --play auto, 99 cards with 30 costs, with start-up"
        yield fresh_command_row(name, 15, "costs", "--play=auto", str(ramp), "--ruleset=magic_commander")
        checking = partial(check, ramp, "magic_commander", play=False)
        yield seconds_row("check, its lines that need no play", 2, partial(seconds_of, checking))
        judging = partial(judge_colours, load_deck(ramp), load_ruleset("magic_commander"))
        yield seconds_row("judging five colours", 1, partial(seconds_of, judging))
    yield from map(_casting, ["cast_2ft", "cast_5fftt"])


def _against_icepool(cost: str) -> Row:
    from benchmarks.icepool_odds import odds_of_paying  # so that the tests can import this file without icepool

    sources, ruleset = SOURCES[cost], load_ruleset("eternal_calculator")
    blanks, seen = SIZE - sum(sources.values()), range(FEWEST_SEEN, MOST_SEEN + 1)
    deck = Deck("sources", tuple(Card(name, n, provides=Cost.parse(name)) for name, n in sources.items()), blanks)

    def by_deckodds() -> list[float]:
        odds = PlainDeal(Asker(deck, TRIALS, 0), ruleset).paying(Cost.parse(cost))
        return [odds[cards].probability for cards in seen]

    by_icepool = partial(odds_of_paying, cost, sources | {"blank": blanks}, seen)
    name, target = f"{cost} at 7 to 27 cards, against icepool", "at least 20 times"
    if any(abs(a - b) >= 1e-12 for a, b in zip(by_deckodds(), by_icepool(), strict=True)):
        return Row(name, "the odds differ", target, met=False)
    found = alternate(_calls_a_second(by_deckodds, 10), _calls_a_second(by_icepool, 1), 20)
    measured = f"{found.ratio:.0f} times ({1000 / found.speed:.1f} ms and {1 / found.baseline_speed:.2f} s)"
    return found.row(name, measured, target)


def _calls_a_second(work: Callable[[], object], calls: int) -> Speed:
    return cpu_speed(lambda count: [work() for _ in range(count)], calls)


def _five_colours() -> dict[str, Any]:
    lands = [{"name": f"Land {mana}", "count": n, "provides": mana, "tags": ["land"]} for mana, n in LANDS.items()]
    return {
        "size": 99,
        "cards": lands + [{"name": f"Spell {cost}", "count": 1, "cost": cost} for cost in SPELLS.split()],
    }


def _command(name: str, target: int, deck: str, ruleset: str, mulligan: str | None = None) -> Row:
    words = ["costs", deck, "--ruleset", ruleset, "--json", *(["--mulligan", mulligan] if mulligan else [])]

    def attempt() -> Attempt:
        done = run(*words)
        rows = [row["opening"][0] if mulligan else row for row in json.loads(done.output)["costs"]]
        exact = sum(row["engine"] == "exact" and not row.get("lower_bound") for row in rows)
        return Attempt(f"{done.seconds:.1f} s, {exact} of {len(rows)} costs exact", [(done.seconds, target)])

    return wait_row(name, f"{target} s", attempt)


def _five_colours_with_ramp() -> dict[str, Any]:
    """Return a singleton deck like a real one: 30 costs, tapped lands, and 30 different cards that ramp or draw."""
    lands = [
        {"name": f"Land {mana} {copy}", "count": 1, "provides": mana, "tags": ["land", *["basic"] * (len(mana) == 1)]}
        | {"tapped": mana.count("/") == 2}
        for mana, copies in LANDS.items()
        for copy in range(copies)
    ]
    helpers = [
        {"name": f"{name} {cost}", "count": 1, "cost": cost, **keys}
        for name, (costs, keys) in HELPERS.items()
        for cost in costs.split()
    ]
    spells = [{"name": f"Spell {cost}", "count": 1, "cost": cost} for cost in SPELLS.split()]
    return {"size": 99, "commanders": ["Spell 2WUG"], "cards": lands + helpers + spells}


def _casting(name: str) -> Row:
    question = load_question(name)
    dealer = Dealer(prepare(load_deck("three_factions"), load_ruleset("eternal"), question, "first"))
    dealing = cpu_speed(dealer.deal, 500_000)

    def attempt() -> Attempt:
        speed = dealing()
        return Attempt(f"{speed / 1e6:.1f}M games/s", [(1 / speed, 1 / 5e5)])

    return wait_row(f"{question.goal} with redraws, on one core", "at least 0.5M", attempt, CPU)
