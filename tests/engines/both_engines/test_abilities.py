"""Both engines against the card-by-card oracle, on generated decks with triggers, counters and every zone."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import pytest

from pipeline.language.events import EVENTS
from pipeline.rules.piles import PILE_EVENTS, PILE_VERBS
from tests.engines.case import card
from tests.engines.compare import by_oracle, check_exact_if_in_reach, check_simulator, is_in_doubt
from tests.engines.generators.abilities import THEMES
from tests.engines.generators.effects import VERBS as PLAIN_VERBS
from tests.engines.generators.themes import AIMS, themed
from tests.engines.oracles.play import Playing, TooBigError

FEWEST, MOST = 6, 40  # cases of a theme


@pytest.fixture(autouse=True)
def quick_oracle(monkeypatch):
    monkeypatch.setattr(Playing, "most_tasks", 4_000)
    monkeypatch.setattr(Playing, "reached", set())


def solved(theme, best=False):
    """Each case that the oracle can finish soon, with its answer and all that happened in its games."""
    for number in range(MOST):
        case, Playing.reached = themed(theme, number, best=best), set()
        try:
            expected = by_oracle(case)
        except TooBigError:
            continue
        if expected is not None:
            yield case, expected, set(Playing.reached)


def without_key(key, case):
    def stripped(each):
        keys = {name: value for name, value in getattr(each, "keys", {}).items() if name != key}
        return card(each.name, each.count, " ".join(each.tags), each.cost, each.provides, **keys)

    return replace(case, deck=replace(case.deck, cards=tuple(map(stripped, case.deck.cards))))


def without_rule(key, off, case):
    play = case.ruleset.play.model_copy(update={key: off})
    return replace(case, ruleset=case.ruleset.model_copy(update={"play": play}))


# For each theme, the keys without which some answer must change.
KEYS = {
    **{theme: ["triggers"] for theme in ("arrivals", "departures", "hand", "phases")},
    "spells": ["triggers", "spent"],
    "counters": ["counters"],
    "graveyard": ["triggers", "from", "goes_to"],
    "taps": ["stays_tapped"],
    "legends": ["one_of_a_name", "vanishes"],
    "bench": ["active", "room"],
    "life": ["life"],
    "statics": ["discounts", "grants"],
}
RULES_OFF = {"spent": (), "one_of_a_name": None, "vanishes": None, "active": None, "room": (), "life": 100}


def matters(key, case, expected):
    without = partial(without_rule, key, RULES_OFF[key]) if key in RULES_OFF else partial(without_key, key)
    with suppress(TooBigError):
        return by_oracle(without(case)) != expected
    return False


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_both_engines_agree(theme):
    """It goes on until each aim has happened in a case whose answer is in doubt, and each key has changed one."""
    aims, keys, in_reach = set(AIMS[theme]), KEYS.get(theme, []), []
    for case, expected, reached in solved(theme):
        check_simulator(case, expected, trials=10_000)
        in_reach.append(check_exact_if_in_reach(case, expected))
        aims -= reached if is_in_doubt(expected) else set()
        keys = [key for key in keys if not matters(key, case, expected)]
        if not aims and not keys and len(in_reach) >= FEWEST:
            break
    assert (aims, keys) == (set(), [])
    assert theme == "life" or sum(in_reach) >= len(in_reach) / 3


@pytest.mark.slow
@pytest.mark.parametrize("theme", [theme for theme in THEMES if theme != "life"])
def test_both_engines_agree_on_the_best_play(theme):
    aims, compared = {"best may stop", "best may decline"} if theme == "flags" else set(), 0
    for case, expected, reached in solved(theme, best=True):
        if check_exact_if_in_reach(case, expected):
            check_simulator(case, expected, trials=10_000)
            aims, compared = aims - reached, compared + 1
        if not aims and compared >= 2:
            return
    pytest.fail(f"only {compared} cases were compared, and these never happened: {aims}")


def test_the_generators_aim_at_every_event_and_step_of_a_game_of_piles():
    aims = {aim for each in AIMS.values() for aim in each}
    assert {f"hears {name}" for name in PILE_EVENTS} <= aims
    assert {f"its own {name}" for name in PILE_EVENTS if EVENTS[name].of_a_card} <= aims
    assert {aim.removesuffix(" works") for aim in aims} | set(PLAIN_VERBS) >= PILE_VERBS
