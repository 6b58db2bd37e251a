import json
from math import comb

import pytest

import deckodds as api
from pipeline.engines.exact import solve

OUTS = "size: 30\ncards: [{name: Out, count: 3}, {name: Imp, count: 6, cost: 1}, {name: 'Ogre, the Big', count: 2}]\n"
BRICKS = "size: 40\ncards: [{name: A, count: 9}, {name: B, count: 9}, {name: Brick, count: 3}]\n"
BASICS = "size: 60\ncards: [{name: Starter, count: 12, tags: basic}]\n"


def some(copies, size, seen):
    return 1 - comb(size - copies, seen) / comb(size, seen)


def rows(out):
    return [" ".join(line.split()) for line in out.splitlines()]


def test_without_turns_the_api_takes_the_commands_default():
    assert api.ask(OUTS, "hearthstone", goal='has("Out")').turns[-1].turn == 10


def test_several_goals_stand_side_by_side(deckodds):
    words = ["--ruleset", "hearthstone", "--goal", 'has("Out")', "--goal", 'has("Imp")', "--turns", 1]
    results = json.loads(deckodds("odds", OUTS, *words, "--json")[1])["results"]
    assert [(each["seat"], each["goal"]) for each in results][1:3] == [
        ("first", 'has("Imp")'),
        ("second", 'has("Out")'),
    ]
    assert f"1 {some(3, 30, 4):.2%} {some(6, 30, 4):.2%}" in rows(deckodds("odds", OUTS, *words)[1])


def test_a_random_seat_is_the_mean_of_both():
    odds = api.ask(OUTS, "hearthstone", goal='has("Out")', turns=2, seat="random")
    assert (odds.seat, odds.probability) == ("random", pytest.approx((some(3, 30, 5) + some(3, 30, 6)) / 2))
    with_coin = api.ask(OUTS, "hearthstone", goal='has("Out")', turns=2, seat="random", coin=True)
    assert with_coin.probability == pytest.approx(some(3, 30, 5))


@pytest.mark.parametrize(("engine", "within"), [("exact", 1e-12), ("simulate", 0.005)])
def test_given_conditions_the_games_of_a_random_seat_together(engine, within):
    keys = {"goal": "player == 1", "given": 'has("Out")', "turns": 0, "engine": engine, "trials": 500_000}
    odds = api.ask(OUTS, "hearthstone", seat="random", **keys)
    first, second = some(3, 30, 3), some(3, 30, 4)
    assert odds.probability == pytest.approx(first / (first + second), abs=within)
    assert odds.given_probability == pytest.approx((first + second) / 2, abs=within)


def test_vary_gives_a_row_for_each_number_of_copies(deckodds):
    words = ["odds", OUTS, "--ruleset", "hearthstone", "--goal", 'has("Out")', "--turns", 1, "--seat", "first"]
    results = json.loads(deckodds(*words, "--vary", "out=0..2,9", "--fill", "Imp", "--json")[1])["results"]
    assert {each["copies"]["Out"]: each["turns"][-1]["probability"] for each in results} == pytest.approx(
        {copies: some(copies, 30, 4) for copies in (0, 1, 2, 9)}
    )
    assert "1 13.33% +13.33 points" in rows(deckodds(*words, "--vary", "Out=0..1")[1])


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--vary", "Out=3..1"], "NAME=LO..HI"),
        (["--vary", "Otu=1..2"], '"Out"'),
        (["--vary", "Out=0..29"], "give way"),
        (["--vary", "Out=0..999999999"], "limit"),
        (["--vary", "Out=0..20", "--vary", "Imp=0..20"], "limit of 200"),
        (["--fill", "Imp"], "nothing varies"),
        (["--measure", "turn"], "Both a goal and a measure"),
        (["--hand", "Imp"], "(--start)"),
        (["--start", 2, "--hand", "3 Out", "--gone", "Out"], '"Out"'),
        (["--start", 2, "--hand", "O"], "fits Out, Ogre"),
        (["--start", 2, "--hand", "Dragon"], '"Dragon"'),
    ],
)
def test_refusals(deckodds, flags, words):
    code, out, err = deckodds("odds", OUTS, "--ruleset", "hearthstone", "--goal", 'has("Out")', *flags)
    assert (code, out) == (2, "")
    assert words in err


def test_a_game_in_progress_is_quick_to_type(deckodds):
    cards = ["--hand", "2 imp, Ogre, the Big; blank x2", "--gone", "3x Imp,ogre", "--gone", "3 blanks"]
    out = deckodds("odds", OUTS, "--ruleset", "hearthstone", "--goal", 'has("Out")', "--start", 6, *cards, "--json")[1]
    answer = json.loads(out)
    assert 'In hand: 2 Imp, 1 "Ogre, the Big", 2 blank. In the graveyard: 3 Imp' in answer["assumptions"][1]
    by_turn = {turn["turn"]: turn["probability"] for turn in answer["results"][0]["turns"]}
    assert by_turn == pytest.approx({turn: some(3, 18, turn - 6) for turn in range(6, 12)})
    words = ["odds", OUTS, "--ruleset", "hearthstone", "--goal", 'has("Out")', "--start"]
    assert deckodds(*words, "{turn: 2, hand: {Imp: 2}}") == deckodds(*words, 2, "--hand", "Imp x2")


@pytest.mark.parametrize("engine", ["exact", "simulate"])
def test_a_measure_has_means_distributions_and_a_total(engine):
    found = api.ask(OUTS, "hearthstone", measure='count("Imp")', turns=2, engine=engine, trials=200_000)
    within = 1e-12 if engine == "exact" else 0.02
    assert [turn.mean for turn in found.turns] == pytest.approx([0.6, 0.8, 1], abs=within)
    assert found.turns[0].distribution[0] == pytest.approx(1 - some(6, 30, 3), abs=within)
    assert found.total.mean == pytest.approx(2.4, abs=2 * within)
    assert ("low" in found.to_dict()["total"]) == (engine == "simulate")


def test_advice_for_a_measure_is_in_totals(deckodds):
    words = ["--ruleset", "hearthstone", "--measure", 'count("Out") + has("Imp")', "--turns", 2, "--seat", "first"]
    assert "best 4.254" in rows(deckodds("advise", OUTS, *words)[1])


@pytest.mark.parametrize(("engine", "within"), [("exact", 5e-5), ("simulate", 0.004)])
def test_a_goal_that_can_stop_holding_is_also_shown_on_that_turn(engine, within):
    keys = {"turns": 1, "seat": "second", "engine": engine}
    odds = api.ask(BRICKS, "yugioh", goal='has("A") and has("B") and not has("Brick")', **keys)
    assert (odds.probability, odds.turns[-1].on_turn) == pytest.approx((0.4491, 0.4164), abs=within)
    assert "on that turn" in odds.tables()[0].header
    assert api.ask(BRICKS, "yugioh", goal='has("A") and has("B")', **keys).turns[-1].on_turn is None


def test_mulligans_that_can_only_be_0_point_to_redeals():
    [warning] = api.ask(BASICS, "pokemon", goal="mulligans >= 1", turns=0).warnings
    assert "redeals" in warning
    redealt = api.ask(BASICS, "pokemon", goal="redeals >= 1", turns=0)
    assert (redealt.probability, redealt.warnings) == (pytest.approx(1 - some(12, 60, 7)), ())
    assert api.ask(BASICS, "magic", goal="mulligans >= 1", turns=0).warnings
    assert not api.ask(BASICS, "magic", goal="mulligans >= 1", mulligan='not has("basic")', turns=0).warnings


def test_can_pay_is_marked_on_the_turns_when_the_lands_cannot_be_in_play(deckodds):
    words = ["odds", "azorius_25", "--ruleset", "magic", "--turns", 4, "--seat", "first"]
    out = deckodds(*words, "--goal", 'can_pay("4")')[1]
    assert [row.split()[0] for row in rows(out) if row[:1].isdigit()] == ["0*", "1*", "2*", "3*", "4"]
    assert 'turn >= 4 and can_pay("4")' in " ".join(rows(out))
    assert "*" not in deckodds(*words, "--goal", 'turn >= 4 and can_pay("4")')[1]
    assert "The condition's can_pay" in deckodds(*words, "--goal", "True", "--given", 'can_pay("5")')[1]


def test_the_assumptions_say_how_many_cards_each_word_matches():
    assert 'Matches: "Out" 3 cards; "Imp" 6 cards.' in api.ask(OUTS, "yugioh", goal='has("Out" or "Imp")').assumptions


def test_a_named_mulligan_works_wherever_a_rule_does():
    keys = {"goal": 'count("land") >= 3', "turns": 3, "mulligan": "karsten_60"}
    named = api.odds("azorius_25", "magic", seat="first", **keys).results[0]
    assert named.probability > named.rivals["no_mulligan"].probability
    [advice] = api.advise("azorius_25", "magic", seat="first", **keys).results
    assert advice.choices["your rule"] == pytest.approx(named.probability)
    deck = "size: 60\ncards: [{name: Imp, count: 4, cost: 1W}, {name: Plains, count: 24, provides: W, tags: land}]\n"
    assert "opening" in api.costs(deck, "magic", mulligan="karsten_60").to_dict()["costs"][0]


def test_a_list_that_tells_its_game_needs_no_ruleset(deckodds):
    ydk = "#main\n" + "".join(f"{10_000_000 + number // 3}\n" for number in range(42)) + "#extra\n!side\n"
    code, out, err = deckodds("odds", ydk, "--goal", 'has("10000000")', "--turns", 0, "--seat", "first")
    assert (code, "The ruleset is yugioh" in err, "usual size" in err) == (0, True, False)
    assert f"{some(3, 42, 5):.2%}" in out
    code, _, err = deckodds("odds", "30 Imp\n", "--goal", "True")
    assert (code, "hearthstone" in err, "--ruleset" in err) == (2, True, True)


@pytest.mark.parametrize(
    "keys",
    [{"goal": 'has("Imp")'}, {"goal": 'count("Out") == 3'}, {"goal": 'has("Imp")', "given": 'has("Out")'}],
)
def test_a_precision_is_reached_without_many_games_to_spare(keys):
    odds = api.ask(OUTS, "hearthstone", turns=2, engine="simulate", within=0.1, **keys)
    assert 0.0005 < max(turn.high - turn.low for turn in odds.turns) / 2 <= 0.001


def test_a_point_of_a_measure_is_a_hundredth_of_its_total():
    total = api.ask(OUTS, "hearthstone", measure='count("Imp")', turns=2, engine="simulate", within=1).total
    assert 0.009 < total.high - total.mean <= 0.01


def table(*words, **keys):
    [found] = api.odds(*words, seat="first", **keys).tables()
    return found


def test_goals_side_by_side_keep_their_last_row_their_condition_and_their_marks():
    goals = ['has("Island")', 'can_pay("2")', ' has("Island") ']
    found = table("azorius_25", "magic", goal=goals, given='has("Plains")', turns=2)
    assert [row[0] for row in found.rows] == ["0*", "1*", "2", "not by turn 2"]
    assert len(found.header) == 3
    assert f"The condition holds in {some(16, 60, 8):.2%} of games." in found.footnotes
    assert found.footnotes[-1].text.startswith("* goal 2: can_pay")


def test_measures_side_by_side_have_their_totals_and_one_line_of_matches():
    answer = api.odds(OUTS, "hearthstone", measure=['count("Imp")', 'count("Out")'], turns=1, seat="first")
    assert answer.tables()[0].rows[-1] == ["total", "1.400", "0.700"]
    assert [each for each in answer.assumptions if "Matches" in each] == ['Matches: "Imp" 6 cards; "Out" 3 cards.']


def test_varied_copies_show_the_total_that_changes_and_the_share_that_counts():
    deck = "size: 30\ncards: [{name: change, count: 3}]\n"
    found = table(deck, "hearthstone", measure='count("change")', turns=1, vary={"change": [3, 6, 6]})
    assert found.rows == [["3", "0.400", "0.700", ""], ["6", "0.800", "1.400", "+0.700 in total"]]
    found = table(OUTS, "hearthstone", goal='has("Imp")', given='has("Out")', turns=0, vary={"Out": [1, 2]})
    assert [row[-1] for row in found.rows] == [f"{some(copies, 30, 3):.2%}" for copies in (1, 2)]


def test_a_fault_of_one_varied_list_names_it():
    with pytest.raises(api.InputError, match=r"^with 0 Out, first seat: given can never hold"):
        api.odds(OUTS, "hearthstone", goal="True", given='has("Out")', turns=0, vary={"Out": [1, 0]})


@pytest.mark.parametrize(("engine", "within"), [("exact", 1e-12), ("simulate", 0.005)])
@pytest.mark.parametrize(("coin", "seen"), [(False, 6), (True, 5)])
def test_a_random_seat_is_on_that_turn_if_one_seat_can_lose_the_goal(engine, within, coin, seen):
    keys = {"turns": 2, "seat": "random", "coin": coin, "engine": engine, "trials": 200_000}
    odds = api.ask(OUTS, "hearthstone", goal='player == 1 or not has("Out")', **keys)
    assert odds.turns[-1].on_turn == pytest.approx(1 - some(3, 30, seen) / 2, abs=within)


def test_a_long_tail_does_not_hide_the_common_values():
    found = api.ask(BASICS, "pokemon", measure="redeals", turns=0).tables()[1]
    assert found.header == ["turn", "0", "1", "2", "3", "4", "5 to 100"]
    assert found.rows[0][1] == f"{some(12, 60, 7):.1%}"


def test_only_sources_in_play_bring_a_payment_nearer():
    start = {"turn": 3, "played": "2 Plains, 2 blanks"}
    [caveat] = api.ask("azorius_25", "magic", goal='can_pay("4")', start=start).caveats
    assert list(caveat.turns) == [3]


def test_ask_takes_the_decks_options():
    assert api.ask("3 Out\n", "hearthstone", goal='has("Out")', turns=0, size=30).probability == pytest.approx(
        some(3, 30, 3)
    )


def test_best_play_out_of_reach_points_to_rules(monkeypatch):
    monkeypatch.setattr("pipeline.answers.evaluate.MOST_STATES", 10)
    with pytest.raises(api.InputError, match="Set play to auto") as caught:
        api.ask("three_pots", "yugioh", "open_the_combo", play="best")
    assert caught.value.field == "play"


def test_cards_that_the_user_described_have_no_text_to_understand():
    assert api.ask("three_pots", "yugioh", "open_the_combo").unread == ()


def test_a_condition_that_one_seat_cannot_meet_names_the_seat():
    with pytest.raises(api.InputError, match=r"^first seat: given can never hold"):
        api.odds(OUTS, "hearthstone", goal="True", given='count("Imp") == 4', turns=0, seat="random")


def test_a_comparison_that_is_simulated_beside_an_exact_answer_says_so(monkeypatch):
    monkeypatch.setattr("pipeline.answers.evaluate.QUICK_STATES", 1)
    answer = api.odds(OUTS, "hearthstone", goal='has("Out")', turns=1, mulligan="best", seat="first", trials=500)
    assert answer.tables()[0].footnotes == ["With no mulligan: simulated, 500 games, with 95% intervals."]
    assert answer.notes[0].text.startswith("Simulating the first seat with no mulligan")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"start": {"turn": 2, "ink": 0}}, "ink has"),
        ({"take": 'card("Out")', "discard": 'card("Imp")'}, "take and discard have"),
    ],
)
def test_keys_of_play_say_that_they_do_nothing_without_it(keys, said):
    notes = api.ask(OUTS, "lorcana", goal='has("Out")', turns=3, **keys).notes
    assert api.Note("info", f"Without play, {said} no effect.", ("play",)) in notes


@pytest.mark.slow
def test_a_simulated_means_interval_ends_at_what_is_possible():
    def ask(measure):
        return api.ask(OUTS, "hearthstone", measure=measure, turns=1, engine="simulate", trials=20)

    rare, common = ask('count("Out") >= 3'), ask('count("Out") < 3')
    assert rare.turns[0].low == rare.total.low == 0 < rare.turns[0].high
    assert (common.turns[0].high, common.total.high) == (1, 2)
    assert ask('-(count("Out") >= 3)').turns[0].low < 0


@pytest.mark.slow
def test_a_played_solve_that_was_too_slow_is_not_tried_again_for_the_second_seat(monkeypatch):
    tried = []

    def solving(scenario, most_states):
        tried.append(scenario.seat)
        return solve(scenario, most_states)

    monkeypatch.setattr("pipeline.answers.evaluate.solve", solving)
    answer = api.odds("simic_ramp", "magic_commander", "cast_commander", trials=1000)
    assert tried == ["first", "first"]
    assert [result.trials for result in answer.results] == [1000, 1000]
