"""Each source of a wound, an attack, a death or a lost crystal reaches the cards that listen for it."""

import pytest

from tests.cards.hearthstone.table import minion, spell

YAK = minion("Yak", cost=4, tribe="BEAST")
MONK = minion("Monk", "Whenever this minion takes damage, draw a card.", health=4)
BARD = minion("Bard", "Your <b>Battlecries</b> trigger twice.", health=9)
STITCH = spell("Stitch", "Deal $3 damage to a character. If it dies, summon a 3/6 Wave.")
GUST = spell("Gust", "Deal $1 damage to all minions.")


@pytest.mark.parametrize(("health", "waves"), [(3, 1), (4, 0)])
def test_damage_that_rewards_a_kill_also_wounds(table, health, waves):
    position = table(hand=[STITCH], played=[MONK | {"health": health}])
    assert (position("drawn()"), position('in_play("3/6 Wave")')) == (1, waves)


def test_damage_that_rewards_a_kill_finds_a_reborn_minion(table):
    mummy = minion("Mummy", "<b>Reborn</b>", mechanics=["REBORN"], health=5)
    hands = ([spell("Cull", "Destroy a friendly minion."), STITCH], [STITCH])
    assert [table(hand=hand, played=[mummy])('in_play("3/6 Wave")') for hand in hands] == [1, 0]


@pytest.mark.parametrize(("tribe", "left"), [("BEAST", 1), ("PIRATE", 2)])
def test_a_battlecry_cannot_decline_its_only_target(table, tribe, left):
    crab = minion("Crab", "<b>Battlecry:</b> Destroy a Beast and gain +1/+1.", tribe="BEAST")
    assert table(hand=[crab], played=[minion("Mate", tribe=tribe)])('in_play("minion")') == left


@pytest.mark.parametrize(
    ("text", "yaks"),
    [
        ("Return a friendly Beast to your hand.", 1),
        ("Destroy a friendly Beast.", 1),
        ("Return a random friendly Beast to your hand.", 0),
        ("Choose a friendly Beast. Summon a copy of it.", 4),
    ],
)
def test_a_doubled_battlecry_keeps_its_target(table, text, yaks):
    position = table(hand=[minion("Probe", f"<b>Battlecry:</b> {text}")], played=[BARD, YAK, YAK])
    assert position('in_play("Yak")') == yaks


@pytest.mark.parametrize(("dies", "back"), [("Destroy a friendly minion.", 1), ("Restore 2 Health.", 0)])
def test_a_minion_whose_deathrattle_moves_it_has_still_died(table, dies, back):
    stag = minion("Stag", "<b>Deathrattle:</b> Shuffle this minion into your deck.")
    position = table(hand=[spell("End", dies), spell("Rise", "Resurrect a friendly minion.")], played=[stag])
    assert (position('in_play("Stag")'), position('in_deck("Stag")')) == (1, back)


@pytest.mark.parametrize(("text", "drawn"), [("Discard your hand. Draw a minion.", 1), ("", 1), (None, 0)])
def test_a_new_copy_was_not_held_while_the_spell_was_cast(table, text, drawn):
    grader = minion("Grader", "<b>Battlecry:</b> If you've cast a spell while holding this, draw a spell.")
    hand = [grader] if text is None else [spell("Probe", text), grader]
    assert table(hand=hand, deck=[grader])("drawn()") == drawn


@pytest.mark.parametrize(("cost", "left"), [(0, 4), (2, 3)])
def test_a_full_crystal_that_is_destroyed_takes_its_mana(table, cost, left):
    assert table(hand=[spell("Crack", "Destroy one of your Mana Crystals.", cost=cost)], turn=5).mana() == [left]


@pytest.mark.parametrize(("about", "drawn"), [(" with <b>Taunt</b>", 1), ("", 0)])
def test_tokens_that_differ_only_in_a_keyword_are_two_cards(table, about, drawn):
    makers = [spell(name, f"Summon a 2/2 Treant{words}.") for name, words in (("Bare", ""), ("Wall", " with Taunt"))]
    ask = spell("Ask", "If you control a Taunt minion, draw a card.")
    assert table(hand=[spell("Probe", f"Summon a 2/2 Treant{about}."), ask], deck=makers)("drawn()") == drawn


@pytest.mark.parametrize(("gift", "drawn"), [("Static Shock", 1), ("Moonfire", 0)])
def test_a_spell_that_a_card_gives_can_arm_the_hero(table, gift, drawn):
    position = table(
        hand=[spell("Gift", f"Get a {gift}.")], played=[minion("Fan", "After your hero attacks, draw a card.")]
    )
    assert position("drawn()", ['card("Gift")', f'card("{gift} token")', 'mode("hero attack")']) == drawn


@pytest.mark.parametrize(
    ("text", "beasts"),
    [
        ("Summon a random 3-Cost Beast, Dragon, and Murloc.", 1),
        ("<b>Discover</b> 2 Beasts. Summon them.", 2),
        ("<b>Discover</b> 2 minions. Summon them.", 0),
    ],
)
def test_a_random_minion_has_the_type_that_its_maker_names(table, text, beasts):
    hawk = minion("Hawk", "Whenever you summon a Beast, draw a card.")
    assert table(hand=[spell("Probe", text)], played=[hawk])("drawn()") == beasts


@pytest.mark.parametrize(("played", "drawn"), [([BARD, MONK], 2), ([MONK], 1)])
@pytest.mark.parametrize(
    "text", ["Deal 1 damage to all other minions.", "Deal 1 damage to a minion.", "Deal 1 damage."]
)
def test_a_doubled_battlecry_wounds_twice(table, text, played, drawn):
    position = table(hand=[minion("Probe", f"<b>Battlecry:</b> {text}")], played=played)
    ways = ['mode("on your own minion")'] * (text == "Deal 1 damage.")
    assert position("drawn()", [*ways, 'card("Probe")'], take=['card("Monk")']) == drawn


@pytest.mark.parametrize(("played", "twins"), [([BARD], 3), ([], 2)])
def test_a_doubled_battlecry_summons_both_copies_in_a_deck_where_they_could_die(table, played, twins):
    twin = minion("Twin", "<b>Battlecry:</b> Summon a copy of this.")
    position = table(hand=[twin], played=played, deck=[GUST])
    assert [position(each, ['card("Twin") and not in_play("Twin")']) for each in ('in_play("Twin")', "in_hand()")] == [
        twins,
        0,
    ]
