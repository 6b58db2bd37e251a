"""Names, zones and causes, where one card's step meets what another counts or asks."""

import pytest

from tests.cards.yugioh.table import monster, spell

FULL = ["Imp"] * 5
SUMMON = ['mode("Special Summon")']
STORM = spell("Storm", "Destroy all monsters on the field.")
QUEEN = monster("Queen", level=8, kind="Ritual")
HEIR = monster("Heir", 'This card\'s name becomes "Queen" while in the hand or on the field.', kind="Ritual Effect")
MOLE = monster("Mole", "FLIP: Draw 1 card.", race="Aqua", kind="Flip Effect")


def in_turn(*names):
    return [f'card("{name}")' for name in names]


def rite(how, what='"Queen"'):
    return spell("Rite", f"Ritual Summon 1 {what}, by Tributing monsters whose total Levels {how} its Level.", "Ritual")


@pytest.mark.parametrize(
    ("family", "name", "archetype", "found"),
    [
        ("Owl", "Snowowl", "Owl", 1),
        ("Owl", "Bowler", None, 0),
        ("Night Owl", "Midnight Owl", None, 1),
        ("owlet", "Owlet Guard", None, 1),
        ("OWL", "Owl Guard", "OWL", 0),
    ],
)
def test_a_family_is_known_in_another_case_but_not_by_chance(table, family, name, archetype, found):
    call = spell("Call", f'Add 1 "{family}" monster from your Deck to your hand.')
    bird = monster(name) | {"archetype": archetype}
    assert table(call, bird, hand=["Call"], deck=[name] * 3).after('gone("Call")', in_turn("Call")) == found


@pytest.mark.parametrize("how", ["exactly equal", "equal or exceed"])
@pytest.mark.parametrize(("tribute", "summoned"), [("Imp", 1), ("Owl Chick", 0)])
def test_a_ritual_goes_by_the_name_in_the_hand(table, how, tribute, summoned):
    position = table(rite(how), QUEEN, HEIR, hand=["Rite", "Heir", tribute], deck=["Queen"], top=["Dud"])
    assert position.after('in_play("Heir")', in_turn("Rite")) == summoned


@pytest.mark.parametrize("what", ['"Queen"', '"Queen" from your hand or GY'])
def test_an_exact_ritual_never_tributes_its_only_monster(table, what):
    position = table(rite("exactly equal", what), QUEEN, hand=["Rite", "Queen", "Owl King"])
    assert position.can('in_play("Queen") and in_graveyard("Owl King")')
    assert not position.can('gone("Rite") and in_hand("Owl King")')


@pytest.mark.parametrize(("there", "held"), [("Imp", ["Imp", "Imp"]), ("Ogre", ["Ogre", "Two"]), ("Two", ["Ogre"])])
def test_an_exact_ritual_frees_a_zone(table, there, held):
    cards = rite("exactly equal"), QUEEN, monster("Two", level=2)
    position = table(*cards, hand=["Rite", "Queen", *held], played=[there] * 5)
    assert position.after('in_play("Queen")', in_turn("Rite")) == 1
    assert not position.can('gone("Rite") and in_hand("Queen")')


@pytest.mark.parametrize(("held", "used"), [([], 0), (["Owl King"], 1)])
def test_a_monster_that_discards_itself_is_no_tribute(table, held, used):
    text = (
        'You can discard this card; Ritual Summon 1 "Queen" from your hand or GY, by Tributing monsters whose total '
        "Levels exactly equal its Level."
    )
    position = table(monster("Herald", text, 8), QUEEN, hand=["Herald", "Queen", *held])
    assert position.after('gone("Herald")', ['mode("effect 1")']) == used


@pytest.mark.parametrize(("rider", "spent"), [("", 1), (", which cannot be Tributed", 0)])
def test_a_token_that_cannot_be_tributed_pays_for_no_ritual(table, rider, spent):
    hatch = spell("Hatch", f'Special Summon 1 "Egg Token" (Rock/WIND/Level 8/ATK 0/DEF 0){rider}.')
    position = table(rite("equal or exceed"), QUEEN, hatch, hand=["Hatch", "Rite", "Queen"])
    assert position.after('gone("Rite")', in_turn("Hatch", "Rite")) == spent


@pytest.mark.parametrize(("there", "from_the_hand"), [(FULL, False), (FULL[1:], True)])
def test_a_cost_of_two_cards_frees_a_zone(table, there, from_the_hand):
    text = "You can Special Summon this card (from your hand) by sending 2 other monsters from your hand and/or field "
    position = table(monster("Titan", f"{text}to the GY.", 12), hand=["Titan", "Owl King", "Owl King"], played=there)
    assert position.after('in_play("Titan")', SUMMON) == 1
    assert position.can('in_graveyard("Owl King") == 2 and not this_turn("normal summon")') == from_the_hand


@pytest.mark.parametrize(("when", "reading"), [("If", "whole"), ("When", "none")])
def test_an_answer_in_a_chain_is_not_read(table, when, reading):
    sage = monster("Sage", f"{when} a Spell Card is activated: You can draw 1 card.")
    assert table(sage, hand=["Sage"]).reading("Sage") == reading


@pytest.mark.parametrize(("what", "drawn"), [("card", 1), ("monster", 0)])
def test_a_spell_may_choose_itself(table, what, drawn):
    text = (
        f"Choose 1 {what} on the field, and until the end of the next turn, the first time it would be destroyed by "
        "card effect, it is not destroyed. After choosing a card, then you can apply the following effect.\n"
        "● Draw 1 card."
    )
    assert table(spell("Charm", text), hand=["Charm"]).after('gone("Charm")') == drawn


@pytest.mark.parametrize(
    ("rider", "revived"),
    [("it cannot activate its effects", 0), ("negate its effects", 1), ("its effects are negated this turn", 1)],
)
def test_only_negation_lifts_a_lock(table, rider, revived):
    call = spell("Call", f"Special Summon 1 Warrior monster from your Deck, but {rider}.")
    warden = monster("Warden", "You cannot Special Summon monsters. Once per turn: You can draw 1 card.")
    position = table(call, warden, hand=["Call", "Revival"], graveyard=["Imp"], deck=["Warden"] * 2, top=["Dud"])
    assert position.after('in_play("Imp") + 10 * used("Warden")', [*in_turn("Call", "Revival"), "using"]) == revived


@pytest.mark.parametrize(("other", "reading"), [("Queen", "part"), ("Imp", "whole")])
def test_a_revival_cannot_tell_how_a_monster_once_came(table, other, reading):
    assert table(QUEEN, hand=["Revival"], deck=[other]).reading("Revival") == reading


@pytest.mark.parametrize(("other", "reading"), [("Heir", "part"), ("Imp", "whole")])
def test_different_names_are_unread_beside_a_borrowed_name(table, other, reading):
    purge = spell("Purge", "Discard 2 monsters with different names; draw 2 cards.")
    assert table(purge, HEIR, hand=["Purge"], deck=[other]).reading("Purge") == reading


@pytest.mark.parametrize(
    ("text", "archetype", "found"),
    [('(This card\'s name is always treated as "Hawk".)', None, 1), ("Cannot attack.", "Hawk", 0)],
)
def test_a_name_means_those_always_treated_as_it_and_not_its_archetype(table, text, archetype, found):
    call = spell("Call", 'Add 1 "Hawk" from your Deck to your hand.')
    position = table(call, monster("Kite", text) | {"archetype": archetype}, hand=["Call"], deck=["Kite"] * 3)
    assert position.after('gone("Call")', in_turn("Call")) == found


@pytest.mark.parametrize(("other", "spent"), [("Queen", 0), ("Imp", 1)])
def test_a_borrowed_name_is_counted_once(table, other, spent):
    feast = spell("Feast", "If you control 2 or more monsters with different names: Draw 1 card.")
    assert table(feast, QUEEN, HEIR, played=["Heir", other], hand=["Feast"]).after('gone("Feast")') == spent


@pytest.mark.parametrize(("attribute", "summoned"), [("DARK", 1), ("WATER", 0)])
def test_an_entire_tribute_serves_an_exact_ritual(table, attribute, summoned):
    text = (
        f"If you Ritual Summon exactly 1 {attribute} Ritual Monster with a card effect that requires use of monsters, "
        "this card can be used as the entire Tribute."
    )
    position = table(rite("exactly equal"), QUEEN, monster("Shade", text), hand=["Rite", "Queen", "Shade"])
    assert position.after('in_play("Queen")', in_turn("Rite")) == summoned


@pytest.mark.parametrize(("there", "used"), [(FULL, False), (FULL[1:], True)])
def test_a_summon_left_to_chance_needs_its_zone(table, there, used):
    text = (
        "You can reveal this card in your hand; your opponent randomly chooses 1 card from your entire hand, then you "
        'discard the chosen card. Then, if the discarded card was not "@", Special Summon 1 "@" from your hand.'
    )
    position = table(monster("Yeti", text, 8), hand=["Yeti", "Dud"], played=there)
    assert bool(position.after("in_graveyard()", SUMMON)) == used


@pytest.mark.parametrize(("first", "revived"), [("Bind", 1), ("Dud", 0)])
def test_a_monster_in_the_back_row_locks_nothing(table, first, revived):
    bind = spell("Bind", "Target 1 monster you control; place it in your Spell & Trap Zone as a Continuous Spell.")
    warden = monster("Warden", "You cannot Special Summon monsters.")
    position = table(bind, warden, played=["Warden"], hand=[first, "Revival"], graveyard=["Imp"])
    assert position.after('in_play("Imp")', in_turn(first, "Revival")) == revived


@pytest.mark.parametrize(("kind", "found"), [("Toon", 1), ("Effect", 0)])
def test_an_archetype_gives_no_ability(table, kind, found):
    call = spell("Call", "Add 1 Toon monster from your Deck to your hand.")
    clown = monster("Clown", "Cannot attack.", kind=kind) | {"archetype": "Toon"}
    assert table(call, clown, hand=["Call"], deck=["Clown"] * 3).after('gone("Call")', in_turn("Call")) == found


@pytest.mark.parametrize(("where", "can_keep"), [("hand", False), ("hand or GY", True)])
def test_an_effect_does_not_discard_what_it_must_summon(table, where, can_keep):
    call = spell("Call", f'Discard 1 card, and if you do, Special Summon 1 "Owl" monster from your {where}.')
    position = table(call, hand=["Call", "Owl King", "Owl King" if can_keep else "Ogre"])
    assert position.after('in_play("Owl King")', in_turn("Call")) == 1
    assert position.can('gone("Call") and in_graveyard("Owl King") and not this_turn("normal summon")') == can_keep


@pytest.mark.parametrize(("kind", "summoned"), [("Dragon", 0), ("Winged Beast", 1)])
def test_a_ritual_whose_tributes_the_deck_lacks_is_not_activated(table, kind, summoned):
    text = f'Ritual Summon 1 "Queen", by Tributing {kind} monsters whose total Levels equal or exceed its Level.'
    position = table(spell("Rite", text, "Ritual"), QUEEN, hand=["Rite", "Queen", "Owl King"])
    assert position.after('gone("Rite")', in_turn("Rite")) == summoned
