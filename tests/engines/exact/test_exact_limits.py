"""The exact engine stays within its limits, and stops when it is asked to."""

import tracemalloc

import pytest

from pipeline.engines.exact import OutOfReach, budget, can_fill_redraws, graph, solve
from pipeline.engines.exact.opening import count_choices, count_hands
from pipeline.engines.exact.states import States
from pipeline.progress import Cancelled, Watch, watching
from pipeline.rules.assemble import assemble
from tests.engines.case import ask, card, deck, ruleset


def told_apart(names, copies, game, turns, **keys):
    cards = deck(*(card(f"c{n}", copies, cost=1, does=f"scry({n % 2})") for n in range(names)), size=200)
    goal = " + ".join(f'{(-1) ** n * (n + 1)} * count("c{n}")' for n in range(names)) + " == 77"
    return ask(cards, game, goal, turns, **keys).scenario()


SHAPES = {
    "narrow": (7, 25, "yugioh", 40, {}),
    "wide": (55, 2, "hearthstone", 5, {}),
    "best mulligan": (11, 4, "lorcana", 3, {"mulligan": "best"}),
    "play": (10, 4, "hearthstone", 7, {"play": ["True"]}),
    "best play": (10, 4, "hearthstone", 7, {"play": "best"}),
}


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_its_tables_stay_within_the_limit_on_memory(shape, monkeypatch):
    *sizes, keys = SHAPES[shape]
    scenario, room = told_apart(*sizes, **keys), 40_000_000
    monkeypatch.setattr(budget, "MOST_BYTES", budget._BYTES_UNCOUNTED + room)
    tracemalloc.start()
    try:
        with pytest.raises(OutOfReach, match="GB"):
            solve(scenario)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    # Passing values are not counted, and may take a fifth as much again.
    assert room / 4 < peak < room * 1.2


def test_a_machine_with_less_memory_gets_a_refusal(monkeypatch):
    def fail(*tables):
        raise MemoryError

    monkeypatch.setattr(graph, "equal_rows", fail)
    with pytest.raises(OutOfReach, match="free memory"):
        solve(told_apart(2, 2, "yugioh", 1))


def test_a_hopeless_deal_is_refused_before_a_card_is_drawn(monkeypatch):
    monkeypatch.delattr(States, "draw")
    with pytest.raises(OutOfReach, match="states"):
        solve(told_apart(99, 1, "magic", 7, play=["True"]))


def test_hands_are_counted_by_kind():
    assert [count_hands([1, 2, 9], cards) for cards in (0, 1, 2, 3, 12)] == [1, 3, 5, 6, 1]


def test_choices_of_cards_are_counted_by_kind():
    assert count_choices([1, 2], 2) == [2, 3, 2]  # of AB and BB


def test_too_many_choices_of_cards_to_put_under_are_refused_before_any_is_made(monkeypatch):
    monkeypatch.delattr(States, "options")
    with pytest.raises(OutOfReach, match="states"):
        solve(told_apart(13, 4, "magic", 4, mulligan="best", play=["True"]))


def test_it_can_be_cancelled():
    scenario, watch = told_apart(2, 2, "yugioh", 1), Watch()
    with watching(watch):
        watch.cancel()
        with pytest.raises(Cancelled):
            solve(scenario)


@pytest.mark.parametrize(
    ("power", "mulligan", "fills"), [(4, "True", True), (3, "True", False), (3, 'count("power") > 3', True)]
)
def test_a_redraw_must_be_possible_only_if_some_game_asks_for_it(power, mulligan, fills):
    case = ask(deck(card("Sigil", power, "power"), size=30), "eternal", 'has("Sigil")', mulligan=mulligan)
    assert can_fill_redraws(assemble(case.deck, case.ruleset, case.question, case.seat)) == fills


def test_best_is_refused_where_the_order_of_the_hand_would_matter():
    rules = ruleset(2, {"mechanism": "replace", "goes_under": True})
    with pytest.raises(OutOfReach, match="from under the deck"):
        ask(deck(card("A"), size=5), rules, 'has("A")', 3, mulligan="best").exact()
