"""Games after a forced choice agree with the exact engine, under every mechanism."""

import pytest

import deckodds
from pipeline.answers.advice import asked
from pipeline.answers.advice.verdicts import call_by_gap
from pipeline.answers.figures import Mean

KEY = {"goal": 'has("Key") and has("Lock")', "turns": 2, "seat": "first", "effort": 0.3}
PAIRS = [{"name": name, "count": 2} for name in ("Key", "Lock", "Axe", "Bell", "Cup", "Drum")]
POWER = {"name": "Sigil", "count": 8, "tags": ["power"]}


@pytest.mark.parametrize(
    ("ruleset", "hand", "keys"),
    [
        ("magic", "Key, 2 Axe, 2 Bell, 2 Cup", {"mulligans": 2}),
        ("magic_commander", "Key, 2 Axe, 2 Bell, 2 Cup", {}),
        ("eternal", "3 Sigil, 2 Axe, 2 Bell", {"mulligans": 1}),
        ("gundam", "Key, 2 Axe, 2 Bell", {}),
        ("hearthstone", "2 Key, Axe", {}),
        ("riftbound", "Key, 2 Axe, Bell", {}),
        ("lorcana", "2 Key, 2 Axe, 2 Bell, Cup", {}),
        ("gods_unchained", "Key, Axe, Bell", {"thrown": "Cup, Axe"}),
        ("gods_unchained", "Key, Cup, Bell", {"thrown": "Drum, Axe"}),
    ],
)
def test_measured_choices_are_worth_what_the_exact_engine_says(deck_of, monkeypatch, ruleset, hand, keys):
    deck = deck_of(ruleset, [*PAIRS, POWER], size=24)
    [exact] = deckodds.advise(deck, ruleset, hand=hand, **KEY, **keys).results
    monkeypatch.setattr(asked, "is_solved", lambda _: False)
    [found] = deckodds.advise(deck, ruleset, hand=hand, **KEY, **keys).results
    assert found.advice.games
    assert found.verdict.word == exact.verdict.word
    for measured, true in zip(*(each_side(each.advice.options) for each in (found, exact)), strict=True):
        # After a redraw a pilot decides, which is a little short of the best.
        slack = 2 * (measured.high - measured.probability) + 0.015 * (measured.action == "redraw")
        assert measured.probability == pytest.approx(true.probability, abs=slack)


def each_side(options):
    return [next(each for each in options if (each.action == "keep") == keeps) for keeps in (True, False)]


def test_an_exact_answer_has_a_verdict_and_a_reason(deck_of):
    deck = deck_of("magic", PAIRS, size=24)
    [held] = deckodds.advise(deck, "magic", hand="Key, Lock, 5 blank", **KEY).to_dict()["results"]
    assert (held["verdict"], held["reason"], held["engine"]) == ("keep", "it holds Key and Lock", "exact")
    [lacking] = deckodds.advise(deck, "magic", hand="Key, 6 blank", **KEY).to_dict()["results"]
    assert (lacking["verdict"], lacking["reason"]) == ("mulligan", f"no Lock: {2 / 17:.0%} to have one by turn 2")


@pytest.mark.parametrize(
    ("gap", "word"),
    [
        (Mean(0.3, 0.2, 0.4), "keep"),
        (Mean(-0.3, -0.4, -0.2), "mulligan"),
        (Mean(0.3, -0.1, 0.7), "close"),
        (Mean(-0.05, -0.06, -0.04), "close"),
        (Mean(-0.3), "mulligan"),
    ],
)
def test_a_gap_must_be_both_real_and_large_enough(gap, word):
    assert call_by_gap(gap, margin=0.1, is_aim=True).word == word
