import json
from statistics import fmean, stdev

import pytest

import deckodds
from pipeline.answers.aims import aim_of, quick_effort, scale_of, usual_mulligan
from pipeline.answers.evaluate import evaluate
from pipeline.answers.figures import Mean
from pipeline.answers.piloting.pilots import trained
from pipeline.answers.prepare import prepare
from pipeline.cards.load import load_deck
from pipeline.engines.simulate import Dealer
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset
from pipeline.service.aims import question_or_aim
from tests.cards.magic.table import COMMON, card

LANDS = {"name": "Peak", "count": 22, "tags": ["land"], "provides": "R"}
RAIDERS = {"name": "Raider", "count": 38, "tags": ["creature"], "cost": "R", "power": 2, "keywords": ["haste"]}
WALLS = {"name": "Wall", "count": 38, "tags": ["creature"], "cost": "1R", "power": 0}
MAGIC = load_ruleset("magic")


@pytest.fixture
def deck_of(tmp_path):
    def load(*cards, ruleset="magic", **keys):
        (path := tmp_path / "deck.yaml").write_text(json.dumps({"cards": cards, **keys}))
        return deckodds.load_deck(path, ruleset)

    return load


@pytest.mark.slow
def test_a_deck_that_can_win_aims_to(deck_of):
    aim = aim_of(deck_of(LANDS, RAIDERS), MAGIC)
    assert (aim.name, aim.question.goal, aim.question.turns, aim.passed_over) == ("win", "won", 8, ())


def test_a_deck_that_cannot_win_aims_at_mana_and_says_why(deck_of):
    aim = aim_of(deck_of(LANDS, WALLS), MAGIC)
    assert aim.question.measure == "played_cost()"
    assert "in under 60% of games" in " ".join(aim.sentences)


def test_a_deck_with_no_costs_aims_at_lands_and_spells():
    assert aim_of(deckodds.load_deck("lands_and_spells"), MAGIC).name == "hit_land_drops"


def test_a_deck_that_no_aim_fits_is_asked_for_a_goal():
    with pytest.raises(deckodds.InputError, match="There is no question") as caught:
        deckodds.odds("coronet_combo", "gods_unchained")
    assert "goal" in caught.value.options


def test_the_users_keys_change_the_aim_and_a_goal_replaces_it(deck_of):
    deck = deck_of(LANDS, WALLS)
    question, aim = question_or_aim(deck, MAGIC, None, {"turns": 4, "mulligan": "False"})
    assert (question.measure, question.turns, question.mulligan, question.bottom) == ("played_cost()", 4, "False", ())
    assert "up to turn 4" in aim.sentences[0]
    assert question_or_aim(deck, MAGIC, None, {"goal": 'has("Wall")', "turns": 2})[1] is None


def test_a_question_of_the_same_name_replaces_the_built_in_one(deck_of, tmp_path):
    (tmp_path / "question").mkdir()
    (tmp_path / "question/win.yaml").write_text('description: Hold a wall.\ngoal: has("Wall")\nturns: 1')
    aim = aim_of(deck_of(LANDS, WALLS), MAGIC, tmp_path)
    assert (aim.words, aim.question.goal) == ("to hold a wall", 'has("Wall")')


def test_the_aims_of_a_ruleset_change_no_scenario_id(deck_of):
    deck, question = deck_of(LANDS, WALLS), Question(goal='has("Wall")', turns=2)
    without = MAGIC.model_copy(update={"aims": ()})
    assert prepare(deck, MAGIC, question, "first").id == prepare(deck, without, question, "first").id


@pytest.mark.slow
def test_odds_with_no_question_tell_the_aim_and_its_sample_games(deck_of):
    answer = deckodds.odds(deck_of(LANDS, RAIDERS), "magic", seat="first", trials=500, effort=0.05, explain=1)
    assert answer.headline[0].startswith("Aim: to win as soon as possible")
    assert answer.to_dict()["aim"]["question"]["goal"] == "won"
    assert any("attacked with" in line for line in answer.results[0].sample_games[0])


@pytest.mark.parametrize(
    ("ruleset", "size", "lands", "kept"),
    [("magic", 60, 24, {2, 3, 4, 5}), ("magic", 60, 12, {1, 2, 3}), ("magic_commander", 99, 37, {3, 4, 5})],
)
def test_the_usual_mulligan_keeps_first_hands_by_the_share_of_lands(deck_of, ruleset, size, lands, kept):
    deck = deck_of(LANDS | {"count": lands}, WALLS | {"count": size - lands}, ruleset=ruleset)
    keys = usual_mulligan(deck, load_ruleset(ruleset))

    def is_kept(count):
        return deckodds.ask(deck, ruleset, goal=f'mulligans == 0 and count("land") == {count}', turns=0, **keys).answer

    assert {count for count in range(8) if is_kept(count)} == kept


def test_soonest_scores_each_game_by_its_turn(deck_of):
    question = Question(goal="won", from_turn=1, turns=6, play="auto", soonest=True, effort=0.02)
    scenario = prepare(deck_of(LANDS, RAIDERS), MAGIC, question, "first")
    found = evaluate(scenario, "simulate", 4096)
    games = Dealer(scenario, found.pilot, beside=scenario.counts).scores("other games", range(4096)).score.tolist()
    assert max(games) == 4  # one, three and six Raiders deal 20 by turn 3, and nothing does sooner
    expected = sum(figure.probability for figure in found.figures)
    assert abs(fmean(games) - expected) < 5 * stdev(games) * (2 / 4096) ** 0.5


def test_scores_are_written_in_a_players_units():
    turn = scale_of(Question(goal="won", turns=8, play="auto", soonest=True))
    assert turn.shown(Mean(4.5, 4.4, 4.6)) == "~4.50 (4.40 to 4.60)"
    assert turn.shown(Mean(5)) == "4.00"
    chance = scale_of(Question(goal="True", turns=3))
    assert (chance.shown(Mean(0.5)), chance.heading) == ("50.0%", "by turn 3")


@pytest.mark.slow
def test_a_large_measure_does_not_blow_up_the_pilots_weights(deck_of):
    drops = [{"name": f"Drop {cost}", "count": 6, "cost": str(cost)} for cost in range(1, 7)]
    deck = deck_of(LANDS | {"count": 24}, *drops)

    def largest_weight(measure):
        question = Question(measure=measure, turns=7, play="auto", effort=0.1)
        return abs(trained(prepare(deck, MAGIC, question, "first")).play.inputs).max()

    assert largest_weight("100 * played_cost()") < 2 * largest_weight("played_cost()") < 2


@pytest.mark.parametrize(("text", "aim"), [("counter that spell", "win"), ("deal 9 damage to any target", "use_mana")])
def test_an_unread_card_that_only_hinders_does_not_bar_the_aim_to_win(tmp_path, text, aim):
    cup = card("Cup", "Artifact", f"Whenever a player casts a spell that rhymes, {text}.", "{2}")
    (data := tmp_path / "cards.json").write_text(json.dumps([*COMMON, cup]))
    deck = load_deck("20 Forest\n32 Calf\n8 Cup\n", game="magic", cards=data)
    assert aim_of(deck, load_ruleset("magic")).name == aim


@pytest.mark.parametrize(
    ("ruleset", "cards", "effort"), [("magic", 60, 0.4), ("magic", 99, 0.15), ("lorcana", 60, 0.4), ("pokemon", 60, 1)]
)
def test_a_quick_answer_to_a_goal_trains_as_long_as_the_games_aims_need(deck_of, ruleset, cards, effort):
    deck = deck_of({"name": "Peak", "count": cards}, ruleset=ruleset)
    assert quick_effort(deck, load_ruleset(ruleset), None) == effort
