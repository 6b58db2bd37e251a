"""Every record of the language has its counterpart in the game, so nothing falls through in silence."""

from dataclasses import replace

import pytest

from pipeline.engines.game import apply, steps
from pipeline.engines.game.state import OVER
from pipeline.engines.simulate import Dealer
from pipeline.language.events import EVENTS
from pipeline.language.steps import VERBS
from pipeline.language.words import NUMBERS, TALLIES, WORDS
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.game.by_hand import dealt

LANDS = card("Forest", 20, "land", provides="G")
START = {"turn": 1, "hand": ["Actor", "Forest"], "played": ["Forest", "Forest"]}


def with_step(text):
    actor = card("Actor", cost="0", enters=text, counters={"charge": 1}, modes=[{"name": "back", "from": []}])
    cards = deck(actor, LANDS, card("Treasure", 0), size=30)
    return ask(cards, "magic", measure="life + damage + won", turns=2, play=['card("Actor")'], start=START).scenario()


@pytest.mark.parametrize("verb", VERBS.values(), ids=VERBS)
def test_each_verb_has_a_function(verb):
    watched = f'{verb.example}; gain_life(1, when=counters("charge") + did >= 0)'
    packer, game = dealt(scenario := with_step(watched))
    assert verb.name in {step.verb for step in scenario.play.steps()}
    while game.prompt != OVER:
        apply(packer.tables, game, 0)
    assert not game.is_broken


def test_a_verb_with_no_function_stops_the_dealing(monkeypatch):
    scenario = with_step("win()")
    [listener] = scenario.play.listeners
    unknown = replace(listener, steps=(replace(listener.steps[0], verb="juggle"),))
    scenario = replace(scenario, play=replace(scenario.play, listeners=(unknown,)))
    with pytest.raises(KeyError, match="juggle"):
        Dealer(scenario)
    monkeypatch.setitem(steps.VERB_NUMBERS, "juggle", 99)
    monkeypatch.setitem(VERBS, "juggle", VERBS["win"])
    with pytest.raises(NotImplementedError):
        Dealer(scenario).deal(1)


def eventful(measure, **watcher):
    """Return a measure's values on the last turn of a game in which everything happens, beside a card that watches."""
    busy = card("Busy", cost="0", does="draw(1); discard(1)", use={"does": "damage(20); gain_life(1)", "leaves": True})
    cards = deck(busy, card("Watcher", cost="0", **watcher), card("Bolt", 1, "instant", cost="1"), LANDS, size=30)
    start = {"turn": 1, "hand": ["Busy", "Bolt"], "played": ["Watcher", "Forest"]}
    play = ['card("Bolt") and turn == 2', 'card("Busy") and (using or True) and turn == 2']
    return set(ask(cards, "magic", measure=measure, play=play, start=start).dealer().deal(20).values[-1])


@pytest.mark.parametrize("event", EVENTS.values(), ids=EVENTS)
def test_each_event_is_raised(event):
    trigger = {"event": event.name, "does": "lose_life(2)"} | ({"of": "all"} if event.of_a_card else {})
    assert max(eventful("life", triggers=[trigger])) < min(eventful("life"))


@pytest.mark.parametrize("word", [word for word in WORDS.values() if set(word.reads) & set(TALLIES.values())])
def test_each_tally_is_kept(word):
    assert eventful(f'{word.name}(not "Watcher")') != {0}


@pytest.mark.parametrize("name", sorted(set(NUMBERS) - {"mulligans", "redeals", "just_entered", "did"}))
def test_each_number_is_kept(name):
    assert min(eventful(name)) > 0


def test_the_numbers_of_the_opening_reach_the_played_game():
    rules = ruleset(2, {"mechanism": "redraw", "times": 1, "free": 1}, redeal_until='has("A")')
    for name in ("mulligans", "redeals"):
        case = ask(deck(card("A"), size=30), rules, measure=name, mulligan="True", play=[])
        assert max(case.dealer().deal(20).values[-1]) > 0
