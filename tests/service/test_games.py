"""The table after each step of a sample game must be the game's own, and agree with what is said."""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from pipeline import odds
from pipeline.answers.sample_games.table import TableCard, TurnMana, names_on
from pipeline.cards.data.record import Face, Record
from pipeline.cards.reading import CardText
from pipeline.service.games import sample_games
from tests.engines.case import card, deck

pytestmark = pytest.mark.slow

FIELD = card("Field", 22, "land", provides="G")
OX = card("Ox", 10, "creature", cost="1G", power=2, toughness=2)
GREEN = deck(
    FIELD,
    OX,
    card("Wolf", 0, "creature token", power=1, toughness=1),
    card("Howl", 6, "sorcery", cost="G", does='create(1, "Wolf")'),
    card("Delve", 8, "sorcery", cost="G", does='mill(2); search(1, "Field", to="play"); draw(1)'),
    card("Peek", 8, "instant", cost="G", does="look(3, take=1)"),
    card("Altar", 6, "artifact", cost="1", use={"price": 'discard(1, "Wolf", from="play")', "does": "damage(3)"}),
)
TO_WIN = {"goal": "won", "turns": 6, "play": "True", "mulligan": 'count("land") < 3 and mulligans < 2'}


def names(table, *zones):
    return Counter(name for zone in zones or table.zones for name in names_on(table.zones.get(zone, ())))


def played(cards, ruleset="magic", goal="won", turns=1, play="using or mode() or True", commanders=(), **start):
    listed = deck(*cards, size=60, commanders=commanders)
    found = sample_games(listed, ruleset, games=1, goal=goal, turns=turns, play=play, start={"turn": 1, **start})
    return found.games[0].steps


def after(steps, words):
    return next(step.table for step in steps if words in step.said)


def test_no_card_is_made_or_lost_and_the_table_agrees_with_the_sentences_and_the_goal():
    games = sample_games(GREEN, "magic", **TO_WIN).games
    copies = Counter({each.name: each.count for each in GREEN.cards})
    for game in games:
        for step in game.steps:
            cards = names(step.table) - Counter(Wolf=99)
            assert cards <= copies
            assert cards.total() + step.table.deck == 60
            assert set(step.cards) == {name for name in copies if name in step.said}
        for earlier, step in pairwise(game.steps):
            before, table, said = earlier.table, step.table, step.said
            if found := re.fullmatch(r"turn \d+: drew (\w+)", said):
                assert names(table, "hand") == names(before, "hand") + Counter([found[1]])
                assert table.mana == TurnMana(len(table.zones.get("lands", ())), 0)
                assert not any(land.is_tapped for land in table.zones.get("lands", ()))
            if said.startswith("cast Ox"):
                assert names(table, "board") == names(before, "board") + Counter(["Ox"])
                assert table.mana == TurnMana(before.mana.left - 2, before.mana.spent + 2)
            if found := re.search(r"the opponent is at (\d+)", said):
                assert table.opponents == (int(found[1]),)
            if table.mana:
                assert sum(not land.is_tapped for land in table.zones.get("lands", ())) == table.mana.left
        assert game.is_met == (game.steps[-1].table.opponents == (0,)) == game.outcome.startswith("goal met")
    assert {game.is_met for game in games} == {True, False}
    assert any(step.said == "took a mulligan" for game in games for step in game.steps)


def test_the_command_line_tells_the_same_games_in_the_same_words():
    [result] = odds(GREEN, "magic", seat="first", explain=5, trials=100, compare=False, **TO_WIN).results
    shown = sample_games(GREEN, "magic", games=5, **TO_WIN).games
    for lines, game in zip(result.sample_games, shown, strict=True):
        told = [line.strip() for line in lines if not line.startswith(("  in play:", "  as the turn ends"))]
        assert told == [step.said for step in game.steps]
    assert sample_games(GREEN, "magic", games=5, deal=1, **TO_WIN).games != shown


@pytest.mark.parametrize(
    ("ruleset", "mulligan"),
    [("hearthstone", 'card("Ox")'), ("gods_unchained", 'card("Ox")'), ("magic", "mulligans < 1"), ("pokemon", None)],
)
def test_without_play_the_hand_goes_through_the_mulligan_and_grows(ruleset, mulligan):
    listed = deck(card("Ox", 10, "basic"), card("Imp", 10), card("Elk", 2), card("Owl", 8))
    for game in sample_games(listed, ruleset, goal='has("Elk")', turns=3, mulligan=mulligan).games:
        for step in game.steps:
            verb, _, told = step.said.partition(": ")
            assert names(step.table).total() + step.table.deck == 30
            zone = {"opening hand": "hand", "kept": "hand", "thrown back": "aside", "set aside as prizes": "prizes"}
            assert verb not in zone or names(step.table, zone[verb]) == Counter(told.split(", "))
        assert game.is_met == ("Elk" in names(game.steps[-1].table, "hand"))


def test_power_counters_and_taps_are_those_of_the_moment():
    lord = card("Banner", 1, "artifact", cost="G", boosts=[{"of": '"creature"', "power": 1}])
    does = 'choose(1, "Ox"); add_counters(2, "+1/+1", on="it"); pump(3, 3, on="it")'
    steps = played([FIELD, OX, lord, card("Roar", 1, "sorcery", cost="G", does=does)], turns=2,
                   hand=["Banner", "Roar"], played=["Ox", "Field", "Field", "Field"], top=["Field"],
                   play=['card("Banner")', 'card("Roar")'])  # fmt: skip
    oxen = [after(steps, said).zones["board"][0] for said in ("turn 1", "Banner", "Roar", "attacked", "turn 2")]
    assert [ox.body for ox in oxen] == ["2/2", "3/2", "8/7", "8/7", "5/4"]
    grown = "2 +1/+1 counters"
    assert [ox.marks for ox in oxen] == [(), (), (grown,), ("tapped", "attacking", grown), (grown,)]
    assert [land.is_tapped for land in after(steps, "Roar").zones["lands"]] == [True, True, False]


def test_a_new_mana_creature_is_not_shown_tapped_but_a_tapped_land_is():
    elf = card("Elf", 1, "creature", cost="0", provides="G", power=1)
    gate = card("Gate", 1, "land", provides="G", tapped="True")
    steps = played([elf, gate], goal='can_cast("5")', hand=["Elf", "Gate"])
    assert {step.said for step in steps} >= {"cast Elf", "played Gate tapped"}
    assert [steps[-1].table.zones[zone][0].is_tapped for zone in ("board", "lands")] == [False, True]


def test_a_commander_leaves_the_command_zone_and_each_opponent_has_a_life_total():
    chief = card("Chief", 1, "creature", cost="G", power=5, toughness=5, keywords=["haste"])
    steps = played([FIELD], "magic_commander", commanders=[chief], played=["Field"])
    assert names(steps[0].table, "command") == names(steps[-1].table, "board") == {"Chief": 1}
    assert "command" not in steps[-1].table.zones
    assert (steps[0].table.opponents, steps[-1].table.opponents) == ((40, 40, 40), (35, 40, 40))


def test_a_land_face_stands_among_the_lands():
    back = {"name": "land", "tags": ["land"], "provides": "G"}
    steps = played([card("Grove", 1, "creature", cost="9", modes=[back])], goal='can_cast("2")', hand=["Grove"])
    assert names(steps[-1].table, "lands") == {"Grove": 1}


def test_a_pokemon_keeps_its_energy_as_it_evolves():
    cards = [
        card("Cub", 2, "basic pokemon", hp=60),
        card("Bear", 1, "pokemon", evolves_from="Cub", hp=120, attacks=[{"name": "Maul", "cost": "CCC"}]),
        card("Leaf", 1, "energy", energy="G"),
        card("Park", 1, "stadium trainer"),
    ]
    listed, start = deck(*cards, size=60), {"turn": 2, "played": ["Cub", "Leaf", "Cub"], "hand": ["Bear", "Park"]}
    found = sample_games(listed, "pokemon", games=1, goal='powered("Bear")', turns=2, play="not using", start=start)
    zones = found.games[0].steps[-1].table.zones
    assert zones["active"] == (TableCard("Bear", attached=(TableCard("Leaf"),), beneath=("Cub",)),)
    assert (zones["bench"], zones["stadium"]) == ((TableCard("Cub"),), (TableCard("Park"),))


def test_each_game_has_its_own_zones_and_resource():
    lorcana = sample_games(deck(card("Imp", 60, "inkable", cost="2")), "lorcana", goal="False", turns=2, play="True")
    assert [names(lorcana.games[0].steps[-1].table, zone) for zone in ("inkwell", "board")] == [{"Imp": 2}, {"Imp": 1}]
    assert lorcana.to_dict()["words"]["resource"] == "Ink"
    steps = played([card("Owl", 1, "monster", does="mill(1)")], "yugioh", "False", hand=["Owl"])
    assert (names(steps[-1].table, "creatures"), steps[-1].table.mana) == ({"Owl": 1}, None)


def test_a_card_that_only_keeps_the_books_never_shows():
    note = card("note: Seer was used", 0, "emblem token", triggers=[{"event": "end", "does": "draw(1)"}])
    seer = card("Seer", 1, "creature", cost="0", does='create(1, "note: Seer was used")')
    found = sample_games(
        deck(note, seer, size=60), "magic", goal="False", turns=1, play="True", start={"turn": 1, "hand": ["Seer"]}
    )
    assert "note:" not in json.dumps(found.to_dict()["games"])
    assert any(step.said.startswith("the effect of Seer triggered") for step in found.games[0].steps)


@pytest.mark.parametrize(("way", "said"), [("for 3", ""), ("other choice 2", ""), ("evoke with red", " (evoke)")])
def test_a_way_of_a_read_card_is_named_only_by_its_printed_keyword(way, said):
    record = Record("Horn", "9", "", "artifact", faces=(Face("Horn", "Artifact", "{9}", "For each card.\nEvoke {0}"),))
    horn = card("Horn", 1, "artifact", cost="9", ways=[{"name": way, "cost": 0}])
    horn = replace(horn, text=CardText(horn.effects, "whole", in_data=record), reading="whole")
    assert played([horn], goal='played("Horn")', hand=["Horn"])[1].said == f"cast Horn{said}"


def test_with_no_question_the_aim_is_played_and_the_first_game_comes_early():
    early = []
    found = sample_games(deck(card("Imp", 30, "minion", cost="2")), "hearthstone", effort=0.02, on_first=early.append)
    assert found.aim.name == "play_the_curve"
    assert [each.games for each in early] == [found.games[:1]]
    told = [step for step in found.games[0].steps if "put to use" in step.said]
    spent = sum(2 for step in found.games[0].steps if step.said.startswith("played Imp"))
    assert [(step.said, step.table.measure) for step in told] == [(f"the mana put to use so far is {spent}", spent)]
