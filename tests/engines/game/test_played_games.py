"""What the compiled kernel must keep true at any size, and what its sample games tell."""

import gc
import subprocess
import sys
import weakref
from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from pipeline.engines.log import MOST_EVENTS
from pipeline.engines.simulate import Dealer, What, sample_games
from pipeline.progress import Cancelled, Watch, watching
from pipeline.rules.thresholds import Number, Term, Threshold
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.game.by_hand import cards_of, check_cards, scenarios

LOOP = card("Loop", 1, does='search(1, "Loop", from="gone")', leaves=True)
FLOOD = 'create(1000, "Token", to="play"); search(1000, "Any" or "Token", to="play")'
FLOOD += 2 * '; discard(1000, from="play", to="top")'
LARGEST = ask(
    deck(
        card("Flood", 1, does=FLOOD), card("Any", 999, enters="scry(1000)"), card("Token", 0), starts_in_hand=["Flood"]
    ),
    ruleset(7),
    measure="in_deck()",
    play=['card("Flood")'],
)


def opening(scenario, events):
    """The cards in each place when the first turn begins, the deck being one place."""
    play, start, places = scenario.play, scenario.deal.start, defaultdict(Counter)
    places.update(command=Counter(play.commanders), side=Counter(play.side))
    if start:
        places.update(hand=Counter(start.hand), graveyard=Counter(start.graveyard), exile=Counter(start.exile))
        places["play"] = Counter(play.cards[kind].home for kind in start.played)
    for what, kind, *_ in events:
        if what == What.REDRAWN:
            places["hand"].clear()
        elif what in (What.DEALT, What.OFFERED, What.PRIZED):
            places["prizes" if what == What.PRIZED else "hand"][kind] += 1
        elif what == What.THROWN or (what == What.UNDER and scenario.redraws):
            places["hand"][kind] -= 1
    places["deck"] = cards_of(scenario) - sum(places.values(), Counter())
    return places


@pytest.mark.slow
def test_a_sample_game_moves_only_cards_that_are_there_and_names_what_paid_each_cost():
    same = {"top": "deck", "under": "deck"}
    moves = 0
    for scenario in scenarios():
        for events in sample_games(scenario, 8):
            places = opening(scenario, events)
            for at, event in enumerate(events):
                if event.source:
                    places[source := same.get(event.source, event.source)][event.kind] -= 1
                    places[same.get(event.to, event.to)][event.kind] += 1
                    assert source == "nowhere" or places[source][event.kind] >= 0, events[: at + 1]
                    moves += 1
                if event.what in (What.PLAYED, What.USED) and What.TOO_LONG not in events[-1]:
                    if any(step.verb == "pay" for step in scenario.play.actions[event.detail].steps):
                        continue
                    assert paid(events[at + 1 :]) in prices(scenario.play, event.detail), events[: at + 4]
    assert moves > 2000


def paid(events):
    total = 0
    for event in events:
        if event.what != What.PAID:
            break
        total += event.detail
    return total


def prices(play, number):
    action = play.actions[number]
    ways = [(way.number, len(way.symbols) * (play.payment == "mana")) for way in action.price]
    return {less + symbols for full, symbols in ways for less in range(0 if action.cheaper else full, full + 1)}


def test_the_land_that_paid_is_the_one_that_a_later_spell_could_spare():
    lands = [card("Dual", 1, "land", provides="{G/U}"), card("Forest", 1, "land", provides="G")]
    cards = deck(*lands, card("Elf", cost="G"), card("Opt", cost="U"), size=10)
    start = {"turn": 2, "played": ["Dual", "Forest"], "hand": ["Elf", "Opt"]}
    scenario = ask(cards, "magic", 'played("Opt")', start=start, play=['card("Elf")', 'card("Opt")']).scenario()
    [events] = sample_games(scenario, 1)
    told = [scenario.kinds[each.kind].cards[0][0] for each in events if each.what in (What.PLAYED, What.PAID)]
    assert told == ["Elf", "Forest", "Opt", "Dual"]


@pytest.mark.slow
def test_the_largest_game_fits_its_arrays():
    dealer = Dealer(scenario := LARGEST.scenario())
    counts = dealer.deal(2)
    assert (counts.cut_short, counts.values[1]) == (2, {1000 + 992 + 1: 2})  # made, found, and itself
    check_cards(dealer.played.packer, dealer.played.batch.game)
    assert dealer.played.batch.game.row_count == 1 + 2000
    [events] = sample_games(scenario, 1)
    assert len(events) <= MOST_EVENTS + 1
    assert events[-1].what == What.TOO_LONG


def test_an_endless_turn_is_cut_short_and_the_dealing_can_be_cancelled():
    dealer = ask(deck(LOOP, size=9, starts_in_hand=["Loop"]), ruleset(), measure="this_turn()", play=["True"]).dealer()
    counts = dealer.deal(10)
    assert (counts.cut_short, counts.values) == (10, ({0: 10}, {200: 10}, {200: 10}))
    with watching(watch := Watch()):
        watch.cancel()
        with pytest.raises(Cancelled):
            dealer.deal(10**9)


def test_the_squares_of_a_measure_do_not_overflow():
    scenario = ask(deck(card("A", 9)), ruleset(), measure='has("A")', turns=200).scenario()
    large = Number((Threshold((Term("mulligans", 0, 1),), -(2 * 10**9)),))
    query = replace(scenario.query, measures=(large,) * 201, values=range(2 * 10**9, 2 * 10**9 + 1))
    assert Dealer(replace(scenario, query=query)).deal(1000).squares == 1000 * (201 * 2 * 10**9) ** 2


def test_a_dealer_gives_its_memory_back_without_the_collector():
    gc.disable()
    try:
        dealer = ask(deck(card("A", 9, "land", provides="G")), "magic", 'played("A")', play=["True"]).dealer()
        batch = weakref.ref(dealer.played.batch)
        del dealer
        assert batch() is None
    finally:
        gc.enable()


@pytest.mark.slow
def test_a_question_without_play_never_loads_the_kernel_that_plays():
    script = """
import sys
from tests.engines.case import ask, card, deck
ask(deck(card("A"), size=60), "magic", 'has("A")').dealer().deal(10)
sys.exit("pipeline.engines.game" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_cards_that_go_back_into_the_deck_can_be_drawn_more_often_than_a_game_has_cards():
    wheel = card("Wheel", 1, does='discard(all, to="deck"); draw(30)', goes_to="hand")
    cards = deck(wheel, size=40, starts_in_hand=["Wheel"])
    assert ask(cards, ruleset(), "drawn() >= 4000", turns=1, play=["True"]).dealer().deal(5).hits[-1] == 5
