"""What goes under the deck after a London mulligan when a question has no bottom rules."""

from dataclasses import replace
from functools import cache
from itertools import product
from math import comb, prod

import pytest

import deckodds
from pipeline.engines.exact import solve
from pipeline.errors import InputError
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.scenario import Start
from tests.engines.agreement import assert_deals
from tests.engines.case import ask, card, deck
from tests.engines.generators.cases import seeded

LANDS = [card("Plains", 10, "land", provides="W"), card("Island", 10, "land", provides="U")]
CARDS = deck(*LANDS, card("Shore", 4, "land", provides="{W/U}"), *(card(name, 4) for name in "ABCD"), size=60)
DIGGING = ask(CARDS, "magic", 'has("A")', 0, mulligan='mulligans < 3 and not has("A")')
IN_SEVEN = 1 - comb(56, 7) / comb(60, 7)


def test_the_card_that_was_sought_stays_in_the_hand():
    assert DIGGING.exact() == pytest.approx([1 - (1 - IN_SEVEN) ** 4], abs=1e-12)
    assert_deals(DIGGING, solve(DIGGING.scenario()))


@pytest.mark.parametrize("rule", [True, "True"])
def test_the_rule_true_puts_a_random_card_under(rule):
    misses = prod(comb(56, kept) / comb(60, kept) for kept in (7, 6, 5, 4))
    assert DIGGING.but(bottom=[rule]).exact() == pytest.approx([1 - misses], abs=1e-12)
    said = deckodds.ask(CARDS, "magic", **DIGGING.question.model_dump(exclude_defaults=True), bottom=[rule]).assumptions
    assert "Under the deck goes any card at random." in said


def test_only_a_game_that_puts_cards_under_by_default_has_the_choice_in_its_id():
    unaffected = [DIGGING.but(bottom=[True]), DIGGING.but(mulligan=None), DIGGING.but(mulligan="best")]
    unaffected.append(ask(CARDS, "one_piece", 'has("A")', 0, mulligan='not has("A")'))
    assert '"default_bottom":true' in DIGGING.scenario().definition
    assert not any("default_bottom" in case.scenario().definition for case in unaffected)


def best_possible(scenario, under):
    """The odds if the best cards go under from each hand of seven, found by trying every choice."""

    @cache
    def odds(hand, away):
        kept = [kind for kind, copies in enumerate(hand) for _ in range(copies - away[kind])]
        start = Start(0, tuple(kept), under=tuple(kind for kind, copies in enumerate(away) for _ in range(copies)))
        return solve(replace(scenario, mulligan=None, deal=replace(scenario.deal, hand=0, start=start))).probabilities[
            -1
        ]

    def picks(counts, cards):
        return [each for each in product(*(range(min(count, cards) + 1) for count in counts)) if sum(each) == cards]

    chances = {hand: prod(map(comb, scenario.counts, hand)) / comb(60, 7) for hand in picks(scenario.counts, 7)}
    return sum(chance * max(odds(hand, away) for away in picks(hand, under)) for hand, chance in chances.items())


@pytest.mark.parametrize(
    ("goal", "turns"),
    [
        ('count("land") >= 3', 3),
        ('has("A") and count("land") >= 4', 4),
        ('2 <= count("land") <= 4', 4),
        ('2 <= count("land") <= 4', 8),
        ('count("land") == 3', 3),
        ('count("land") >= turn', 4),
        ('has("A") and not has("B")', 2),
        ('count("A") > count("B")', 3),
        ('turn == 2 and has("A") and count("land") >= 2', 4),
        ('turn == 4 and has("A") and can_pay("1{W/U}{W/U}")', 4),
        ('turn >= 1 and card("A") and has("B")', 3),
        pytest.param('can_pay("1WW")', 3, marks=pytest.mark.slow),
        pytest.param('has_each("A" or "C", "B" or "C")', 2, marks=pytest.mark.slow),
        pytest.param('(has("A") or has("B")) and count("land") >= 3', 3, marks=pytest.mark.slow),
        pytest.param('has("A") and has("B") or has("C") and has("D")', 2, marks=pytest.mark.slow),
    ],
)
def test_no_other_three_cards_would_do_better(goal, turns):
    scenario = as_scored(ask(CARDS, "magic", goal, turns, mulligan="mulligans < 3").scenario())
    assert solve(scenario).probabilities[-1] == pytest.approx(best_possible(scenario, 3), abs=1e-11)


def test_the_ways_to_ask_about_the_last_turn_put_the_same_cards_under():
    plain = ask(CARDS, "magic", '2 <= count("land") <= 4', 6, mulligan="mulligans < 2")
    ways = [plain.but(from_turn=6), plain.but(goal=f"turn == 6 and {plain.question.goal}", turns=8)]
    due = solve(as_scored(plain.scenario())).probabilities[-1]
    assert [way.exact()[-1] for way in ways] == pytest.approx([due, due])


def test_a_measure_keeps_what_it_counts():
    [chances] = solve(
        ask(CARDS, "magic", measure='count("A")', turns=0, mulligan="mulligans < 3").scenario()
    ).distributions
    assert sum(value * chance for value, chance in chances.items()) == pytest.approx(7 * 4 / 60)


def test_what_goes_under_does_not_spoil_a_hand_that_the_mulligan_rule_would_keep():
    rule = 'mulligans < 1 or mulligans < 2 and not 2 <= count("land") <= 4'
    case = ask(CARDS, "magic", "mulligans == 1", 0, mulligan=rule)
    two_to_five = sum(comb(24, lands) * comb(36, 7 - lands) for lands in range(2, 6)) / comb(60, 7)
    assert case.exact() == pytest.approx([two_to_five])


@pytest.mark.slow
def test_a_played_goal_keeps_the_lands_and_the_colours_that_it_does_not_name():
    cards = deck(*LANDS, card("Knight", 8, cost="1W"), card("Ogre", 8, cost="5"), size=60)
    keys = {"play": ['card("Plains")', 'card("land" or "Knight")'], "mulligan": "mulligans < 3"}
    case = ask(cards, "magic", 'played("Knight")', 2, **keys)
    # Three cards are enough, so a hand of four does as well as one of seven.
    assert case.exact()[-1] == pytest.approx(case.but(mulligan=None).exact()[-1])
    assert_deals(case, solve(case.scenario()))


@pytest.mark.slow
@pytest.mark.parametrize("wide", [False, True])
def test_both_engines_put_the_same_cards_under_for_generated_goals(wide):
    compared = 0
    for case in seeded("london", 25, wide=wide):
        try:
            found = solve((case := case.but(bottom=[])).scenario())
        except InputError:
            continue
        assert_deals(case, found, trials=20_000)
        compared += bool(getattr(case.scenario().mulligan, "bottom", ()))
    assert compared >= 8


def test_tune_puts_under_what_odds_does_for_each_list():
    keys = {"goal": 'count("land") == 3', "turns": 6, "mulligan": "mulligans < 2"}
    cards = deck(card("Field", 24, "land"), size=60)
    found = deckodds.tune(cards, "magic", vary={"Field": [8, 14, 24, 32]}, seat="first", **keys)
    for each in (found.best, *found.runners_up):
        same = deck(card("Field", each.counts["Field"], "land"), size=60)
        assert each.score == pytest.approx(deckodds.ask(same, "magic", **keys).answer)
