"""Where cards go: spent spells, the graveyard and exile, the legend rule, tokens, commanders and the Active."""

import pytest

from pipeline.errors import InputError
from tests.engines.case import ask, card, deck, ruleset
from tests.rules.games import FOREST, game, simulated, value

WHERE = 'in_play("A") + 10 * in_graveyard("A") + 100 * in_exile("A") + 1000 * played("A")'


@pytest.mark.parametrize(
    ("keys", "where"),
    [
        ({"tags": "sorcery"}, 1010),
        ({"tags": "instant", "goes_to": "exile"}, 1100),
        ({"tags": "sorcery", "leaves": True}, 1010),
        ({"tags": "sorcery", "provides": "G", "does": 'search(1, "basic")'}, 1010),
        ({"tags": "artifact", "goes_to": "graveyard"}, 1010),
        ({"tags": "artifact", "leaves": True}, 10),
        ({"tags": "artifact"}, 1001),
        ({"tags": "sorcery", "goes_to": "play"}, 1001),
        ({"tags": "sorcery", "provides": "G"}, 1001),
        ({"tags": "sorcery", "use": {"does": "draw(1)", "when": "turn > 1"}}, 1001),
        ({"tags": "sorcery", "allows": {"land": 1}}, 1001),
        ({"tags": "sorcery", "discounts": [{"by": 1}]}, 1001),
        ({"tags": "sorcery", "triggers": [{"event": "upkeep", "does": "draw(1)"}]}, 1001),
        ({"tags": "sorcery", "triggers": [{"event": "upkeep", "zone": "graveyard", "does": "draw(1)"}]}, 1010),
    ],
)
def test_a_spell_is_spent_unless_it_has_work_in_play(keys, where):
    assert value(game(card("A", cost=0, **keys), hand=["A"], play=['card("A")']), WHERE) == where


@pytest.mark.parametrize(
    ("name", "spent", "stays"),
    [
        ("eternal", "spell", "relic"),
        ("hearthstone", "spell", "spell secret"),
        ("lorcana", "action", "item"),
        ("one_piece", "event", "stage"),
        ("pokemon", "trainer item", "trainer tool"),
        ("yugioh", "spell", "spell field"),
    ],
)
def test_each_game_knows_which_cards_stay(name, spent, stays):
    cards = [card("A", 1, spent, 0, when=True), card("B", 1, stays, 0, when=True), card("Ink", 9, "inkable")]
    case = game(*cards, ruleset=name, hand=["A", "B"])
    assert value(case, 'in_graveyard("A") + 10 * in_play("B") + 100 * played()') == 211


def test_the_coin_is_spent():
    case = ask(deck(card("A", 30)), "hearthstone", "True", 1, "second", play=["True"])
    assert value(case, "in_play() + 10 * in_graveyard() + 100 * played()") == 110


def test_a_spell_that_is_cast_twice_counts_twice():
    again = {"name": "flashback", "cost": 0, "tags": ["sorcery"], "from": ["graveyard"], "goes_to": "exile"}
    case = game(card("A", 1, "sorcery", 0, modes=[again]), hand=["A"], play=["mode()", "True"])
    assert value(case, WHERE) == 2100
    bounced = game(card("A", 1, "sorcery", "G", goes_to="hand"), hand=["A"], played={"Forest": 5})
    assert value(bounced, 'played_cost("A")') == 5


@pytest.mark.parametrize("play", [None, []])
def test_a_start_names_the_graveyard_and_exile(play):
    case = game(card("A", 9), play=play, gone=["A"], graveyard={"A": 2}, exile={"A": 4})
    assert value(case, 'in_graveyard() + 10 * in_exile() + 100 * gone("A") + 1000 * in_deck("A")') == 2743


def test_a_spell_that_a_start_has_played_is_in_the_graveyard_only_under_play():
    case = game(card("A", 1, "sorcery", 0), played=["A"])
    assert (value(case, WHERE), value(case.but(play=None), WHERE)) == (1010, 1001)


def test_the_graveyard_has_the_id_of_the_gone():
    def id_of(**start):
        return game(card("A", 2), play=None, **start).scenario().id

    assert id_of(graveyard=["A"]) == id_of(gone=["A"], exile=[]) != id_of(exile=["A"])
    assert game(life=5).scenario().id != game().scenario().id


@pytest.mark.parametrize("play", [None, []])
def test_drawn_counts_from_the_hand_that_is_kept(play):
    case = ask(deck(FOREST, size=40), "magic", "True", 3, play=play, mulligan="drawn() == 0 and mulligans < 1")
    assert (value(case, "drawn()"), value(case, "in_hand()")) == (2, 8)
    assert case.but(goal="drawn() >= 1", from_turn=-1).exact() == pytest.approx([0, 0, 0, 1, 1])


def test_a_card_that_is_drawn_twice_counts_twice():
    loop = card("Loop", 1, "", 0, use={"does": 'draw(1); discard(1, to="top")', "repeats": True, "when": "used() < 9"})
    case = game(loop, card("A"), played=["Loop"], top=["A"])
    assert value(case, 'drawn("A")') == 9


def test_a_second_legend_costs_one():
    case = game(card("A", 2, "legendary", 0), hand={"A": 2})
    assert value(case, 'in_play("A") + 10 * in_graveyard("A")') == 11


@pytest.mark.parametrize(("name", "tags"), [("yugioh", "spell field"), ("pokemon", "trainer stadium")])
@pytest.mark.parametrize(("old", "where"), [("A", 11), ("B", 1)])
def test_a_field_spell_or_stadium_replaces_the_last(name, tags, old, where):
    places = [card(each, 2, tags, does="shuffle()") for each in "AB"]
    case = game(*places, card("Mon", 1, "basic"), ruleset=name, hand=["A"], played=["Mon", old])
    for engine in (value, simulated):
        assert engine(case, 'in_play("A") + 10 * in_graveyard("A") + 100 * in_play("B")') == where


def test_one_stadium_is_played_a_turn():
    cards = card("A", 1, "stadium"), card("B", 1, "stadium"), card("Mon", 1, "basic")
    assert value(game(*cards, ruleset="pokemon", hand=["A", "B"], played=["Mon"]), 'in_hand("stadium")') == 1


def test_the_board_holds_seven_minions():
    assert value(game(card("A", 9, "minion", 0), ruleset="hearthstone", hand={"A": 9}), 'in_play("A")') == 7


def test_a_token_dies_and_is_nowhere():
    maker = card("Maker", 1, "", 0, does='create(1, "A")')
    token = card("A", 0, "token", dies="draw(1)", use={"does": "shuffle()", "leaves": True})
    assert value(game(maker, token, hand=["Maker"], play=["using", 'card("Maker")']), "gone() + 10 * drawn()") == 10


def test_a_commander_that_is_bounced_is_cast_from_the_hand():
    bounce = card("Bounce", 1, "instant", 0, does='discard(1, "Boss", from="play", to="hand")')
    case = game(bounce, ruleset="magic_commander", commanders=[card("Boss", cost=0)], hand=["Bounce"])
    assert value(case, 'this_turn("Boss")') == 2
    zones = {action.zone for action in case.but(play=['card("Boss")']).scenario().play.actions}
    assert zones == {"command"}


def test_the_active_goes_into_play_on_turn_zero_by_the_play_rules():
    cards = deck(card("A", 30, "basic"), card("B", 30, "basic"))
    case = ask(cards, "pokemon", 'played("A")', 0, play=['card("A")'])
    assert case.exact() == pytest.approx(case.but(goal='has("A")', play=None).exact())
    assert value(case, "in_play() + 10 * in_hand() + 100 * in_deck() + this_turn() + since_last_turn()") == 4761


def test_the_bench_holds_five():
    case = game(card("A", 20, "basic"), ruleset="pokemon", hand={"A": 9}, played=["A"])
    assert value(case, "in_play()") == 6


def test_a_start_on_turn_zero_chooses_an_active_only_if_it_has_none():
    for played, in_hand in (([], 1), (["A"], 2)):
        case = game(card("A", 20, "basic"), ruleset="pokemon", turns=0, turn=0, hand={"A": 2}, played=played)
        assert value(case, "in_hand()") == in_hand


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"opponents": 3}, 'means nothing without "life"'),
        ({"life": 20, "opponents": 8}, "opponents"),
        ({"room": [{"tag": "basic", "most": 0}]}, "most"),
    ],
)
def test_a_bad_key_of_play_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        ruleset(play=keys)
