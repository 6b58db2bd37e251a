"""Every record of the language has its counterpart in the game, so nothing falls through in silence."""

from dataclasses import replace

import pytest

from pipeline.engines.game import apply, verbs
from pipeline.engines.game.state import OVER
from pipeline.engines.simulate import Dealer
from pipeline.language.events import BENCH_EVENTS, EVENTS
from pipeline.language.steps import BENCH_VERBS, VERBS
from pipeline.language.words import BENCH_WORDS, NUMBERS, TALLIES, WORDS
from tests.engines.bodies.position import SOLDIER, creature, game, lands, on, relic
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.game.by_hand import dealt

LANDS = card("Forest", 20, "land", provides="G")
START = {"turn": 1, "hand": ["Actor", "Forest"], "played": ["Forest", "Forest"]}


def with_step(text):
    actor = card("Actor", cost="0", enters=text, counters={"charge": 1}, modes=[{"name": "back", "from": []}])
    cards = deck(actor, LANDS, card("Treasure", 0, "creature"), size=30)
    return ask(cards, "magic", measure="life + damage + won", turns=2, play=['card("Actor")'], start=START).scenario()


@pytest.mark.parametrize("verb", [v for v in VERBS.values() if v.name not in BENCH_VERBS], ids=lambda verb: verb.name)
def test_each_verb_has_a_function(verb):
    """The verbs, events and words of a Bench are played in tests/engines/bench."""
    example = verb.example.replace("when=0", "when=life > 99")  # a step that can never run is compiled away
    watched = f'{example}; gain_life(1, when=counters("charge") + did >= 0)'
    packer, state = dealt(scenario := with_step(watched))
    assert verb.name in {step.verb for step in scenario.play.steps()}
    while state.prompt != OVER:
        apply(packer.tables, state, 0)
    assert not state.is_broken


def test_a_verb_with_no_function_stops_the_dealing(monkeypatch):
    scenario = with_step("win()")
    [listener] = scenario.play.listeners
    unknown = replace(listener, steps=(replace(listener.steps[0], verb="juggle"),))
    scenario = replace(scenario, play=replace(scenario.play, listeners=(unknown,)))
    with pytest.raises(KeyError, match="juggle"):
        Dealer(scenario)
    monkeypatch.setitem(verbs.VERB_NUMBERS, "juggle", 99)
    monkeypatch.setitem(VERBS, "juggle", VERBS["win"])
    with pytest.raises(NotImplementedError):
        Dealer(scenario).deal(1)


_BUSY = """draw(1); discard(1); mill(1); search(1, from="graveyard"); lose_life(1); add_counters(1, "+1/+1"); wound(1);
    signal("cycled"); signal("targeted"); signal("scried"); signal("surveilled"); signal("added"); signal("resolved");
    signal("banished"); signal("sent"); signal("destroyed"); signal("tributed"); signal("thrown");
    signal("moved"); signal("inked"); signal("sings"); signal("quests"); signal("tucked"); signal("returned")"""


def eventful(measure, **watcher):
    """Return a measure's values on the last turn of a game in which everything happens, beside a card that watches."""
    use = {"does": "damage(20); gain_life(1)", "leaves": True, "when": "combats"}
    busy = creature("Busy", 1, keywords="haste", enters=_BUSY, use=use)
    cards = deck(
        busy,
        card("Watcher", cost="0", **watcher),
        card("Bolt", 1, "instant", cost="1", triggers=[{"event": "cast", "does": "copy_spell(1)"}]),
        LANDS,
        size=30,
    )
    start = {"turn": 1, "hand": ["Busy", "Bolt"], "played": ["Watcher", "Forest"]}
    play = ['card("Bolt") and turn == 2', 'card("Busy") and (using or True) and turn == 2']
    asked = ask(cards, "magic", measure=measure, play=play, start=start, discard=['not card("Busy")'])
    return set(asked.dealer().deal(20).values[-1])


@pytest.mark.parametrize("name", sorted(EVENTS.keys() - {"begins", *BENCH_EVENTS}))
def test_each_event_is_raised(name):
    """A start has no beginning, so the tests of bodies raise that event."""
    trigger = {"event": name, "does": 'add_counters(1, "heard", on="you")'}
    trigger |= {"of": "all"} if EVENTS[name].of_a_card else {}
    assert min(eventful('total("you", counters("heard"))', triggers=[trigger])) > 0


_ARGUMENTS = {
    None: "",
    "cards": "()",
    "group": '("play", power)',
    "counter": '("charge")',
    "keyword": '("haste")',
    "colours": '("G")',
    "way": '("kicker")',
    "zone": '("hand")',
    "memo": '("a")',
    "pointer": '("this")',
}


_TESTED_ELSEWHERE = {"commander_casts", "unspent", *BENCH_WORDS}
_WORKED_OUT = [word for word in WORDS.values() if word.about and word.name not in _TESTED_ELSEWHERE]


def test_the_casts_of_a_commander_are_counted_from_its_zone_alone():
    general = creature("General", 1, cost=0, enters="gain_life(commander_casts)")
    assert game(commanders=[general], rules="magic_commander", size=99, play=["True"]).gained == 1
    assert game([general], rules="magic_commander", size=99).gained == 0


@pytest.mark.parametrize("word", _WORKED_OUT, ids=lambda word: word.name)
def test_each_word_that_is_worked_out_has_a_value(word):
    """The word is read in a game where every one of them is more than 0."""
    rule = word.name + (_ARGUMENTS | {"numbers": "(life)" if word.name == "half" else "(life, 2)"})[word.argument]
    does = f"""create(1, "Soldier"); attach(); choose(1, "Axe"); attach(on="it", onto="this"); decide(2);
        remember(1, "a"); lose_life(1); add_poison(1);
        add_counters({f"in_play({rule})" if word.is_condition else rule}, "noted", on="you")"""
    keys = {"keywords": "haste, lifelink", "counters": {"charge": 1}, "ways": [{"name": "kicker"}]}
    actor = creature("Actor", 2, cost="{X}{G}", triggers=[on("hits", does)], **keys)
    played = game([actor], [lands(2), relic("Axe")], middle=[SOLDIER], play=['mode("kicker")'])
    assert played('total("you", counters("noted"))') > 0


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
