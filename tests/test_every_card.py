"""The benchmark that plays every card notices one that is lost."""

import pytest

from benchmarks.every_card import lost_card
from pipeline.engines.log import LogEvent, What
from tests.engines.case import ask, card, deck


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ([("hand", "stack"), ("stack", "graveyard")], ""),
        ([("nowhere", "play"), ("play", "nowhere")], ""),
        ([("hand", "stack")], "a card was left in stack"),
        ([("hand", "play"), ("play", "nowhere")], "Ox ceased to exist"),
        ([("hand", "play"), ("hand", "exile")], "Ox left a zone that it was not in: hand"),
        ([("graveyard", "hand")], "Ox left a zone that it was not in: graveyard"),
    ],
)
def test_each_move_must_begin_where_the_last_ended(moves, said):
    scenario = ask(deck(card("Ox", 60, cost="0")), "magic", 'played("Ox")', play="True").scenario()
    assert lost_card(scenario, [LogEvent(What.MOVED, 0, 0, source, to, row=1) for source, to in moves]) == said
