"""The odds of paying costs: against icepool, as a whole command, with the order of play, and in a check."""

import json
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, TypeVar

import icepool

from benchmarks.running import empty_cache, run
from benchmarks.table import Row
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

T = TypeVar("T")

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

# By name: the costs at which the deck has one, and what each does.
HELPERS: dict[str, tuple[str, dict[str, Any]]] = {
    "Rock": ("1 1U 2R 3C WU", {"provides": "C"}),
    "Prism": ("1U 2R 1GG 2UB 3RR", {"provides": "X"}),
    "Elf": ("W 1GG 1{G/W}{G/W} BB BRG", {"provides": "G", "tapped": True}),
    "Growth": ("1U 1GG 2R 2WW 4GG", {"does": 'search(1, "basic", to="play tapped")'}),
    "Cantrip": ("W 1U WU BB 2R", {"does": "scry(1); draw(1)"}),
    "Study": ("WUB 2UB 2WW WWUU 5UU", {"does": "draw(3)"}),
}


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        commander = Path(folder) / "five_colours.yaml"
        commander.write_text(json.dumps(_five_colours()))
        five = str(commander), "magic_commander"
        return [
            *map(_against_icepool, SOURCES),
            _command("costs, 75 Eternal cards", 2, "three_factions", "eternal"),
            _command("costs, five colours and 25 kinds of land", 10, *five),
            _command("costs --mulligan, five colours", 3, *five, 'not 2 <= count("land") <= 5'),
            _command("costs --mulligan best, five colours", 10, *five, "best"),
            *_played(Path(folder) / "ramp.yaml"),
            _colours(Path(folder) / "ramp.yaml"),
            *map(_casting, ["cast_2ft", "cast_5fftt"]),
        ]


class Pays(icepool.MultisetEvaluator):
    """Power, each faction and wild influence, capped at what the cost can use so that icepool merges its states."""

    def __init__(self, cost: str) -> None:
        self.factions = sorted(set(cost[1:]))
        self.caps = (int(cost[0]), *map(cost.count, self.factions), len(cost) - 1)

    def initial_state(self, *_: Any) -> tuple[int, ...]:
        return (0,) * len(self.caps)

    def next_state(self, state: tuple[int, ...], _: Any, source: str, drawn: int) -> tuple[int, ...]:
        gives = map(source.count, ["1", *self.factions, "X"])
        return tuple(min(had + drawn * each, cap) for had, each, cap in zip(state, gives, self.caps, strict=True))

    def final_outcome(self, state: tuple[int, ...], *_: Any) -> bool:
        return state[0] == self.caps[0] and sum(state[1:]) >= self.caps[-1]


def _against_icepool(cost: str) -> Row:
    sources, ruleset = SOURCES[cost], load_ruleset("eternal_calculator")
    blanks, seen = SIZE - sum(sources.values()), range(FEWEST_SEEN, MOST_SEEN + 1)
    deck = Deck("sources", tuple(Card(name, n, provides=Cost.parse(name)) for name, n in sources.items()), blanks)

    def by_deckodds() -> list[float]:
        odds = PlainDeal(Asker(deck, TRIALS, 0), ruleset).paying(Cost.parse(cost))
        return [odds[cards].probability for cards in seen]

    def by_icepool() -> list[float]:
        pile, pays = icepool.Deck(sources | {"blank": blanks}), Pays(cost)
        return [float(pays(pile.deal(cards)).probability(True)) for cards in seen]

    (ours, our_odds), (theirs, their_odds) = _best_of(10, by_deckodds), _best_of(3, by_icepool)
    same = all(abs(a - b) < 1e-12 for a, b in zip(our_odds, their_odds, strict=True))
    measured = f"{theirs / ours:.0f} times ({1000 * ours:.1f} ms and {theirs:.2f} s)" + (
        "" if same else ", odds DIFFER"
    )
    return Row(f"{cost} at 7 to 27 cards, against icepool", measured, "at least 20 times", same and theirs >= 20 * ours)


def _five_colours() -> dict[str, Any]:
    lands = [{"name": f"Land {mana}", "count": n, "provides": mana, "tags": ["land"]} for mana, n in LANDS.items()]
    return {
        "size": 99,
        "cards": lands + [{"name": f"Spell {cost}", "count": 1, "cost": cost} for cost in SPELLS.split()],
    }


def _command(name: str, target: int, deck: str, ruleset: str, mulligan: str | None = None) -> Row:
    words = ["costs", deck, "--ruleset", ruleset, "--json", *(["--mulligan", mulligan] if mulligan else [])]
    seconds, output, *_ = min(run(*words) for _ in range(3))
    rows = [row["opening"][0] if mulligan else row for row in json.loads(output)["costs"]]
    exact = sum(row["engine"] == "exact" and not row.get("lower_bound") for row in rows)
    return Row(name, f"{seconds:.1f} s, {exact} of {len(rows)} costs exact", f"under {target} s", seconds < target)


def _colours(path: Path) -> Row:
    deck, ruleset = load_deck(path), load_ruleset("magic_commander")
    seconds, _ = _best_of(3, lambda: judge_colours(deck, ruleset))
    return Row("judging five colours", f"{seconds:.2f} s", "under 1 s", seconds < 1)


def _played(path: Path) -> list[Row]:
    """A singleton deck like a real one: 30 costs, tapped lands, and 30 cards that ramp or draw, each in its own way."""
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
    path.write_text(json.dumps({"size": 99, "commanders": ["Spell 2WUG"], "cards": lands + helpers + spells}))
    deck = [str(path), "--ruleset", "magic_commander"]
    with empty_cache():
        seconds = run("costs", "--play", "auto", *deck).seconds
    name = "costs --play auto, 99 cards with 30 costs, with start-up"
    rows = [Row(name, f"{seconds:.1f} s", "under 15 s", seconds < 15)]
    seconds, _ = _best_of(2, lambda: check(path, "magic_commander", play=False))
    return [*rows, Row("check, its lines that need no play", f"{seconds:.1f} s", "under 2 s", seconds < 2)]


def _casting(name: str, games: int = 1_000_000) -> Row:
    question = load_question(name)
    dealer = Dealer(prepare(load_deck("three_factions"), load_ruleset("eternal"), question, "first"))
    dealer.deal(1)
    rate = games / _best_of(2, lambda: dealer.deal(games))[0]
    return Row(f"{question.goal} with redraws, on one core", f"{rate / 1e6:.1f}M games/s", "at least 0.5M", rate >= 5e5)


def _best_of(times: int, work: Callable[[], T]) -> tuple[float, T]:
    seconds = []
    for _ in range(times):
        start = perf_counter()
        result = work()
        seconds.append(perf_counter() - start)
    return min(seconds), result
