"""Readings that rest on wounds, stats, class or order, beside the cards that change those."""

import pytest

from tests.cards.hearthstone.table import minion, spell

YAK = minion("Yak", cost=4)
GUST, CULL = spell("Gust", "Deal $1 damage to all minions."), spell("Cull", "Destroy a friendly minion.")
DOOM = spell("Doom", "Destroy all minions.")
EGG = minion("Egg", "<b>Deathrattle:</b> Summon a 4/4 Chick.")
HOARDER = minion("Hoarder", "<b>Deathrattle:</b> Draw a card.")
BOMB = minion("Bomb", "<b>Deathrattle:</b> Deal 5 damage to your minions.")
CALLER = minion("Caller", "<b>Deathrattle:</b> Summon a random Demon from your hand.")
MARTYR = minion("Martyr", "Whenever this minion takes damage, draw a card.")
MUMMY = minion("Mummy", "<b>Reborn</b>", mechanics=["REBORN"])


@pytest.mark.parametrize(
    ("card", "others", "read"),
    [
        (BOMB, [EGG, DOOM], "part"),
        (BOMB, [MUMMY, DOOM], "part"),
        (BOMB, [HOARDER, DOOM], "whole"),
        (CALLER, [HOARDER, DOOM], "part"),
        (CALLER, [HOARDER, CULL], "whole"),
        (CALLER, [EGG, DOOM], "whole"),
        (EGG, [HOARDER, DOOM], "whole"),
    ],
)
def test_a_deathrattle_is_in_doubt_where_the_order_of_deaths_decides(table, card, others, read):
    assert table(deck=[card, *others]).read(card["name"]) == read


@pytest.mark.parametrize(("moment", "read"), [("end", "part"), ("start", "whole")])
def test_turn_triggers_are_in_doubt_where_their_order_decides(table, moment, read):
    storm = minion("Storm", "At the end of your turn, deal 1 damage to all other minions.")
    hive = minion("Hive", f"At the {moment} of your turn, summon a 1/1 Bee.")
    assert table(deck=[storm, hive]).read("Storm") == read


@pytest.mark.parametrize("card", [MARTYR, MUMMY])
@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Restore #4 Health to ALL minions.", "part"),
        ("Restore #4 Health.", "part"),
        ("Summon a copy of a friendly minion.", "part"),
        ("Restore #4 Health to your hero.", "whole"),
        ("Give a minion +2 Attack.", "whole"),
    ],
)
def test_kept_wounds_are_in_doubt_beside_healing(table, card, text, read):
    assert table(deck=[card, GUST, spell("Aid", text)]).read(card["name"]) == read


@pytest.mark.parametrize(("others", "read"), [([GUST], "part"), ([CULL], "whole")])
def test_summed_wounds_are_in_doubt_beside_a_buff_and_damage(table, others, read):
    assert table(deck=[MARTYR, spell("Aid", "Give a minion +2/+2."), *others]).read("Martyr") == read


@pytest.mark.parametrize(("text", "read"), [("a minion +2 Attack", "part"), ("a minion +2 Health", "whole")])
def test_a_kill_by_attack_is_in_doubt_beside_a_buff(table, text, read):
    crab = minion("Crab", "<b>Battlecry:</b> Destroy a minion with 1 or less Attack.")
    assert table(deck=[crab, spell("Aid", f"Give {text}.")]).read("Crab") == read


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("<b>Battlecry:</b> <b>Silence</b> your other minions.", HOARDER),
        ("<b>Battlecry:</b> Change the Health of ALL minions to 1.", GUST),
        ("Your spells are <b>Poisonous</b>.", GUST),
        ("Your cards and powers that restore Health now deal damage instead.", HOARDER),
    ],
)
def test_idle_text_is_unread_beside_a_card_that_it_changes(table, text, other):
    odd = minion("Odd", text)
    assert (table(deck=[odd, other]).read("Odd"), table(deck=[odd, YAK]).read("Odd")) == ("none", "plain")


@pytest.mark.parametrize(("pool", "left"), [(" from another class", 5), ("", 1)])
def test_a_blank_from_another_class_counts_as_one(table, pool, left):
    feud = spell("Feud", "Draw a card. Costs (0) if you're holding a card from another class.", cost=4)
    assert table(hand=[spell("Loot", f"<b>Discover</b> a spell{pool}."), feud], turn=5).mana() == [left]


@pytest.mark.parametrize(("played", "frogs"), [([HOARDER], 1), ([], 0)])
def test_a_transformed_minion_does_not_die(table, played, frogs):
    position = table(hand=[spell("Jinx", "Transform a minion into a 0/1 Toad with <b>Taunt</b>.")], played=played)
    measures = ('in_play("0/1 Toad with Taunt")', 'in_play("minion")', "drawn()", "in_hand()")
    assert [position(each) for each in measures] == [frogs, frogs, 0, 1 - frogs]


@pytest.mark.parametrize(("pool", "read"), [("(from your opponent's class)", "part"), ("from another class", "whole")])
def test_the_opponents_class_is_unknown(table, pool, read):
    feud = spell("Feud", "Draw a card. Costs (0) if you're holding a card from another class.", cost=4)
    assert table(deck=[feud, spell("Loot", f"Get a random card {pool}.")]).read("Feud") == read


@pytest.mark.parametrize(("gift", "read"), [("<b>Taunt</b>", "none"), ("+1/+1", "plain")])
def test_a_keyword_given_in_the_hand_is_unread_where_a_card_asks_for_it(table, gift, read):
    guard = minion("Guard", "After you play a <b>Taunt</b> minion, draw a card.")
    assert table(deck=[guard, spell("Drill", f"Give all minions in your hand {gift}.")]).read("Drill") == read
