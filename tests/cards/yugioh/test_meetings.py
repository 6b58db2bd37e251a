"""What one card's rider, limit or kind means for the effects of another."""

import pytest

from tests.cards.yugioh.table import monster, spell, trap

FIND = 'add 1 "Owl" monster from your Deck to your hand.'
OWLS = ["Owl King"] * 3
FOUND = '(in_hand("Owl King") - drawn("Owl King"))'
CHICK = 'Special Summon 1 "Chick Token" (Winged Beast/WIND/Level 4/ATK 0/DEF 0).'
HATCH = spell("Hatch", CHICK)
SMASH = spell("Smash", "Target 1 card on the field; destroy it.")
SCALES = monster("Scales", "[ Monster Effect ] Cannot attack.", kind="Pendulum Effect")


def in_turn(*names):
    return [f'card("{name}")' for name in names]


def test_two_effects_are_each_once_a_turn(table):
    text = f"Once per turn: You can {FIND} Once per turn: You can send 1 Fiend monster from your Deck to the GY."
    twice = table(monster("Sage", text), played=["Sage"], deck=[*OWLS, *["Imp"] * 4], top=["Dud"])
    assert twice.after(f'{FOUND} + 10 * in_graveyard("Imp")') == 11


def test_a_trigger_with_nothing_to_do_keeps_its_use(table):
    text = "Once per turn, if a monster is Special Summoned: You can add 1 Fiend monster from your GY to your hand."
    cards = monster("Sage", text), HATCH, spell("Again", CHICK), spell("Thrice", CHICK)
    late = table(
        *cards, played=["Sage"], hand=["Hatch", "Again", "Thrice", "Burial", "Burial"], deck=["Imp"] * 2, top=["Dud"]
    )
    assert late.after('in_hand("Imp")', in_turn("Hatch", "Burial", "Again", "Thrice")) == 1


def test_each_choice_of_a_spell_has_its_own_limit(table):
    text = (
        'Activate 1 of these effects (but you can only use each effect of "@" once per turn); '
        '● Add 1 "Owl" monster from your Deck to your hand. ● Draw 1 card.'
    )
    assert table(spell("Fork", text), hand=["Fork"] * 3, deck=OWLS, top=["Dud"] * 3).after('gone("Fork")') == 2


def test_each_choice_of_a_trigger_has_its_own_limit(table):
    text = (
        'If this card is sent to the GY: You can activate 1 of these effects (but you can only use each effect of "@" '
        "once per turn); ● Add 1 Trap from your Deck to your hand. ● Add 1 Field Spell from your Deck to your hand."
    )
    cards = monster("Ember", text, 8), trap("Pit", "Gain 100 LP."), spell("Moor", "Gain 100 LP.", "Field")
    thrice = table(*cards, hand=["Burial"] * 3, deck=["Ember", "Pit", "Moor"] * 3, top=["Dud"])
    assert thrice.after('in_hand("Pit") + 10 * in_hand("Moor")', in_turn("Burial")) == 11


@pytest.mark.parametrize(("victim", "found"), [("Imp", 1), ("Sage", 0)])
def test_a_card_that_has_left_the_field_hears_nothing_there(table, victim, found):
    sage = monster("Sage", f"If a monster you control is sent to the GY: You can {FIND}")
    smash = spell("Smash", f'Destroy 1 "{victim}" you control.')
    assert table(sage, smash, played=["Sage", "Imp"], hand=["Smash"], deck=OWLS).after(FOUND, in_turn("Smash")) == found


@pytest.mark.parametrize(("words", "found"), [("", 1), (" while you control this monster", 0)])
def test_a_card_that_must_be_there_misses_its_own_summon(table, words, found):
    sage = monster("Sage", f"If a Warrior monster is Special Summoned to your field{words}: You can {FIND}")
    assert table(sage, graveyard=["Sage"], hand=["Revival"], deck=OWLS).after(FOUND, in_turn("Revival")) == found


@pytest.mark.parametrize(("played", "hand", "comes"), [(["Imp"], [], 1), ([], ["Hatch"], 0)])
def test_a_token_is_never_sent_to_the_gy(table, played, hand, comes):
    rose = monster(
        "Rose", "If a monster you control is sent to the GY: You can Special Summon this card from your hand.", 8
    )
    start = table(rose, HATCH, SMASH, deck=["Hatch"], played=played, hand=["Rose", "Smash", *hand])
    assert start.after('in_play("Rose") + 10 * gone("Smash")', in_turn("Hatch", "Smash")) == 10 + comes


@pytest.mark.parametrize(("fodder", "works"), [("Imp", True), ("Scales", False), (None, False)])
def test_a_card_must_reach_the_gy_for_what_follows(table, fodder, works):
    swap = spell("Swap", f"Send 1 monster you control to the GY, and if you do, {FIND}")
    start = {"played": [fodder], "hand": ["Swap"]} if fodder else {"hand": ["Swap", "Hatch"]}
    assert table(swap, SCALES, HATCH, deck=OWLS, top=["Dud"], **start).can('has("Owl King")') == works


@pytest.mark.parametrize(("rider", "works"), [("", True), (", but banish it when it leaves the field", False)])
def test_a_card_that_would_be_banished_cannot_be_sent_as_a_cost(table, rider, works):
    cards = (
        spell("Raise", f"Target 1 monster in your GY; Special Summon it{rider}."),
        spell("Swap", f"Send 1 monster you control to the GY; {FIND}"),
    )
    assert (
        table(*cards, hand=["Raise", "Swap"], graveyard=["Imp"], deck=OWLS, top=["Dud"]).can('has("Owl King")') == works
    )


@pytest.mark.parametrize(("way", "back"), [("banish", 1), ("destroy", 0)])
def test_a_pendulum_monster_in_the_extra_deck_is_not_banished(table, way, back):
    cards = (
        spell("Away", f"Target 1 monster you control; {way} it."),
        spell("Back", "Target 1 of your banished monsters; add it to your hand."),
    )
    start = table(SCALES, *cards, played=["Scales"], hand=["Away", "Back"])
    assert start.after('in_hand("Scales")', in_turn("Away", "Back")) == back


STATUE = monster("Statue", "Neither player can Special Summon monsters.")


@pytest.mark.parametrize(("rider", "tokens"), [("", 0), (", but negate its effects", 1)])
def test_a_negated_monster_bars_nothing(table, rider, tokens):
    revive = spell("Raise", f"Target 1 monster in your GY; Special Summon it{rider}.")
    start = table(STATUE, revive, HATCH, graveyard=["Statue"], hand=["Raise", "Hatch"])
    assert start.after('in_play("token")', in_turn("Raise", "Hatch")) == tokens


@pytest.mark.parametrize(("is_activated", "found"), [(True, 1), (False, 0)])
def test_this_face_up_card_is_not_a_set_one(table, is_activated, found):
    ward = trap("Ward", f"If this face-up card is sent from the field to the GY: You can {FIND}", "Continuous")
    rules = [
        'card("Ward") and not using',
        'mode("activate")' if is_activated else "false",
        'card("Smash") and turn == 3',
    ]
    start = table(ward, SMASH, hand=["Ward", "Smash"], deck=OWLS)
    assert start.after(f'{FOUND} + 10 * gone("Ward")', rules, later=1) == 10 + found


@pytest.mark.parametrize(("then", "found"), [('card("Smash")', 1), ('mode("activate")', 0)])
def test_this_set_card_is_not_an_activated_one(table, then, found):
    plan = trap("Plan", f"Draw 1 card. If this Set card is sent from the field to the GY: You can {FIND}")
    start = table(plan, SMASH, hand=["Plan", "Smash"], deck=OWLS)
    assert start.after(f'{FOUND} + 10 * gone("Plan")', ['card("Plan") and not using', then], later=1) == 10 + found


@pytest.mark.parametrize(("by", "found"), [("Caller", 1), ("Revival", 0)])
def test_summoned_by_the_effect_of_such_a_card(table, by, found):
    cards = (
        monster("Sage", f"If this card is Special Summoned by the effect of a Plant monster: You can {FIND}"),
        monster(
            "Caller", "If this card is Normal Summoned: You can Special Summon 1 monster from your GY.", race="Plant"
        ),
    )
    start = table(*cards, graveyard=["Sage"], hand=[by], deck=OWLS)
    assert start.after(f'{FOUND} + 10 * in_play("Sage")', in_turn(by)) == 10 + found


@pytest.mark.parametrize(("whose", "comes"), [("your Fiend monster", 1), ("a Fiend monster you control", 0)])
def test_your_monster_may_be_destroyed_in_the_hand(table, whose, comes):
    bird = monster(
        "Bird", f"If {whose} is destroyed by card effect: You can Special Summon this card from your hand.", 8
    )
    start = table(bird, spell("Burn", "Destroy 1 Fiend monster in your hand."), hand=["Bird", "Burn", "Imp"])
    assert start.after('in_play("Bird")', in_turn("Burn")) == comes


def test_a_token_is_a_ritual_tribute_and_has_a_type(table):
    cards = (
        monster("Idol", "Cannot attack.", kind="Ritual Effect"),
        spell(
            "Rite",
            'This card is used to Ritual Summon "Idol". You must also Tribute monsters from your hand or field whose '
            "total Levels equal 4 or more.",
            "Ritual",
        ),
        spell("Kin", "Tribute 1 monster; add 1 monster with the same Type from your Deck to your hand."),
        HATCH,
    )
    assert [table(*cards, hand=["Idol", "Rite", *more]).can('in_play("Idol")') for more in ([], ["Hatch"])] == [
        False,
        True,
    ]
    kin = table(*cards, hand=["Kin", "Hatch"], deck=[*OWLS, "Imp"], top=["Dud"])
    assert (kin.can('has("Owl King")'), kin.can('has("Imp")')) == (True, False)


@pytest.mark.parametrize("where", ["in the Field Zone", "on the field"])
def test_a_name_on_the_field(table, where):
    moor = spell("Moor", f'This card\'s name becomes "Sea" while {where}.', "Field")
    fish = monster("Fish", 'If you control "Sea", you can Special Summon this card (from your hand).', 8)
    assert [table(moor, fish, hand=["Fish", *more]).can('in_play("Fish")') for more in ([], ["Moor"])] == [False, True]


def test_a_summon_from_the_back_row_needs_a_zone_for_each(table):
    cards = (
        spell(
            "Store", "Target 2 monsters in your GY; place them face-up in your Spell & Trap Zone as Continuous Spells."
        ),
        spell("Fetch", "Special Summon up to 2 Monster Cards from your Spell & Trap Zone."),
        HATCH,
    )
    start = table(*cards, played=["Ogre"] * 3, graveyard=["Imp"] * 2, hand=["Store", "Hatch", "Fetch"])
    assert start.after('in_play("monster") + 10 * gone("Fetch")', in_turn("Store", "Hatch", "Fetch")) == 15


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("Fiend monsters you control cannot be destroyed by card effects.", SMASH),
        ("If this card would be destroyed, you can discard 1 card instead.", SMASH),
        (
            "Once per turn: You can increase this card's Level by 1.",
            spell("Tithe", "Tribute 1 Level 5 monster; draw 1 card."),
        ),
        ("All monsters on the field become Plant monsters.", spell("Tithe", "Tribute 1 Plant monster; draw 1 card.")),
    ],
)
def test_text_that_is_left_out_is_unread_where_it_matters(table, text, other):
    sage = monster("Sage", f"{text} If this card is Normal Summoned: You can {FIND}")
    assert [table(sage, other, deck=["Sage", *more]).reading("Sage") for more in ([], [other["name"]])] == [
        "whole",
        "part",
    ]


@pytest.mark.parametrize(
    "summon", ["You can Special Summon this card (from your hand).", "You can Special Summon this card from your hand."]
)
def test_summoned_this_way_is_a_trigger_with_its_own_limit(table, summon):
    text = f'{summon} When Summoned this way: You can {FIND} You can only use this effect of "@" once per turn.'
    sage, measure = monster("Sage", text, 8), f'{FOUND} + 10 * in_play("Sage")'
    assert table(sage, hand=["Sage"] * 2, deck=OWLS).after(measure, ['mode("Special Summon")']) == 21
    assert table(sage, hand=["Revival"], graveyard=["Sage"], deck=OWLS).after(measure, in_turn("Revival")) == 10
