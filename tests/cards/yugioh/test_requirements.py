"""What an activation needs, and how cards tell in what way another came or left."""

import pytest

from tests.cards.yugioh.table import ONCE, monster, spell

FIND = 'add 1 "Owl" monster from your Deck to your hand.'
OWLS = ["Owl King"] * 3
STAY = spell("Stay", "Monsters gain 100 ATK.", "Continuous")
IDOL = monster("Idol", "You can Ritual Summon this card with a Ritual Spell.", 8, kind="Ritual Effect")
RITE = spell(
    "Rite",
    "This card can be used to Ritual Summon any Ritual Monster from your hand or GY. You must also Tribute monsters "
    "from your hand or field whose total Levels equal or exceed the Level of the Ritual Monster.",
)


@pytest.mark.parametrize(("imps", "summoned"), [(3, 2), (4, 0)])
def test_two_summons_need_two_zones(table, imps, summoned):
    twin = monster("Twin", "You can reveal this card and 1 other Level 8 monster in your hand; Special Summon both.")
    position = table(twin, hand=["Twin", "Owl King"], played=["Imp"] * imps)
    assert position.after('in_play("monster")', ['mode("Special Summon")']) == imps + summoned


@pytest.mark.parametrize("imps", [4, 5])
def test_a_cost_must_free_a_zone_on_a_full_field(table, imps):
    call = spell(
        "Call", 'Send 1 other face-up card you control to the GY; Special Summon 1 "Owl" monster from your Deck.'
    )
    position = table(call, STAY, hand=["Call"], played=["Stay", *["Imp"] * imps], deck=OWLS)
    assert position.can('in_graveyard("Stay")') == (imps == 4)
    assert position.can('in_play("Owl King")')


def test_a_ritual_summon_on_a_full_field_tributes_from_it(table):
    position = table(IDOL, RITE, hand=["Rite", "Idol", "Owl King"], played=["Imp"] * 5)
    assert position.after('in_play("Idol")', ['card("Rite")']) == 1


@pytest.mark.parametrize(("tribute", "summoned"), [("Owl King", 1), ("Ogre", 0)])
def test_a_ritual_monster_in_the_gy_needs_its_level_once(table, tribute, summoned):
    position = table(IDOL, RITE, hand=["Rite", tribute], graveyard=["Idol"])
    assert position.after('in_play("Idol")', ['card("Rite")']) == summoned


@pytest.mark.parametrize(("stays", "placed"), [(3, 2), (4, 0)])
def test_each_placed_monster_needs_a_zone(table, stays, placed):
    there = "in your Spell & Trap Zone as a face-up Continuous Spell"
    text = f"You can place 1 monster from your hand {there}, then place 1 monster from your Deck {there}.{ONCE}"
    position = table(
        spell("Shrine", text, "Field"), STAY, hand=["Ogre"], played=["Shrine", *["Stay"] * stays], deck=OWLS
    )
    assert position.after("in_play()", ["using"]) == 1 + stays + placed


@pytest.mark.parametrize(
    ("effect", "discarded"),
    [
        ("negate the effects of all face-up monsters your opponent currently controls", 0),
        ("all monsters your opponent controls lose 500 ATK", 0),
        ("inflict 100 damage to your opponent for each Fiend monster on the field", 0),
        ("inflict 100 damage to your opponent", 1),
    ],
)
def test_a_cost_is_not_paid_for_an_effect_with_nothing_to_apply_to(table, effect, discarded):
    fan = monster("Fan", f"You can discard this card; {effect}.", 8)
    assert table(fan, hand=["Fan"], deck=["Imp"]).can('in_graveyard("Fan")') == discarded


@pytest.mark.parametrize(("played", "left"), [(["Imp"], 1), (["Imp", "Imp"], 0)])
def test_a_cost_must_leave_a_target(table, played, left):
    text = "Tribute 1 monster from your hand or field, then target 1 card on the field; return it to the hand."
    position = table(spell("Juggle", text), hand=["Juggle", "Dud"], played=played)
    assert position.after("in_play()", ['card("Juggle")']) == left


def test_a_revealed_card_can_be_discarded_by_its_own_effect(table):
    text = f"You can reveal this card in your hand; {FIND[:-1]}, then discard 1 card.{ONCE}"
    assert table(monster("Forge", text, 8), hand=["Forge"], deck=OWLS).can('in_graveyard("Forge")')


@pytest.mark.parametrize("other", ["other ", ""])
def test_other_spares_a_card_that_has_just_summoned_itself(table, other):
    text = f"You can Special Summon this card from your hand, then destroy 1 {other}monster you control."
    assert table(monster("Brute", text, 8), hand=["Brute"], played=["Imp"]).can('in_graveyard("Brute")') == (not other)


@pytest.mark.parametrize(("verb", "destroyed"), [("Normal", 0), ("Special", 1)])
def test_a_sweep_needs_a_monster_that_came_in_its_way(table, verb, destroyed):
    storm = spell("Storm", "Discard 1 card from your hand. Destroy all Special Summoned monsters on the field.")
    usher = spell("Usher", f"{verb} Summon 1 Fiend monster from your hand.")
    position = table(storm, usher, hand=["Usher", "Imp", "Storm", "Dud"])
    assert position.after('in_graveyard("Imp" or "Storm")', ['card("Usher")', 'card("Storm")']) == 2 * destroyed


@pytest.mark.parametrize(("verb", "found"), [("Normal", 1), ("Special", 0)])
def test_an_effects_normal_summon_is_no_special_summon(table, verb, found):
    text = f"If this card is Summoned: You can {FIND} You cannot Special Summon the turn you activate this effect."
    usher = spell("Usher", f"{verb} Summon 1 Warrior monster from your hand.")
    position = table(monster("Tern", text), usher, hand=["Usher", "Tern"], top=["Dud"], deck=OWLS)
    assert position.after('in_hand("Owl King") - drawn("Owl King")', ['card("Usher")']) == found


@pytest.mark.parametrize(("verb", "found"), [("Normal", 1), ("Special", 0)])
def test_an_effects_normal_summon_can_be_a_tribute_summon(table, verb, found):
    lord = monster("Lord", f"If this card is Tribute Summoned: You can {FIND}", 6)
    usher = spell("Usher", f"{verb} Summon 1 Warrior monster from your hand.")
    position = table(lord, usher, hand=["Usher", "Lord"], played=["Imp"], top=["Dud"], deck=OWLS)
    assert position.after('in_hand("Owl King") - drawn("Owl King")', ['card("Usher")']) == found


@pytest.mark.parametrize(("verb", "done"), [("Destroy", "destroyed"), ("Tribute", "Tributed")])
@pytest.mark.parametrize(("place", "found"), [("played", 1), ("hand", 0)])
def test_a_trigger_on_a_monster_you_control_ignores_the_hand(table, verb, done, place, found):
    altar = spell("Altar", f"If a monster you control is {done}: You can {FIND}", "Continuous")
    doom = spell("Doom", f"{verb} 1 Fiend monster from your hand or field.")
    start = {"hand": ["Doom"], "played": ["Altar"]}
    start[place].append("Imp")
    position = table(altar, doom, top=["Dud"], deck=OWLS, **start)
    assert position.after('in_hand("Owl King") - drawn("Owl King") + gone("Imp")', ['card("Doom")']) == 1 + found


def test_all_the_cards_with_different_names_are_due(table):
    sift = spell("Sift", "Banish 2 monsters with different names from your GY; draw 1 card.")
    position = table(sift, hand=["Sift"], graveyard=["Imp", "Imp", "Ogre", "Owl King"])
    assert not position.can('in_exile() == 1 or in_exile("Imp") == 2')
    assert position.can('in_exile("Imp") and in_exile("Ogre")')
    assert position.can('in_exile("Owl King") and in_exile("Ogre")')


@pytest.mark.parametrize(("graveyard", "stays"), [(["Imp"], 1), (["Dud"], 0)])
def test_an_upkeep_is_paid_or_the_card_is_destroyed(table, graveyard, stays):
    text = "Once per turn, during your End Phase: Shuffle 1 monster from your GY into the Deck or destroy this card."
    position = table(spell("Inn", text, "Field"), played=["Inn"], graveyard=graveyard * 2)
    assert position.after('in_play("Inn")', ["using"], later=1) == stays


@pytest.mark.parametrize(("asks", "reading"), [(True, "part"), (False, "whole")])
def test_a_summon_treated_as_anothers_is_unread_beside_a_card_that_asks(table, asks, reading):
    text = 'Special Summon 1 monster from your Deck. (This is treated as a Special Summon by an "Elf" monster.)'
    heir = monster("Heir", f'When this card is Special Summoned by the effect of an "Elf" monster: You can {FIND}')
    assert table(spell("Leap", text), heir, deck=["Leap", "Heir" if asks else "Imp"]).reading("Leap") == reading


@pytest.mark.parametrize(("text", "summoned"), [("", 2), ("Cannot be Special Summoned.", 0)])
def test_both_revealed_monsters_must_be_able_to_come(table, text, summoned):
    twin = monster("Twin", "You can reveal this card and 1 other Level 8 monster in your hand; Special Summon both.")
    position = table(twin, monster("Giant", text, 8), hand=["Twin", "Giant"])
    assert position.after('in_play("monster")', ['mode("Special Summon")']) == summoned


@pytest.mark.parametrize(("other", "reading"), [("Echo", "part"), ("Imp", "whole")])
def test_the_rest_of_an_excavation_is_unread_beside_a_card_that_asks(table, other, reading):
    text = "Excavate the top 3 cards of your Deck, add 1 excavated monster to your hand, also send the rest to the GY."
    echo = monster("Echo", f"If this card is sent to the GY by card effect: You can {FIND}")
    assert table(spell("Dig", text), echo, deck=["Dig", other]).reading("Dig") == reading


@pytest.mark.parametrize(("place", "back"), [("graveyard", 1), ("played", 0)])
def test_a_card_in_the_gy_does_not_hear_of_its_own_destruction(table, place, back):
    text = "If a monster you control is destroyed, while this card is in your GY: You can Special Summon this card."
    start = {"played": ["Imp"] * back, "graveyard": []}
    start[place].append("Ghoul")
    doom = spell("Doom", "Destroy 1 monster you control.")
    position = table(monster("Ghoul", text), doom, hand=["Doom"], **start)
    assert position.after('in_play("Ghoul")', ['card("Doom")']) == back


@pytest.mark.parametrize("name", ["Imp", "Ogre"])
def test_any_one_of_the_cards_that_set_a_trigger_off_can_be_its_target(table, name):
    text = f"If a monster is banished: You can target 1 of those monsters; add that monster to your hand.{ONCE}"
    cards = spell("Well", text, "Continuous"), spell("Purge", "Banish 2 monsters from your GY.")
    position = table(*cards, hand=["Purge"], played=["Well"], graveyard=["Imp", "Ogre"])
    assert position.can(f'in_hand("{name}")')
    assert not position.can('in_hand("Imp") and in_hand("Ogre")')


def test_a_tribute_summon_frees_its_own_zone(table):
    assert table(hand=["Ogre"], played=["Imp"] * 5).after('in_play("Ogre")') == 1


@pytest.mark.parametrize(
    ("text", "reading"),
    [('Select 1 effect of "Imp", and apply it as this card\'s effect.', "none"), ("Gain 500 LP.", "plain")],
)
def test_a_card_that_borrows_an_effect_is_not_plain(table, text, reading):
    assert table(spell("Mimic", text), deck=["Mimic"]).reading("Mimic") == reading


@pytest.mark.parametrize(("joint", "found"), [(". Draw", 0), (", then draw", 1)])
def test_an_older_cards_cost_is_no_card_effect(table, joint, found):
    echo = monster("Echo", f"If this card is sent to the GY by card effect: You can {FIND}")
    pact = spell("Pact", f"Tribute 1 monster{joint} 1 card.")
    position = table(echo, pact, hand=["Pact"], played=["Echo"], top=["Dud", "Dud"], deck=OWLS)
    assert position.after('in_hand("Owl King") + gone("Echo")', ['card("Pact")']) == 1 + found


@pytest.mark.parametrize(
    ("text", "equipped"),
    [("Special Summon 1 monster from your GY, and if you do, equip it with this card.", 0), ("It gains 100 ATK.", 1)],
)
def test_an_equip_spell_whose_activation_is_unread_stays_in_the_hand(table, text, equipped):
    spear = spell("Spear", f"{text} You can banish this card from your GY; draw 1 card.", "Equip")
    assert table(spear, hand=["Spear"], played=["Imp"]).after('in_play("Spear")') == equipped


@pytest.mark.parametrize(("banished", "added"), [(["Imp", "Ogre"], 1), (["Ogre"], 0)])
def test_two_targets_among_banished_cards_where_some_can_be_face_down(table, banished, added):
    text = "Shuffle 1 of your banished monsters into the Deck, then add 1 of your banished monsters to your hand."
    cards = spell("Recall", text), spell("Veil", "Banish 1 card from your hand, face-down; draw 1 card.")
    position = table(*cards, hand=["Recall"], exile=banished, top=["Dud"], deck=["Veil"])
    assert position.after('in_hand("monster")', ['card("Recall")']) == added


@pytest.mark.parametrize(("imps", "left"), [(2, 3), (3, 0), (4, 1)])
def test_a_card_that_has_banished_itself_is_not_counted_out_again(table, imps, left):
    text = (
        "You can banish this card from your GY, then target 3 Fiend monsters in your GY; "
        "shuffle those monsters into your Deck, then draw 1 card."
    )
    position = table(monster("Ghoul", text, race="Fiend"), graveyard=["Ghoul", *["Imp"] * imps])
    assert position.after("in_graveyard()", ["using or mode()"]) == left


@pytest.mark.parametrize(("kind", "sent"), [("monster", 1), ("Fiend monster", 0)])
def test_a_summoned_monster_can_be_the_one_that_is_like_it(table, kind, sent):
    text = (
        f'Special Summon 1 "Owl" monster from your Deck, then send 1 {kind} you control to the GY, '
        "with the same Type or Attribute as that Special Summoned monster."
    )
    position = table(spell("Woe", text), hand=["Woe"], top=["Dud"], deck=OWLS)
    assert position.after('in_graveyard("Owl King")') == sent


@pytest.mark.parametrize(("kind", "drawn"), [("Effect", 1), ("Pendulum Effect", 0)])
def test_a_pendulum_monster_cannot_be_sent_from_the_field_as_a_cost(table, kind, drawn):
    cards = (
        spell("Rise", "Send 1 monster you control to the GY; draw 1 card."),
        monster("Bob", "Gains 1 ATK.", kind=kind),
    )
    assert table(*cards, hand=["Rise"], played=["Bob"]).after("drawn()") == drawn


@pytest.mark.parametrize(("deck", "imps", "discarded"), [(OWLS, 1, 1), ([], 1, 0), (OWLS, 5, 0)])
def test_an_optional_effect_needs_all_of_it_to_be_possible(table, deck, imps, discarded):
    text = (
        "Choose 1 monster on the field, and until the end of the next turn, it cannot be destroyed by battle. "
        "After choosing a card, then you can apply the following effect.\n"
        '● Discard 1 card, and if you do, Special Summon 1 "Owl" monster from your Deck.'
    )
    position = table(spell("Treat", text), hand=["Treat", "Dud"], played=["Imp"] * imps, top=["Dud"], deck=deck)
    assert position.after('in_graveyard("Dud")') == discarded


@pytest.mark.parametrize(("sequel", "summoned"), [("", 1), (" If you do, during the End Phase: Send it to the GY.", 0)])
def test_tributes_are_not_waived_without_the_drawback(table, sequel, summoned):
    lord = monster("Lord", f"You can Normal Summon this card without Tributing.{sequel}", 6)
    assert table(lord, hand=["Lord"]).after('in_play("Lord")') == summoned


@pytest.mark.parametrize(
    ("more", "reading"),
    [("", "whole"), (' If you control "Imp", this card\'s End Phase effect instead becomes "Gain 100 LP".', "none")],
)
def test_an_effect_that_becomes_another_is_read_in_part(table, more, reading):
    ghost = monster("Ghost", f"Once per turn, during the End Phase: Return this card to the hand.{more}")
    assert table(ghost, hand=["Ghost"]).reading("Ghost") == reading
