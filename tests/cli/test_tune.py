import json

import pytest

from pipeline.service.decks import load_deck
from pipeline.service.odds import odds

DECK = """
size: 60
cards:
  - {name: Island, count: 12, provides: U, tags: [land]}
  - {name: Forest, count: 12, provides: G, tags: [land]}
  - {name: Sprite, count: 12, cost: UU}
  - {name: Bear, count: 4, cost: 2G}
"""
GOAL = ["--goal", 'has("Bear")', "--turns", 1]


@pytest.fixture
def tune(deckodds, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(DECK)
    return lambda *flags: deckodds("tune", path, "--ruleset", "magic", *flags)


@pytest.mark.slow
def test_costs_alone_trades_the_basics_for_the_best_score_on_curve(tune, tmp_path):
    def on_curve(islands):
        deck = DECK.replace("Island, count: 12", f"Island, count: {islands}")
        deck = deck.replace("Forest, count: 12", f"Forest, count: {24 - islands}")
        blue, green = (
            odds(deck, "magic", goal=f'can_pay("{cost}")', turns=t).results for cost, t in [("UU", 2), ("2G", 3)]
        )
        return sum(12 * each.probability for each in blue) / 32 + sum(4 * each.probability for each in green) / 32

    code, out, _ = tune("--costs", "--json", "--write", new := tmp_path / "new.txt")
    found, best = json.loads(out), max(range(12, 24), key=on_curve)
    assert (code, found["proved"]) == (0, True)
    assert found["best"]["counts"] == {"Island": best, "Forest": 24 - best}
    assert (found["best"]["score"], found["current"]["score"]) == pytest.approx((on_curve(best), on_curve(12)))
    more = next(step for step in found["steps"] if (step["name"], step["copies"]) == ("Island", 1))
    assert more["behind"] == pytest.approx(on_curve(best) - on_curve(best + 1))
    assert {card.name: card.count for card in load_deck(new).cards}["Island"] == best


def test_the_answer_reads_as_a_change(tune):
    _, out, _ = tune(*GOAL, "--vary", "Bear=0..6", "--seat", "first")
    assert out.splitlines()[:2] == [
        "+2 Bear, -2 blanks: 39.95% to 54.14%.",
        "At the end of its range: Bear. A wider range may hold a better list.",
    ]
    assert tune(*GOAL, "--vary", "Bear", "--seat", "first")[1].startswith("Keep the list as it is: 39.95%.\nProved")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (GOAL, "Nothing varies"),
        ([*GOAL, "--costs"], "costs is a question of its own"),
        ([*GOAL, "--vary", "Bear=4..2"], "cannot read"),
        ([*GOAL, "--vary", "Bear", "--vary", "Bear=1..2"], "varied twice"),
        ([*GOAL, "--vary", "Bear=4"], "only the current list"),
        ([*GOAL, "--goal", "True", "--vary", "Bear"], "one rule"),
        ([*GOAL, "--vary", "Bear", "--reach", "high"], "number above 0"),
        ([*GOAL, "--vary", "Bear", "--reach", 101], "100 or less"),
        ([*GOAL, "--vary", "Bear", "--reach", 90], "No list reaches 90%"),
        (["--measure", 'count("Bear")', "--vary", "Bear", "--reach", 90], "a measure has none"),
        (["--costs", "--reach", 50], "none has the fewest"),
        (["--costs", "--seconds", "nan"], "number above 0"),
        (["--costs", "--scheduler", "tcp://"], "not a scheduler's address"),
        (["--costs", "--write", __file__], "exists already"),
        (["--costs", "--out", __file__], "cannot be written"),
        ([*GOAL, "--vary", "Bear", "--mulligan", "best", "--engine", "simulate"], "solved exactly"),
    ],
)
def test_bad_input(tune, flags, message):
    code, out, err = tune(*flags)
    assert (code, out) == (2, "")
    assert message in err


def test_a_tags_spread_is_not_passed_off_as_a_choice_of_cards(tune):
    _, out, _ = tune("--goal", 'has("land")', "--turns", 0, "--vary", "land=24..26")
    assert out.splitlines()[1].startswith("That is +2 land, spread by a fixed rule.")


def test_the_sideboard_counts_against_the_limit_on_copies(deckodds):
    deck = "2 Bear\n58 Forest\n\nSideboard\n1 Bear\n"
    _, _, err = deckodds("tune", deck, "--ruleset", "magic", *GOAL, "--vary", "Bear", "--fill", "Forest")
    assert "The best list has 4 Bear with 1 in the sideboard: more copies" in err


@pytest.mark.parametrize(
    ("ruleset", "message"), [("hearthstone", "no payment by cards"), ("magic", "there is no data for")]
)
def test_costs_without_sources_names_the_real_cause(deckodds, ruleset, message):
    assert message in deckodds("tune", "30 Plains\n30 Island\n", "--ruleset", ruleset, "--costs")[2]


@pytest.mark.slow
def test_a_simulated_chance_has_an_interval_of_chances(tune):
    flags = ["--goal", "True", "--turns", 0, "--vary", "Bear", "--engine", "simulate", "--trials", 1024]
    best = json.loads(tune(*flags, "--workers", 1, "--json")[1])["best"]
    assert best["low"] < best["high"] == 1
