"""Further uses, uses that repeat, `dies`, `fee` and `untap`, on cases whose answers are plain."""

import pytest

from pipeline.errors import InputError
from pipeline.language.english import in_words
from tests.engines.case import ask, card, deck

ALTAR = {"does": 'discard(1, "ox", from="play"); add("CC")'}
STONE = {"use": {"does": "draw(1)", "taps": True}, "other_uses": [{"name": "mana", "does": 'add("G")', "taps": True}]}


def chance(cards, goal, play, hand=(), played=(), ruleset="magic"):
    start = {"turn": 1, "hand": list(hand), "played": list(played)}
    return ask(deck(*cards, size=60), ruleset, goal, turns=1, play=play, start=start).exact()[-1]


@pytest.mark.parametrize(("repeats", "holds"), [(False, 0), (True, 1)])
def test_only_a_use_that_repeats_is_had_twice(repeats, holds):
    cards = card("Altar", use=ALTAR | {"repeats": repeats}), card("Ox", 2, "ox")
    assert chance(cards, 'can_cast("4")', ["using"], played=["Altar", "Ox", "Ox"]) == holds


@pytest.mark.parametrize(
    ("rule", "mana"), [('mode("mana")', 1), ("using", 0.5), ('not mode("mana")', 0), ("mode()", 0)]
)
def test_a_rule_tells_uses_apart_by_name(rule, mana):
    assert chance([card("Stone", **STONE)], 'can_cast("1")', [rule], played=["Stone"]) == pytest.approx(mana)


@pytest.mark.parametrize(
    ("uses", "times"),
    [
        ([{"taps": True, "repeats": True}], 1),
        ([{"taps": True}, {}], 1),
        ([{"taps": True, "repeats": True}, {}], 2),
        ([{"taps": True, "repeats": True, "does": "untap_itself(when=used() < 3)"}], 3),
    ],
)
def test_being_untapped_and_the_use_of_the_turn_are_spent_apart(uses, times):
    cards = [card("Odd", use=uses[0], other_uses=uses[1:])]
    assert [chance(cards, f"used() >= {n}", ["using"], played=["Odd"]) for n in (times, times + 1)] == [1, 0]


@pytest.mark.parametrize(("to", "holds"), [("gone", 1), ("graveyard", 1), ("exile", 0), ("under", 0)])
def test_a_card_dies_only_into_the_graveyard(to, holds):
    cards = (
        card("Altar", use={"does": f'discard(1, "ox", from="play", to="{to}")'}),
        card("Ox", 1, "ox", dies="mill(2)"),
    )
    assert chance(cards, "gone() >= 2", ["using"], played=["Altar", "Ox"]) == holds


def test_a_copy_is_untapped_once():
    cards = card("Twirl", cost=0, does="untap(3)"), card("Forest", 2, "land", provides="G")
    goals = [f'can_cast("{mana}")' for mana in ("GGGG", "5")]
    assert [chance(cards, goal, ["true"], ["Twirl"], ["Forest"] * 2) for goal in goals] == [1, 0]


@pytest.mark.parametrize(
    ("effects", "ruleset", "cause"),
    [
        ({"dies": "draw(1)", "leaves": True}, "magic", "dies does not combine with leaves"),
        ({"other_uses": [{"does": "drw(1)"}]}, "magic", "other_uses, 1, does"),
        ({"does": "untap(1)"}, "hearthstone", "no mana to untap"),
    ],
)
def test_keys_that_cannot_stand_together_are_refused(effects, ruleset, cause):
    with pytest.raises(InputError, match=cause):
        chance([card("Odd", cost=0, **effects)], "played()", ["true"], ruleset=ruleset)


def test_each_key_changes_the_id_and_the_words():
    keys = [{}, {"dies": "draw(1)"}, {"fee": 1}, {"use": ALTAR}, {"use": ALTAR | {"repeats": True}}, STONE]
    keys += [{"use": STONE["use"]}, {"does": "untap(1)"}]
    cards = [card("Odd", 1, "land ox", provides="G", **each) for each in keys]
    ids = {ask(deck(each, size=60), "magic", "played()", play=["true"]).scenario().id for each in cards}
    assert len(ids) == len({in_words(each.effects) for each in cards}) == len(keys)
