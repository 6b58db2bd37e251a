"""What the kernel that plays must keep true in every game, at any size."""

import subprocess
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from pipeline.engines.simulate import Dealer, What, sample_games
from pipeline.engines.simulate.constants import MOST_EVENTS
from pipeline.engines.simulate.play.places import COPY, KIND
from pipeline.errors import InputError
from pipeline.progress import Cancelled, Watch, watching
from pipeline.rules.thresholds import Number, Term, Threshold
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.generate_play import GAMES, seeded

HELD = ("hand", "played", "deck", "gone", "prized", "side", "commanders", "seen")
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


@cache
def scenarios(game):
    found = []
    for case in seeded(game, 12, scale=3):
        with suppress(InputError):
            found.append(case.scenario(on_turn=bool(case.question.goal)))  # so that a game goes on after its hit
    return found


def cards_of(scenario):
    play = scenario.play
    return +Counter(dict(enumerate(scenario.counts))) + Counter(play.commanders + play.side)


def piles_after(dealer):
    """Of the last game that was played. The piles' counts must agree with the cards' own lists."""
    table, home = dealer.play_args.table, [each.home for each in dealer.scenario.play.cards]
    by_place = [pile.counts[: len(home)] for pile in {id(pile): pile for pile in table.piles}.values()]
    assert len(by_place) == len(HELD)
    assert np.min(by_place) >= 0
    piles = {name: +Counter(dict(enumerate(counts.tolist()))) for name, counts in zip(HELD, by_place, strict=True)}
    lists = [
        stack.cards[: dealer.packed_play.variable(stack, "size")] for stack in (table.top, table.middle, table.under)
    ]
    assert Counter(np.concatenate(lists).tolist()) == piles["deck"]
    in_play = table.copies.cards[KIND : COPY * dealer.packed_play.variable(table.copies, "size") : COPY]
    assert Counter(in_play.tolist()) == piles["played"]
    assert not piles["seen"]
    return Counter(home[kind] for pile in piles.values() for kind in pile.elements())


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_card_is_made_or_lost_but_by_create(game):
    for scenario in scenarios(game):
        dealer, before = Dealer(scenario), cards_of(scenario) + Counter(scenario.play.coin)
        tokens = {kind for step in scenario.play.steps() if step.verb == "create" for kind in step.matches}
        for iteration in range(8):
            dealer.deal(3, iteration)
            after = piles_after(dealer)
            assert not before - after
            assert set(after - before) <= tokens
            assert (after - before).total() == dealer.packed_play.variable(dealer.play_args.table, "created")


def opening(scenario, events):
    """The cards in each place when the first turn begins, the deck being one place."""
    play, start, places = scenario.play, scenario.deal.start, defaultdict(Counter)
    places.update(commanders=Counter(play.commanders), side=Counter(play.side))
    if start:
        places.update(hand=Counter(start.hand), gone=Counter(start.gone))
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
@pytest.mark.parametrize("game", GAMES)
def test_a_sample_game_moves_only_cards_that_are_there_and_names_what_paid_each_cost(game):
    same = {"top": "deck", "under": "deck", "play tapped": "play"}
    moves = 0
    for scenario in scenarios(game):
        for events in sample_games(scenario, 8):
            places = opening(scenario, events)
            for at, event in enumerate(events):
                if event.source:
                    places[source := same.get(event.source, event.source)][event.kind] -= 1
                    places[same.get(event.to, event.to)][event.kind] += 1
                    assert source == "new" or places[source][event.kind] >= 0, events[: at + 1]
                    moves += 1
                if event.what in (What.PLAYED, What.USED) and What.TOO_LONG not in events[-1]:
                    assert paid(events[at + 1 :]) in prices(scenario.play, event.detail), events[: at + 4]
    assert moves > 400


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
    assert piles_after(dealer).total() == 2000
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


@pytest.mark.slow
def test_a_question_without_play_never_loads_the_kernel_that_plays():
    script = """
import sys
from tests.engines.case import ask, card, deck
ask(deck(card("A"), size=60), "magic", 'has("A")').dealer().deal(10)
sys.exit("pipeline.engines.simulate.play" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
