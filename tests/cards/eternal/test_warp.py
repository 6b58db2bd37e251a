"""Cards that are played from the top of the deck or sunk into it, and what the player may know of the top."""

import pytest

from pipeline.answers.prepare import prepare
from pipeline.answers.sample_games import NarrationContext, tell_games
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset
from tests.cards.eternal.table import FIRE, TIME, card

KNIGHT = card("Knight", "Unit", UnitType=["Valkyrie"])
REROLL = card("Reroll", "Spell", "Draw a relic of your choice from your deck.")
MERCHANT = card("Merchant", "Unit", "Summon: You may swap a card from your hand with a card in your Market.")
SINKS = (
    "Summon: You may put a card from your Market and three additional copies of it into the top twenty cards of your"
    " deck."
)
GAMES = 6_000


def often(position, goal, play=("true",), **keys):
    return position.chance(goal, play, engine="simulate", trials=GAMES, **keys)


def about(chance):
    return pytest.approx(chance, abs=4 * (chance * (1 - chance) / GAMES) ** 0.5)


@pytest.mark.parametrize(
    ("text", "cost", "top", "played"),
    [
        ("Warp", "1F", ["Probe"], 1),
        ("Flying", "1F", ["Probe"], 0),
        ("Warp", "1T", ["Probe"], 0),
        ("Warp", "1F", ["Boulder", "Probe"], 0),
        ("Warp", "0", ["Probe", "Probe", "Boulder", "Probe"], 2),
    ],
)
def test_the_top_card_is_played_for_its_cost(table, text, cost, top, played):
    assert table("Unit", text, cost, played=[FIRE], top=top).at_the_end('in_play("Probe")') == played


def test_a_warped_spell_needs_no_card_in_play_and_goes_to_the_void_in_time_for_others(table):
    position = table("Spell", "Warp;+2 power this turn.", "0", card("Ox", "Unit", cost="2"), hand=["Ox"], top=["Probe"])
    assert position.chance('in_play("Ox") and in_graveyard("Probe") and not drawn()') == 1


@pytest.mark.parametrize("play", [["true"], "auto"])
def test_an_unknown_top_card_has_warp_as_often_as_the_deck_says(table, play):
    position = table("Unit", "Warp", deck=["Probe"] * 25)
    assert often(position, 'in_play("Probe") >= 2', play) == about(25 / 75 * 24 / 74)


def test_the_card_that_was_not_shown_is_the_next_one_drawn(table):
    position = table("Unit", "Warp", deck=["Probe"] * 25)
    assert often(position, 'drawn("Probe")', later=1) == 0


@pytest.mark.parametrize(("held", "chance"), [("Knight", 25 / 74), ("Bead", 0)])
@pytest.mark.parametrize("play", [["true"], "auto"])
def test_valkyrie_warp_begins_as_a_valkyrie_arrives(table, held, chance, play):
    """The Seer has already had the top card dealt unseen."""
    seer, deck = card("Seer", "Unit", "Warp", "20"), ["Probe"] * 25 + ["Seer"]
    position = table("Relic", "Valkyrie-Warp: Draw a card.", "0", KNIGHT, seer, hand=[held], deck=deck)
    assert often(position, 'in_play("Probe") and drawn()', play) == about(chance)


def test_valkyrie_warp_gives_no_bonus_from_the_hand(table):
    position = table("Relic", "Valkyrie-Warp: Draw a card.", "0", KNIGHT, hand=["Probe"], played=["Knight"])
    assert position.chance('in_play("Probe") and not drawn()') == 1


def test_a_bonus_that_is_not_read_leaves_the_warp(table):
    text = "Valkyrie-Warp: Add two random cards to your Market."
    position = table("Relic", text, "0", KNIGHT, top=["Probe"], played=["Knight"])
    assert (position.reading(), position.chance('in_play("Probe")')) == ("part", 1)


@pytest.mark.parametrize(("place", "top", "sigils"), [("played", FIRE, 1), ("played", "Bead", 0), ("gone", FIRE, 0)])
def test_warp_that_is_granted_to_power_uses_the_play_of_the_turn(table, place, top, sigils):
    position = table("Unit", "Your power cards have Warp.", top=[top, FIRE], **{place: ["Probe"]})
    assert position.at_the_end('in_play(not "Probe")') == sigils


def test_the_whole_deck_has_warp_for_one_turn(table):
    top = ["Bead", "Boulder", "Bead", "Bead"]
    position = table("Spell", "Each card in your deck gets Warp this turn.", hand=["Probe"], top=top)
    assert position.by_turn('in_play("Bead")', later=1) == [1, 1]


@pytest.mark.parametrize(
    ("places", "drawn"),
    [
        ({"top": ["Probe"]}, 1),
        ({"hand": ["Probe"]}, 0),
        ({"played": ["Probe"], "top": ["Wolf"]}, 1),
        ({"played": ["Probe"], "hand": ["Wolf"]}, 0),
    ],
)
def test_a_card_hears_of_warping(table, places, drawn):
    text = "Warp;When you warp a card (including Probe), draw a card."
    assert table("Unit", text, "0", card("Wolf", "Unit", "Warp"), **places).at_the_end("drawn()") == drawn


@pytest.mark.parametrize(("place", "played"), [("top", 1), ("hand", 0)])
def test_a_discount_for_the_top_is_not_one_for_the_hand(table, place, played):
    wolf, text = card("Wolf", "Unit", "Warp", "3"), "Warp cards on top of your deck cost 2 less."
    position = table("Relic", text, "0", wolf, played=["Probe", FIRE], **{place: ["Wolf"]})
    assert position.at_the_end('in_play("Wolf")') == played


@pytest.mark.parametrize(("kind", "place", "played"), [("Unit", "top", 1), ("Relic", "top", 0), ("Unit", "hand", 0)])
def test_a_discount_on_the_top_unit_is_had_once_by_warping(table, kind, place, played):
    wolf, text = card("Wolf", kind, "Warp", "2"), "Summon: Reduce the cost of the top unit of your deck by 2."
    places = {"hand": ["Probe"], "top": []}
    places[place] += ["Wolf", "Wolf"]
    assert table("Unit", text, "0", wolf, **places).at_the_end('in_play("Wolf")') == played


@pytest.mark.parametrize(("other", "reading"), [("Warp", "part"), ("Flying", "whole")])
def test_a_discount_for_the_hand_is_read_in_part_beside_warp(table, other, reading):
    wolf = card("Wolf", "Unit", other)
    assert table("Relic", "Units in your hand cost 1 less.", "0", wolf, deck=["Probe", "Wolf"]).reading() == reading


def test_auto_does_not_see_a_top_card_without_warp(table):
    """A player who saw the next draw would shuffle a bad one away, and find the Sigil in 72% of games, not 48%."""
    position = table("Unit", "Warp", "20", REROLL, played=[FIRE], hand=["Reroll"], deck=[TIME] * 35 + ["Probe"])
    assert often(position, 'has("Time Sigil")', "auto", later=1) == about(35 / 73)


def test_auto_sees_a_top_card_with_warp(table):
    """It keeps the one that it sees, and otherwise shuffles."""
    position = table("Unit", "Warp", "20", REROLL, hand=["Reroll"], deck=["Probe"] * 37)
    assert often(position, 'has("Probe")', "auto", later=1) == about(0.75)


def test_auto_shuffles_on_the_last_turn_to_find_a_card_to_warp(table):
    position = table("Unit", "Warp", "0", REROLL, hand=["Reroll"], deck=["Probe"] * 37)
    assert often(position, 'in_play("Probe")', "auto") == about(0.75)


def test_a_sample_game_tells_of_no_unseen_card(table):
    position = table(
        "Unit", SINKS, "0", card("Wolf", "Unit", "Warp", "20"), hand=["Probe"], deck=["Wolf"], market=["Dusk"]
    )
    question = Question.check({"goal": "False", "turns": 3, "play": "True", "start": position.start}, "question")
    scenario = prepare(position.deck, load_ruleset("eternal"), question, "first")
    for game in tell_games(scenario, 5, setting=NarrationContext(question.start)):
        assert "4 Dusk to random places near the top" in " ".join(game)
        assert "Boulder" not in " ".join(game)


def with_a_draw(table, cards, **places):
    draw = card("Study", "Spell", f"Draw {cards} cards.")
    return table("Unit", SINKS, "0", draw, hand=["Probe", "Study"], market=["Dusk"], **places)


IN_ORDER = ('card("Probe")', "true")


def test_all_four_copies_lie_in_the_top_twenty(table):
    position = with_a_draw(table, 20)
    assert (position.reading(), position.chance('count("Dusk") == 4', IN_ORDER)) == ("whole", 1)


def test_each_of_the_twenty_places_is_as_likely(table):
    assert often(with_a_draw(table, 19), 'count("Dusk") == 4', IN_ORDER) == about(16 / 20)
    assert often(with_a_draw(table, 2), 'has("Dusk")', IN_ORDER) == about(1 - 16 / 20 * 15 / 19)


def test_the_other_cards_keep_their_order(table):
    position = with_a_draw(table, 2, top=["Imp", "Monk"])
    assert often(position, 'has("Imp")', IN_ORDER) == about(1 - 4 / 20 * 3 / 19)
    assert often(position, 'has("Monk") and not has("Imp")', IN_ORDER) == 0


def test_an_empty_market_sinks_nothing(table):
    position = table("Unit", SINKS, hand=["Probe"], top=["Dusk"])
    assert position.chance('has("Dusk")', later=1) == 1


def test_auto_does_not_see_where_the_copies_have_sunk(table):
    """A player who saw the next draw would shuffle a bad one away, and find a copy in 24% of games, not 20%."""
    position = table("Unit", SINKS, "0", REROLL, hand=["Probe", "Reroll"], market=["Dusk"])
    assert often(position, 'has("Dusk")', "auto", later=1) == about(0.2)


def test_a_sunk_copy_can_be_warped(table):
    wolf, draw = card("Wolf", "Unit", "Warp"), card("Study", "Spell", "Draw 2 cards.")
    position = table("Unit", SINKS, "0", wolf, draw, hand=["Probe"], market=["Wolf"])
    assert often(position, 'in_play("Wolf")') == about(4 / 20)


def test_a_card_that_was_swapped_into_the_market_can_be_copied(table):
    position = table("Unit", SINKS, "0", MERCHANT, hand=["Merchant", "Probe", "Dusk"], market=["Spark"])
    play = ('card("Merchant")', 'mode("swapped card")')
    assert position.reading() == "whole"
    assert position.chance('in_deck("Dusk") == 4', play, discard=['card("Dusk")']) == 1
