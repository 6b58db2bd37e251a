"""Normal, Special, Flip and Ritual Summons, and the room for them."""

import pytest

import deckodds
from tests.cards.yugioh.table import ONCE, monster, spell

SCOUT = monster("Scout", 'When this card is Normal Summoned: You can add 1 "Owl" monster from your Deck to your hand.')
OWLS = ["Owl King"] * 3


def test_one_normal_summon_a_turn(table):
    two = table(SCOUT, hand=["Scout", "Scout"], deck=OWLS, top=["Dud"])
    assert [two.after('in_play("Scout")', ['card("Scout")'], later=later) for later in (0, 1)] == [1, 2]


@pytest.mark.parametrize(
    ("big", "field", "can"), [("Ogre", 0, False), ("Ogre", 1, True), ("Owl King", 1, False), ("Owl King", 2, True)]
)
def test_tributes_go_by_level(table, big, field, can):
    assert (
        table(hand=[big], played=["Imp"] * field, deck=["Imp"]).can(f'in_play("{big}") and not in_play("Imp")') == can
    )


@pytest.mark.parametrize(("field", "can"), [(4, True), (5, False)])
def test_five_monster_zones(table, field, can):
    assert table(hand=["Revival"], played=["Imp"] * field, graveyard=["Owl King"]).can('in_play("Owl King")') == can


def test_a_tribute_makes_room_on_a_full_field(table):
    full = table(hand=["Ogre", "Owl Chick"], played=["Imp"] * 5)
    assert (full.can('in_play("Ogre")'), full.can('in_play("Owl Chick")')) == (True, False)


@pytest.mark.parametrize(
    ("when", "normal", "special"), [("Normal", 1, 0), ("Special", 0, 1), ("Normal or Special", 1, 1)]
)
def test_a_trigger_tells_the_kind_of_summon(table, when, normal, special):
    card = monster(
        "Scout", f'If this card is {when} Summoned: You can add 1 "Owl" monster from your Deck to your hand.'
    )
    starts = ({"hand": ["Scout"]}, {"hand": ["Revival"], "graveyard": ["Scout"]})
    assert [table(card, deck=[*OWLS, "Revival"], **start).after('in_hand("Owl King")') for start in starts] == [
        normal,
        special,
    ]


@pytest.mark.parametrize(("hand", "can"), [(["Witch"], False), (["Witch", "Dud"], True)])
def test_a_monster_pays_for_its_own_special_summon_with_another_card(table, hand, can):
    text = "You can Special Summon this card (from your hand) by sending 1 card from your hand or field to the GY."
    assert table(monster("Witch", text, 7), hand=hand).can('in_play("Witch")') == can


@pytest.mark.parametrize(
    ("state", "can"), [("you control no monsters", True), ("your opponent controls more monsters than you do", False)]
)
def test_the_opponents_field_is_empty(table, state, can):
    card = monster("Saint", f"If {state}, you can Special Summon this card (from your hand).")
    assert table(card, hand=["Saint", "Imp"]).can('in_play("Saint") and in_play("Imp")') == can


def test_a_monster_with_its_own_way_is_neither_normal_summoned_nor_revived(table):
    text = (
        "Cannot be Normal Summoned/Set. Must be Special Summoned (from your hand) by banishing 1 Fiend "
        "monster from your GY."
    )
    starts = [
        {"hand": ["Idol"]},
        {"hand": ["Revival"], "graveyard": ["Idol"]},
        {"hand": ["Idol"], "graveyard": ["Imp"]},
    ]
    assert [table(monster("Idol", text), **start).can('in_play("Idol")') for start in starts] == [False, False, True]


@pytest.mark.parametrize(("found", "can"), [("Spark", True), ("Owl Chick", False)])
def test_a_cost_of_two_face_up_cards(table, found, can):
    ember = monster(
        "Ember",
        "If this card is Normal or Special Summoned: You can add 1 Level 1 monster from your Deck to your "
        "hand. You can send 2 "
        "face-up cards you control to the GY, including this card; Special Summon 1 Level 8 monster from "
        "your hand or Deck.",
    )
    spark = monster(
        "Spark", "If this card is added to your hand, except by drawing it: You can Special Summon this card.", 1
    )
    assert table(ember, spark, hand=["Ember"], deck=[found, "Owl King"]).can('in_play("Owl King")') == can


@pytest.mark.parametrize(
    ("rider", "found"),
    [("", 1), (", but negate its effects", 0), (", but for the rest of this turn, it cannot activate its effects", 0)],
)
def test_a_negated_monster_has_no_effect(table, rider, found):
    call = spell("Call", f"Special Summon 1 Warrior monster from your Deck{rider}.")
    scout = monster(
        "Scout", 'If this card is Special Summoned: You can add 1 "Owl" monster from your Deck to your hand.'
    )
    assert table(call, scout, hand=["Call"], deck=["Scout", *OWLS]).after('in_hand("Owl King")') == found


@pytest.mark.parametrize(
    ("rider", "place"), [("", "in_graveyard"), (", but banish it when it leaves the field", "in_exile")]
)
def test_banished_when_it_leaves(table, rider, place):
    shade = monster("Shade", f"If this card is in your GY: You can Special Summon it{rider}.{ONCE}")
    assert table(shade, hand=["Ogre"], graveyard=["Shade"]).after(f'{place}("Shade") + in_play("Ogre")') == 2


def test_a_token_is_a_monster_but_never_reaches_the_gy(table):
    sheep = spell("Flock", 'Special Summon 2 "Lamb Token" (Beast/EARTH/Level 1/ATK 0/DEF 0).')
    flock = table(sheep, hand=["Flock", "Owl King"])
    assert (flock.after('in_play("Owl King")'), flock.after('in_graveyard("monster")')) == (1, 0)


@pytest.mark.parametrize(("second", "can"), [("Owl Chick", True), ("Imp", False)])
def test_a_further_normal_summon(table, second, can):
    text = (
        'During your Main Phase, you can Normal Summon 1 "Owl" monster in addition to your Normal '
        "Summon/Set. (You can only gain this effect once per turn.)"
    )
    assert table(monster("Keeper", text), hand=["Keeper", second, second]).can('in_play("monster") == 2') == can
    assert not table(monster("Keeper", text), hand=["Keeper", second, second]).can('in_play("monster") == 3')


def test_a_monster_placed_as_a_spell_is_not_summoned_until_it_leaves_that_zone(table):
    knight = monster(
        "Knight",
        "If this card is Special Summoned: You can draw 1 card. "
        "During the Main Phase, if this card is a Continuous Trap: You can Special Summon this card.",
        8,
    )
    oath = spell(
        "Oath", "Place 1 Warrior monster from your Deck in your Spell & Trap Zone as a face-up Continuous Trap."
    )
    placed, measure = (
        table(knight, oath, hand=["Oath"], deck=["Knight"]),
        'in_play("Knight") + 10 * in_play("monster") + 100 * drawn()',
    )
    assert (placed.after(measure, ['card("Oath")']), placed.after(measure)) == (1, 111)


SAINT = monster("Saint", "If this card is Ritual Summoned: You can draw 1 card.", 7, kind="Ritual Effect")
RITE = (
    "This card can be used to Ritual Summon any Warrior Ritual Monster. You must also Tribute monsters "
    "from your hand or "
    "field whose total Levels {} the Level of the Ritual Monster."
)


@pytest.mark.parametrize(
    ("levels", "fodder", "can"),
    [
        ("equal or exceed", ["Imp"], False),
        ("equal or exceed", ["Imp", "Imp"], True),
        ("equal or exceed", ["Saint"], True),
        ("exactly equal", ["Imp", "Imp"], False),
        ("exactly equal", ["Ogre", "Owl Chick"], True),
    ],
)
def test_a_ritual_summon_needs_the_levels(table, levels, fodder, can):
    rite = table(SAINT, spell("Rite", RITE.format(levels), "Ritual"), hand=["Rite", "Saint", *fodder])
    assert rite.can('in_play("Saint") and drawn() == 1') == can
    assert rite.can('in_graveyard("Rite")') == can


def test_a_ritual_summon_takes_no_tribute_too_many(table):
    rite = table(
        SAINT,
        spell("Rite", RITE.format("equal or exceed"), "Ritual"),
        hand=["Rite", "Saint", "Imp", "Imp"],
        played=["Imp"],
    )
    assert rite.after('in_graveyard("Imp") + 10 * in_play("Saint")', ['card("Rite")']) == 12


def test_a_monster_that_is_the_entire_tribute(table):
    text = (
        "If you Ritual Summon exactly 1 Warrior Ritual Monster with a card effect that requires use of "
        "monsters, this card can be used as the entire Tribute."
    )
    cards = SAINT, spell("Rite", RITE.format("equal or exceed"), "Ritual"), monster("Acolyte", text, 1)
    assert [
        table(*cards, hand=["Rite", "Saint", each]).can('in_play("Saint")') for each in ("Acolyte", "Owl Chick")
    ] == [True, False]


def test_the_answer_says_that_the_extra_deck_is_left_out(table):
    fusion = table(
        spell("Melding", "Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand."),
        hand=["Melding"],
    )
    odds = deckodds.odds(fusion.deck, "yugioh", goal='has("Melding")', turns=1, play=["true"], seat="first").to_dict()
    assert fusion.reading("Melding") == "plain"
    assert any("The true odds may be higher" in each for each in odds["assumptions"])
