"""Granted flashback, haste and land types, barred names and abilities, each played beside its near miss."""

import pytest

from tests.cards.magic.table import card

FLASHBACK = "gains flashback until end of turn. The flashback cost is equal to its mana cost."
CARDS = [
    card(
        "Censor",
        "Creature — Ox",
        "As this creature enters, choose a nonland card name.\nSpells with the chosen name can't be cast.",
        power="2",
    ),
    card("Zap", "Instant", "Zap deals 3 damage to any target.", "{R}"),
    card("Spark", "Sorcery", "Spark deals 1 damage to any target."),
    card("Recall", "Artifact", f"When this artifact enters, target instant card in your graveyard {FLASHBACK}"),
    card("Embers", "Artifact", f"When Embers enters, each instant and sorcery card in your graveyard {FLASHBACK}"),
    card("Mountain", "Basic Land — Mountain"),
    card("Spade", "Sorcery", "Return the top creature card of your graveyard to the battlefield."),
    card("Taunt", "Sorcery", "Any player may have Taunt deal 5 damage to them. If no one does, draw two cards."),
    card(
        "Imp",
        "Creature — Imp",
        "When Imp enters, any opponent may have it deal 9 damage to them. If a player does, sacrifice Imp.",
    ),
    card(
        "Horn", "Artifact", "You may activate abilities of creatures you control as though those creatures had haste."
    ),
    card("Rod", "Enchantment", "Activated abilities of artifacts can't be activated."),
    card("Gag", "Enchantment", "Activated abilities of artifacts, creatures, and planeswalkers can't be activated."),
    card("Sling", "Artifact", "{T}: Sling deals 10 damage to any target."),
    card("Elf", "Creature — Elf", "{T}: Add {R}.", power="1"),
    card("Rusher", "Creature — Ox", "Haste", power="2"),
    card("Grove", "Enchantment", "Lands you control are every basic land type in addition to their other types."),
    card("Slide", "Sorcery", "Slide deals damage equal to the number of Mountains you control to any target."),
]


def test_a_card_that_hinders_a_name_attacks_and_spares_your_spells(table):
    assert table(played=["Censor"], hand=["Spark"]).at_the_end("damage") == 3


@pytest.mark.parametrize(
    ("giver", "mountains", "damage"), [("Recall", 2, 3), ("Recall", 0, 0), ("Embers", 2, 7), ("Embers", 1, 4)]
)
def test_flashback_that_is_given_costs_the_cards_mana(table, giver, mountains, damage):
    game = table(hand=[giver], played=["Mountain"] * mountains, graveyard=["Zap", "Zap", "Spark"])
    assert game.at_the_end("damage") == damage


def test_flashback_that_is_given_exiles_the_card_and_ends_with_the_turn(table):
    game = table(hand=["Embers"], played=["Mountain"], graveyard=["Zap", "Zap"])
    assert game.by_turn("in_exile()", later=1) == [1, 1]


@pytest.mark.parametrize(("graveyard", "creatures"), [(["Calf", "Bead"], 1), (["Bead"], 0)])
def test_the_top_creature_card_is_a_creature(table, graveyard, creatures):
    assert table(hand=["Spade"], graveyard=graveyard).at_the_end("in_play()") == creatures


def test_the_top_creature_card_is_not_the_players_to_choose(table):
    game = table(hand=["Spade"], graveyard=["Calf", "Wurm"])
    assert 0.3 < game.chance('in_play("Wurm")', take=['card("Wurm")']) < 0.7


def test_an_opponent_declines_to_take_damage(table):
    game = table(hand=["Taunt", "Imp"])
    assert [game.at_the_end(each) for each in ("damage", "drawn()", 'in_play("Imp")')] == [0, 2, 1]


@pytest.mark.parametrize(
    ("hand", "played", "damage"),
    [(["Elf", "Zap"], ["Horn"], 3), (["Elf", "Zap"], [], 0), (["Calf"], ["Horn"], 0), (["Rusher"], ["Horn"], 2)],
)
def test_abilities_as_though_with_haste_are_no_attack(table, hand, played, damage):
    assert table(hand=hand, played=played).at_the_end("damage") == damage


@pytest.mark.parametrize(("played", "damage"), [(["Grove"], 5), ([], 0)])
def test_lands_of_every_basic_type_count_as_each_and_make_its_mana(table, played, damage):
    game = table(hand=["Zap", "Slide"], played=[*played, "Forest", "Forest"])
    assert game.chance(f"damage >= {max(damage, 1)}", "auto") == bool(damage)


@pytest.mark.parametrize(("bars", "damage"), [([], 13), (["Rod"], 3), (["Gag"], 1)])
def test_barred_cards_give_neither_abilities_nor_mana(table, bars, damage):
    assert table(hand=["Zap"], played=[*bars, "Sling", "Elf"]).at_the_end("damage") == damage
