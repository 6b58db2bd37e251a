"""The land table and its advice."""

from collections import Counter
from math import comb

import pytest

import deckodds
from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean
from pipeline.answers.lands import screw_and_flood
from pipeline.answers.lands.advice import LandRow, advise
from pipeline.answers.lands.average_cards import mix_with
from pipeline.answers.lands.regression import Regression, regression_for
from pipeline.answers.paired.near_lists import NearLists
from pipeline.answers.paired.scenarios import with_counts
from pipeline.answers.paired.tasks import in_process
from pipeline.answers.piloting.pilots import pilot_for
from pipeline.answers.prepare import prepare
from pipeline.answers.tune.space import recounted
from pipeline.engines.simulate import Dealer
from pipeline.engines.simulate.list_dealer import ListDealer
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset

MAGIC = load_ruleset("magic")
MANA = Scale("total", 7, "tempo score")


def curve(lands, *drops, tag="land", provides="C"):
    spells = [f'{{name: Drop {n}, count: {count}, cost: "{n}"}}' for n, count in enumerate(drops, start=1)]
    land = f'{{name: Source, count: {lands}, tags: [{tag}], provides: "{provides}"}}'
    return deckodds.load_deck(f"cards: [{', '.join([land, *spells])}]\n")


@pytest.mark.slow
@pytest.mark.parametrize("counts", [(26, 3, 10, 10, 7, 4), (24, 3, 11, 11, 7, 4), (28, 3, 9, 9, 7, 4)])
def test_the_best_count_for_karstens_curve_is_within_one_of_his(counts):
    found = deckodds.lands(curve(*counts), "magic")
    assert abs(found.best - 26) <= 1
    assert [row["lands"] for row in found.to_dict()["rows"]] == list(range(counts[0] - 3, counts[0] + 4))


@pytest.mark.slow
def test_a_deck_that_is_far_short_is_told_to_add_lands_and_one_that_is_far_over_to_cut_them():
    few, many = (
        deckodds.lands(deck, "magic", trials=8_000) for deck in (curve(19, 4, 12, 12, 8, 5), curve(30, 12, 12, 6))
    )
    assert (few.advised, many.advised) == (22, 27)
    assert few.verdict[0].startswith("Play 22: +3 lands")
    assert "more may do better still" in few.verdict[2]
    assert few.to_polars()["lands"].to_list() == list(range(16, 23))
    assert few.chart().to_dict()["vconcat"]


def test_a_question_of_the_users_own_gets_exact_rows():
    found = deckodds.lands(curve(24, 18, 18), "magic", goal='2 <= count("land") <= 4', turns=0).to_dict()
    for row in found["rows"]:
        chance = sum(comb(row["lands"], n) * comb(60 - row["lands"], 7 - n) for n in (2, 3, 4)) / comb(60, 7)
        assert row["score"] == pytest.approx(dict.fromkeys(["mean", "low", "high"], chance))
    assert (found["engine"], found["best"], found["advised"], found["aim"]) == ("exact", 25, 24, None)


def test_screw_and_flood_are_what_odds_gives_for_their_questions():
    deck = curve(24, 6, 10, 10, 6, 4)
    rows = deckodds.lands(deck, "magic", goal='count("land") >= 3', turns=3, seat="first").to_dict()["rows"]
    for mishap in screw_and_flood(deck, MAGIC):
        keys = mishap.question.model_dump(exclude_defaults=True)
        for row in (rows[0], rows[3]):
            other = recounted(deck, {"Source": row["lands"], "Drop 2": 34 - row["lands"]})
            assert deckodds.ask(other, "magic", seat="first", **keys).probability == pytest.approx(row[mishap.name])


def test_eternal_tries_no_list_with_under_a_third_of_power():
    deck = curve(26, 10, 15, 14, 10, tag="power", provides="1F")
    rows = deckodds.lands(deck, "eternal", trials=1024, effort=0.02).to_dict()["rows"]
    assert [row["lands"] for row in rows] == [25, 26, 27, 28, 29]


def test_a_game_or_a_deck_without_lands_is_refused():
    with pytest.raises(deckodds.InputError, match="has no lands"):
        deckodds.lands(curve(10, 20), "hearthstone")
    with pytest.raises(deckodds.InputError, match='is tagged "land"'):
        deckodds.lands(curve(24, 36, tag="rock"), "magic")


@pytest.mark.parametrize("more", [-9, -1, 1, 2, 3, 12])
def test_every_spell_is_traded_in_proportion_to_its_copies(more):
    lands, spells = {"Moor": 17, "Fen": 1, "Tor": 6}, {"Imp": 20, "Ogre": 15, "Relic": 1}
    mix = mix_with(more, lands, spells)
    for change in mix:
        assert sum(change.get(name, 0) for name in lands) == more
        assert not sum(change.values())
        assert all((lands | spells)[name] + copies >= 0 for name, copies in change.items())
    traded = sum((Counter({name: abs(copies) for name, copies in change.items()}) for change in mix), Counter())
    assert {name: traded[name] for name in spells} == {name: abs(more) * copies for name, copies in spells.items()}


@pytest.mark.parametrize(("ruleset", "tag", "provides"), [("magic", "land", "C"), ("eternal", "power", "1F")])
def test_a_dealer_that_changes_its_list_deals_the_games_of_a_new_one(ruleset, tag, provides):
    deck = curve(26, 4, 10, 10, 10, tag=tag, provides=provides)
    question = Question(measure="played_cost()", turns=4, play="auto", mulligan="auto", effort=0.02)
    own = prepare(deck, load_ruleset(ruleset), question, "first")
    pilot = pilot_for(own)
    dealer, before = ListDealer(own, pilot), None
    for counts in ({"Source": 29, "Drop 1": 3, "Drop 3": 8}, {"Source": 24, "Drop 1": 5, "Drop 4": 11}, {}):
        other = with_counts(own, counts)
        dealer.take_list(other.counts)
        scores = dealer.scores("a", range(300)).score.tolist()
        assert scores == Dealer(other, pilot, beside=own.counts).scores("a", range(300)).score.tolist() != before
        before = scores


def test_a_rule_that_counts_the_deck_is_compiled_for_each_list():
    question, change = Question(goal='count("land") + in_deck("land") == 25', turns=0), {"Source": 1, "Drop 1": -1}
    near = NearLists(curve(24, 36), MAGIC, question, ["first"], [change])
    assert [score.value for score in near.scores([[{}], [change]], 1024, in_process)] == pytest.approx([0, 1])


def test_the_regression_gives_karstens_figures():
    assert regression_for(curve(24, 0, 18, 0, 18), MAGIC).lands == pytest.approx(19.59 + 1.9 * 3)
    assert regression_for(curve(24, 0, 18, 0, 18), load_ruleset("eternal")) is None


def advised(gains, *, now=24, margin=0.05, regression=26.0, is_aim=True):
    """The score is 60, so a gain of 0.3 matters."""
    gaps = [Mean(gain, gain - margin, gain + margin) if gain else Mean(0.0) for gain in gains]
    rows = [LandRow(now - 3 + place, 0.1, 0.1, Mean(60 + gap.mean), gap, gap) for place, gap in enumerate(gaps)]
    verdict = advise(rows, now, 60, "land", MANA, regression and Regression(regression, 3.0, 0), is_aim)
    return verdict.advised, verdict.reason


RISING = (-2.1, -1.2, -0.5, 0, 0.4, 0.75, 0.8)


def test_each_land_of_a_change_must_earn_its_place():
    assert advised((-1.5, -1.0, -0.5, 0, 0.5, 1.0, 1.5)) == (27, "gain")
    assert advised((-1.5, -1.0, -0.5, 0, 0.5, 0.7, 0.9)) == (25, "gain")
    assert advised((-0.6, -0.4, -0.2, 0, 0.15, 0.3, 0.4), regression=28.0) == (24, "small")


def test_advice_takes_only_a_gain_that_is_real_and_matters():
    assert advised(RISING) == (26, "gain")
    assert advised([gain / 4 for gain in RISING]) == (24, "small")
    assert advised(RISING, margin=0.9) == (24, "unsure")
    assert advised((-0.9, -0.4, -0.1, 0, -0.1, -0.4, -0.9)) == (24, "best")


def test_advice_does_not_follow_the_aim_away_from_what_winning_lists_play():
    assert advised(RISING, regression=24.2) == (25, "gain")
    assert advised(RISING, regression=22.0) == (24, "regression")
    assert advised(RISING[::-1], regression=26.0) == (24, "regression")
    assert advised(RISING, now=6) == (6, "unusual")


def test_with_no_regression_each_land_more_must_pay_for_the_floods_that_the_aim_cannot_see():
    assert advised(RISING, regression=None) == (24, "flood")
    assert advised([2 * gain for gain in RISING], regression=None) == (26, "gain")
    assert advised(RISING, regression=None, is_aim=False) == (26, "gain")


@pytest.mark.slow
def test_the_table_says_what_its_score_is_and_that_one_pilot_played():
    piloted = deckodds.lands(curve(24, 12, 12, 12), "magic", trials=1024, effort=0.02).table
    assert piloted.scale.heading == "tempo score"
    assert all(words in " ".join(piloted.assumptions) for words in ("The tempo score adds up", "one pilot"))
    exact = deckodds.lands(curve(24, 36), "magic", goal='has("land")', turns=0)
    assert "pilot" not in " ".join(exact.assumptions)
