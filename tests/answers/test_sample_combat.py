"""Sample games tell of combat, of life and of the board in a player's words."""

import pytest

from pipeline.answers.sample_games import NarrationContext, tell_games
from tests.engines.case import ask, card, deck

pytestmark = pytest.mark.slow

OX = card("Ox", 2, "creature", cost="9", power=2, toughness=2)
FIELD = card("Field", 3, "land", provides="G")


def told(*cards, ruleset="magic", goal="won", turns=1, play="using or mode() or True", commanders=(), **start):
    case = ask(
        deck(OX, FIELD, *cards, size=60, commanders=commanders),
        ruleset,
        goal,
        turns,
        play=play,
        start={"turn": 1, **start},
    )
    return tell_games(case.scenario(), 1, setting=NarrationContext(case.question.start))[0]


def test_an_attack_is_followed_by_its_damage_the_life_totals_and_the_board():
    assert told(played=["Ox", "Ox", "Field"]) == [
        "turn 1",
        "  attacked with 2 Ox",
        "  combat damage: 2 Ox dealt 4; the opponent is at 16",
        "  as the turn ends, the opponent is at 16",
        "  in play: 2 Ox (power 2), 1 Field",
        "goal not met by turn 1",
    ]


def test_a_table_has_a_life_total_for_each_opponent():
    quake = card(
        "Quake",
        1,
        "sorcery",
        cost="0",
        does="damage(3, each=true); damage(37); lose_life(2); lose_life(40, when=turn > 5)",
    )
    game = told(quake, ruleset="magic_commander", hand=["Quake"])
    assert game[1:3] == [
        "  played Quake; dealt 46 damage; opponent 1 is at 0; opponent 2 is at 37; opponent 3 is at 37; "
        "opponents out: 1 of 3; you are at 38 life",
        "  as the turn ends, you are at 38 life and the opponents are at 0, 37, 37, with 1 out",
    ]


def test_equipment_and_a_pump_name_their_creature():
    equip = {"cost": 0, "does": 'choose(1, "creature"); attach()'}
    axe = card("Axe", 1, "artifact", cost="0", use=equip, boosts=[{"of": "is_host", "power": 1}])
    roar = card("Roar", 1, "sorcery", cost="0", does='choose(1, "creature"); pump(3, 3, on="it")')
    game = told(axe, roar, played=["Ox", "Axe"], hand=["Roar"], play=["using", "True"])
    assert game[1:3] == ["  used Axe; chose Ox; attached Axe to Ox", "  played Roar; chose Ox; Ox has power 6"]


def test_a_way_is_named_and_its_price_follows_the_card():
    blast = card(
        "Blast",
        1,
        "instant",
        cost="9",
        does="damage(4)",
        ways=[{"name": "rage", "cost": 0, "price": 'discard(1, "land", from="play")'}],
    )
    assert told(blast, played=["Field"], hand=["Blast"])[1:4] == [
        "  played Blast (rage); Field left play; dealt 4 damage; the opponent is at 16",
        "  as the turn ends, the opponent is at 16",
        "  in play: nothing",
    ]


def test_an_ability_outside_play_says_where_its_card_is_and_what_is_put_off_is_told():
    back = {
        "name": "unearth",
        "zone": "graveyard",
        "cost": 0,
        "does": 'move(to="play"); grant("haste"); move(to="exile", later=true)',
    }
    game = told(card("Ghoul", 1, "creature", cost="9", power=3, use=back), graveyard=["Ghoul"])
    assert game[1].startswith("  used Ghoul from the graveyard (unearth); put Ghoul into play")
    assert game[4:7] == ["  put Ghoul into exile", "  as the turn ends, the opponent is at 17", "  in play: nothing"]


def test_an_extra_turn_has_its_own_standing():
    game = told(card("Warp", 1, "sorcery", cost="0", does="extra_turn()"), played=["Ox"], hand=["Warp"])
    at = next(place for place, line in enumerate(game) if line.startswith("an extra turn"))
    assert [line for line in game[:at] if "turn ends" in line] == ["  as the turn ends, the opponent is at 18"]
    assert [line for line in game[at:] if "turn ends" in line] == ["  as the turn ends, the opponent is at 16"]


def test_poison_and_a_card_that_wins_are_told():
    wasp = card("Wasp", 1, "creature", cost="9", power=2, keywords=["infect"])
    assert "  as the turn ends, the opponent is at 20, with 2 poison" in told(wasp, played=["Wasp"])
    assert told(card("Crown", cost="0", does="win()"), hand=["Crown"])[1:] == [
        "  played Crown; Crown wins the game",
        "  goal met on turn 1",
    ]


def test_life_is_not_told_where_it_cannot_matter():
    assert told(goal='played("Ox")', hand=["Field"])[1:3] == ["  played Field", "  in play: 1 Field"]
