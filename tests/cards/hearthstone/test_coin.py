"""The second player's Coin is a spell to the cards that count, pick or tax spells."""

import pytest

from tests.cards.hearthstone.table import minion, spell


def with_coin(position):
    position.start["hand"] = [*position.start.get("hand", ()), "The Coin"]
    return position


@pytest.mark.parametrize(
    ("text", "mana"),
    [
        ("Your cards cost (5).", 2),
        ("Your spells cost (1).", 6),
        ("Spells cost (2) more.", 5),
        ("Your minions cost (5).", 7),
        ("Your Nature spells cost (2) more.", 7),
    ],
)
def test_the_coin_is_taxed_as_a_spell(table, text, mana):
    position = with_coin(table(played=[minion("Hag", text)], turn=6))
    assert position.mana(['card("The Coin")']) == [mana]


def test_a_discount_takes_the_tax_off_the_coin(table):
    prepare = minion("Scribe", "<b>Battlecry:</b> The next spell you play costs (1) less.")
    position = with_coin(table(hand=[prepare], played=[minion("Hag", "Spells cost (2) more.")], turn=6))
    assert position.mana(['card("Scribe")', 'card("The Coin")']) == [6]


@pytest.mark.parametrize(("sort", "made"), [("spell", 1), ("minion", 0)])
def test_the_coin_is_a_spell_in_the_hand(table, sort, made):
    swarm = spell("Swarm", f"Summon a 2/2 Glowfly for each {sort} in your hand.")
    assert with_coin(table(hand=[swarm]))('in_play("minion")') == made


def test_the_coin_can_be_the_spell_that_is_copied(table):
    splitter = minion("Splitter", "<b>Battlecry:</b> Copy the highest Cost spell in your hand.")
    assert with_coin(table(hand=[splitter]))('in_hand("The Coin")') == 2
