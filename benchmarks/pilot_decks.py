"""Small random decks and questions on which a pilot can be compared with the exact `play: best`."""

import json
from collections.abc import Iterator
from itertools import cycle, pairwise
from random import Random
from typing import NamedTuple, TypeVar

from pipeline import load_deck
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.exact import OutOfReach, solve
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat, load_ruleset

_MOST_STATES = 2_500_000
_SPENT = {"magic": "sorcery", "lorcana": "action", "one_piece": "event"}
_GAMES = ["magic", "hearthstone", "yugioh", "lorcana", "one_piece", "gods_unchained"]
_TURNS = {"yugioh": [1, 2], "hearthstone": [3, 4, 5], "gods_unchained": [3, 4, 5], "one_piece": [2, 3]}

T = TypeVar("T")


class Problem(NamedTuple):
    """A question with `play: auto` and no mulligan. `best` is its exact chance by the last turn under `play: best`."""

    family: str
    deck: Deck
    ruleset: Ruleset
    question: Question
    seat: Seat
    best: float


class _DeckBuilder:
    """A deck that is being written for a game chosen from `games`, with the last turn of its question."""

    def __init__(self, rng: Random, games: list[str]) -> None:
        self.rng, self.game = rng, rng.choice(games)
        self.cards: list[dict[str, object]] = []
        self.turns = rng.choice(_TURNS.get(self.game, [3]))
        self.size = rng.randint(36, 44) if self.game in ("magic", "yugioh", "lorcana") else rng.randint(26, 34)

    def add(self, name: str, least: int, most: int, cost: object = None, tag: str = "", **keys: object) -> None:
        """Add between `least` and `most` copies. A card without a cost is never cast."""
        tags = tag.split() + ["inkable"] * (self.game == "lorcana" and self.rng.random() < 0.4)
        if cost is not None:
            keys = ({"when": True} if self.game == "yugioh" else {"cost": cost}) | keys
        self.cards.append({"name": name, "count": self.rng.randint(least, most), "tags": tags} | keys)

    def spell(self, name: str, cost: int | str, does: str, tag: str = "", **keys: object) -> None:
        self.add(name, 2, 4, cost, f"{_SPENT.get(self.game, 'spell')} {tag}", does=does, **keys)

    def sample(self, options: dict[str, T], number: int) -> list[tuple[str, T]]:
        return self.rng.sample(list(options.items()), number)

    def add_resources(self) -> None:
        """Add the lands or the ink that the game needs."""
        if self.game == "magic":
            self.add("Land", 13, 17, tag="land", provides="C")
        if self.game == "lorcana":
            self.cards.append({"name": "Ink", "count": self.rng.randint(10, 16), "tags": ["inkable"]})

    def add_pieces(self, number: int, least: int, most: int) -> str:
        """Add so many different cards, and return the goal of having them all."""
        for name in "ABCDE"[:number]:
            self.add(name, least, most, tag="piece")
        return " and ".join(f'has("{name}")' for name in "ABCDE"[:number])


def _tutors(rng: Random) -> tuple[_DeckBuilder, str]:
    d = _DeckBuilder(rng, ["magic", *_GAMES])
    coloured = d.game == "magic" and rng.random() < 0.7
    goal = d.add_pieces(2 if coloured or d.game == "lorcana" else rng.randint(2, 3), 1, 4)
    if coloured:
        d.turns = 2
        d.add("Swamp", 5, 8, tag="land basic", provides="B")
        d.add("Forest", 3, 6, tag="land basic", provides="G")
        place = rng.choice(["play", "play tapped"])
        d.add("Fetch", 3, 6, tag="land", leaves=True, does=f'search(1, "basic", to="{place}")')
    else:
        d.add_resources()
    wide = {
        "Wide": (2, 'search(1, "piece")'),
        "On Top": (1, 'search(1, "piece", to="top")'),
        "Bargain": (1, f'discard({rng.randint(1, 2)}); search(1, "piece")'),
        "Trade": (1, 'discard(1, "piece"); search(1, "piece")'),
    }
    narrow = ("Narrow", (rng.randint(1, 2), f'search(1, "{rng.choice("AB")}")'))
    tutors = [*d.sample(wide, 1), narrow] if rng.random() < 0.6 else d.sample(wide, 2)
    if d.game in ("yugioh", "hearthstone") and rng.random() < 0.5:
        tutors.append(("Study", (1, "draw(1)")))
    for (name, (cost, does)), colour in zip(tutors, rng.sample("BG", 2) * 2, strict=False):
        d.spell(name, f"{cost - 1 or ''}{colour}" if coloured else cost + (d.turns > 3) * rng.randint(0, 1), does)
    return d, goal


def _chains(rng: Random) -> tuple[_DeckBuilder, str]:
    d = _DeckBuilder(rng, _GAMES)
    d.add_resources()
    if rng.random() < 0.4:
        d.add("Giant", 2, 4)
        d.spell("Revive", rng.randint(1, 3), 'search(1, "Giant", from="graveyard", to="play")')
        outlets = {
            "Bury": 'search(1, "Giant" or "Revive", to="graveyard")',
            "Loot": "draw(1); discard(1)",
            "Rummage": "discard(1); draw(1)",
            "Seek": 'discard(1); search(1, "Giant" or "Revive")',
        }
        for name, does in d.sample(outlets, 2):
            d.spell(name, rng.randint(1, 2), does)
        return d, 'in_play("Giant") >= 1'
    links = [f"Link {number}" for number in range(1, rng.randint(3, 3 if d.game in ("magic", "lorcana") else 4) + 1)]
    d.add(links[0], 4, 7, 1, "link")
    waits = rng.sample(links[1:], min(rng.randint(0, 2), d.turns - 1))
    for before, name in pairwise(links):
        word = "since_last_turn" if name in waits else "in_play"
        d.add(name, 3, 5, rng.randint(1, 2), "link", when=f'{word}("{before}") >= 1')
    helpers = {
        "Call": 'search(1, "link")',
        "Bargain": 'discard(1); search(1, "link")',
        "Omen": 'search(1, "link", to="top")',
        "Peek": 'look(2, only="link")',
    }
    for name, does in d.sample(helpers, 1):
        d.spell(name, rng.randint(1, 2), does)
    return d, f'in_play("{links[-1]}") >= 1'


def _rituals(rng: Random) -> tuple[_DeckBuilder, str]:
    d = _DeckBuilder(rng, ["magic"] * 4 + ["hearthstone", "gods_unchained"])
    if d.game != "magic":
        d.turns = min(d.turns, 4)
        d.spell("Surge", 0, f'add("{rng.randint(1, 2)}")')
        d.spell("Growth", rng.randint(1, 2), "income(1)")
        d.spell("Study", 1, rng.choice(["draw(1)", "discard(1); draw(2)", 'search(1, "Titan" or "Surge", to="top")']))
        d.add("Titan", 2, 5, d.turns + rng.randint(2, 3))
        return d, 'played("Titan") >= 1'
    d.turns = rng.choice([2, 3, 3])
    d.add("Swamp", 8, 12, tag="land", provides="B")
    lands: dict[str, dict[str, object]] = {
        "Cavern": {"provides": rng.choice(["CC", "BR", "BB"]), "tapped": True},
        "Filter": {"provides": "C", "use": {"cost": "B", "does": 'add("{B/R}{B/R}")', "taps": True}},
        "Gate": {"provides": "{B/R}", "tapped": True},
    }
    [(name, land)] = d.sample(lands, 1)
    d.add(name, 4, 7, None, "land", **land)
    rocks: dict[str, tuple[int, dict[str, object]]] = {
        "Rock": (rng.randint(1, 2), {"provides": rng.choice("CR"), "tapped": rng.random() < 0.5}),
        "Signet": (2, {"use": {"cost": 1, "does": 'add("BR")'}}),
        "Petal": (0, {"use": {"does": 'add("X")', "leaves": True}}),
        "Vault": (2, {"use": {"does": 'add("CCC")', "leaves": True}}),
    }
    for name, (cost, rock) in d.sample(rocks, 1):
        d.add(name, 3, 5, cost, "", **rock)
    d.spell("Ritual", *rng.choice([("B", 'add("BBB")'), ("1B", 'add("BBBB")'), ("2", 'add("RRR")')]))
    symbols = rng.choice(["B", "BB", "BR" if land["provides"] not in ("CC", "BB") else "BBB"])
    d.add("Titan", 3, 6, f"{d.turns + rng.randint(1, 3) - len(symbols) or ''}{symbols}")
    return d, 'played("Titan") >= 1'


def _rare(rng: Random) -> tuple[_DeckBuilder, str]:
    if rng.random() < 0.5:
        d = _DeckBuilder(rng, ["yugioh", "hearthstone", "gods_unchained"])
        number = rng.randint(3, 4)
        d.turns = min(d.turns, number - 1)
        goal = d.add_pieces(number, 1, number - 1 if d.game == "yugioh" else 2)
        d.add("Seek", 1, 3, 2, "spell", does=rng.choice(["", "discard(1); "]) + 'search(1, "A" or "B")')
        d.spell("Dig", 1, rng.choice(["draw(1)", 'look(2, only="piece")', 'search(1, "B" or "C", to="top")']))
        return d, goal
    d = _DeckBuilder(rng, ["magic", "hearthstone", "lorcana", "gods_unchained"])
    d.turns = 3
    d.add_resources()
    d.spell("Ritual", 1, f'add("{rng.randint(2, 3)}")', "storm")
    d.spell("Cantrip", 1, "draw(1)", "storm")
    setups = [(0, "scry(1)"), (1, 'search(1, "storm", to="top")'), (2, 'search(1, "storm")'), (2, "draw(2)")]
    d.spell("Setup", *rng.choice(setups), "storm")
    return d, f'this_turn("storm") >= {rng.randint(5, 6) + (d.game != "magic")}'


def _digging(rng: Random) -> tuple[_DeckBuilder, str]:
    d = _DeckBuilder(rng, ["yugioh", *_GAMES])
    d.add_resources()
    slow = d.game in ("magic", "lorcana")
    d.turns = min(d.turns, 2 if slow else 4)
    goal = d.add_pieces(2, 2, 4)
    digs = {
        "Draw": (rng.randint(1, 2), "draw(2)"),
        "Look": (rng.randint(1, 2), f"look({rng.randint(2, 4)})"),
        "Scry": (1, f"scry({rng.randint(1, 2)}); draw(1)"),
        "Loot": (1, "draw(2); discard(2)"),
        "Rummage": (1, "discard(1); draw(2)"),
        "Wheel": (2, "discard(all); draw(3)"),
    }
    chosen = d.sample(digs, 2 if slow or d.turns > 2 else rng.randint(2, 3))
    for index, (name, (cost, does)) in enumerate(chosen):
        other = chosen[index - 1][0]
        locks = [f'not this_turn("{other}")', f'not this_turn("{name}" or "{other}")', 'not this_turn("dig")']
        d.spell(name, cost, does, "dig", when=rng.choice(locks + [f'not this_turn("{name}")', "True"] * bool(index)))
    return d, goal


_FAMILIES = {"tutors": _tutors, "chains": _chains, "rituals": _rituals, "rare": _rare, "digging": _digging}


def _draw_problem(family: str, rng: Random) -> Problem | None:
    """Draw one problem, or None if it is too large, its chance is out of range, or no choice in it matters."""
    builder, goal = _FAMILIES[family](rng)
    deck = load_deck(f"size: {builder.size}\ncards: {json.dumps(builder.cards)}\n")
    ruleset, seat = load_ruleset(builder.game), rng.choice(SEATS)
    question = Question.check({"goal": goal, "turns": builder.turns, "play": "auto"}, family)
    try:
        odds = solve(prepare(deck, ruleset, question.changed(play="best"), seat), _MOST_STATES)
    except OutOfReach:
        return None
    best = odds.probabilities[-1]
    least, most = (0.003, 0.05) if family == "rare" else (0.002, 0.97)
    return Problem(family, deck, ruleset, question, seat, best) if odds.spots and least <= best <= most else None


def problems(seed: int) -> Iterator[Problem]:
    """Yield one problem of each family in turn, without end. A seed gives the same problems on any machine."""
    streams = {family: Random(f"{family} {seed}") for family in _FAMILIES}
    for family in cycle(_FAMILIES):
        while not (problem := _draw_problem(family, streams[family])):
            pass
        yield problem
