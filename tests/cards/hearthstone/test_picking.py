"""Cards that are picked by their cost or kin, and cards that others bring by name or at random."""

import pytest

from pipeline.cards.text.hearthstone.outside import RANDOM_CARD
from tests.cards.hearthstone.table import minion, reading, spell

CUB, YAK = minion("Cub", cost=5, tribe="BEAST"), minion("Yak", cost=7, tribe="BEAST")
IMP = minion("Imp", cost=4, tribe="DEMON")


def test_the_cheapest_beast_is_copied(table):
    position = table(hand=[spell("Tend", "Copy the lowest Cost Beast in your hand."), CUB, YAK, IMP])
    assert [position(f'in_hand("{name}")') for name in ("Cub", "Yak", "Imp")] == [2, 1, 1]


def test_the_dearest_minion_is_summoned(table):
    position = table(hand=[spell("Spill", "Summon the highest Cost minion from your hand."), CUB, YAK])
    assert (position('played("Yak")'), position('played("Cub")')) == (1, 0)


def test_no_two_drawn_cards_cost_the_same(table):
    position = table(hand=[spell("Ladder", "Draw 3 minions of different Costs.")], deck=[CUB, CUB, CUB, YAK])
    assert (position('in_hand("Cub")'), position('in_hand("Yak")')) == (1, 1)


def test_a_kindred_card_comes_with_one_of_its_type(table):
    kin = minion("Kin", "<b>Kindred:</b> Gain +1/+1.", 9, "BEAST")
    call = spell("Call", "Draw a <b>Kindred</b> card and another card that activates it.")
    position = table(hand=[call], deck=[kin, YAK, IMP])
    assert [position(f'in_hand("{name}")') for name in ("Kin", "Yak", "Imp")] == [1, 1, 0]


def test_burnt_cards_of_one_sort_are_drawn(table):
    text = "Destroy the top 3 cards of your deck. Any Fire spells or Beasts are drawn instead."
    position = table(hand=[spell("Blaze", text)], top=[CUB, IMP, YAK])
    assert (position('in_hand("Cub" or "Yak")'), position("in_hand()")) == (2, 2)


def test_a_drawn_card_gets_cheaper_each_turn(table):
    artist = spell("Paint", "Draw a Beast. At the start of your turns, reduce its Cost by (1).")
    position = table(hand=[artist], deck=[YAK], turn=3)
    assert position.by_turn('played("Yak")', ['card("Paint" or "Yak")'], later=2) == [0, 0, 1]


def test_only_cards_from_another_class_are_cheaper(table):
    host = minion("Host", "Your cards from another class cost (1) less.", cardClass="ROGUE")
    for card_class, played in (("MAGE", 1), ("ROGUE", 0), ("NEUTRAL", 0)):
        guest = minion("Guest", cost=4, cardClass=card_class)
        position = table(hand=[guest], played=[host], deck=[spell("Own", cardClass="ROGUE")])
        assert position('played("Guest")') == played


def test_corpses_are_raised_once(table):
    army = spell("Army", "Raise up to 5 <b>Corpses</b> as 2/2 Risen Ghouls with <b>Rush</b>.")
    doom = spell("Doom", "Destroy all minions except Demons.")
    assert table(hand=[doom, army, army], played=[CUB, YAK, IMP])('played("2/2 Risen Ghoul with Rush")') == 2


def test_a_token_that_summons_when_drawn_is_replaced(table):
    text = "Shuffle two 4/5 Dragons with <b>Taunt</b> into your deck. They're <b>Summoned When Drawn</b>."
    position = table(hand=[spell("Dream", text), spell("All", "Draw your deck.")])
    assert (position('played("dragon")'), position("in_hand()")) == (2, 28)


def test_minions_lent_to_the_opponent_come_back_only_after_the_battlecry(table):
    text = "<b>Battlecry:</b> Add two 3/3 Bots to your opponent's hand. <b>Deathrattle:</b> Summon them for yourself."
    lender, doom = minion("Lender", text), spell("Doom", "Destroy all minions.")
    assert table(hand=[lender, doom])('played("3/3 Bot")') == 2
    assert table(hand=[doom], played=[lender])('played("3/3 Bot")') == 0


def test_a_named_card_is_played_at_its_cost(table):
    stars = spell("Stars", "Get a Moonfire and a Starfire.")
    assert [table(hand=[stars], turn=turn)("drawn()", "True") for turn in (5, 6)] == [0, 1]


def test_cards_cost_one_after_three_turns(table):
    moon = spell("Moon", "Start a three turn lunar cycle. When the Full Moon rises, your cards cost (1) this game.")
    assert table(hand=[moon, YAK], turn=1).by_turn('played("Yak")', later=3) == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("text", "is_only_random"),
    [
        ("<b>Discover</b> a Beast. It costs (1) less.", True),
        ("Summon a random 2-Cost minion.", True),
        ("Get a Golden Ticket.", False),
        ("<b>Discover</b> a Beast. Swap your hand with your deck.", False),
    ],
)
def test_a_random_card_has_a_sentence_of_its_own(text, is_only_random):
    read = reading(spell("Gift", text))
    assert read.reading != "whole"
    assert (read.unread == (RANDOM_CARD,)) == is_only_random


def test_a_spell_counts_only_for_the_copies_that_were_held(table):
    grader = minion("Grader", "<b>Battlecry:</b> If you've cast a spell while holding this, gain 1 Mana Crystal.")
    assert table(hand=[spell("Spark"), grader, grader]).mana() == [5]
    assert table(hand=[grader, spell("Spark")]).mana() == [3]
    assert table(hand=[spell("Study", "Draw a card."), grader], top=[grader]).mana() == [4]


def test_the_card_that_was_drawn_is_the_one_discarded(table):
    platypus = minion("Platypus", "<b>Battlecry:</b> Draw a card. <b>Deathrattle:</b> Discard it.")
    position = table(hand=[platypus, spell("Doom", "Destroy all minions."), CUB], top=[YAK])
    assert (position('in_hand("Yak")'), position('in_hand("Cub")')) == (0, 1)


def test_a_dreadseed_wakes_within_three_turns(table):
    position = table(hand=[spell("Sow", "Summon a random <b>Dormant</b> Dreadseed.")])
    awake = position.by_turn(
        'played("1/1 Crow Dreadseed" or "4/4 Hound Dreadseed" or "5/3 Serpent Dreadseed")', later=3
    )
    assert awake[0] == 0 < awake[1] < awake[2] < awake[3] == 1
