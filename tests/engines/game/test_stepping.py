"""The game as a pilot sees it: options, apply and copy, run as plain Python with every index checked."""

import ctypes
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from pipeline.engines.exact import solve
from pipeline.engines.game import apply, options
from pipeline.engines.game.jit import I32, array
from pipeline.engines.game.state import ACTION, CARD, CHANCE, HAND, MIDDLE, OVER, STOP, YES_OR_NO
from pipeline.engines.log import ZONES
from pipeline.engines.simulate import Dealer
from pipeline.engines.simulate.jit.records import Packed
from pipeline.engines.simulate.played import play_games
from pipeline.errors import InputError
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.game.by_hand import any_option, cards_by_zone, check_cards, copied, dealt, scenarios
from tests.engines.generators.themes import of_every_theme

MOST_STOPS = 60  # an endless turn would take long in plain Python


def play_at_random(packer, game, random):
    """Yield the game at each of its stops."""
    for _ in range(MOST_STOPS):
        if game.prompt == OVER:
            return
        apply(packer.tables, game, any_option(packer.tables, game, random))
        yield game


def outcome(game):
    return game.prompt, game.hit, game.by_turn[: game.turn_count], game.unspent[: game.set_count], cards_by_zone(game)


@pytest.mark.slow
def test_no_card_is_made_or_lost_under_random_choices():
    prompts, zones, created = Counter(), set(), 0
    for number, scenario in enumerate(scenarios()):
        packer, fresh = dealt(scenario, number)
        for repeat in range(2):
            game = copied(fresh)
            game.dice, game.pauses = repeat, repeat == 1
            for _ in play_at_random(packer, game, Random(repeat)):
                check_cards(packer, game)
                prompts[game.prompt] += 1
                zones |= {zone for zone, _ in cards_by_zone(game)}
            created += game.created
    assert min(prompts[each] for each in (ACTION, CARD, YES_OR_NO, CHANCE, OVER)) >= 10
    assert {ZONES[zone] for zone in zones} == set(ZONES) - {"beneath"}  # which the tests of the Bench reach
    assert created >= 10


@pytest.mark.slow
def test_a_copy_taken_at_any_stop_plays_on_as_the_game_does():
    copies = 0
    for number, scenario in enumerate(scenarios()):
        packer, game = dealt(scenario, number)
        random, twins = Random(number), []
        for _ in range(MOST_STOPS):
            if game.prompt == OVER:
                break
            twins = [*twins[-3:], copied(game)]
            option = any_option(packer.tables, game, random)
            for each in (game, *twins):
                options(packer.tables, each)
                apply(packer.tables, each, option)
            assert all(outcome(twin) == outcome(game) for twin in twins)
            copies += 1
    assert copies > 300


def test_a_copy_with_other_dice_knows_nothing_of_the_next_draw():
    cards = deck(card("A", 10), card("B", 30), size=40)
    packer, game = dealt(ask(cards, ruleset(1), measure='count("A")', turns=1, play=[]).scenario())
    held, drawn = cards_by_zone(game)[HAND, 0], 0
    for dice in range(400):
        twin = copied(game)
        twin.dice = dice << 32
        apply(packer.tables, twin, 0)
        drawn += cards_by_zone(twin)[HAND, 0] - held
    assert 65 < drawn < 135  # 9 or 10 of 39, within four standard deviations
    assert game.sizes[MIDDLE] == 39


def test_a_game_stops_inside_a_step_and_before_each_unknown_card():
    cards = deck(card("Dig", does='draw(2); discard(1, may=true); search(1, "Key")'), card("Key", 2), size=9)
    start = {"turn": 1, "hand": ["Dig"]}
    packer, game = dealt(ask(cards, ruleset(), measure='count("Key")', turns=1, play=["True"], start=start).scenario())
    game.pauses, stops = True, []
    for option in (0, 0, 0, 0, STOP):
        apply(packer.tables, game, option)
        stops.append((game.prompt, bool(game.may_stop), game.sizes[HAND]))
    assert stops[:4] == [(ACTION, True, 1), (CHANCE, False, 0), (CHANCE, False, 1), (CARD, True, 2)]
    assert stops[4] in [(CARD, False, 2), (OVER, False, 2)]  # both Keys may have been drawn


def test_copies_in_play_are_options_of_their_own():
    mine = card("Mine", 2, counters={"ore": 2}, use={"does": 'remove_counters(1, "ore")', "when": 'counters("ore")'})
    start = {"turn": 1, "played": ["Mine", "Mine"]}
    packer, game = dealt(ask(deck(mine, size=9), ruleset(), measure="used()", play=["True"], start=start).scenario())
    apply(packer.tables, game, 0)
    assert options(packer.tables, game) == 2
    used, other = game.options[1].row, game.options[0].row
    apply(packer.tables, game, 1)
    assert (game.rows[used].counters[0], game.rows[other].counters[0]) == (1, 2)
    assert [game.options[each].row for each in range(options(packer.tables, game))] == [other]


def in_plain_python(dealer):
    """Have the lanes call the game as plain Python. Return a list that takes what it raises."""
    raised = []

    def play(_, *numbers):
        try:
            play_games(dealer.played.batch, *numbers)
        except Exception as error:
            raised.append(error)

    dealer.callback = ctypes.CFUNCTYPE(None, *[ctypes.c_uint64] * 5)(play)
    dealer.args.play_kernel = ctypes.cast(dealer.callback, ctypes.c_void_p).value
    dealer._packed = Packed(dealer.args)
    return raised


@pytest.mark.slow
def test_plain_python_plays_the_same_games_as_the_compiled_kernel():
    solved = []
    for case in of_every_theme(1, best=True):
        with suppress(InputError):  # the exact engine does not reach them all
            solved.append((scenario := case.scenario(), solve(scenario).policy))
    assert len(solved) >= 8
    for scenario, policy in [*solved, *((each, None) for each in scenarios()[::2])]:
        compiled, plain = Dealer(scenario, policy), Dealer(scenario, policy)
        raised = in_plain_python(plain)
        counts = plain.deal(4)
        assert not raised
        assert counts == compiled.deal(4)
        assert outcome(plain.played.batch.game) == outcome(compiled.played.batch.game)


@pytest.mark.parametrize("index", [-1, 3])
def test_plain_python_refuses_an_index_outside_an_array(index):
    with pytest.raises(IndexError):
        array(I32, 3)()[index] = 1
