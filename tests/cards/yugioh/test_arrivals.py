"""What a trigger or a selector makes of Tokens, face-down cards, and cards that go elsewhere or change their kind."""

import pytest

from tests.cards.yugioh.table import monster, spell

FIND = 'add 1 "Owl King" from your Deck to your hand.'
FOUND = '(in_hand("Owl King") - drawn("Owl King"))'
DECK = {"deck": ["Owl King"], "top": ["Dud"]}
HOLE = spell("Hole", "Destroy all monsters on the field.")
HATCH = spell("Hatch", 'Special Summon 1 "Chick Token" (Winged Beast/WIND/Level 4/ATK 0/DEF 0).')
LOAN = spell("Loan", "Target 1 monster in your GY; Special Summon it, but banish it when it leaves the field.")
MOLE = monster("Mole", "FLIP: Draw 1 card.", race="Fiend", atk=100)
SCALES = monster("Scales", "[ Monster Effect ] Cannot attack.", kind="Pendulum Effect")
SET, ITSELF = 'mode("Set")', 'mode("Special Summon")'


def in_turn(*names):
    return [name if name.startswith("mode") else f'card("{name}")' for name in names]


@pytest.mark.parametrize(
    ("places", "first", "sent", "destroyed"),
    [
        ({"hand": ["Hole", "Imp"]}, "Imp", 1, 1),
        ({"hand": ["Hole", "Hatch"]}, "Hatch", 0, 1),
        ({"hand": ["Hole", "Scales"]}, "Scales", 0, 1),
        ({"hand": ["Hole", "Loan"], "graveyard": ["Imp"]}, "Loan", 0, 1),
    ],
)
def test_a_destroyed_monster_is_not_always_sent_to_the_gy(table, places, first, sent, destroyed):
    for words, found in ((" and sent to the GY", sent), ("", destroyed)):
        wake = spell("Wake", f"If a monster on the field is destroyed{words}: You can {FIND}", "Continuous")
        position = table(wake, HOLE, HATCH, SCALES, LOAN, played=["Wake"], **places, **DECK)
        assert position.after(FOUND, in_turn(first, "Hole")) == found


@pytest.mark.parametrize(("revival", "found"), [("Loan", 0), ("Revival", 1)])
def test_a_monster_that_is_banished_instead_was_not_sent(table, revival, found):
    egg = monster("Egg", f"If this card is destroyed by a card effect and sent to the GY: You can {FIND}")
    position = table(egg, HOLE, LOAN, graveyard=["Egg"], hand=["Hole", revival], **DECK)
    assert position.after(FOUND, in_turn(revival, "Hole")) == found


@pytest.mark.parametrize(("words", "found"), [("from the hand or GY", 1), ("from the GY by card effect", 0)])
def test_the_cost_of_a_summon_moves_a_card_by_no_effect(table, words, found):
    witch = monster("Witch", f"If this card is banished {words}: You can {FIND}")
    lord = monster("Lord", "You can Special Summon this card (from your hand) by banishing 1 monster from your GY.", 8)
    assert table(witch, lord, hand=["Lord"], graveyard=["Witch"], **DECK).after(FOUND, [ITSELF]) == found


@pytest.mark.parametrize(("words", "found"), [("from your hand or field", 1), ("by a card effect", 0)])
def test_a_tribute_summon_tributes_by_no_effect(table, words, found):
    lamb = monster("Lamb", f"If this card is Tributed {words}: You can {FIND}")
    assert table(lamb, hand=["Ogre"], played=["Lamb"], **DECK).after(FOUND, in_turn("Ogre")) == found


@pytest.mark.parametrize(("first", "found"), [("Ball", 1), ("Usher", 0)])
def test_a_placed_spell_was_not_activated(table, first, found):
    ball = spell("Ball", f"During your Main Phase, if this card was activated this turn: You can {FIND}", "Continuous")
    usher = spell("Usher", "Place 1 Continuous Spell from your hand face-up on your field.")
    position = table(ball, usher, hand=["Ball", "Usher"], **DECK)
    assert position.after(f'{FOUND} + 10 * in_play("Ball")', [*in_turn(first), "using"]) == 10 + found


@pytest.mark.parametrize(("rider", "left"), [(", but negate its effects", 0), ("", 1)])
def test_a_negated_monster_can_be_destroyed(table, rider, left):
    call = spell("Call", f"Target 1 monster in your GY; Special Summon it{rider}.")
    rock = monster("Rock", "Cannot be destroyed by battle or card effects.")
    position = table(call, rock, HOLE, hand=["Call", "Hole"], graveyard=["Rock"], top=["Dud"])
    assert position.after('in_play("Rock")', in_turn("Call", "Hole")) == left


@pytest.mark.parametrize(("tokens", "drawn"), [(["Hatch", "Lay"], 1), (["Lay"], 0)])
def test_only_the_token_that_says_so_cannot_be_tributed(table, tokens, drawn):
    lay = spell("Lay", 'Special Summon 1 "Egg Token" (Rock/EARTH/Level 1/ATK 0/DEF 0), but it cannot be Tributed.')
    altar = spell("Altar", f"Tribute 1 monster; {FIND}")
    assert table(lay, HATCH, altar, hand=["Altar", *tokens], **DECK).after(FOUND, in_turn(*tokens, "Altar")) == drawn


@pytest.mark.parametrize(("other", "summoned"), [("Twin", 1), ("Mole", 0)])
def test_a_monster_that_is_treated_as_normal_is_no_effect_monster(table, other, summoned):
    twin = monster("Twin", "This card is treated as a Normal Monster while face-up on the field or in the GY.")
    monk = monster("Monk", "If you control no Effect Monsters: You can Special Summon this card from your hand.", 7)
    position = table(twin, monk, MOLE, hand=["Monk"], played=[other], top=["Dud"])
    assert position.after('in_play("Monk")', [ITSELF]) == summoned


@pytest.mark.parametrize(("name", "found"), [("Crow Lady", 1), ("Owl Lady", 0)])
def test_a_monster_is_summoned_under_the_name_that_it_has_on_the_field(table, name, found):
    mimic = monster("Crow Mimic", f'This card\'s name becomes "{name}" while on the field or in the GY.')
    nest = spell("Nest", f'If a "Crow" monster is Normal Summoned: You can {FIND}', "Continuous")
    assert table(mimic, nest, hand=["Crow Mimic"], played=["Nest"], **DECK).after(FOUND, in_turn("Crow Mimic")) == found


@pytest.mark.parametrize(
    "text",
    [
        "During the End Phase of the turn this card is Normal Summoned or flipped face-up: Return it to the hand.",
        "This card returns to its owner's hand during the End Phase of the turn it is Normal Summoned or "
        "flipped face-up.",
    ],
)
def test_a_spirit_returns_on_the_turn_of_its_summon(table, text):
    wisp = monster("Wisp", text, kind="Spirit")
    summoned = table(wisp, hand=["Wisp"], top=["Dud"])
    assert summoned.after('in_hand("Wisp") + 10 * this_turn("Wisp")', in_turn("Wisp")) == 11
    assert table(wisp, played=["Wisp"], top=["Dud"]).after('in_play("Wisp")') == 1


@pytest.mark.parametrize(("change", "summoned"), [("reduce its Level by 1", 0), ("it gains 100 ATK", 1)])
def test_a_target_does_not_pay_with_levels_that_it_keeps(table, change, summoned):
    text = (
        f"If this card is in your GY: You can target 1 Level 6 monster you control; {change}, and if you do, "
        "Special Summon this card."
    )
    position = table(monster("Tick", text), graveyard=["Tick"], played=["Ogre"], top=["Dud"])
    assert position.after('in_play("Tick")') == summoned


@pytest.mark.parametrize(("lock", "sent"), [(" You cannot Normal Summon until the end of your next turn.", 0), ("", 1)])
def test_a_spell_is_not_played_without_the_lock_at_its_end(table, lock, sent):
    text = f"Send 1 monster you control to the GY. You can Special Summon as many Fiends as you like.{lock}"
    assert table(spell("Gear", text), hand=["Gear"], played=["Imp"], top=["Dud"]).after('gone("Imp")') == sent


@pytest.mark.parametrize(
    ("others", "result"),
    [(["Idol"], 0), (["Imp"], 0), (["Idol", "Imp"], 11), (["Stone", "Imp"], 11), (["Stone"], 0)],
)
def test_a_discarded_monster_has_no_part_in_its_own_ritual(table, others, result):
    text = (
        "You can discard this card; Ritual Summon 1 Ritual Monster from your hand, by Tributing monsters from your "
        "hand or field whose total Levels equal or exceed its Level."
    )
    cards = monster("Stone", text, kind="Ritual Effect"), monster("Idol", "Cannot attack.", kind="Ritual Effect")
    position = table(*cards, hand=["Stone", *others], top=["Dud"])
    assert position.after('10 * in_play() + in_graveyard("Stone")', ['mode("effect 1")']) == result


@pytest.mark.parametrize(
    ("how", "place"),
    [("controlling 2 or more Fiend monsters", "played"), ("having 2 or more Fiend monsters in your GY", "graveyard")],
)
@pytest.mark.parametrize("n", [1, 2])
def test_a_monster_must_be_summoned_by_having_others(table, how, place, n):
    judge = monster("Judge", f"Cannot be Normal Summoned/Set. Must be Special Summoned (from your hand) by {how}.", 8)
    assert table(judge, hand=["Judge"], **{place: ["Imp"] * n}, top=["Dud"]).after('in_play("Judge")') == n - 1


@pytest.mark.parametrize(("monsters", "destroyed"), [(5, False), (4, True)])
def test_a_target_must_free_the_zone_that_the_summon_needs(table, monsters, destroyed):
    twin = monster(
        "Twin", "You can target 1 card you control; destroy it, and if you do, Special Summon this card from your hand."
    )
    flag = spell("Flag", "Monsters gain 100 ATK.", "Continuous")
    position = table(twin, flag, hand=["Twin"], played=["Flag", *["Imp"] * monsters], top=["Dud"])
    assert position.can('in_graveyard("Flag") and not in_graveyard("Imp")') == destroyed
