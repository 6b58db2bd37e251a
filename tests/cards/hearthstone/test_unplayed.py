"""Text that is not played is told as unread wherever it could matter, and no benefit is kept without its drawback."""

import pytest

from tests.cards.hearthstone.table import minion, reading, spell

YAK = minion("Yak", cost=4)
GUST, CULL = spell("Gust", "Deal $1 damage to all minions."), spell("Cull", "Destroy a friendly minion.")
RAIDER = minion("Raider", "Whenever this attacks, draw a card.")


@pytest.mark.parametrize(
    ("words", "readings"),
    [
        ("Give your minions +1/+1 and <b>Taunt</b>.", ["whole", "whole", "whole"]),
        ("Deal $2 damage to all enemies and gain 2 Armor.", ["whole", "whole", "whole"]),
        ("Set a minion's stats to 5/4.", ["whole", "part", "whole"]),
        ("Give your minions <b>Poisonous</b>.", ["whole", "part", "whole"]),
        ("Resurrect a friendly minion. They attack random enemies.", ["whole", "whole", "part"]),
        ("Give your minions a random <b>Bonus Effect</b>.", ["whole", "part", "part"]),
        ("Give your minions <b>Moonstruck</b>.", ["part", "part", "part"]),
    ],
)
def test_skipped_words_are_told_unless_they_are_known_to_be_idle_in_the_deck(table, words, readings):
    probe = spell("Probe", f"Draw a card. {words}")
    assert [table(deck=[probe, other]).read("Probe") for other in (YAK, GUST, RAIDER)] == readings


@pytest.mark.parametrize(("among", "drawn"), [("all minions", 0), ("all enemies", 1)])
def test_an_unread_drawback_cancels_the_benefit_but_not_the_overload(table, among, drawn):
    storm = spell("Storm", f"Deal $9 damage randomly split among {among}. Draw a card. <b>Overload:</b> (2)")
    position = table(hand=[storm])
    assert (position("drawn()"), position.mana(later=1)) == (drawn, [3, 2])


def test_a_drawback_in_a_deathrattle_cancels_the_battlecry(table):
    text = "<b>Battlecry:</b> Draw a card. <b>Deathrattle:</b> Swap places with it."
    assert (table(hand=[minion("Host", text)])("drawn()"), reading(minion("Host", text)).may_harm) == (0, True)


@pytest.mark.parametrize(
    ("end", "left", "read"),
    [("Shuffle this into your deck", 1, "part"), ("Summon a 1/1 Silver Hand Recruit", 2, "whole")],
)
def test_a_deathrattle_that_moves_its_own_card_is_not_triggered(table, end, left, read):
    feign = spell("Feign", "Trigger a friendly minion's <b>Deathrattle</b>.")
    position = table(hand=[feign], played=[minion("Abbot", f"<b>Deathrattle:</b> {end}.")])
    assert (position('in_play("minion")'), position.read("Abbot")) == (left, read)


@pytest.mark.parametrize(("victim", "kept"), [("First", "Owl"), ("Second", "Yak")])
def test_each_minion_discards_only_the_card_that_it_drew(table, victim, kept):
    text = "<b>Battlecry:</b> Draw a card. <b>Deathrattle:</b> Discard it."
    holders = [minion(name, text, health=1 if name == victim else 2) for name in ("First", "Second")]
    position = table(hand=[*holders, GUST], top=[YAK, minion("Owl", cost=4)])
    assert (position("in_hand()"), position(f'in_hand("{kept}")')) == (1, 1)


@pytest.mark.parametrize(("doublers", "drawn"), [(0, 1), (1, 2), (2, 2)])
def test_a_spell_that_two_minions_cast_twice_is_cast_twice(table, doublers, drawn):
    twin = minion("Twin", "Whenever you cast a 1-Cost spell, cast it twice.")
    assert table(hand=[spell("Peek", "Draw a card.", cost=1)], played=[twin] * doublers)("drawn()") == drawn


@pytest.mark.parametrize(("target", "drawn"), [("an undamaged minion", 1), ("a minion", 2)])
def test_a_wounded_minion_is_no_undamaged_target(table, target, drawn):
    monk = minion("Monk", "Whenever this minion takes damage, draw a card.", health=9)
    position = table(hand=[spell("Jab", f"Deal $2 damage to {target}.")] * 2, played=[monk])
    assert position("drawn()", ['mode("on your own minion")']) == drawn
