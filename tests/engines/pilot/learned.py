"""Pilots that are trained briefly, and that play even where the best choices could be solved."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from pipeline.answers.evaluate import evaluate
from pipeline.answers.piloting.pilots import pilot_for
from pipeline.errors import InputError
from tests.engines.generators.play import GAMES, seeded
from tests.engines.generators.themes import of_every_theme


def learned(case, effort=0.1, games=40_000, seed=0, **keys):
    """Return the evaluation of the case under a learned `play: auto`, or whatever `keys` make auto."""
    scenario = case.but(effort=effort, **{"play": "auto"} | keys).scenario(seed)
    return evaluate(scenario, trials=games, pilot=pilot_for(scenario))


def best(case, **keys):
    return evaluate(case.but(**{"play": "best"} | keys).scenario(), "exact").score


def noise(chance, games=40_000):
    """Four standard errors."""
    return 4 * (max(chance * (1 - chance), 1 / games) / games) ** 0.5


@cache
def generated(count=2, scale=2, **keys):
    """Return scenarios of every theme and game under auto, each with a pilot of the least effort."""
    found = []
    for case in [*of_every_theme(count, scale=scale), *(c for game in GAMES for c in seeded(game, count, scale=scale))]:
        with suppress(InputError):
            scenario = case.but(play="auto", effort=0.01, **keys).scenario()
            scenario = replace(scenario, auto=replace(scenario.auto, effort=0.003))
            found.append((scenario, pilot_for(scenario)))
    return found
