"""What the reader refuses to play, and the rules that hold for every effect that it does play."""

import json

import pytest

import deckodds
from pipeline.cards.load import load_deck
from tests.cards.yugioh.table import ONCE, monster, spell, trap

FIND = 'add 1 "Owl King" from your Deck to your hand'
FOUND = '(in_hand("Owl King") - drawn("Owl King"))'
DECK = {"deck": ["Owl King"], "top": ["Dud"]}
SEARCH = f"If this card is Summoned: You can {FIND}."
HOLE = spell("Hole", "Destroy all monsters on the field.")
SNARE = trap("Snare", "Destroy all monsters your opponent controls.")


def in_turn(*names):
    return [f'card("{name}")' for name in names]


@pytest.mark.parametrize(
    "text",
    [
        "FLIP: Draw 1 card.",
        "If this card is Flip or Special Summoned: You can draw 1 card.",
        "When this card is sent to the GY: You can draw 1 card.",
        "If this face-up card leaves the field: You can draw 1 card.",
        "You can Tribute 1 face-down monster; draw 1 card.",
        "You can discard 1 card; Special Summon 1 monster from your GY in face-down Defense Position.",
        "You can discard this card; Fiend monsters you currently control gain 300 ATK.",
        "You can Tribute 1 monster; this card gains 500 ATK.",
        "You can target 1 monster you control; reduce its Level by 1, and if you do, draw 1 card.",
        "If a monster is sent to your GY: You can target 1 of those monsters; add it to your hand.",
        "You can Tribute 1 Dragon monster and 1 Fiend monster from your hand and/or field; Special Summon 1 monster "
        "from your GY.",
    ],
)
def test_an_effect_that_cannot_be_played_soundly_is_unread_and_the_others_are_played(table, text):
    position = table(monster("Sage", f"{SEARCH} {text}"), hand=["Sage"], **DECK)
    assert (position.reading("Sage"), position.after(FOUND, in_turn("Sage"))) == ("part", 1)


@pytest.mark.parametrize(
    ("text", "fielded"),
    [
        ("During your End Phase, destroy this card unless you discard 1 Trap.", 0),
        ("If you control a non-Fiend monster, destroy this card.", 0),
        ('There can only be 1 "Owl" monster on the field.', 0),
        ("If this face-up card leaves the field: Discard 2 cards.", 0),
        ("If this card attacks: Discard 2 cards.", 1),
        ("FLIP: Discard 2 cards.", 1),
    ],
)
@pytest.mark.parametrize("places", [{"hand": ["Sage"]}, {"hand": ["Revival"], "graveyard": ["Sage"]}])
def test_a_card_with_an_unread_drawback_stays_off_the_field(table, text, fielded, places):
    position = table(monster("Sage", f"{SEARCH} {text}"), **places, **DECK)
    assert position.after(f'in_play("Sage") + {FOUND}') == 2 * fielded
    assert "Revival" not in places["hand"] or position.reading("Revival") == ("whole" if fielded else "part")


@pytest.mark.parametrize(("others", "reading"), [(["Sage"], "part"), (["Imp"], "plain")])
def test_a_ban_is_unread_beside_a_card_that_it_would_hinder(table, others, reading):
    hush = trap("Hush", "Negate the effects of all face-up monsters while they are on the field.", "Continuous")
    assert table(hush, monster("Sage", SEARCH), hand=["Hush", *others]).reading("Hush") == reading


@pytest.mark.parametrize(("more", "found"), [("", 1), (", then you can draw 1 card", 0)])
def test_a_when_effect_does_not_follow_a_summon_whose_effect_goes_on(table, more, found):
    cards = (
        monster("Sage", f"When this card is Summoned: You can {FIND}."),
        spell("Call", f"Special Summon 1 monster from your hand{more}."),
    )
    position = table(*cards, hand=["Sage", "Call"], deck=["Owl King"], top=["Dud"] * 2)
    assert [position.after(FOUND, in_turn(first)) for first in ("Call", "Sage")] == [found, 1]
    assert position.reading("Sage") == ("whole" if found else "part")


@pytest.mark.parametrize(("place", "found"), [("graveyard", 1), ("played", 0)])
def test_a_card_does_not_hear_from_the_gy_of_those_sent_with_it(table, place, found):
    ghost = monster("Ghost", f"If a Fiend monster is destroyed, while this card is in your GY: You can {FIND}.{ONCE}")
    places = {"played": ["Imp"]} | {place: ["Ghost", *["Imp"] * (place == "played")]}
    assert table(ghost, HOLE, hand=["Hole"], **places, **DECK).after(FOUND, in_turn("Hole")) == found


@pytest.mark.parametrize(("traps", "found"), [(4, 1), (5, 0)])
def test_a_spell_needs_a_free_zone(table, traps, found):
    call = spell("Call", 'Add 1 "Owl King" from your Deck to your hand.')
    assert table(call, SNARE, hand=["Call"], played=["Snare"] * traps, **DECK).after(FOUND, in_turn("Call")) == found


@pytest.mark.parametrize(("monsters", "spent"), [(4, 1), (5, 0)])
def test_nothing_is_paid_for_a_monster_that_cannot_be_placed(table, monsters, spent):
    text = 'Discard 1 card; place 1 "Owl King" from your Deck face-up in your Spell & Trap Zone as a Continuous Spell.'
    position = table(spell("Bond", text), hand=["Bond", "Dud"], played=["Imp"] * monsters, **DECK)
    assert position.after('in_graveyard("Dud") + in_play("Owl King")', in_turn("Bond")) == 2 * spent


@pytest.mark.parametrize(
    "effect",
    ['Special Summon 1 "Owl Chick" from your hand or Deck', 'add up to 2 "Owl Chick" from your Deck to your hand'],
)
def test_an_effect_cannot_be_activated_to_take_nothing(table, effect):
    position = table(
        spell("Call", f"Discard 1 Spell; {effect}."), hand=["Call", "Dud"], deck=["Owl Chick"] * 2, top=["Dud"]
    )
    goals = (f'in_graveyard("Call") and count("Owl Chick") == {n}' for n in (0, 1))
    assert [position.can(goal) for goal in goals] == [False, True]


@pytest.mark.parametrize(("place", "back"), [("played", 1), ("hand", 0)])
def test_a_ritual_monster_comes_back_only_if_it_was_on_the_field(table, place, back):
    idol = monster("Idol", f"If this card is Tributed: You can Special Summon it.{ONCE}", kind="Ritual Effect")
    altar = spell("Altar", f"Tribute 1 monster from your hand or field; {FIND}.")
    places = {"hand": ["Altar"]} | {place: ["Idol", *["Altar"] * (place == "hand")]}
    assert table(idol, altar, **places, **DECK).after(f'in_play("Idol") + {FOUND}', in_turn("Altar")) == 1 + back


@pytest.mark.parametrize(("shown", "summoned"), [("Owl Chick", 1), ("Imp", 0)])
def test_the_revealed_monster_is_normal_summoned(table, shown, summoned):
    text = (
        'During your Main Phase: You can reveal 1 Level 1 "Owl" monster in your hand and banish 1 "Owl" card with a '
        "different name from your Deck, then Normal Summon the revealed monster."
    )
    position = table(spell("Chart", text + ONCE, "Field"), played=["Chart"], hand=[shown], **DECK)
    assert position.after('in_play("monster") + in_exile("Owl King")', ["using"]) == 2 * summoned


@pytest.mark.parametrize(("card", "goal"), [("Owl King", 'in_play("Owl King")'), ("Jar", 'in_graveyard("Jar")')])
def test_a_monster_is_summoned_or_a_trap_is_set_to_use_at_once(table, card, goal):
    text = (
        'During the Main Phase: You can send this card from your hand to the GY; Special Summon 1 "Owl" monster, or '
        "Set 1 Normal Trap, from your hand. The Set Normal Trap can be activated this turn."
    )
    cards = monster("Page", text), trap("Jar", "Draw 1 card.")
    assert [table(*cards, hand=[card, *more], deck=["Page"], top=["Dud"] * 2).can(goal) for more in (["Page"], [])] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("name", "found"), [("Greatnightowl Chief", 1), ("Crow Chief", 0)])
def test_a_written_search_finds_a_long_family_name_in_another_case(tmp_path, name, found):
    data, deck = tmp_path / "cards.json", tmp_path / "deck.yaml"
    data.write_text(json.dumps([monster(name), monster("Nightowl"), monster("Imp"), spell("Call", "")]))
    call = {"name": "Call", "count": 1, "does": 'search(1, "named Nightowl")'}
    deck.write_text(
        json.dumps(
            {
                "cards": [
                    call,
                    {"name": name, "count": 1},
                    {"name": "Nightowl", "count": 1},
                    {"name": "Imp", "count": 37},
                ]
            }
        )
    )
    answer = deckodds.ask(
        load_deck(deck, game="yugioh", cards=data),
        "yugioh",
        turns=2,
        start={"turn": 2, "hand": ["Call", "Nightowl"]},
        goal=f'has("{name}") and drawn() == 0',
        play=in_turn("Call"),
    )
    assert answer.turns[-1].probability == found


def test_a_cost_leaves_a_monster_that_can_be_summoned(table):
    idol = monster("Idol", "Cannot be Special Summoned.", race="Fiend")
    call = spell("Call", "Banish 1 monster from your GY; Special Summon 1 Fiend monster from your GY.")
    position = table(call, idol, hand=["Call"], graveyard=["Idol", "Imp"], top=["Dud"])
    assert [position.can(f'in_exile("{name}")') for name in ("Idol", "Imp")] == [True, False]


def test_a_card_that_does_not_compare_is_no_reason_to_pass_over_the_deck(table):
    text = "Target 1 monster you control; Special Summon 1 Fiend monster with a different name from your hand or Deck."
    position = table(spell("Call", text), hand=["Call", "Imp"], played=["Imp"], deck=["Ogre"], top=["Dud"])
    assert [position.can(f'gone("Call") and in_play("Ogre") == {n}') for n in (0, 1)] == [False, True]


@pytest.mark.parametrize("n", [0, 1, 2])
def test_a_trigger_draws_as_many_cards_as_it_shuffled_back(table, n):
    text = "If this card is Summoned: You can shuffle any number of cards from your hand into the Deck, then draw the "
    position = table(monster("Hawk", f"{text}same number of cards."), hand=["Hawk", *["Dud"] * n])
    assert position.after("drawn()", in_turn("Hawk")) == n
