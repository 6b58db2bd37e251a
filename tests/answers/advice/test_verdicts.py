"""Verdicts for a deck's aim, on hands that any player would judge alike."""

import json
from math import comb

import pytest

import deckodds
from pipeline.answers.advice.deck_mana import DeckMana
from pipeline.answers.advice.hand_mana import HandMana
from pipeline.rules.ruleset import load_ruleset
from pipeline.service.hands import deal_hand


def land(name, count, gives, **keys):
    return {"name": name, "count": count, "tags": ["land"], "provides": gives, **keys}


def creature(name, count, cost, power=0):
    return {"name": name, "count": count, "tags": ["creature"], "cost": cost, "power": power}


def drops(*counts, tag="minion"):
    return [{"name": f"Drop{n}", "count": c, "cost": n, "tags": [tag]} for n, c in enumerate(counts, 1) if c]


LANDS = [land("Wood", 12, "G"), land("Peak", 12, "R")]
SIXTY = [
    *LANDS,
    *(creature("Cub", 8, "G", 1), creature("Bear", 8, "1G", 2), creature("Ogre", 8, "2R", 3)),
    *(creature("Giant", 4, "3RR", 5), creature("Titan", 2, "5GG", 7)),
    {"name": "Smite", "count": 6, "tags": ["instant", "removal"], "cost": "R"},
]
COMMANDER = [
    *(land("Wood", 19, "G"), land("Peak", 18, "R"), creature("Chief", 1, "3RG")),
    {"name": "Ring", "count": 6, "cost": "1", "provides": "CC"},
    *(creature("Cub", 8, "G"), creature("Bear", 12, "1G"), creature("Ogre", 12, "2R")),
    *(creature("Giant", 14, "3RR"), creature("Titan", 10, "5GG")),
]
CURVE = "2 Wood, Peak, Cub, Bear, Ogre, Giant"


@pytest.fixture(scope="module")
def decks(deck_of):
    return {
        "magic": deck_of("magic", SIXTY),
        "magic_commander": deck_of("magic_commander", COMMANDER, commanders=["Chief"]),
        "hearthstone": deck_of("hearthstone", drops(6, 8, 6, 4, 0, 0, 0, 6)),
        "gods_unchained": deck_of("gods_unchained", drops(6, 8, 6, 4, 0, 0, 0, 6, tag="creature")),
        "lorcana": deck_of("lorcana", drops(10, 12, 12, 10, 0, 0, 8, 8, tag="inkable")),
        "one_piece": deck_of("one_piece", drops(12, 0, 12, 0, 10, 0, 8, 0, 8, tag="character")),
    }


@pytest.fixture
def judged(decks):
    def ask(ruleset, hand, **keys):
        return deckodds.advise(decks[ruleset], ruleset, seat="first", hand=hand, **keys).to_dict()["results"][0]

    return ask


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["magic", "magic_commander"])
def test_no_land_is_a_mulligan_and_three_lands_with_a_curve_is_a_keep(judged, ruleset):
    none, curve = judged(ruleset, "2 Cub, 2 Bear, 2 Ogre, Giant"), judged(ruleset, CURVE)
    assert (none["verdict"], none["reason"].partition(":")[0]) == ("mulligan", "no land")
    assert (curve["verdict"], curve["reason"].partition(";")[0]) == (
        "keep",
        "three lands and plays on turns 1, 2 and 3",
    )
    assert all(each["worth"]["low"] < each["worth"]["mean"] < each["worth"]["high"] for each in curve["options"])


def test_the_games_alone_throw_back_no_land_and_keep_a_curve(judged):
    none, curve = judged("magic", "2 Cub, 2 Bear, 2 Ogre, Giant"), judged("magic", CURVE)
    assert none["gap"]["high"] < -0.5
    assert curve["gap"]["low"] > 0.3
    assert (none["by_rule_of_thumb"], curve["by_rule_of_thumb"]) == (False, False)


def test_a_curve_is_kept_though_fishing_for_fast_mana_scores_more(judged):
    found = judged("magic_commander", "2 Wood, Peak, Cub, 2 Bear, Titan")
    assert found["gap"]["high"] < 0
    assert (found["verdict"], found["by_rule_of_thumb"]) == ("keep", True)
    assert found["reason"].endswith("a goldfish does not punish a new hand that stumbles")
    assert found["remark"].endswith("outweighs up to 16%.")


@pytest.mark.slow
def test_a_sound_hand_that_is_far_behind_is_not_kept_and_the_decks_missing_colour_is_named(deck_of):
    cards = [land("Wood", 21, "G"), land("Peak", 3, "R"), creature("Bear", 32, "GG"), creature("Titan", 1, "9")]
    deck = deck_of("magic", [*cards, {"name": "Smite", "count": 3, "tags": ["instant", "removal"], "cost": "R"}])
    [found] = deckodds.advise(deck, "magic", seat="first", hand="3 Peak, 3 Smite, Titan").to_dict()["results"]
    assert -found["gap"]["high"] > 0.16 * found["options"][0]["probability"]
    assert found["verdict"] == "close"
    assert found["reason"].startswith(f"no green source: {1 - comb(32, 2) / comb(53, 2):.0%} to have one by turn 3")
    assert found["headline"].startswith("A judgement call")


@pytest.mark.slow
@pytest.mark.parametrize(("ruleset", "limit"), [("magic", 0.6), ("magic_commander", 0.16), ("hearthstone", 0.18)])
def test_a_verdict_goes_against_its_figures_only_within_a_limit_and_says_what_they_miss(decks, judged, ruleset, limit):
    for seed in range(12):
        found = judged(ruleset, deal_hand(decks[ruleset], ruleset, seed=seed))
        gap, rival = found["gap"], next(each for each in found["options"] if each["action"] != "keep")
        against = {"keep": -gap["mean"], "mulligan": gap["mean"], "close": 0}[found["verdict"]]
        assert against <= limit * (rival["probability"] if found["figure"] == "total" else 1)
        if against > 0 and gap["low"] * gap["high"] > 0:
            assert "goldfish" in found["reason"]
            assert "outweighs up to" in found["remark"]


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("Wood, 2 Ogre, 3 Giant, Titan", f"one land: {comb(23, 2) / comb(53, 2):.0%} to have three by turn 3"),
        (
            "2 Peak, 2 Cub, 2 Titan, Giant",
            f"no green source: {1 - comb(41, 2) / comb(53, 2):.0%} to have one by turn 3",
        ),
        ("2 Wood, Peak, 2 Giant, 2 Titan", "nothing to cast before turn 5"),
        ("4 Wood, 3 Peak", "seven lands and no spell"),
    ],
)
def test_a_poor_hand_is_given_its_fault(judged, hand, reason):
    found = judged("magic", hand)
    assert found["verdict"] != "keep"
    assert found["reason"].partition(";")[0] == reason


def test_lands_and_removal_are_not_thrown_back_for_being_slow(decks, judged):
    assert deckodds.advise(decks["magic"], "magic", seat="first", hand=CURVE).aim.name == "win"
    found = judged("magic", "Wood, 2 Peak, 4 Smite")
    assert found["gap"]["high"] < -0.5
    assert found["verdict"] == "close"
    assert "cannot see all the worth of 4 Smite" in found["reason"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hand", "taken", "under"),
    [("2 Wood, Peak, Cub, Bear, Ogre, Titan", 1, {"Titan"}), ("3 Wood, 2 Peak, Bear, Ogre", 2, {"Wood", "Peak"})],
)
def test_what_goes_under_is_named(judged, hand, taken, under):
    found = judged("magic", hand, mulligans=taken)
    assert found["verdict"] == "keep"
    assert {*found["put_under"]} <= under
    assert len(found["put_under"]) == taken


@pytest.mark.slow
@pytest.mark.parametrize("taken", [4, 6])
def test_a_hand_below_what_the_pilot_goes_down_to_is_judged(judged, taken):
    found = judged("magic", CURVE, mulligans=taken)
    assert (found["verdict"], len(found["put_under"]), len(found["options"])) == ("keep", taken, 1 + (taken < 6))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "hand", "thrown"),
    [
        ("hearthstone", "Drop1, Drop8, Drop2", ["Drop8"]),
        ("hearthstone", "Drop1, Drop2, Drop3", []),
        ("gods_unchained", "Drop1, Drop8, Drop2", ["Drop8"]),
        ("lorcana", "Drop1, Drop2, Drop3, Drop4, 2 Drop8, Drop7", ["Drop8", "Drop8", "Drop7"]),
    ],
)
def test_the_late_cards_are_thrown_back(judged, ruleset, hand, thrown):
    found = judged(ruleset, hand)
    assert (found["throw_back"], found["verdict"]) == (thrown, "mulligan" if thrown else "keep")


def test_a_hand_with_no_early_play_digs_for_one(judged):
    assert len(judged("lorcana", "4 Drop3, 3 Drop4")["throw_back"]) >= 4
    assert "Drop3" not in judged("lorcana", "Drop1, Drop2, Drop3, Drop4, 3 Drop8")["throw_back"]


@pytest.mark.slow
def test_a_quick_win_is_the_reason_and_not_the_lands(deck_of):
    cards = [land("Peak", 24, "R"), creature("Blaze", 4, "R", 20), creature("Ogre", 32, "2R", 3)]
    advice = deckodds.advise(deck_of("magic", cards), "magic", seat="first", hand="Peak, Blaze, 5 Ogre")
    assert advice.results[0].verdict.reason.startswith("100% to win by turn 2, against")


def test_a_hand_of_no_card_is_refused(decks):
    with pytest.raises(deckodds.InputError, match="names no card"):
        deckodds.advise(decks["magic"], "magic", hand=[""])


@pytest.mark.slow
def test_a_free_redraw_is_taken_for_a_late_hand_alone(judged):
    assert judged("one_piece", "Drop1, Drop3, Drop5, Drop7, Drop1")["verdict"] == "keep"
    late = judged("one_piece", "3 Drop9, 2 Drop7")
    assert (late["verdict"], late["reason"]) == ("mulligan", "nothing to play before turn 4")


def test_a_hand_that_is_like_any_other_is_too_close_to_call(deck_of):
    deck = deck_of("one_piece", drops(0, 50, tag="character"))
    advice = deckodds.advise(deck, "one_piece", hand="5 Drop2", seat="first")
    assert advice.results[0].verdict.word == "close"
    assert advice.headline[0].startswith("Too close to call")


@pytest.mark.slow
def test_eternal_deals_a_hand_with_no_power_again(deck_of):
    cards = [{"name": "Sigil", "count": 25, "tags": ["power"], "provides": "1F"}, *drops(16, 18, 16, tag="unit")]
    deck = deck_of("eternal", cards)
    hands = ("7 Drop1", 0), ("Sigil, 6 Drop3", 0), ("3 Sigil, Drop1, Drop2, 2 Drop3", 1)
    found = [deckodds.advise(deck, "eternal", seat="first", hand=hand, mulligans=taken) for hand, taken in hands]
    said = [(each.results[0].verdict.word, each.results[0].verdict.by_rule) for each in found]
    assert said == [("mulligan", True), ("mulligan", False), ("keep", False)]


@pytest.mark.slow
def test_a_hand_with_no_basic_is_a_mulligan_by_rule_and_another_is_set_against_the_average():
    keys = {"seat": "first", "tags": {"main attacker": ["Elder Wyrm"]}, "effort": 0.1}
    [none] = deckodds.advise("wyrm_line", "pokemon", hand="4 Ultra, 3 Drake", **keys).to_dict()["results"]
    assert (none["verdict"], none["by_rule"], none["options"]) == ("mulligan", True, [])
    hand = "Wyrmling, Boulder, Rare Candy, Elder, Fire, Psychic, Drake"
    [good] = deckodds.advise("wyrm_line", "pokemon", hand=hand, **keys).to_dict()["results"]
    assert (good["verdict"], good["by_rule"]) == ("keep", True)
    assert {each["advice"] for each in good["options"]} == {
        "start with Wyrmling",
        "start with Boulder",
        "an average hand",
    }
    assert good["gap"]["low"] > 0


def test_a_hand_with_no_mulligan_is_exact_where_it_can_be():
    keys = {"goal": 'has("Starter")', "turns": 1, "seat": "second"}
    [found] = deckodds.advise("three_pots", "yugioh", hand="5 blank", **keys).to_dict()["results"]
    assert found["engine"] == "exact"
    assert [each["probability"] for each in found["options"]] == pytest.approx([6 / 35, 1 - comb(34, 6) / comb(40, 6)])
    assert found["reason"] == "no Starter: 17% to have one by turn 1"


@pytest.mark.slow
def test_a_card_with_no_data_is_named_and_blocks_nothing(tmp_path):
    def card(name, types, cost=""):
        return {"name": name, "layout": "normal", "type_line": types, "mana_cost": cost, "oracle_text": ""}

    (data := tmp_path / "cards.json").write_text(
        json.dumps([card("Forest", "Basic Land — Forest"), card("Bead", "Artifact", "{2}")])
    )
    keys = {"cards": data, "seat": "first"}
    advice = deckodds.advise("24 Forest\n32 Bead\n4 Riddle\n", "magic", hand="Forest, 2 Riddle, 4 Bead", **keys)
    assert advice.unread_in_hand == ("Riddle",)
    assert advice.results[0].verdict.word == "close"
    assert "Riddle" in advice.headline[1]


@pytest.mark.parametrize(
    ("hand", "plays"),
    [
        (["Wood", "Peak", "Wood", "Cub", "Bear", "Ogre"], (1, 2, 3)),
        (["Peak", "Peak", "Peak", "Cub", "Bear", "Ogre"], (3,)),
        (["Bog", "Bog", "Bog", "Cub", "Bear"], (2, 3)),
        (["Wood", "Peak", "Stone", "Ogre"], (2, 3)),
        (["Wood", "Peak", "Bear", "Ogre"], (2,)),
    ],
)
def test_plays_heed_colours_tapped_lands_and_ramp(deck_of, hand, plays):
    more = [land("Bog", 4, "G", tapped=True), {"name": "Stone", "count": 4, "cost": "2", "provides": "C"}]
    mana = DeckMana(deck_of("magic", [*SIXTY, *more]), load_ruleset("magic"), "first")
    assert HandMana(mana, hand).plays == plays


def test_the_guide_says_how_many_lands_to_keep(decks):
    advice = deckodds.advise(decks["magic_commander"], "magic_commander", seat="first")
    counts = advice.to_dict()["results"][0]["guide"]["counts"]
    said = {(each["least"], each["with_ramp"]): each["verdict"] for each in counts}
    assert (said[0, None], said[2, False], said[2, True], said[4, None]) == ("mulligan", "mulligan", "keep", "keep")
    assert sum(each["chance"] for each in counts) == pytest.approx(1)
    assert counts[0]["chance"] == pytest.approx(comb(62, 7) / comb(99, 7))
    assert "2 with ramp" in advice.headline[0]


@pytest.mark.parametrize("ruleset", ["hearthstone", "gods_unchained"])
def test_the_guide_says_which_cards_to_keep(decks, ruleset):
    [result] = deckodds.advise(decks[ruleset], ruleset, seat="first").to_dict()["results"]
    said = {card["name"]: card["verdict"] for card in result["guide"]["cards"]}
    assert (said["Drop1"], said["Drop2"], said["Drop8"]) == ("keep", "keep", "mulligan")
    assert result["headline"].startswith("Keep the cards that cost")


def test_the_guide_counts_good_cards_where_there_are_no_lands(deck_of):
    deck = deck_of("one_piece", drops(0, 0, 13, 0, 0, 0, 0, 0, 37, tag="character"))
    guide = deckodds.advise(deck, "one_piece", seat="first").to_dict()["results"][0]["guide"]
    assert guide["good_cards"] == ["Drop3"]
    assert [guide["counts"][held]["verdict"] for held in (0, 3)] == ["mulligan", "keep"]
