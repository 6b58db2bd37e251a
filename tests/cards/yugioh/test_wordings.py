"""Wordings that are easily misread: lists of cards, pronouns, riders, and what the opponent does or does not have."""

import pytest

from tests.cards.yugioh.table import ONCE, monster, spell

FIND = 'add 1 "Owl" monster from your Deck to your hand'
OWLS = ["Owl King"] * 3
FOUND = '(in_hand("Owl King") - drawn("Owl King"))'
FUSE = "Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand"


@pytest.mark.parametrize(
    ("more", "can"),
    [
        (f"then you can apply this effect.\n● {FUSE}", True),
        ("then immediately after this effect resolves, you can Synchro Summon 1 Synchro Monster", True),
        ("then banish the top card of your opponent's Deck", True),
        ("and if you do, it is unaffected by your opponent's card effects this turn", True),
        ("then immediately after this effect resolves, Synchro Summon 1 Synchro Monster", False),
        ("then banish 1 card your opponent controls", False),
    ],
)
def test_a_later_part_stops_an_effect_only_if_it_must_be_done_and_cannot(table, more, can):
    call = spell("Call", f"Target 1 monster in your GY; Special Summon it, {more}.")
    assert table(call, hand=["Call"], graveyard=["Ogre"]).after('in_play("Ogre")') == can


def test_both_means_the_two_cards_that_were_revealed(table):
    twin = monster("Twin", "You can reveal this card and 1 other Level 8 monster in your hand; Special Summon both.", 8)
    assert [table(twin, hand=["Twin", mate]).after('in_play("monster")') for mate in ("Owl King", "Ogre")] == [2, 0]


def test_a_drawback_of_this_card_spares_the_other_monster(table):
    text = (
        "If this card is in your GY: You can Special Summon both this card, and 1 Level 6 monster from your hand, but "
        "banish this card when it leaves the field."
    )
    pair = table(monster("Shade", text), graveyard=["Shade"], hand=["Ogre", "Owl King"])
    assert pair.after('in_exile("Shade") + 10 * in_graveyard("Ogre")', ['mode("Special Summon")', "true"]) == 11


def test_one_of_them_is_not_the_card_itself(table):
    text = "If a Fiend monster is sent to your GY, while this card is in your Monster Zone: You can target 1 of them; "
    burial = table(monster("Net", f"{text}add it to your hand.{ONCE}"), played=["Net"], hand=["Burial"], deck=["Ogre"])
    assert (burial.can('in_hand("Ogre")'), burial.can('in_hand("Net")')) == (True, False)


@pytest.mark.parametrize("listed", ['"Imp", "Ogre", and "Owl Chick"', '"Imp", 1 "Ogre", and 1 "Owl Chick"'])
def test_a_list_joined_by_and_needs_every_card(table, listed):
    rite = spell("Rite", f"Banish 1 {listed} from your GY; draw 1 card.")
    piles = ["Imp", "Ogre", "Owl Chick"], ["Imp", "Imp", "Owl Chick"]
    assert [table(rite, hand=["Rite"], graveyard=pile).after("in_exile()") for pile in piles] == [3, 0]


def test_a_condition_joined_by_and_needs_every_card(table):
    rite = spell("Rite", 'If you control "Imp", "Ogre" and "Owl Chick": Draw 1 card.')
    fields = ["Imp", "Ogre", "Owl Chick"], ["Imp", "Owl Chick"]
    assert [table(rite, hand=["Rite"], played=field).after("drawn()") for field in fields] == [1, 0]


def test_a_cost_that_includes_one_card_of_a_kind(table):
    rite = spell("Rite", "Banish 2 monsters from your GY, including a Fiend monster; draw 1 card.")
    piles = ["Imp", "Owl King"], ["Owl King"] * 2, ["Imp"]
    assert [table(rite, hand=["Rite"], graveyard=pile).after("in_exile()") for pile in piles] == [2, 0, 0]


def test_a_count_of_different_names(table):
    rite = spell("Rite", "If you have 2 or more Fiend monsters with different names in your GY: Draw 1 card.")
    piles = ["Imp", "Ogre"], ["Imp", "Imp"]
    assert [table(rite, hand=["Rite"], graveyard=pile).after("drawn()") for pile in piles] == [1, 0]


def test_an_archetype_or_a_type(table):
    call = spell("Call", 'Add 1 "Owl" or DARK Dragon monster from your Deck to your hand.')
    assert table(call, hand=["Call"], deck=OWLS).after(FOUND) == 1


def test_not_on_the_turn_that_it_was_sent_even_if_the_cost_says_so(table):
    echo = monster("Echo", f"You can banish this card from your GY, except the turn it was sent there; {FIND}.", 8)
    assert table(echo, graveyard=["Echo"], deck=OWLS).after(FOUND) == 1
    assert table(echo, hand=["Echo", "Barter"], top=["Dud"], deck=OWLS).after(FOUND) == 0


def test_these_effects_are_those_that_follow(table):
    text = (
        f'If this card is Normal Summoned: You can {FIND}. You can only use 1 of these effects of "@" per turn, and '
        "only once that turn.\n● You can Tribute this card; draw 1 card.\n● If this card is Tributed: Draw 1 card."
    )
    assert table(monster("Scout", text), hand=["Scout"], top=["Dud"], deck=OWLS).after('gone("Scout") + drawn()') == 2


@pytest.mark.parametrize(("by", "can"), [("Owl Call", True), ("Crow Call", False)])
def test_a_monster_that_only_some_cards_may_summon(table, by, can):
    idol = monster("Idol", 'Cannot be Normal Summoned/Set. Must be Special Summoned with the effect of an "Owl" card.')
    call = spell(by, "Special Summon 1 Warrior monster from your Deck.")
    assert table(idol, call, hand=[by], deck=["Idol"] * 3).after('in_play("Idol")') == can


@pytest.mark.parametrize(("kind", "can"), [("Ritual Monster", True), ("Warrior monster", False)])
def test_only_an_effect_that_asks_for_a_ritual_monster_summons_one(table, kind, can):
    idol = monster("Idol", 'You can Ritual Summon this card with "Rite".', kind="Ritual Effect")
    call = spell("Call", f"Special Summon 1 {kind} from your hand.")
    assert table(idol, call, hand=["Call", "Idol"]).after('in_play("Idol")') == can


def test_a_lock_that_holds_while_the_monster_stays(table):
    text = (
        "During your Main Phase: You can Special Summon this card from your hand, but while it is face-up in the "
        "Monster Zone, you cannot Special Summon monsters, except Fiend monsters."
    )
    warden, play = monster("Warden", text, 12), ['mode("Special Summon")', 'card("Revival")']
    revived = [
        table(warden, hand=["Warden", "Revival"], graveyard=[name]).after('in_play("monster")', play)
        for name in ("Ogre", "Owl King")
    ]
    assert revived == [2, 1]


def test_a_card_that_waives_the_tributes_of_others(table):
    cradle = spell("Cradle", "You can Normal Summon Level 8 monsters without Tributing.", "Continuous")
    hands = ["Cradle", "Owl King"], ["Cradle", "Ogre"], ["Owl King"]
    assert [table(cradle, hand=hand).after('in_play("monster")') for hand in hands] == [1, 0, 0]


def test_a_cost_that_may_be_paid_for_more(table):
    text = (
        f"When you activate this card, you can also Tribute 1 Fiend monster; {FIND}, then, if you Tributed a monster "
        "when you activated this card, draw 1 card."
    )
    offer = table(spell("Offer", text), hand=["Offer"], played=["Imp"], deck=OWLS)
    assert (offer.can("drawn() == 1"), offer.can('drawn() == 1 and in_play("Imp")')) == (True, False)


@pytest.mark.parametrize(("field", "can"), [(["Owl Chick"], True), ([], False)])
def test_any_monster_only_while_you_control_one_of_the_archetype(table, field, can):
    text = (
        'Special Summon 1 Fiend monster from your GY, but if you control no "Owl" monsters, you can only Special '
        'Summon "Owl" monsters with this effect.'
    )
    assert table(spell("Cup", text), hand=["Cup"], graveyard=["Ogre"], played=field).after('in_play("Ogre")') == can


@pytest.mark.parametrize(("by", "found"), [("Gale", 1), ("Quake", 0)])
def test_destroyed_by_any_card_but_one(table, by, found):
    text = f'If this card on the field is destroyed by card effect, except "Quake", or by battle: You can {FIND}.'
    smash = spell(by, "Target 1 monster on the field; destroy it.")
    assert table(monster("Stone", text), smash, hand=[by], played=["Stone"], deck=OWLS).after(FOUND) == found


@pytest.mark.parametrize(("paid", "comes"), [("Dud", 1), ("Owl King", 0)])
def test_a_spell_that_pays_for_the_effect_of_a_monster(table, paid, comes):
    text = "If a Spell/Trap is sent to the GY to activate a monster's effect, while this card is in your GY: You can "
    witch = monster("Witch", f"{text}Special Summon this card.")
    diver = monster("Diver", "Once per turn: You can send 1 card from your hand to the GY; draw 1 card.")
    position = table(witch, diver, graveyard=["Witch"], played=["Diver"], hand=[paid], top=["Dud"])
    assert position.after('in_play("Witch")', ["using"]) == comes


def test_a_token_that_cannot_be_tributed(table):
    text = 'Special Summon 1 "Mote Token" (Fairy/LIGHT/Level 1/ATK 0/DEF 0){}.'
    motes = [spell("Mote", text.format(more)) for more in ("", ", but it cannot be Tributed")]
    assert [table(mote, hand=["Mote", "Ogre"]).after('in_play("Ogre")') for mote in motes] == [1, 0]


@pytest.mark.parametrize(
    "text",
    [
        "You can select 1 Level 8 Winged Beast monster in your GY and Special Summon it.",
        'You can Special Summon 1 "Mote Token" (Fairy/LIGHT/ATK 0/DEF 0) with the same Level as this card.',
        "You can decrease the Level of 1 Dragon monster you control by 1, then draw 1 card.",
        "During your Main Phase 2: You can draw 1 card.",
        "During your opponent's turn: You can draw 1 card.",
        "If your Fiend monster is destroyed by battle or sent to the GY: You can draw 1 card.",
    ],
)
def test_an_effect_that_could_act_and_is_not_played_is_unread(table, text):
    position = table(monster("Sage", text), played=["Sage"], graveyard=["Owl King"])
    assert (position.reading("Sage"), position.after("in_play() + drawn()")) == ("none", 1)


@pytest.mark.parametrize(("fodder", "reading"), [("Imp", "whole"), ("Owl Chick", "part")])
def test_an_exact_ritual_is_whole_if_the_deck_has_no_way_with_three_tributes(table, fodder, reading):
    rite = spell(
        "Rite",
        "Ritual Summon 1 Ritual Monster from your hand, by Tributing monsters from your hand or field whose total "
        "Levels exactly equal its Level.",
        "Ritual",
    )
    idol = monster("Idol", 'You can Ritual Summon this card with "Rite".', 8, kind="Ritual Effect")
    assert table(rite, idol, hand=["Rite", "Idol", fodder]).reading("Rite") == reading


def test_it_is_the_card_that_the_condition_speaks_of(table):
    text = "Once per turn, during the End Phase, if this card was Normal Summoned this turn: Return it to the hand."
    counts = [table(monster("Wisp", text), **{place: ["Wisp"]}) for place in ("hand", "played")]
    assert [each.after('in_play("Wisp")', ["turn == 2"], later=1) for each in counts] == [0, 1]


def test_a_choice_that_the_opponent_makes_is_not_played(table):
    text = 'Apply 1 of these effects. Unless you control "Imp", your opponent chooses the effect.'
    assert table(spell("Whim", f"{text}\n● Draw 1 card.\n● Gain 500 LP."), hand=["Whim"]).after("drawn()") == 0


@pytest.mark.parametrize(
    ("start", "found"), [({"hand": ["Burial"], "deck": ["Echo"]}, 1), ({"hand": ["Barter", "Echo"]}, 0)]
)
def test_sent_from_anywhere_but_the_hand(table, start, found):
    echo = monster("Echo", "If this card is sent to the GY, except from the hand: You can Special Summon it.", 8)
    assert table(echo, top=["Dud"], **start).after('in_play("Echo")') == found


@pytest.mark.parametrize(("kind", "reading"), [("Fusion", "whole"), ("Effect", "part")])
def test_unread_text_that_waits_for_a_monster_of_the_extra_deck_cannot_matter(table, kind, reading):
    text = f'When this card is activated: You can {FIND}. If a "Titan" you control activates an effect: Draw 1 card.'
    cards = spell("Realm", text, "Field"), monster("Titan", "It cannot attack.", kind=kind)
    assert table(*cards, hand=["Realm"], extra=["Titan"]).reading("Realm") == reading


@pytest.mark.parametrize(("way", "left"), [("destroy", 0), ("banish", 0), ("return", 1)])
def test_a_field_spell_that_is_sent_or_banished(table, way, left):
    text = "If this face-up card in the Field Zone is sent to the GY or banished: Destroy all monsters you control."
    storm = spell("Storm", f"Target 1 Field Spell on the field; {way} it{' to the hand' * (way == 'return')}.")
    position = table(spell("Isle", text, "Field"), storm, played=["Isle", "Imp"], hand=["Storm"])
    assert position.after('in_play("Imp")', ['card("Storm")']) == left


@pytest.mark.parametrize(("defence", "found"), [(1000, 1), (900, 0)])
def test_a_monster_whose_atk_equals_its_def(table, defence, found):
    call = spell("Call", "Special Summon 1 monster from your GY whose ATK equals its own DEF.")
    position = table(call, monster("Cog", defence=defence), hand=["Call"], graveyard=["Cog"])
    assert position.after('in_play("Cog")') == found


@pytest.mark.parametrize(("more", "reading"), [("", "whole"), (", without using any Level 4 monsters", "none")])
def test_a_limit_on_the_tributes_of_a_ritual_monster_is_unread(table, more, reading):
    idol = monster("Idol", f"Must be Ritual Summoned{more}. You can discard this card; {FIND}.", kind="Ritual Effect")
    assert table(idol, hand=["Idol"]).reading("Idol") == reading


@pytest.mark.parametrize(
    ("head", "normal", "from_the_hand", "revived"),
    [
        ("If this card is Normal or Special Summoned from the hand", 1, 1, 0),
        ("If you control this Special Summoned card", 0, 1, 1),
    ],
)
def test_an_effect_asks_how_its_monster_came(table, head, normal, from_the_hand, revived):
    sage = monster("Sage", f'{head}: You can draw 1 card. You can only use this effect of "@" once per turn.')
    call = spell("Call", "Special Summon 1 monster from your hand.")
    cases = (
        ("Sage", {"hand": ["Sage"]}, normal),
        ("Call", {"hand": ["Sage", "Call"]}, from_the_hand),
        ("Revival", {"hand": ["Revival"], "graveyard": ["Sage"]}, revived),
    )
    for first, places, drawn in cases:
        assert table(sage, call, **places).after("drawn()", [f'card("{first}")', "using"]) == drawn


@pytest.mark.parametrize(
    ("lock", "target", "revived"),
    [
        ("Effect Monsters, except from the hand", "Sage", 0),
        ("Effect Monsters, except from the hand", "Imp", 1),
        ("monsters, except monsters with a Level", "Sage", 1),
    ],
)
def test_a_lock_spares_monsters_by_kind_or_by_place(table, lock, target, revived):
    vow = spell("Vow", f"Draw 1 card, also for the rest of this turn, you cannot Special Summon {lock}.")
    position = table(vow, monster("Sage", "Cannot attack."), hand=["Vow", "Revival"], graveyard=[target])
    assert position.after(f'10 * drawn() + in_play("{target}")', ['card("Vow")', 'card("Revival")']) == 10 + revived


@pytest.mark.parametrize(("theirs", "summoned"), [("no cards in their Spell & Trap Zone", 1), ("a monster", 0)])
def test_a_condition_joins_its_place_to_their_field(table, theirs, summoned):
    wisp = monster(
        "Wisp", f"If this card is in your GY and your opponent controls {theirs}: You can Special Summon it."
    )
    assert table(wisp, graveyard=["Wisp"]).after('in_play("Wisp")') == summoned
