"""What one card's reading must know of the others: shared draws, protection and cascade; and the Undercity."""

import pytest

from pipeline.cards.text import as_read
from tests.cards.magic.table import card

OX, AURA = "Creature — Ox", "Enchantment — Aura"
CARDS = [
    card("Toll", "Enchantment", "Whenever an opponent draws a card, you gain 1 life."),
    card("Spy", OX, "Whenever an opponent draws their second card each turn, you gain 1 life."),
    card(
        "Archer",
        OX,
        "When this creature enters and whenever an opponent draws a card except the first one they draw in each of"
        " their draw steps, this creature deals 1 damage to any target.",
    ),
    card(
        "Fairy",
        OX,
        "Whenever an opponent draws their second card each turn, you gain 1 life.\n{T}: Each player draws a card.",
    ),
    card("Spin", "Sorcery", "Each player discards their hand, then draws seven cards."),
    card("Share", "Sorcery", "Each player draws a card."),
    card("Well", "Artifact", "{T}: Each player draws a card."),
    card("Study", "Sorcery", "Draw two cards."),
    card("Bribe", "Sorcery", "Target opponent draws a card. You gain 1 life."),
    card("Knight", OX, "Protection from green", power="1"),
    card("Monk", OX, "Vigilance, protection from monocolored", power="1"),
    *(
        card(name, AURA, "Enchant creature\nEnchanted creature gets +2/+0.", cost)
        for name, cost in (("Vigour", "{G}"), ("Grace", "{W}"), ("Union", "{G}{W}"))
    ),
    card("Agent", OX, "Cascade", "{1}"),
    card("Doom", "Sorcery", "Destroy all creatures."),
    card("Leader", OX, "Defender\nWhen this creature enters, you take the initiative."),
    card("Smith", "Enchantment", "Modified creatures you control get +3/+0."),
    card("Runt", OX, "Haste\nThis creature enters with a -1/-1 counter on it.", power="2", toughness="2"),
]


@pytest.mark.parametrize(
    ("listener", "hand", "life"),
    [
        ("Toll", ["Spin"], 27),
        ("Toll", ["Study"], 20),
        ("Spy", ["Share"], 20),
        ("Spy", ["Share"] * 2, 21),
        ("Spy", ["Share"] * 3, 21),
        ("Spy", ["Spin"], 21),
    ],
)
def test_an_opponents_draws_in_your_turn_set_triggers_off(table, listener, hand, life):
    assert table(played=[listener], hand=hand).at_the_end("life") == life


def test_the_count_of_their_draws_starts_again_each_turn(table):
    assert table(played=["Spy", "Well"]).by_turn("life", later=2) == [20, 20, 20]
    assert table(played=["Spy", "Well", "Well"]).by_turn("life", later=2) == [21, 22, 23]


def test_a_card_hears_of_the_draws_that_it_gives(table):
    assert [table(played=["Fairy"] * n).at_the_end("life") for n in (1, 2)] == [20, 22]


def test_their_draw_for_the_turn_is_left_out_where_the_card_says_so(table):
    assert table(played=["Archer"], hand=["Spin"]).by_turn("damage", later=1) == [7, 7]


def test_a_draw_for_one_opponent_is_not_told(deck):
    readings = [as_read(deck(f"4 Toll\n4 {other}")).cards[0].reading for other in ("Spin", "Bribe")]
    assert readings == ["whole", "part"]


@pytest.mark.parametrize(
    ("host", "aura", "damage"),
    [("Knight", "Vigour", 1), ("Knight", "Grace", 3), ("Monk", "Grace", 1), ("Monk", "Union", 3)],
)
def test_protection_keeps_your_own_auras_off(table, host, aura, damage):
    assert table(played=[host, "Forest", "Plains"], hand=[aura]).at_the_end("damage") == damage


def test_a_sweeper_that_cascade_finds_spares_the_card_that_cascaded(table):
    position = table(played=["Forest", "Calf"], hand=["Agent"], deck=["Doom"], turn=1)
    assert position.chance('in_play("Agent") == 1 and in_play("Calf") == 0', seat="first") == 1


def test_a_sweeper_from_the_hand_does_not_spare_it(table):
    position = table(played=["Forest"], hand=["Agent", "Doom"])
    assert position.at_the_end('in_graveyard("Agent")', ['card("Agent")', "true"]) == 1


def test_written_rules_keep_to_the_left_of_the_undercity(table):
    assert table(hand=["Leader"]).by_turn("opponent_life", later=2) == [20, 20, 15]


@pytest.mark.slow
def test_the_pilot_can_take_another_way_through_the_undercity(table):
    position, goal = table(hand=["Leader"]), 'in_play("skeleton type") >= 1'
    assert (position.chance(goal, "auto", later=3), position.chance(goal, later=3)) == (1, 0)


def test_a_minus_counter_makes_a_creature_modified(table):
    assert table(played=["Smith"], hand=["Runt"]).at_the_end("damage") == 4
    assert table(played=["Smith", "Calf"]).at_the_end("damage") == 4
