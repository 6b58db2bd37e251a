"""The hands that a mulligan leads to are those that the game can deal."""

from collections import Counter

import pytest

from pipeline.errors import InputError
from pipeline.service.hands import deal_hand, opening, with_replacements


def deck_of(**copies):
    return "cards:\n" + "".join(f"  - {{name: {name}, count: {count}}}\n" for name, count in copies.items())


def test_a_redrawn_hand_has_its_size_and_its_guarantee():
    deck = "cards:\n  - {name: Sigil, count: 10, tags: [power]}\n  - {name: Imp, count: 65}\n"
    assert [each["cards"] for each in opening(deck, "eternal")["hands"]] == [7, 7, 6]
    hands = [deal_hand(deck, "eternal", seed=seed, mulligans=2) for seed in range(20)]
    assert {len(hand) for hand in hands} == {6}
    assert {hand.count("Sigil") for hand in hands} == {2, 3, 4}
    with pytest.raises(InputError, match="leaves no choice"):
        deal_hand(deck, "eternal", mulligans=3)


@pytest.mark.parametrize(("ruleset", "may_return"), [("gundam", False), ("one_piece", True)])
def test_a_hand_that_is_set_aside_is_not_dealt_again(ruleset, may_return):
    hands = [
        deal_hand(deck_of(Imp=5, Ogre=45), ruleset, seed=seed, mulligans=1, last=["Imp"] * 5) for seed in range(12)
    ]
    assert any("Imp" in hand for hand in hands) == may_return


def test_a_replaced_card_does_not_come_back_but_its_twin_may():
    deck, hand = deck_of(Imp=1, Ogre=2, Bolt=1, Wisp=26), ["Imp", "Ogre", "Bolt"]
    hands = [with_replacements(deck, "hearthstone", "first", seed, hand, [0, 1]) for seed in range(60)]
    assert {each[2] for each in hands} == {"Bolt"}
    assert {name for each in hands for name in each[:2]} == {"Ogre", "Wisp"}
    assert max(Counter(each)["Ogre"] for each in hands) == 1


def test_a_swapped_name_is_barred():
    deck, hand = deck_of(Imp=14, Ogre=13, Bolt=2, Wisp=1), ["Imp", "Wisp", "Bolt"]
    came = {with_replacements(deck, "gods_unchained", "first", seed, hand, [0], ["Ogre"])[0] for seed in range(8)}
    assert came == {"Bolt"}


@pytest.mark.parametrize(("ruleset", "places"), [("riftbound", [0, 1, 2]), ("hearthstone", [9]), ("magic", [0])])
def test_a_mulligan_that_the_game_lacks_is_refused(ruleset, places):
    deck = deck_of(Imp=60)
    with pytest.raises(InputError, match="thrown back"):
        with_replacements(deck, ruleset, "first", 0, deal_hand(deck, ruleset), places)
