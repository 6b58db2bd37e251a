import json
import subprocess
import sys

import pytest

SUMMONER = ["odds", "spiteful_druid", "--ruleset", "hearthstone", "--question", "summoner_by_7"]


def table_of(out, seat):
    block = next(block for block in out.split("\n\n") if block.startswith(f"{seat} seat"))
    return {line.split()[0]: line.split()[1:] for line in block.splitlines()[1:]}


@pytest.fixture
def many_kinds(tmp_path):
    """A question that tells thirty cards apart."""
    deck = tmp_path / "many.txt"
    deck.write_text("".join(f"2 C{number}\n" for number in range(30)))
    goal = " or ".join(f'has("C{number}") and has("C{number + 1}")' for number in range(0, 30, 2))
    return ["odds", deck, "--ruleset", "lorcana", "--goal", goal, "--seat", "first", "--mulligan", 'card("C0")']


def test_the_table_has_first_met_the_total_the_rest_and_no_mulligan(deckodds):
    code, out, err = deckodds(*SUMMONER)
    assert (code, err) == (0, "")
    first, second = table_of(out, "First"), table_of(out, "Second")
    assert first["0"] == ["17.24%", "36.55%", "19.31%"]
    assert first["not"] == ["by", "turn", "7", "34.35%", "43.68%"]
    assert "7" in first
    assert "7" not in second


def test_the_assumptions_come_first(deckodds):
    _, out, _ = deckodds(*SUMMONER, "--given", 'count("Ultimate Infestation") < 2')
    above = " ".join(out.split("\n\n")[0].split())
    for words in ["30 cards, 26 of them added blanks", "hearthstone", 'if not card("Spiteful', "Condition:", "Coin:"]:
        assert words in above
    assert "Card effects are not played" in above


def test_no_simulated_figure_stands_without_its_interval(deckodds):
    _, out, _ = deckodds(*SUMMONER, "--engine", "simulate", "--trials", "1e4", "--given", 'has("Ultimate Infestation")')
    figures = out.split("intervals)", 1)[1].replace("95% intervals", "")
    assert figures.count("%") == figures.count("% (") > 50


def test_json_has_the_documented_keys(deckodds):
    exact = json.loads(deckodds(*SUMMONER, "--json")[1])["results"]
    assert [(each["seat"], each["engine"]) for each in exact] == [("first", "exact"), ("second", "exact")]
    assert exact[0]["turns"][1]["probability"] == pytest.approx(0.365517241379)
    assert exact[0]["no_mulligan"]["turns"][1]["probability"] == pytest.approx(0.193103448276)
    turn = json.loads(deckodds(*SUMMONER, "--json", "--engine", "simulate", "--trials", 5000)[1])["results"][0][
        "turns"
    ][1]
    assert turn["games"] == 5000
    assert turn["low"] < turn["hits"] / 5000 == turn["probability"] < turn["high"]


def test_a_flag_replaces_the_saved_key(deckodds):
    _, out, _ = deckodds(*SUMMONER, "--turns", 2, "--no-coin", "--from-turn", 1, "--seat", "second", "--json")
    [result] = json.loads(out)["results"]
    assert [turn["turn"] for turn in result["turns"]] == [1, 2]


def test_the_seed_decides_the_games(deckodds):
    runs = [deckodds(*SUMMONER, "--engine", "simulate", "--trials", 1000, "--seed", seed)[1] for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


@pytest.mark.slow
def test_auto_simulates_what_is_slow_and_says_so(deckodds, many_kinds):
    code, out, err = deckodds(*many_kinds, "--trials", 1000)
    assert code == 0
    assert "Simulating the first seat" in err
    assert "simulated, 1,000 games" in out


@pytest.mark.parametrize("more", [['card("C0")', "--engine", "exact"], ["best", "--engine", "exact"]])
@pytest.mark.slow
def test_what_must_be_exact_is_refused_past_the_limit(deckodds, many_kinds, more):
    code, out, err = deckodds(*many_kinds[:-1], *more, "--turns", 5)
    assert (code, out) == (2, "")
    assert "limit of 12,000,000 states" in err
    assert "fewer kinds of card" in err


@pytest.mark.parametrize("engine", ["exact", "simulate"])
def test_a_given_that_the_mulligan_rules_out_is_an_error(deckodds, engine):
    question = ["--goal", "True", "--mulligan", "True", "--given", "mulligans == 0", "--turns", 1]
    code, _, err = deckodds("odds", "azorius_25", "--ruleset", "magic", *question, "--engine", engine, "--trials", 1000)
    assert code == 2
    assert "never hold" in err


def test_a_given_that_needs_a_mulligan_has_no_figure_without_one(deckodds):
    question = ["--goal", 'has("Island")', "--mulligan", 'not has("land")', "--given", "mulligans == 1", "--turns", 1]
    code, out, _ = deckodds("odds", "azorius_25", "--ruleset", "magic", *question, "--json")
    assert code == 0
    assert json.loads(out)["results"][0]["no_mulligan"] is None


def test_an_unusual_deck_runs_with_a_warning_and_an_idle_mulligan_is_named(deckodds):
    code, out, err = deckodds("odds", "all_pairs", "--ruleset", "yugioh", "--question", "find_key_card")
    assert code == 0
    assert "warning" in err
    assert "usual size" in err
    assert "have no effect" in out


@pytest.mark.parametrize(
    ("ruleset", "said"),
    [
        ("magic", "Each redraw puts one more card under the deck."),
        ("magic_commander", "Each redraw after the first puts one more card"),
        ("eternal", 'Redraws deal 7, then 6 cards. A redrawn hand has 2, 3 or 4 cards tagged "power"'),
    ],
)
def test_the_assumptions_say_what_a_redraw_deals(deckodds, ruleset, said):
    out = deckodds("odds", "praxis_midrange", "--ruleset", ruleset, "--goal", "True", "--turns", 0, "--json")[1]
    assert said in " ".join(json.loads(out)["assumptions"])


def test_a_sample_game_quotes_a_name_that_could_pass_for_two(deckodds):
    words = ["--ruleset", "hearthstone", "--goal", "True", "--explain", 1, "--seat", "first"]
    assert 'opening hand: "Ogre, Big", "Ogre, Big", "Ogre, Big"\n' in deckodds("odds", "30 Ogre, Big\n", *words)[1]


def test_a_type_without_card_data_gets_both_remedies_and_no_card_of_a_like_name(deckodds):
    code, _, err = deckodds("odds", "24 Island\n36 Opt\n", "--ruleset", "magic", "--goal", 'has("land")')
    assert code == 2
    assert "Did you mean" not in err
    assert all(words in err for words in ["cards update magic", "tags: {land:"])


def test_a_default_last_turn_that_changes_the_answer_is_announced(deckodds):
    words = ["odds", "all_pairs", "--ruleset", "gods_unchained", "--goal", 'has("key")']
    assert deckodds(*words)[2] == ""
    assert "--turns" in deckodds(*words, "--mulligan", "best")[2]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (SUMMONER[:4], "--goal"),
        ([*SUMMONER, "--trials", 0], "from 1 up"),
        ([*SUMMONER, "--trials", "1e15"], "limit"),
        ([*SUMMONER, "--explain", 1000], "limit"),
        ([*SUMMONER[:-1], "summoner_by7"], '"summoner_by_7"'),
        (["ods"], '"odds"'),
        ([*SUMMONER, "--given", "True", "--given", "False"], "--given: is given twice"),
        ([*SUMMONER, "--trials", "many"], "trials is many"),
        (SUMMONER[:2], "--ruleset"),
    ],
)
def test_bad_input_gets_one_message(deckodds, words, message):
    code, out, err = deckodds(*words)
    assert (code, out) == (2, "")
    assert message in err
    assert len(err.splitlines()) == 1


@pytest.mark.slow
def test_an_exact_answer_imports_nothing_heavy():
    script = f"import sys; from pipeline.cli.main import main; main({SUMMONER}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "numpy" in loaded
    assert not {"numba", "polars", "distributed", "hydra", "requests", "scipy", "pyarrow"} & set(loaded)
