"""Text that is not played counts as unread just where another card of the deck could tell."""

import pytest

from tests.cards.yugioh.table import monster, spell

DRAW = "If this card is Normal Summoned: You can draw 1 card. "
SMASH = spell("Other", "Target 1 card on the field; destroy it.")
BOUNCE = spell("Other", "Target 1 monster on the field; return it to the hand.")
UPKEEP = monster("Other", "During your End Phase: Destroy this card.")
PURGE = spell("Other", "Send 1 Fusion Monster from your Extra Deck to the GY; draw 1 card.")
CHIMERA = monster("Owl Chimera", '"Imp" + 1 monster', kind="Fusion")


def asking(what):
    return spell("Other", f"If you control {what}: Draw 1 card.")


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("Face-up Field Spell Cards cannot be destroyed by effects.", SMASH),
        ("Cannot be destroyed by Spell/Trap effects.", SMASH),
        ("Cannot be destroyed by battle with a DARK monster, or by a Spell's effects.", SMASH),
        ("Unaffected by Spell/Trap effects.", BOUNCE),
        ("Cannot be targeted by Spell effects.", BOUNCE),
        ('Once per turn: You can make this card\'s name become "Crow Knight".', asking('a "Crow" monster')),
        ("Once per turn: You can declare 1 Attribute; this card becomes that Attribute.", asking("a FIRE monster")),
        ("Once per turn: You can activate this effect; this card becomes Zombie.", asking("a Warrior monster")),
        ("Once per turn: You can activate this effect; this card gains 1 Level.", asking("a Level 5 monster")),
        ("Monsters you control gain 500 ATK.", asking("a monster with 1500 or more ATK")),
        ("Once per turn: You can target 1 face-up monster on the field; negate its effects.", UPKEEP),
        ("Once per turn: You can negate the effects of all face-up monsters on the field.", UPKEEP),
        ("Once per turn: You can target 1 monster you control; change it to face-down Defense Position.", UPKEEP),
        (
            "Once per turn: You can apply these effects in sequence. ● Reduce the Levels of all monsters your opponent "
            "controls by 2. ● Increase the Levels of all monsters you control by 2.",
            asking("a Level 6 monster"),
        ),
        ("If a card leaves the Extra Deck: You can draw 1 card.", PURGE),
        ("During the End Phase, if a Fusion Monster was sent to your GY this turn: You can draw 1 card.", PURGE),
        (
            "If you control an Attack Position Fiend monster: You can draw 1 card.",
            spell("Other", "Special Summon 1 monster from your hand in Defense Position."),
        ),
        (
            'If you have a Fusion Monster that mentions "Imp" as material in your field or GY: You can draw 1 card.',
            PURGE,
        ),
        (
            "When exactly 1 monster is Special Summoned: You can draw 1 card.",
            spell("Other", 'Special Summon 2 "Chick Tokens" (Winged Beast/WIND/Level 4/ATK 0/DEF 0).'),
        ),
    ],
)
def test_a_sentence_is_unread_beside_a_card_that_could_tell(table, text, other):
    cards, places = (monster("Sage", DRAW + text), other, CHIMERA), {"hand": ["Sage"], "extra": ["Owl Chimera"]}
    assert table(*cards, **places, deck=["Other"]).reading("Sage") == "part"
    assert table(*cards, **places).reading("Sage") == "whole"


@pytest.mark.parametrize(
    "text",
    [
        "Cannot be destroyed by battle.",
        "Cannot be destroyed by your opponent's card effects.",
        "Cannot be destroyed by battle or an opponent's card effect.",
        "Unaffected by your opponent's card effects.",
    ],
)
def test_protection_from_the_opponent_changes_nothing(table, text):
    assert table(monster("Sage", DRAW + text), SMASH, hand=["Sage", "Other"]).reading("Sage") == "whole"


@pytest.mark.parametrize(("kind", "reading"), [("Owl", "part"), ("Crow", "whole")])
@pytest.mark.parametrize("places", ["Deck/Extra Deck", "Deck or Extra Deck"])
def test_the_extra_deck_as_a_second_source_is_unread_if_it_has_such_a_card(table, places, kind, reading):
    portal = spell("Portal", f'Send 1 "{kind}" monster from your {places} to the GY, then draw 1 card.')
    assert table(portal, CHIMERA, hand=["Portal"], extra=["Owl Chimera"]).reading("Portal") == reading


@pytest.mark.parametrize(("other", "reading"), [("Barter", "part"), ("Imp", "whole")])
def test_a_spent_spell_is_sent_from_the_field(table, other, reading):
    sage = monster("Sage", "If a Spell is sent from the field to the GY: You can draw 1 card.")
    assert table(sage, hand=["Sage", other]).reading("Sage") == reading


@pytest.mark.parametrize(("words", "reading"), [("and sent to the GY", "part"), ("by card effect", "whole")])
def test_an_equip_spell_is_also_destroyed_by_the_loss_of_its_monster(table, words, reading):
    sword = spell("Sword", f"If this card on the field is destroyed {words}: You can draw 1 card.", "Equip")
    assert table(sword, hand=["Sword"]).reading("Sword") == reading


@pytest.mark.parametrize(("deck", "reading"), [(["Other"], "part"), ([], "whole")])
def test_a_monster_that_banishes_itself_tells_no_trigger(table, deck, reading):
    sage = monster("Sage", DRAW + "If this face-up card would leave the field, banish it instead.")
    other = monster("Other", "If a monster is banished: You can draw 1 card.")
    assert table(sage, other, hand=["Sage"], deck=deck).reading("Sage") == reading


@pytest.mark.parametrize(
    ("change", "figure", "reading"),
    [
        ("Monsters you control gain 500 ATK.", "2500 original ATK", "whole"),
        ("Monsters you control gain 500 ATK.", "2500 ATK", "part"),
        ("The original ATK of monsters you control becomes 2500.", "2500 original ATK", "part"),
    ],
)
def test_only_a_change_of_the_original_figure_tells_where_that_is_asked(table, change, figure, reading):
    cards = monster("Sage", DRAW + change), asking(f"a monster with {figure}")
    assert table(*cards, hand=["Sage", "Other"]).reading("Sage") == reading
