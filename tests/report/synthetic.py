"""Results folders with odds of our choosing, so that the report is tested apart from the engines."""

import json
from collections import Counter
from dataclasses import dataclass, field
from itertools import product

import numpy as np
import polars as pl

from pipeline.store import Writer
from pipeline.store.files import write_table
from pipeline.store.layout import EXACT, MEASURE_EXACT, MEASURE_TRIALS, TRIALS, UNSOLVED
from pipeline.store.manifest import new_manifest
from pipeline.version import VERSION

ARTICLE_TRIALS = [10, 20, 30, 50, 75, 100, 200, 400, 800, 1500, 3000, 6000, 10_000]
ARTICLE_TRIALS += [25_000, 50_000, 75_000, 100_000, 200_000, 500_000, 1_000_000]


@dataclass
class Made:
    """A row of the grid. `odds` are cumulative, from turn 0; the games are dealt with `dealt_odds` if it is given."""

    odds: tuple = (0.3, 0.6)
    deck: str = "pairs"
    ruleset: str = "plain"
    question: str = "find"
    policy: str = ""
    seat: str = "first"
    copies: dict = field(default_factory=dict)
    given: float = 1.0
    dealt_odds: tuple | None = None
    dealt_given: float | None = None
    exact: str = "solved"  # or "unsolved", or "waiting"
    iterations_done: int | None = None
    id: str = ""
    play: str = ""
    measure: bool = False  # then each turn adds 1 with that turn's odds, and the measure is the sum so far
    pilot_gaps: tuple = ()  # what each learned pilot adds to the odds; the sweep needs as many `pilots`
    about: dict = field(default_factory=dict)  # more columns of scenarios.parquet


def write_results(folder, grid, trials=(10, 100, 1000), iterations=8, seed=0, experiment="made_up", **config):
    config = {"description": "Made up.", "trials": list(trials), "iterations": iterations, "seed": seed} | config
    ids = [made.id or f"s{position}" for position, made in enumerate(grid)]
    scenarios = [_scenario(position, ids[position], made) for position, made in enumerate(grid)]
    variants = [
        {"position": position, "scenario_id": ids[position], "card": card, "copies": copies}
        for position, made in enumerate(grid)
        for card, copies in made.copies.items()
    ]
    random = np.random.default_rng(seed)
    with Writer(folder) as writer:
        writer.set_grid(scenarios, variants, new_manifest(experiment, config, "deckodds sweep experiment=made_up"))
        games = []
        for key, made in dict(zip(ids, grid, strict=True)).items():
            if made.measure:
                writer.add(MEASURE_TRIALS, "plain", _measured(key, made, trials, iterations, random))
            else:
                games.append(_games(key, made, trials, iterations, random))
            if made.exact == "solved" and made.measure:
                writer.add(MEASURE_EXACT, "plain", _distributions(key, made))
            elif made.exact == "solved":
                writer.add(EXACT, "plain", [(key, turn, odds, made.given) for turn, odds in enumerate(made.odds)])
            elif made.exact == "unsolved":
                writer.add(UNSOLVED, "plain", [(key, VERSION, "it is too large.")])
        writer.save()
        writer.add_work(sum(trials) * iterations * len(set(ids)), 2.0, 2)
        if games and (rows := pl.concat(games)).height:
            write_table(TRIALS.partition(folder, "plain") / "games.parquet", rows.to_arrow().cast(TRIALS.schema))
    return folder


def _scenario(position, key, made):
    names = {name: getattr(made, name) for name in ("deck", "ruleset", "question", "policy", "play", "seat")}
    return (
        names
        | {
            "pilots": len(made.pilot_gaps),
            "position": position,
            "scenario_id": key,
            "variant": ", ".join(f"{card} {copies}" for card, copies in made.copies.items()),
            "first_turn": 0,
            "last_turn": len(made.odds) - 1,
            "is_measure": made.measure,
            "must_last": False,
            "has_given": made.given < 1,
            "assumptions": [f"The deck is {made.deck}.", f"You go {made.seat}.", "Cards only accumulate."],
            "definition": json.dumps(
                {
                    "question": ({"measure": 'count("Ace")'} if made.measure else {"goal": 'has("Ace")'})
                    | ({"given": "mulligans == 0"} if made.given < 1 else {})
                }
            ),
        }
        | made.about
    )


def _games(key, made, trials, iterations, random):
    done = iterations if made.iterations_done is None else made.iterations_done
    odds = made.dealt_odds or made.odds
    dealt = np.repeat(np.array(trials, dtype=np.int64), done)
    games = random.binomial(dealt, made.given if made.dealt_given is None else made.dealt_given)
    gaps = np.tile(np.resize(made.pilot_gaps or [0], done), len(trials))
    chances = np.diff(np.add.outer(gaps, odds), prepend=0, append=1)
    hits = random.multinomial(games, chances)[:, :-1].cumsum(axis=1)
    cells = {"trials": dealt, "iteration": np.tile(np.arange(1, done + 1), len(trials)), "games": games}
    columns = {name: np.repeat(values, len(odds)) for name, values in cells.items()}
    columns |= {"turn": np.tile(np.arange(len(odds)), len(dealt)), "hits": hits.ravel()}
    return pl.DataFrame(columns).with_columns(scenario_id=pl.lit(key)).select(TRIALS.schema.names)


def _distributions(key, made):
    chances = np.ones(1)
    for turn, odds in enumerate(made.odds):
        chances = np.convolve(chances, [1 - odds, odds])
        yield from ((key, turn, value, float(chance), made.given) for value, chance in enumerate(chances) if chance)


def _measured(key, made, trials, iterations, random):
    done = iterations if made.iterations_done is None else made.iterations_done
    for count, iteration in product(trials, range(1, done + 1)):
        games = int(random.binomial(count, made.given))
        odds = np.add(made.dealt_odds or made.odds, np.resize(made.pilot_gaps or [0], done)[iteration - 1])
        values = (random.random((games, len(made.odds))) < odds).cumsum(axis=1)
        squares = float((values.sum(axis=1) ** 2).sum())
        for turn, column in enumerate(values.T):
            for value, hits in (Counter(column.tolist()) or {0: 0}).items():
                yield key, count, iteration, turn, value, games, hits, squares
