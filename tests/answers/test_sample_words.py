"""Sample games speak as each game's players do, and leave out what only keeps the books."""

from dataclasses import replace

import pytest

from pipeline.answers.sample_games import NarrationContext, tell_games
from pipeline.answers.sample_games.reasons import _discard_verb
from tests.engines.case import ask, card, deck

pytestmark = pytest.mark.slow

OX = card("Ox", 2, "creature", cost="9", power=2, toughness=2)


def case_of(game, *cards, **start):
    listed = deck(*cards, size=60)
    return listed, ask(
        listed, game, "won" if game == "magic" else "False", 1, play="using or True", start={"turn": 1, **start}
    )


def told(game, *cards, words=True, **start):
    listed, case = case_of(game, *cards, **start)
    own = {"game": game, "cards": listed.cards} if words else {}
    return [
        line.strip()
        for line in tell_games(case.scenario(), 1, setting=NarrationContext(case.question.start, **own))[0][1:]
    ]


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("magic", "cast Purge; Imp went to the graveyard"),
        ("yugioh", "activated Purge; Imp went to the GY"),
        ("one_piece", "played Purge; Imp went to the trash"),
        ("lorcana", "played Purge; banished Imp"),
        ("eternal", "played Purge; Imp went to the void"),
    ],
)
def test_each_game_has_its_own_words_for_one_move(game, said):
    cards = card("Imp", 1, cost="9"), card("Purge", 1, "spell", cost="0", does='discard(1, "Imp", from="play")')
    assert told(game, *cards, hand=["Purge"], played=["Imp"])[0] == said
    assert told(game, *cards, hand=["Purge"], played=["Imp"], words=False)[0] == "played Purge; Imp left play"


def test_a_land_is_played_and_a_spell_is_cast():
    cards = card("Field", 1, "land", provides="G"), card("Idol", 1, "artifact", cost="G")
    assert told("magic", *cards, hand=["Field", "Idol"])[:2] == ["played Field", "cast Idol, paying 1 from Field"]


def test_a_monster_is_normal_summoned_from_the_hand_and_special_summoned_by_an_effect():
    caller = card("Caller", 1, "monster", does='search(1, "Owl", to="play")')
    game = told("yugioh", caller, card("Owl", 1, "monster"), hand=["Caller"])
    assert game[0] == "Normal Summoned Caller; Special Summoned Owl from the deck"


@pytest.mark.parametrize(("more", "place"), [("; income(1)", "into the inkwell"), ("", "under a card")])
def test_the_inkwell_is_told_from_the_rest_of_exile(more, place):
    well = card("Well", 1, "action", cost="0", does=f'discard(1, "Imp", to="exile"){more}')
    assert f"put Imp {place}" in told("lorcana", well, card("Imp", 1, cost="9"), hand=["Well", "Imp"])[0]


@pytest.mark.parametrize(
    ("does", "said"),
    [
        ('pump(1, 1, on="it"); grant("haste", on="it")', "; chose Ox; Ox has power 3"),
        ('grant("haste", on="it")', "; chose Ox"),
        ('move(on="it", to="hand")', "; returned Ox to the hand"),
    ],
)
def test_a_creature_is_told_of_once_and_its_power_only_if_that_changes(does, said):
    roar = card("Roar", 1, "sorcery", cost="0", does=f'choose(1, "creature"); {does}')
    assert told("magic", OX, roar, played=["Ox"], hand=["Roar"])[0] == f"cast Roar{said}"


@pytest.mark.parametrize(("left", "said"), [(0, ""), (1, "; Idol has 1 age counter")])
def test_only_the_counters_that_remain_are_told(left, said):
    does = f'add_counters(2, "age"); remove_counters({2 - left}, "age"); draw(1, when=counters("age") > 5)'
    idol = card("Idol", 1, cost="0", use={"does": does})
    assert told("magic", idol, played=["Idol"])[0] == f"activated Idol{said}"


@pytest.mark.parametrize(("most", "said"), [(1, ""), (3, "; chose the number 3")])
def test_a_yes_shows_only_in_what_follows_it(most, said):
    idol = card("Idol", 1, "sorcery", cost="0", does=f"decide({most}); damage(1, when=choice)")
    assert told("magic", idol, hand=["Idol"])[0].startswith(f"cast Idol{said}; dealt 1")


def test_life_that_is_lost_to_a_land_says_why():
    cards = card("Reef", 1, "land", provides="G", pain=1), card("Pact", 1, "sorcery", cost="G", does="lose_life(19)")
    game = told("magic", *cards, played=["Reef"], hand=["Pact"])
    assert sum("painful sources" in line for line in game) == 1


@pytest.mark.parametrize(
    ("where", "said"), [("", "discard"), (', from="play"', "give up"), (', from="play", to="hand"', "return")]
)
def test_a_choice_of_what_to_return_is_not_called_a_discard(where, said):
    _, case = case_of(
        "magic",
        OX,
        card("Gust", 1, "sorcery", cost="0", does=f'discard(1, "Ox"{where})'),
        hand=["Gust", "Ox"],
        played=["Ox"],
    )
    assert _discard_verb(tuple(case.scenario().play.steps())) == said


@pytest.mark.parametrize(("face", "said"), [("transformed", "; Moth transformed"), ("lucky", "")])
def test_only_a_turn_to_the_printed_back_is_told(face, said):
    back = {"name": face, "tags": ["creature"], "from": [], "power": 3}
    moth = card("Moth", 1, cost="9", use={"does": f'transform("{face}")'}, modes=[back])
    as_read = replace(moth, own_keys=frozenset())
    assert told("magic", as_read, played=["Moth"])[0] == f"activated Moth{said}"
