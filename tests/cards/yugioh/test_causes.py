"""Triggers that ask what moved their card, and effects that go by an earlier part of themselves."""

import pytest

from tests.cards.yugioh.table import ONCE, monster, spell

FIND = 'add 1 "Owl" monster from your Deck to your hand.'
OWLS = ["Owl King"] * 3
FOUND = '(in_hand("Owl King") - drawn("Owl King"))'


@pytest.mark.parametrize(("payer", "found"), [("Diver", 1), ("Miner", 0), ("Barter", 0)])
def test_sent_to_activate_the_effect_of_such_a_monster(table, payer, found):
    stone = monster("Stone", f"If this card is sent to the GY to activate a WATER monster's effect: You can {FIND}", 8)
    text = "Once per turn: You can discard 1 card; draw 1 card."
    payers = monster("Diver", text, attribute="WATER"), monster("Miner", text, attribute="EARTH")
    start = {"hand": ["Stone", payer]} if payer == "Barter" else {"hand": ["Stone"], "played": [payer]}
    assert table(stone, *payers, deck=OWLS, top=["Dud"], **start).after(f'{FOUND} + in_graveyard("Stone")') == 1 + found


@pytest.mark.parametrize(("by", "found"), [("Gale", 1), ("Quake", 0)])
def test_destroyed_by_the_effect_of_one_card(table, by, found):
    stone = monster("Stone", f'If this card is destroyed by the effect of "Gale": You can {FIND}')
    smash = spell(by, "Target 1 card on the field; destroy it.")
    assert table(stone, smash, hand=[by], played=["Stone"], deck=OWLS).after(f'{FOUND} + gone("Stone")') == 1 + found


@pytest.mark.parametrize(("place", "found"), [("played", 1), ("hand", 0)])
def test_destroyed_on_the_field_and_not_in_the_hand(table, place, found):
    stone = monster("Stone", f"If this card on the field is destroyed by card effect: You can {FIND}", 8)
    smash = spell("Smash", "Destroy 1 monster in your hand or field.")
    start = {"hand": ["Smash"]} | {place: ["Stone", *["Smash"] * (place == "hand")]}
    assert table(stone, smash, deck=OWLS, **start).after(f'{FOUND} + gone("Stone")') == 1 + found


@pytest.mark.parametrize("zones", ["hand", "hand and/or field"])
def test_as_many_cards_as_were_paid(table, zones):
    souls = monster(
        "Souls", f"Once per turn: You can send up to 2 Spells/Traps from your {zones} to the GY; draw that many cards."
    )
    hands = [["Dud"] * n for n in range(4)]
    assert [table(souls, played=["Souls"], hand=hand).after("drawn()") for hand in hands] == [0, 1, 2, 2]


def test_a_cost_of_up_to_some_cards_is_at_least_one(table):
    giant = monster("Giant", "You can Tribute up to 3 Fiend monsters; Special Summon this card from your hand.", 8)
    one = table(giant, hand=["Giant"], played=["Imp"])
    assert (one.can('in_play("Giant")'), one.can('in_play("Giant") and in_play("Imp")')) == (True, False)


def test_a_trigger_takes_the_card_that_set_it_off(table):
    net = monster(
        "Net", f"If a Fiend monster is sent to your GY: You can target 1 of those monsters; add it to your hand.{ONCE}"
    )
    burial = table(net, played=["Net"], hand=["Burial"], graveyard=["Ogre"], deck=["Imp"])
    assert (burial.can('has("Imp")'), burial.can('has("Ogre")')) == (True, False)


def test_an_effect_that_waits_for_the_end_phase(table):
    text = f"You can discard this card; during the End Phase of this turn, {FIND}"
    late = table(monster("Herald", text, 8), hand=["Herald", "Barter"], deck=OWLS)
    assert (late.after(FOUND, ['mode("effect 1")'], later=1), late.can('in_graveyard("Owl King")')) == (1, False)


def test_a_random_discard_may_take_the_card_itself(table):
    text = (
        "You can reveal this card in your hand; your opponent randomly chooses 1 card from your entire hand, then you "
        'discard the chosen card. Then, if the discarded card was not "@", Special Summon 1 "@" from your hand, and if '
        "you do, draw 1 card."
    )
    beast = monster("Beast", text, 8)
    assert table(beast, hand=["Beast"]).after('in_play("Beast") + drawn() + 10 * gone("Beast")') == 10
    assert 0.2 < table(beast, hand=["Beast", "Dud"]).after('in_play("Beast")') < 0.8


def test_twice_a_turn(table):
    scout = monster("Scout", f'You can {FIND} You can use this effect of "@" up to twice per turn.')
    assert table(scout, played=["Scout"], deck=OWLS).after(FOUND) == 2


def test_a_condition_in_a_later_sentence_is_not_passed_over(table):
    scout = monster(
        "Scout", f'Once per turn: You can {FIND} "Imp" must be on the field to activate and to resolve this effect.'
    )
    assert table(scout, played=["Scout"], deck=OWLS).after(FOUND) == 0


def test_a_spell_does_not_count_itself_in_the_hand(table):
    void = spell("Void", "If you have 2 or more cards in your hand: Draw 1 card.")
    assert [table(void, hand=["Void", *["Dud"] * others]).after("drawn()") for others in (1, 2)] == [0, 1]


@pytest.mark.parametrize(("hand", "can"), [(["Imp"], False), (["Imp", "Dud"], True)])
def test_one_card_does_not_pay_two_costs(table, hand, can):
    deal = table(spell("Deal", "Discard 1 card and 1 Fiend monster; draw 2 cards."), hand=["Deal", *hand], deck=["Dud"])
    assert (deal.can("drawn() == 2"), deal.can("drawn() == 2 and in_graveyard() < 3")) == (can, False)


def test_a_drawback_binds_all_the_monsters_of_its_clause(table):
    text = (
        "If this card is in your GY: You can target 1 Fiend monster in your GY; Special Summon both it and this card, "
        "but banish them when they leave the field."
    )
    pair = table(monster("Shade", text), graveyard=["Shade", "Imp"], hand=["Owl King"])
    assert pair.after("in_exile()") == 2
