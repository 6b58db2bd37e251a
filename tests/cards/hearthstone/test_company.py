"""Cards that are played or read otherwise in the company of a certain other card."""

import pytest

from pipeline.cards.text.hearthstone.token_types import TYPES_BY_MAKER
from tests.cards.hearthstone.table import minion, reading, spell

YAK = minion("Yak", cost=4, tribe="BEAST")
MITE = minion("Mite", health=1)
GUST, QUAKE = spell("Gust", "Deal $1 damage to all minions."), spell("Quake", "Deal $3 damage to all minions.")
SALE = spell("Sale", "Reduce the Cost of cards in your hand by (1).")
DREDGER = minion("Dredger", "<b>Battlecry:</b> <b>Dredge</b>.")
GROVE = spell("Grove", "Summon two 2/2 Oaks.")
TYRANT = spell("Lord Jaraxxus", type="HERO")
SOUL = spell("Soul", 'Give your minions "Deathrattle: Draw a card."')
ECHOER = minion("Echoer", "Your <b>Battlecries</b> trigger twice.")


@pytest.mark.parametrize(("others", "left"), [(0, 0), (1, 2), (2, 2)])
def test_a_discount_that_needs_another_dragon_is_had_once(table, others, left):
    queen = minion("Queen", "If you control another Dragon, your spells cost (2) less.", tribe="DRAGON")
    position = table(hand=[spell("Tome", cost=5)], played=[queen, *[minion("Drake", tribe="DRAGON")] * others], turn=5)
    assert position.mana() == [left]


@pytest.mark.parametrize(("kind", "infernals"), [("HERO", 1), ("SPELL", 3)])
def test_a_later_hero_card_ends_the_power_of_the_one_before(table, kind, infernals):
    position = table(hand=[TYRANT, spell("Heir", type=kind)])
    play = ['card("Lord Jaraxxus") and not using', 'card("Heir") and turn == 4', "using"]
    assert position('in_play("minion")', play, later=2) == infernals


@pytest.mark.parametrize(("others", "risen"), [(1, 0), (2, 1)])
@pytest.mark.parametrize("order", [1, -1])
def test_the_corpses_of_a_sweep_come_before_its_deathrattles(table, monkeypatch, others, risen, order):
    giant = minion("Giant", "<b>Deathrattle:</b> Spend 3 <b>Corpses</b> to summon a 3/3 Risen Giant.")
    monkeypatch.setitem(TYPES_BY_MAKER, "Giant", "UNDEAD")
    position = table(hand=[QUAKE], played=[giant, *[MITE] * others][::order])
    assert (position('in_play("minion")'), position.read("Giant")) == (risen, "whole")


@pytest.mark.parametrize(("token", "beasts"), [("Beasts", 3), ("Squires", 1)])
@pytest.mark.parametrize("word", ["beast", "beast type"])
def test_a_question_sees_the_tribe_of_a_token(table, token, beasts, word):
    assert table(hand=[spell("Nest", f"Summon two 1/1 {token}.")], played=[YAK])(f'in_play("{word}")') == beasts


def test_a_token_with_divine_shield_is_not_the_one_without(table):
    calls = [spell("Call", "Summon a 1/1 Page."), spell("Bless", "Summon a 1/1 Page with <b>Divine Shield</b>.")]
    assert table(hand=[*calls, GUST])('in_play("minion")') == 1


@pytest.mark.parametrize(("played", "drawn"), [([ECHOER], 2), ([], 1)])
def test_the_battlecry_of_a_token_is_doubled(table, played, drawn):
    scribe = minion("Scribe", "<b>Battlecry:</b> Draw a card.", health=1)
    position = table(hand=[spell("Hire", "Get a 1/1 Scribe.")], played=played, deck=[scribe | {"cost": 1}])
    assert position("drawn()", ['card("Hire")', 'card("token")']) == drawn


def test_a_battlecry_after_an_overload_is_doubled_without_it(table):
    caller = minion("Caller", "<b>Overload:</b> (1) <b>Battlecry:</b> Draw a card.")
    position = table(hand=[caller], played=[ECHOER])
    assert (position("drawn()"), position.mana(later=1)[-1]) == (2, 3)


@pytest.mark.parametrize(("sort", "drawn"), [("(2) or less", 1), ("(2) or more", 0)])
def test_the_coin_is_a_cheap_spell(table, sort, drawn):
    scholar = minion("Scholar", f"Whenever you cast a spell that costs {sort}, draw a card.")
    position = table(played=[scholar])
    position.start["hand"] = ["The Coin"]
    assert position("drawn()", ['card("The Coin")'], seat="second") == drawn


@pytest.mark.parametrize(
    ("text", "company"),
    [
        ("<b>Discover</b> a copy of a card in your deck.", DREDGER),
        ("<b>Tradeable</b>", DREDGER),
        ("Give a minion <b>Divine Shield</b>. Draw a card.", GUST),
        ("Give a minion <b>Taunt</b>. Draw a card.", spell("Ask", "If you control a Taunt minion, draw a card.")),
        ("Choose a friendly minion. Add a copy of it to your hand.", GROVE),
        ("Summon the highest Cost friendly minion that died this game.", GROVE),
        ("<b>Tradeable</b>", SALE),
        ("<b>Discover</b> a card from your deck.", DREDGER),
        ("Your spells cost (5) this game.", SALE),
        ("Draw your lowest Cost card.", spell("Rend", "Shuffle 2 Soul Fragments into your deck.")),
        ("Draw a 1-Attack minion.", spell("Drill", "Give all minions in your deck +1/+1.")),
        ("Destroy a friendly minion to draw 3 cards.", spell("Sun", "Your next spell casts twice.")),
        ("<b>Silence</b> a friendly minion. Draw a card.", minion("Bard", "Your <b>Battlecries</b> trigger twice.")),
        ("<b>Silence</b> and destroy all minions.", spell("Goo", "Whenever a minion dies this turn, draw a card.")),
        ("Summon a 1/1 Bird. Give it <b>Reborn</b>.", spell("Rite", "Destroy a friendly Beast to draw 3 cards.")),
        ("<b>Echo</b> Draw a card.", minion("Pupil", "Your spells cost (1) less.")),
        ("<b>Freeze</b> a minion. Draw a card.", minion("Runner", "Whenever this attacks, draw a card.")),
        ("If you control a minion with 6 or more Health, draw a card.", spell("Feed", "Give a minion +2/+2.")),
        (
            "<b>Silence</b> and destroy all minions.",
            minion("Drake", "Costs (1) less for each minion that died this turn."),
        ),
        ("At the end of your turn, draw a card. Lasts 3 turns.", spell("Sun", "Your next spell casts twice.")),
        ("<b>Silence</b> a friendly minion. Draw a card.", SOUL),
        ("Summon three 1/1 Birds and <b>Adapt</b> them.", GUST),
        (
            "Draw a weapon. Give it +1/+1.",
            spell("Spear", "After your hero attacks, draw a card.", type="WEAPON", attack=1, health=2),
        ),
    ],
)
def test_a_card_is_read_in_part_only_beside_one_that_could_tell(table, text, company):
    probe = spell("Probe", text)
    assert [table(deck=[probe, other]).read("Probe") for other in (YAK, company)] == ["whole", "part"]


@pytest.mark.parametrize(("aim", "read"), [("a minion", "part"), ("the enemy hero", "whole")])
def test_unknown_damage_that_must_hit_your_own_minion_is_unread(table, aim, read):
    assert table(deck=[spell("Ire", f"Draw a card and deal damage equal to its Cost to {aim}.")]).read("Ire") == read


@pytest.mark.parametrize(("first", "held"), [("Destroy 2 random enemy minions.", 1), ("Gain 2 Armor.", 0)])
def test_a_spell_that_needs_enemy_minions_discards_nothing(table, first, held):
    assert table(hand=[spell("Deal", f"{first} Discard a random card."), YAK])("in_hand()", ['card("Deal")']) == held


@pytest.mark.parametrize(("text", "left"), [("Destroy your deck.", 3), ("", 2)])
def test_there_is_no_trade_with_an_empty_deck(table, text, left):
    position = table(hand=[spell("Ruin", text), spell("Ware", "<b>Tradeable</b>")])
    assert position.mana(['card("Ruin")', 'mode("trade")']) == [left]


@pytest.mark.parametrize(("sort", "read"), [("Beast", "whole"), ("minion", "part")])
def test_a_tokens_cost_is_missed_only_by_a_card_that_could_take_it(table, sort, read):
    assert table(deck=[spell("Step", f"Return a friendly {sort} to your hand."), GROVE]).read("Step") == read


def test_a_hero_cards_power_is_in_doubt_beside_a_card_that_changes_it(table):
    flurry = minion("Flurry", "<b>Battlecry:</b> Your next Hero Power costs (0).")
    assert [table(deck=[TYRANT, other]).read("Lord Jaraxxus") for other in (YAK, flurry)] == ["whole", "part"]


@pytest.mark.parametrize(("whom", "harms"), [("all other minions", True), ("all enemy minions and draw a card", False)])
def test_an_unread_blow_at_your_own_minions_is_a_drawback_beside_one_that_is_played(whom, harms):
    whirler = minion("Whirler", f"<b>Battlecry and Frenzy:</b> Deal 1 damage to {whom}.")
    assert reading(whirler).may_harm == harms


@pytest.mark.parametrize(("eclipses", "drawn"), [(0, 1), (1, 2), (2, 2)])
def test_a_spell_is_cast_at_most_twice(table, eclipses, drawn):
    eclipse, study = spell("Eclipse", "The next spell you cast this turn casts twice."), spell("Study", "Draw a card.")
    assert table(hand=[*[eclipse] * eclipses, study])("drawn()") == drawn


@pytest.mark.parametrize(("blocks", "played", "drawn"), [(1, [], 3), (2, [], 3), (1, [ECHOER], 3), (0, [ECHOER], 2)])
def test_repeats_of_a_battlecry_do_not_add_up(table, blocks, played, drawn):
    block = minion("Block", "<b>Battlecry:</b> Your next <b>Battlecry</b> triggers 3 times.")
    scribe = minion("Scribe", "<b>Battlecry:</b> Draw a card.")
    assert table(hand=[*[block] * blocks, scribe], played=played)("drawn()") == drawn


@pytest.mark.parametrize(("other", "held"), [(YAK, 1), (MITE, 0)])
def test_a_minion_of_the_same_type_needs_one_that_has_a_type(table, other, held):
    text = "<b>Battlecry:</b> Choose a friendly minion. <b>Discover</b> a minion of the same minion type."
    assert table(hand=[minion("Mimic", text)], played=[other])("in_hand()") == held


@pytest.mark.parametrize(("name", "left"), [("Master's Call", 0), ("Fetch", 1)])
def test_a_discover_from_the_library_is_heard(table, name, left):
    call = spell(name, "Draw a minion, somehow." if name != "Fetch" else "Draw a minion.")
    thrift = minion("Thrift", "After you <b>Discover</b> a card, reduce its Cost by (1).")
    assert table(hand=[call], played=[thrift], deck=[YAK])('in_hand("Yak")', [f'card("{name}")', 'card("Yak")']) == left


@pytest.mark.parametrize(("first", "harms"), [("Deal $1 damage to all minions.", True), ("Draw 1 card.", False)])
def test_an_unread_upgrade_of_a_sweep_is_a_drawback(first, harms):
    assert reading(spell("Scheme", f"{first} (Upgrades each turn!)")).may_harm == harms


@pytest.mark.parametrize(("played", "drawn"), [([ECHOER | {"health": 9}], 2), ([], 1)])
def test_a_minion_discards_each_card_that_it_drew(table, played, drawn):
    holder = minion("Holder", "<b>Battlecry:</b> Draw a card. <b>Deathrattle:</b> Discard it.", health=1)
    position = table(hand=[holder, GUST], played=played)
    assert (position("drawn()"), position("in_hand()")) == (drawn, 0)


@pytest.mark.parametrize(
    ("sort", "text", "drawn"),
    [
        ("Taunt", "<b>Rush</b>, <b>Taunt</b>", 1),
        ("Taunt", "<b>Battlecry:</b> Give a minion <b>Taunt</b>.", 0),
        ("Combo", "<b>Battlecry and Combo:</b> Gain 1 Armor.", 1),
        ("Overload", "<b>Rush</b> <b>Overload:</b> (1)", 1),
        ("Deathrattle", '<b>Battlecry:</b> Give a minion "<b>Deathrattle:</b> Gain 1 Armor."', 0),
    ],
)
def test_a_tutor_finds_a_printed_keyword_that_the_data_does_not_list(table, sort, text, drawn):
    position = table(hand=[spell("Find", f"Draw a {sort} minion.")], deck=[minion("Stray", text, 9, mechanics=[])])
    assert position("drawn()") == drawn


@pytest.mark.parametrize(("text", "left"), [("Costs Health instead of Mana.", 3), ("", 0)])
def test_a_tax_on_a_card_that_costs_health_takes_no_mana(table, text, left):
    wraith = minion("Wraith", "ALL minions cost (1) more.")
    assert table(hand=[minion("Root", text, 2)], played=[wraith]).mana() == [left]


@pytest.mark.parametrize(("text", "left"), [("Reduce the Cost of minions in your hand by (1).", 3), ("", 2)])
def test_a_discount_takes_a_tax_off_a_free_card(table, text, left):
    wraith = minion("Wraith", "ALL minions cost (1) more.")
    assert table(hand=[spell("Sale", text), MITE], played=[wraith]).mana() == [left]


@pytest.mark.parametrize(("played", "drawn"), [([ECHOER], 4), ([], 2)])
def test_a_battlecry_from_the_library_is_doubled(table, played, drawn):
    witch = minion("Hagatha the Fabled", "<b>Battlecry:</b> Brew two spells.")
    assert table(hand=[witch], played=played)("drawn()") == drawn


@pytest.mark.parametrize(("others", "minions"), [(6, 6), (5, 6)])
def test_a_location_leaves_no_room_for_a_minion_from_the_hand(table, others, minions):
    spill = spell("Spill", "Summon the highest Cost minion from your hand.")
    position = table(hand=[spill, YAK], played=[*[MITE] * others, spell("Inn", type="LOCATION", health=2)])
    assert position('in_play("minion")', ['card("Spill")']) == minions


def test_a_location_leaves_no_room_for_a_given_deathrattle(table):
    soul = spell("Soul", 'Give your minions "Deathrattle: Summon two 2/2 Oaks."')
    position = table(hand=[soul, GUST], played=[*[MITE] * 4, spell("Inn", type="LOCATION", health=2)])
    assert position('in_play("minion")') == 6


def test_a_power_that_is_triggered_is_in_doubt_beside_a_doubled_battlecry(table):
    rider = minion("Rider", "<b>Battlecry:</b> <b>Imbue</b> your Hero Power, then trigger it.", cardClass="MAGE")
    assert [table(deck=[rider, other]).read("Rider") for other in (YAK, ECHOER)] == ["whole", "part"]


@pytest.mark.parametrize(("first", "uses"), [("using", 3), ('card("Student")', 4)])
def test_a_copy_of_a_location_has_the_uses_that_were_left(table, first, uses):
    mill = spell("Mill", "Summon a 1/1 Hand.", type="LOCATION", health=2)
    student = minion("Student", "<b>Battlecry:</b> Summon a copy of a friendly location.")
    position = table(hand=[student], played=[mill])
    assert position('in_play("1/1 Hand")', [first, 'card("Student")', "using"], later=5) == uses
