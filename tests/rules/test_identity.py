"""A scenario's id names its rows in a results folder and seeds its games. Two questions must never share one."""

import json
from dataclasses import replace

import pytest

from pipeline.rules.ruleset import Ruleset
from pipeline.version import ENGINE_VERSION
from tests.engines.case import ask, card, deck, ruleset

IMP, SIGIL = card("Imp", 4, "minion cheap", "1F"), card("Sigil", 9, "power", None, "1F")
LONDON = {"mechanism": "redraw", "times": 2, "free": 0}
BASE = ask(
    deck(IMP, SIGIL, size=30),
    ruleset(4, LONDON, payment="influence"),
    'has("Imp") and count("power") - 1 >= 1',
    3,
    mulligan='not has("power")',
    bottom=['card("Imp")', 'card("power")'],
)


def with_deck(**keys):
    return replace(BASE, deck=replace(BASE.deck, **keys))


def with_imp(**keys):
    return with_deck(cards=(replace(IMP, **keys), SIGIL))


def with_rules(**keys):
    return replace(BASE, ruleset=Ruleset.check(BASE.ruleset.model_dump(exclude_unset=True) | keys, "ruleset"))


DIFFERENT = [
    BASE,
    replace(BASE, seat="second"),
    *(with_deck(**keys) for keys in [{"blanks": 18}, {"blank_copies": 2}]),
    *(with_imp(**keys) for keys in [{"count": 3}, {"cost": None}, {"provides": IMP.cost}, {"tags": {"minion"}}]),
    *(with_rules(**keys) for keys in [{"hand": 5}, {"first_draws": False}, {"prizes": 1}, {"payment": None}]),
    *(with_rules(redeal_until=rule) for rule in ['has("Imp")', 'has("power")']),
    *(with_rules(mulligan=LONDON | keys) for keys in [{"times": 1}, {"free": 1}, {"hands": [4, 3]}]),
    *(with_rules(mulligan=LONDON | {"guarantee": {"tag": "power", "counts": [n]}}) for n in (1, 2)),
    with_rules(mulligan={"mechanism": "replace"}),
    *(
        with_rules(mulligan={"mechanism": "swap", "times": 2} | keys)
        for keys in [{}, {"bars": "offered"}, {"draws_from": "full_deck"}]
    ),
    *(BASE.but(**keys) for keys in [{"turns": 4}, {"from_turn": -1}, {"coin": True}, {"given": 'has("power")'}]),
    *(BASE.but(mulligan=rule) for rule in [None, "best", 'has("power")']),
    BASE.but(bottom=BASE.question.bottom[::-1]),
    *(
        BASE.but(goal=goal)
        for goal in [
            'has("Imp") or count("power") - 1 >= 1',
            'has("Imp") and count("power") + 1 >= 1',
            'has("Imp") and count("power") - 1 > 1',
            'has("Imp") and count("power") - (1 >= 1)',
            'card("Imp") and count("power") - 1 >= 1',
            '0 < count("power") < 2',
            '(0 < count("power")) < 2',
            'not has("Imp")',
            'not not has("Imp")',
        ]
    ),
]

SAME = {
    "the deck's name and description": with_deck(name="other", description="Mine."),
    "the order of the cards": with_deck(cards=(SIGIL, IMP)),
    "the spelling of a name": with_imp(name="IMP"),
    "cards that are never drawn": with_deck(side=(card("Ogre"),)),
    "words about the ruleset": with_rules(description="Mine.", assumptions=["None."], deck_size=60),
    "defaults spelt out": with_rules(prizes=0, hand={"first": 4, "second": 4}).but(from_turn=0, coin=False),
    "the question's description": BASE.but(description="Mine."),
    "the spelling of a rule": BASE.but(goal="(has( 'imp' ))and\n(count('POWER')-01>=1)"),
}


def test_whatever_can_change_the_odds_changes_the_id():
    ids = [case.scenario().id for case in DIFFERENT] + [BASE.scenario(seed=1).id]
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize("change", SAME)
def test_neither_the_id_nor_the_games_depend_on(change):
    assert SAME[change].scenario().id == BASE.scenario().id
    assert SAME[change].dealer().deal(2000) == BASE.dealer().deal(2000)


def test_the_id_stays_what_it_was(monkeypatch):
    """If this fails, no results folder can be resumed. That must be meant: raise FORM_VERSION and pin again."""
    monkeypatch.setattr("pipeline.rules.identity.ENGINE_VERSION", 1)
    assert BASE.scenario().id == "s06199d6c9473ecc8c43aaaa5"


def test_a_new_engine_version_gives_new_ids(monkeypatch):
    before = BASE.scenario().id
    monkeypatch.setattr("pipeline.rules.identity.ENGINE_VERSION", ENGINE_VERSION + 1)
    assert BASE.scenario().id != before


def test_a_new_version_of_play_leaves_the_other_ids(monkeypatch):
    before = BASE.scenario().id, played().scenario().id
    monkeypatch.setattr("pipeline.rules.identity.PLAY_ENGINE_VERSION", 0)
    assert (BASE.scenario().id == before[0], played().scenario().id == before[1]) == (True, False)


def test_the_definition_shows_the_rules_as_written():
    assert json.loads(BASE.scenario().definition)["question"]["goal"] == BASE.question.goal


# As release 0.1.0 gave them. What a ruleset has gained since is for play alone.
RELEASED = {
    "eternal": "sc264f5cd08c8f8297a4a2513",
    "eternal_calculator": "s8da425eddb3da0616b09b40e",
    "gods_unchained": "s77942150a349c60b64fc5910",
    "gods_unchained_article": "s2f75dc12616d78406d0141d6",
    "hearthstone": "se1a71aac85c5015f69cdbde4",
    "lorcana": "s432673fc250d487213c48981",
    "magic": "s11e95b55f24d5c1f788315f4",
    "magic_commander": "s27b67bd0c135138a6cf949ec",
    "one_piece": "s9b87ab537afc720b3aeaa8bf",
    "pokemon": "sfc899fdaefabde5bf058f3f2",
    "yugioh": "s59b2bbd04feb7ace2a3f7b78",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_ruleset_keeps_its_ids(name):
    imp = card("Imp", 4, "basic", 1, does="draw(1)")
    cards = deck(imp, card("Sigil", 20, "power", None, "1F"), size=60, commanders=[card("Boss")], side=[card("Ogre")])
    assert ask(cards, name, 'has("Imp")', 3, "second", take=['card("Imp")']).scenario().id == RELEASED[name]


def played(*, boss=3, wish=2, token=None, **keys):
    imp = card("Imp", 4, "", 1, **({"does": 'create(1, "Token"); search(1, from="side")'} | keys))
    beside = {"commanders": [card("Boss", cost=boss)], "side": [card("Wish", cost=wish)]}
    return ask(
        deck(imp, card("Token", 0, does=token), size=30, **beside), "hearthstone", 'has("Imp")', 3, play=["True"]
    )


def test_whatever_can_change_a_played_game_changes_the_id():
    base, limited = played(), {"limits": [{"tag": "x"}]}
    effects = [
        *({key: "draw(1)"} for key in ("does", "enters")),
        *({key: "turn > 1"} for key in ("when", "tapped", "cheaper")),
        *({"does": does} for does in ["look(2)", "look(2, take=2)", 'look(2, to="top")', 'look(2, rest="gone")']),
        *({"use": {"does": "draw(1)"} | keys} for keys in [{}, {"cost": 1}, {"leaves": True}, {"taps": True}]),
        *({"modes": [{"name": "m"} | keys]} for keys in [{}, {"cost": 1}, {"does": "draw(1)"}]),
        *({"triggers": [{"event": "end", "does": "draw(1)"} | keys]} for keys in [{}, {"once": True}, {"when": False}]),
        *({"does": f"draw(1, {more})"} for more in ["may=true", "when=turn > 1"]),
        *({"discounts": [{"by": by}]} for by in (1, 2)),
        *({"leaves": True}, {"goes_to": "exile"}, {"from": ["exile"]}, {"counters": {"x": 1}}, {"stays_tapped": True}),
    ]
    questions = [
        *({"play": rules} for rules in [None, [], "best", ["True", "False"]]),
        *({key: ["True"]} for key in ("take", "discard")),
        {"goal": None, "measure": base.question.goal},
        *({"start": {"turn": 1} | keys} for keys in [{}, {"hand": ["Imp"]}, {"top": ["Imp"]}, {"prizes": 1}]),
        *({"start": {"turn": 1, "top": top}} for top in (["Imp", "blank"], ["blank", "Imp"])),
    ]
    cases = [
        *(base, played(boss=4), played(wish=3), played(token="draw(1)")),
        *(played(**keys) for keys in effects),
        *(base.but(**keys) for keys in questions),
        *(replace(base, ruleset=ruleset(payment="number", play=keys)) for keys in ({}, limited)),
        replace(base, deck=replace(base.deck, starts_in_hand=("Imp",)), seat="second"),
        replace(base, seat="second"),
    ]
    assert len({case.scenario().id for case in cases}) == len(cases)


def test_the_spelling_of_steps_and_starts_does_not():
    one = played(does='search(1, "Imp")').but(start={"turn": 1, "hand": ["Imp", "blank", "Imp"]})
    other = played(does="search( 01,'imp', to='Hand');").but(start={"turn": 1, "hand": {"blank": 1, "IMP": 2}})
    assert one.scenario().id == other.scenario().id


def test_the_cost_of_a_card_beside_the_deck_is_in_the_id_once_a_rule_names_it():
    def id_with(cost):
        cards = deck(SIGIL, size=30, side=[card("Ogre", cost=cost)])
        return ask(cards, "eternal_calculator", 'can_pay("Ogre")').scenario().id

    assert id_with("2F") != id_with("3F")
