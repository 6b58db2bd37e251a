"""What a copy keeps of its original, and what becomes of a discount when a Cost is set."""

import pytest

from tests.cards.hearthstone.table import minion, spell

DRAKE, YAK = minion("Drake", cost=4, tribe="DRAGON"), minion("Yak", cost=4, tribe="BEAST")
ROOST = spell("Roost", "Reduce the Cost of Dragons in your deck by (3).")
SALE = spell("Sale", "Reduce the Cost of Dragons in your hand by (3).")
FIEND = minion("Fiend", "Whenever you draw a card, reduce its Cost by (3).")
POD = spell("Pod", "Draw a card, then add a copy of it to your hand.")
SOUL = spell("Soul", 'Give your minions "<b>Deathrattle:</b> Draw a card."')
DOOM = spell("Doom", "Destroy all minions.")


def spent(position):
    """Return the mana that goes on playing all that can be played, on turn 10."""
    return 10 - position.mana([*position.in_order, 'card("minion")'])[-1]


@pytest.mark.parametrize(("top", "mana"), [(DRAKE, 2), (YAK, 8)])
@pytest.mark.parametrize(
    "text",
    [
        "Draw a card, then add a copy of it to your hand.",
        "<b>Discover</b> a minion from your deck. Copy it.",
        "<b>Discover</b> a copy of a minion in your deck. Draw a minion.",
    ],
)
def test_a_copy_has_the_discount_that_its_original_had_in_the_deck(table, text, top, mana):
    assert spent(table(hand=[ROOST, spell("Probe", text)], top=[top], turn=10)) == mana


def test_a_copy_has_the_discount_that_its_original_got_by_being_drawn(table):
    assert spent(table(hand=[POD], played=[FIEND], top=[YAK], turn=10)) == 2


def test_a_card_that_is_copied_as_it_is_drawn_has_only_the_discount_of_the_deck(table):
    mage = minion("Mage", "Whenever you draw a minion, add a copy of it to your hand.")
    sight = spell("Sight", "Draw a card. It costs (1) less.")
    assert spent(table(hand=[ROOST, sight], played=[mage], top=[DRAKE], turn=10)) == 0 + 1


@pytest.mark.parametrize(("is_first", "mana"), [(True, 2), (False, 5)])
def test_a_copy_of_a_held_card_has_its_discount(table, is_first, mana):
    twin = spell("Twin", "Copy a random minion in your hand.")
    sale = spell("Sale", "Reduce the Cost of a random Dragon in your hand by (3).")
    assert spent(table(hand=[sale, twin, DRAKE] if is_first else [twin, sale, DRAKE], turn=10)) == mana


def test_a_copy_that_is_not_made_leaves_the_discount_as_it_is(table):
    maybe = spell("Maybe", "Draw a card. Copy it if you played an Elemental last turn.")
    assert spent(table(hand=[ROOST, maybe], top=[DRAKE], turn=10)) == 1


def test_a_copy_of_a_discovered_card_has_its_discount(table):
    scout = minion("Scout", "After you <b>Discover</b> a card, get a copy of it.")
    seek = spell("Seek", "<b>Discover</b> a minion from your deck. Reduce its Cost by (3).")
    assert spent(table(hand=[seek], played=[scout], deck=[YAK], turn=10)) == 2


@pytest.mark.parametrize(("text", "mana"), [("Draw a card. Change its Cost to (5).", 5), ("Draw a card.", 1)])
def test_a_cost_that_is_set_ends_a_discount(table, text, mana):
    assert spent(table(hand=[ROOST, spell("Probe", text)], top=[DRAKE], turn=10)) == mana


def test_a_copy_whose_cost_is_set_has_no_discount(table):
    maker = minion("Maker", "After you draw a minion, get a 1/1 copy of it that costs (2).")
    assert spent(table(hand=[ROOST, spell("Peek", "Draw a card.")], played=[maker], top=[DRAKE], turn=10)) == 1 + 2


@pytest.mark.parametrize(("is_first", "drawn"), [(True, 2), (False, 1)])
def test_a_copy_in_play_has_a_given_deathrattle(table, is_first, drawn):
    twin = spell("Twin", "Summon a copy of a friendly minion.")
    soul = spell("Soul", 'Give a minion "<b>Deathrattle:</b> Draw a card."')
    position = table(hand=[soul, twin, DOOM] if is_first else [twin, soul, DOOM], played=[YAK])
    assert (position("drawn()"), position.read("Twin")) == (drawn, "whole")


def test_a_minion_that_copies_itself_passes_on_a_given_deathrattle(table):
    lab = minion("Lab", "At the end of your turn, summon a copy of this.")
    position = table(hand=[SOUL, DOOM], played=[lab])
    assert position("drawn()", ['card("Soul")', 'card("Doom") and turn == 4'], later=1) == 1 + 2


def test_a_resurrected_minion_has_no_given_deathrattle(table):
    rise = spell("Rise", "Resurrect a friendly minion.")
    assert table(hand=[SOUL, DOOM, rise, DOOM | {"name": "Ruin", "dbfId": 7}], played=[YAK])("drawn()") == 1


def test_a_copy_of_a_spent_spellburst_is_spent(table):
    seer, twin = minion("Seer", "<b>Spellburst:</b> Draw a card."), "Summon a copy of a friendly minion."
    hand = [spell("Spark"), minion("Twin", f"<b>Battlecry:</b> {twin}"), spell("Flash")]
    assert [table(hand=hand[first:], played=[seer])("drawn()") for first in (0, 1)] == [1, 2]


def test_a_trade_is_in_doubt_only_beside_a_discount_that_reaches_it(table):
    wares = [minion("Wares", "<b>Tradeable</b>", tribe=tribe) for tribe in ("DRAGON", "BEAST")]
    assert [table(deck=[each, SALE]).read("Wares") for each in wares] == ["part", "whole"]


def test_keeping_enchantments_is_in_doubt_beside_a_given_deathrattle(table):
    monk = minion("Monk", "<b>Deathrattle:</b> Shuffle this into your deck. It keeps any enchantments.")
    assert [table(deck=[monk, other]).read("Monk") for other in (DOOM, SOUL)] == ["whole", "part"]
