"""What each card is worth, and which are offered as cuts."""

import json
from math import comb

import pytest

import deckodds
from pipeline.cli.main import main
from pipeline.sweep.cluster import local_client

GREEDY = {"measure": "played_cost()", "turns": 4, "play": ['card("land")', "True"], "trials": 4096}


def deck_of(*cards):
    return deckodds.load_deck(f"cards: [{', '.join(cards)}]\n")


def by_name(result):
    return {card["name"]: card for card in result.to_dict()["cards"]}


WOODS = "{name: Wood, count: 24, tags: [land, basic], provides: G}"
BEARS = ["{name: Cub, count: 12, cost: G}", "{name: Bear, count: 12, cost: 1G}", "{name: Elk, count: 4, cost: 1G}"]


def test_exact_worths_are_what_one_copy_fewer_loses():
    deck = deck_of("{name: Key, count: 3}", "{name: Spare, count: 2}", "{name: Rest, count: 35}")
    cards = by_name(deckodds.worth(deck, "yugioh", goal='has("Key")', turns=0))
    lost = (comb(38, 5) - comb(37, 5)) / comb(40, 5)
    assert cards["Key"]["worth"] == pytest.approx(dict.fromkeys(["mean", "low", "high"], lost))
    assert (cards["Spare"]["worth"]["mean"], cards["Key"]["standing"], cards["Key"]["stuck"]) == (0, "above", None)


def test_a_card_that_is_never_cast_is_worth_nothing_always_stuck_and_the_cut():
    result = deckodds.worth(deck_of(WOODS, *BEARS, "{name: Titan, count: 8, cost: 7G}"), "magic", **GREEDY)
    cards = by_name(result)
    assert abs(cards["Titan"]["worth"]["mean"]) < cards["Cub"]["worth"]["low"] / 5
    assert (cards["Titan"]["stuck"], result.cuts) == (1, ("Titan",))
    assert cards["Cub"]["stuck"] < 0.5
    assert result.to_polars().height == 5
    assert result.chart().to_dict()["vconcat"]


def test_stuck_counts_the_opening_hand_and_the_draws():
    """With only lands, one of the eight cards seen by the second player's turn 1 is played."""
    deck = deck_of("{name: Wood, count: 60, tags: [land, basic], provides: G}")
    found = deckodds.worth(deck, "magic", measure='in_play("land")', turns=1, play="True", seat="second")
    assert by_name(found)["Wood"]["stuck"] == 7 / 8


def test_cards_that_are_alike_are_not_ranked():
    alike = [f"{{name: Bear {letter}, count: 4, cost: 1G}}" for letter in "IHGFEDCBA"]
    result = deckodds.worth(deck_of(WOODS, *alike), "magic", **GREEDY | {"turns": 7})
    spells = [card for card in result.to_dict()["cards"] if card["group"] != "lands"]
    assert [card["name"] for card in spells] == [f"Bear {letter}" for letter in "ABCDEFGHI"]
    assert {card["group"] for card in spells} == {"level"}
    assert not result.cuts


@pytest.mark.parametrize(
    "cards",
    [
        ["{name: Titan, count: 8, cost: 7G, tags: [removal]}"],
        ["{name: Titan, count: 8, cost: 7U}"],  # it is held to be cheated into play
        ["{name: Titan, count: 1, cost: 7G}", """{name: Call, count: 7, cost: 1G, does: 'search(1, "Titan")'}"""],
    ],
)
def test_a_card_that_a_goldfish_cannot_value_or_that_another_needs_is_no_cut(cards):
    result = deckodds.worth(deck_of(WOODS, *BEARS, *cards), "magic", **GREEDY)
    assert by_name(result)["Titan"]["standing"] == "below"
    assert "Titan" not in result.cuts
    assert "cannot value removal" in " ".join(result.verdict)


def test_against_a_basic_land_a_dead_card_is_worth_less_than_nothing():
    deck = deck_of(WOODS.replace("24", "16"), *BEARS, "{name: Titan, count: 16, cost: 7G}")
    result = deckodds.worth(deck, "magic", becomes="land", **GREEDY)
    assert by_name(result)["Titan"]["worth"]["high"] < 0
    assert result.to_dict()["becomes"] == "Wood"
    with pytest.raises(deckodds.InputError, match="no basic land"):
        deckodds.worth(deck, "hearthstone", becomes="land", goal='has("Cub")')


def test_an_aim_that_is_only_the_start_of_a_game_offers_no_cut():
    deck = deck_of("{name: Sage, count: 12, tags: [starter]}", "{name: Trap, count: 28}")
    result = deckodds.worth(deck, "yugioh")
    assert by_name(result)["Trap"]["standing"] == "below"
    assert not result.cuts


@pytest.mark.slow
def test_a_cluster_gives_the_same_figures():
    deck = deck_of(WOODS, *BEARS, "{name: Titan, count: 8, cost: 7G}")
    asked = {"measure": "played_cost()", "turns": 7, "play": "auto", "effort": 0.02, "trials": 1024}
    with local_client(2, processes=False) as client:
        there = deckodds.worth(deck, "magic", scheduler=client, **asked)
    assert there.to_dict()["cards"] == deckodds.worth(deck, "magic", **asked).to_dict()["cards"]


@pytest.mark.parametrize(("command", "key"), [("worth", "cards"), ("lands", "rows")])
def test_the_commands_print_text_and_json(command, key, tmp_path, capsys):
    (path := tmp_path / "deck.yaml").write_text(f"cards: [{WOODS}, {{name: Cub, count: 36, cost: G}}]\n")
    words = [command, str(path), "--ruleset", "magic", "--goal", 'count("land") >= 3', "--turns", "3"]
    assert main([*words, "--json"]) == 0
    content = json.loads(capsys.readouterr().out)
    assert content[key]
    assert main(words) == 0
    assert capsys.readouterr().out.startswith(content["verdict"][0][:60])


@pytest.mark.slow
def test_under_the_aim_a_card_for_a_later_turn_is_no_cut():
    deck = deck_of(WOODS, *BEARS, "{name: Titan, count: 8, cost: 7G}")
    result = deckodds.worth(deck, "magic", trials=1024, effort=0.02)
    assert (by_name(result)["Titan"]["blind"], result.cuts) == ("for a later turn", ())


def test_where_a_mulligan_tells_a_pair_from_a_single_each_list_has_its_own_rules():
    pairs = [f"{{name: Card {number}, count: 2}}" for number in range(14)]
    asked = {"goal": 'has("Key")', "turns": 1, "mulligan": 'not card("Key")', "seat": "first"}
    result = deckodds.worth(deck_of("{name: Key, count: 2}", *pairs), "gods_unchained", **asked)
    one = deckodds.load_deck(f"size: 30\ncards: [{', '.join(['{name: Key, count: 1}', *pairs])}]\n")
    lost = result.to_dict()["score"]["mean"] - deckodds.ask(one, "gods_unchained", **asked).probability
    assert by_name(result)["Key"]["worth"]["mean"] == pytest.approx(lost, abs=0.01)


@pytest.mark.parametrize("asked", [{"goal": 'has("Elk")'}, {"measure": 'count("Elk")'}])
def test_a_card_that_the_users_question_ignores_is_no_cut(asked):
    result = deckodds.worth(deck_of(WOODS, *BEARS, "{name: Titan, count: 8, cost: 7G}"), "magic", turns=3, **asked)
    assert (by_name(result)["Titan"]["standing"], result.cuts) == ("below", ())
    assert "only a part of a game" in result.verdict[1]


@pytest.mark.slow
def test_a_free_card_is_neither_stuck_nor_a_cut_under_the_tempo_score():
    deck = deck_of(WOODS, *BEARS, '{name: Mote, count: 8, cost: "0"}')
    result = deckodds.worth(deck, "magic", trials=1000, effort=0.02)
    assert (by_name(result)["Mote"]["blind"], by_name(result)["Mote"]["stuck"], result.cuts) == (
        "costs nothing",
        None,
        (),
    )
    assert (result.to_dict()["trials"], "raised to 1,024" in result.notes[0].text) == (1024, True)
