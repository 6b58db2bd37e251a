"""Triggers, each on its own card."""

import pytest

import deckodds
from tests.cards.magic.table import BASIC, card, two_faced

CARDS = [
    card(
        "Adder",
        "Creature — Snake",
        "Landfall — Whenever a land you control enters, add one mana of any color.",
        "{1}{G}",
    ),
    card("Cub", "Creature — Cat", cost="{W}"),
    card("Ranger", "Creature — Elf", f"When this creature enters, you may {BASIC.lower()}"),
    card(
        "Clerk", "Creature — Elf", "When this creature enters, if you control two or more other creatures, draw a card."
    ),
    card("Sage", "Creature — Elf", "Whenever you cast a creature spell, draw a card."),
    card("Titan", "Creature — Eldrazi", "When you cast this spell, draw two cards."),
    card(
        "Lore", "Enchantment", "Whenever you cast a historic spell, add {G}. This ability triggers only once each turn."
    ),
    card("Horn", "Enchantment", "Whenever a creature you control with power 4 or greater enters, draw a card."),
    card("Golem", "Creature — Golem", "When this creature dies, draw a card."),
    card("Pirate", "Creature — Ox", "Whenever another creature you control dies, draw a card."),
    card(
        "Augur", "Creature — Ox", "Whenever this creature or another nontoken creature you control dies, draw a card."
    ),
    card("Wisp", "Creature — Spirit", "When this creature dies, draw a card.\nExile this creature: Add {G}."),
    card("Altar", "Artifact", "Sacrifice a creature: Add {C}{C}."),
    card(
        "Brood",
        "Sorcery",
        'Create a 0/1 colorless Eldrazi Spawn creature token. It has "Sacrifice this token: Add {C}."',
    ),
    card("Summon", "Sorcery", "You may put a creature card from your hand onto the battlefield."),
    card("Drifter", "Creature — Elemental", "When this creature enters, draw two cards.\nEvoke {U}", "{9}"),
    card("Raider", "Creature — Ox", "When this creature enters, you may discard a card. If you do, draw two cards."),
    card(
        "Tiller", "Creature — Elf", f"When this creature enters, you may sacrifice a land. If you do, {BASIC.lower()}"
    ),
    card("Halo", "Enchantment — Aura", "Enchant creature\nWhen this Aura enters, draw a card."),
    card("Arena", "Enchantment", "At the beginning of your upkeep, you draw a card and you lose 1 life."),
    card("Vigil", "Enchantment", "At the beginning of your end step, if you control an Ox, draw a card."),
    card(
        "Urn",
        "Artifact",
        "At the beginning of each player's first main phase, that player adds {C} for each Ox they control.",
    ),
    card(
        "Path",
        "Land",
        "{T}: Add {G}. When that mana is spent to cast a creature spell that shares a creature type with your "
        "commander, scry 1.",
    ),
    two_faced(
        "modal_dfc", card("Bard", "Creature — God", "Whenever you cast a spell, add {G}."), card("Lute", "Artifact")
    ),
]


def test_landfall_is_set_off_by_a_fetch_land_and_by_what_it_finds(table):
    assert table(hand=["Wilds"], played=["Adder"], deck=["Forest"]).chance('can_cast("GUU")') == 1
    assert table(hand=["Wilds"], played=["Adder", "Adder"], deck=["Forest"]).mana() == [5]
    assert table(hand=["Forest"], played=["Adder"]).mana() == [2]


def test_landfall_misses_the_land_that_paid_for_its_card(table):
    game = table(turn=2, hand=["Forest", "Adder", "Cub"], played=["Forest"])
    assert (game.chance('played("Adder")'), game.chance('played("Cub")')) == (1, 0)


@pytest.mark.parametrize(
    ("hand", "played", "cards"),
    [
        (["Clerk"], ["Calf", "Clerk"], 1),
        (["Clerk"], ["Calf"], 0),
        (["Sage"], [], 0),
        (["Sage"], ["Sage"], 1),
        (["Calf", "Bead"], ["Sage", "Sage"], 2),
        (["Titan"], [], 2),
        (["Calf", "Golem"], ["Horn"], 1),
        ([], ["Altar", "Golem", "Golem"], 2),
        ([], ["Golem"], 0),
        ([], ["Altar", "Pirate"], 0),
        ([], ["Altar", "Pirate", "Pirate"], 1),
        ([], ["Altar", "Augur"], 1),
        (["Brood"], ["Pirate"], 1),
        (["Brood"], ["Augur"], 0),
        ([], ["Wisp"], 0),
        (["Raider", "Wurm"], [], 2),
        (["Raider"], [], 0),
        (["Halo"], ["Calf"], 1),
        (["Halo"], [], 0),
        ([], ["Vigil", "Calf"], 1),
        ([], ["Vigil"], 0),
    ],
)
def test_these_draw_so_many_cards(table, hand, played, cards):
    assert table(hand=hand, played=played).at_the_end("drawn()") == cards


def test_a_card_that_is_put_into_play_enters_but_is_not_cast(table):
    summon = ['card("Summon")']
    assert table(hand=["Summon", "Titan"], played=["Sage"]).at_the_end('in_play("Titan") and not drawn()', summon) == 1
    assert table(hand=["Summon", "Ranger"], deck=["Forest"]).at_the_end('in_play("Forest")', summon) == 1


def test_a_trigger_of_once_a_turn_comes_once_for_each_copy_on_each_turn(table):
    assert table(hand=["Bead", "Bead"], played=["Lore"], top=["Bead"]).mana(later=2) == [1, 1, 0]
    assert table(hand=["Bead", "Bead"], played=["Lore", "Lore"]).mana() == [2]


def test_an_evoked_creature_is_cast_enters_and_dies(table):
    game = table(hand=["Drifter"], played=["Island", "Sage", "Pirate"])
    assert game.at_the_end('drawn() == 4 and in_graveyard("Drifter")', ['mode("evoke")']) == 1
    assert game.chance('in_play("Drifter")', ['mode("evoke")']) == 0


def test_what_follows_if_you_do_needs_the_step_before(table):
    assert (
        table(hand=["Tiller"], played=["Plains"], deck=["Forest"]).chance('in_play("Forest") and gone("Plains")') == 1
    )
    assert table(hand=["Tiller"], deck=["Forest"]).chance('in_play("Forest")') == 0


def test_written_rules_take_what_they_may_and_the_best_play_can_decline(table):
    game, goal = table(hand=["Ranger"], deck=["Forest"]), 'in_play("Ranger") and in_deck("Forest")'
    assert (game.chance(goal), game.chance(goal, "best")) == (0, 1)


def test_the_start_of_a_turn_needs_no_play_rule(table):
    assert table(played=["Arena"]).by_turn("drawn()", [], later=2) == [0, 2, 4]
    assert table(played=["Urn", "Calf", "Calf"]).mana([], later=1) == [0, 2]


def test_only_the_face_that_has_a_trigger_is_set_off(table):
    game = table(hand=["Bard", "Bead"])
    assert [game.mana([first, 'card("Bead")']) for first in ('card("Bard")', 'mode("back")')] == [[1], [0]]


@pytest.mark.parametrize(("land", "scries"), [("Path", 1), ("Forest", 0)])
def test_mana_with_a_bonus_gives_it_to_a_creature_of_the_commanders_type(deck, land, scries):
    start = {"turn": 3, "top": ["Hoop"], "played": [land, "Forest", "Forest", "Island"]}
    cards = deck("Commander\n1 Boss\n\nDeck\n1 Path\n96 Forest\n1 Island\n1 Hoop")
    asked = deckodds.ask(cards, "magic_commander", goal='has("Hoop")', turns=4, play=['card("Boss")'], start=start)
    assert asked.turns[-1].probability == 1 - scries
