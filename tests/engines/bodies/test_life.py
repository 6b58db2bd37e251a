"""Your own life, the ways to lose, and loops."""

import pytest

from tests.engines.bodies.position import BEAR, creature, game, hears, lands, on, reading, relic, spell, with_card_data

PAIN_LAND = lands(1, "{C/W/U}", "Shoal", pain={"life": 1, "painless": "C"})


def test_a_pain_land_hurts_only_for_its_colours():
    assert [game([relic(cost=cost)], [PAIN_LAND]).gained for cost in ("W", "1", "0")] == [-1, 0, 0]


def test_pain_is_spared_where_another_land_will_do():
    assert game([relic(cost="1W")], [PAIN_LAND, lands(1, "W")]).gained == 0
    assert game([relic(cost="WW")], [PAIN_LAND, lands(1, "W")]).gained == -1


def test_a_land_that_always_hurts_does_so_on_each_turn_that_needs_it():
    tomb, sink = lands(1, "CC", "Tomb", pain=2), relic(use={"cost": 2, "does": "draw(1)"})
    assert game(played=[tomb, sink], turns=2).by_turn("life") == [18, 16]
    assert game(played=[tomb, sink, lands(2)], turns=2).by_turn("life") == [20, 20]


def test_a_shock_land_hurts_only_if_it_is_needed_as_it_arrives():
    shock, sink = (
        lands(1, "W", "Spring", pain={"life": 2, "on_arrival": True}),
        relic(use={"cost": 1, "does": "draw(1)"}),
    )
    assert game([shock], [sink], turns=2).by_turn("life") == [18, 18]
    assert game([shock], turns=2).by_turn("life") == [20, 20]


def test_pain_cannot_be_paid_with_life_that_is_not_there():
    tomb, bomb = lands(1, "CC", "Tomb", pain=2), spell("damage(20)", cost=2)
    assert [game([bomb], [tomb], life=life).chance("won") for life in (3, 2)] == [1, 0]


def test_life_is_a_price_only_for_one_who_has_it():
    pact = spell("draw(1)", price="lose_life(5)")
    assert game([pact], life=6)("10 * life + drawn()") == 11
    assert game([pact], life=4)("10 * life + drawn()") == 40


def test_nothing_happens_after_the_game_is_lost():
    assert game([spell("lose()")], [BEAR], turns=2).damage == 0
    assert game([spell("lose_life(20)")], [BEAR], turns=2).damage == 0
    assert game([spell("lose_life(19)")], [BEAR], turns=2).damage == 4


@pytest.mark.parametrize("does", ["lose()", "lose_life(25)"])
def test_a_card_can_keep_you_from_losing(does):
    assert game([spell(does)], [creature("Angel", 4, keywords="cannot lose")]).damage == 4


def test_a_card_can_win():
    assert [game([spell(f"win(when=life >= {n})")])("won") for n in (20, 21)] == [1, 0]


def test_a_draw_from_an_empty_deck_can_win():
    maniac = creature("Maniac", 0, keywords="wins on an empty deck")
    assert [game([spell(f"draw({n})")], [maniac], size=4)("won") for n in (3, 2)] == [1, 0]
    assert game([spell("mill(3)")], [maniac], size=4)("won") == 0


def test_a_draw_from_an_empty_deck_loses_only_with_card_data():
    last = game(played=[BEAR], size=2, turns=3)
    assert last.by_turn("damage") == [2, 4, 6]
    assert with_card_data(last).by_turn("damage") == [2, 4, 4]


def test_the_words_for_life():
    swing = [spell("gain_life(3); lose_life(1); drain(4); add_poison(2)")]
    words = "life_gained", "life_lost", "damage_now", "starting_life", "opponent_life", "poison", "opponents"
    assert [reading(word, swing) for word in words] == [3, 1, 4, 20, 16, 2, 1]


@pytest.mark.parametrize("word", ["life_gained", "life_lost", "damage_now"])
def test_the_life_of_a_turn_is_forgotten_on_the_next(word):
    assert game([spell("gain_life(2); lose_life(2); damage(2)")], turns=2).by_turn(word) == [2, 0]


def test_a_loop_that_deals_damage_wins():
    blood = [hears("gained_life", "drain(amount)", "Bond"), hears("drained", "gain_life(amount)", "Blood")]
    assert game([spell("gain_life(1)")], blood)("won") == 1
    assert game([spell("gain_life(1)")], blood[:1]).damage == 1


def test_a_free_shot_that_repeats_beats_three_opponents():
    gun = relic(use={"does": "damage(1)", "repeats": True})
    assert game(played=[gun], rules="magic_commander", size=99)("won") == 1


@pytest.mark.slow
def test_hasty_copies_without_end_win():
    twin = {
        "taps": True,
        "repeats": True,
        "does": 'copy(1); grant("haste", on="it"); move(on="it", to="exile", later=true)',
    }
    mite = creature(
        "Mite", 2, 1, use=twin | {"when": "not is_token"}, enters='choose(1, tapped); untap_itself(on="it")'
    )
    assert game(played=[mite]).chance("won") == 1


@pytest.mark.parametrize(
    "looping",
    [
        spell("gain_life(1); repeat(when=true)"),
        creature("Blinker", 1, enters='move(to="exile"); move(to="play")'),
        relic(enters="copy(1)"),
        relic(use={"does": "gain_life(1)", "repeats": True}),
        relic(triggers=[on("end", "extra_turn()")]),
        relic(triggers=[on("after_combat", "extra_combat()")]),
        spell('permit(on="this")', count=1),
    ],
    ids=["repeat", "blink", "copy", "use", "turns", "combats", "permit"],
)
def test_a_loop_that_wins_nothing_ends(looping):
    assert game([looping], turns=2)("damage * 0 + won + (life >= 20)") == 1
