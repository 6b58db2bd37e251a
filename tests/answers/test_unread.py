"""A played answer names the cards whose unread text could change it, the likeliest first."""

import json
from dataclasses import replace

import pytest

import deckodds
from pipeline.answers.unread import unread_of
from pipeline.cards.reading import CardText
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset
from tests.engines.case import card, deck

DRAWS = "Whenever a moose sings, draw a card."
RAMPS = "Whenever a moose sings, add {G}."
HURTS = "Whenever a moose sings, it deals 2 damage to each opponent."
FIELDS, OX = card("Field", 24, "land", provides="G"), card("Ox", 4, cost="2G")


def unread(name, text, count=4, cost="G", tags="", **more):
    return replace(card(name, count, tags, cost), reading="none", text=CardText(reading="none", unread=(text,), **more))


def magic(*cards, **keys):
    return replace(deck(FIELDS, OX, *cards, size=60, **keys), game="magic")


def found(cards, ruleset="magic", **keys):
    question = Question.check({"goal": 'played("Ox")', "turns": 3, "play": "auto"} | keys, "question")
    return unread_of(cards, load_ruleset(ruleset), [question])


def names(cards, **keys):
    return [each.name for each in found(cards, **keys)]


def test_more_copies_come_first():
    assert names(magic(unread("Ant", DRAWS, 1), unread("Bee", DRAWS, 4))) == ["Bee", "Ant"]


@pytest.mark.parametrize(("goal", "first"), [('played("Ox")', "Ramp"), ('has("Ox")', "Seer"), ("damage >= 3", "Thorn")])
def test_the_text_that_speaks_of_what_the_goal_needs_comes_first(goal, first):
    cards = magic(unread("Seer", DRAWS), unread("Ramp", RAMPS), unread("Thorn", HURTS))
    assert names(cards, goal=goal)[0] == first


def test_the_goals_own_card_and_the_commander_come_before_more_copies():
    giant = unread("Giant", "This spell costs {1} less to cast for each moose.", 1, "6")
    assert names(magic(unread("Ramp", RAMPS), giant), goal='played("Giant")') == ["Giant", "Ramp"]
    assert names(magic(unread("Ramp", RAMPS), commanders=[unread("Queen", RAMPS, 1)])) == ["Queen", "Ramp"]


def test_a_card_that_cannot_be_paid_for_in_time_is_left_out_only_if_nothing_could_hurry_it():
    whale = unread("Whale", DRAWS, cost="5")
    assert names(magic(whale)) == []
    assert names(magic(whale), turns=5) == ["Whale"]
    assert names(magic(whale, card("Rock", 1, cost="1", provides="C"))) == ["Whale"]
    assert names(magic(whale, card("Gate", 1, cost="1", does="put(1)"))) == ["Whale"]
    assert names(magic(whale, unread("Ramp", RAMPS))) == ["Ramp", "Whale"]
    assert names(magic(unread("Whale", "Moosecycling {1}", cost="5"))) == ["Whale"]


def test_text_about_damage_is_left_out_only_if_nothing_turns_damage_into_what_is_asked():
    thorn = unread("Thorn", HURTS)
    assert names(magic(thorn)) == []
    assert names(magic(thorn), goal="won") == ["Thorn"]
    assert names(magic(thorn, card("Leech", cost="1", does="draw(1, when=damage >= 2)"))) == ["Thorn"]


def test_a_card_that_cannot_be_drawn_any_more_is_left_out():
    cards = magic(unread("Ramp", RAMPS), card("Peek", cost="G", does="draw(1)"))
    start = {"turn": 3, "played": ["Field"], "hand": ["Ox"]}
    assert names(cards, start=start) == []
    assert names(cards, start=start, turns=4) == ["Ramp"]
    assert names(cards, start=start | {"hand": ["Peek"]}) == ["Ramp"]
    assert names(cards, start=start | {"hand": ["Ramp"]}) == ["Ramp"]


def test_the_sideboard_counts_only_if_a_card_can_fetch_from_it():
    side = [unread("Ramp", RAMPS)]
    assert names(magic(side=side)) == []
    assert names(magic(card("Wish", cost="G", does='search(1, from="side")'), side=side)) == ["Ramp"]


@pytest.mark.parametrize(
    ("keys", "only_helps"),
    [
        ({}, True),
        ({"goal": '2 <= played("Ox") and turn <= 3'}, True),
        ({"goal": 'count("land") <= 3'}, False),
        ({"goal": 'not has("Ox")'}, False),
        ({"given": 'has("Ox")'}, False),
        ({"play": "True"}, False),
    ],
)
def test_it_is_at_least_only_where_more_abilities_cannot_lower_the_figure(keys, only_helps):
    assert found(magic(unread("Seer", DRAWS)), **keys).only_helps == only_helps


def test_a_drawback_is_no_help():
    assert not found(magic(unread("Seer", DRAWS), unread("Leak", "Discard a card.", 1, may_harm=True))).only_helps
    for text, only_helps in {"Discover a moose.": True, "Discover a moose, then discard your hand.": False}.items():
        cards = replace(deck(card("Ox", 2, cost=3), unread("Seer", text, 2, 1), size=30), game="hearthstone")
        assert found(cards, "hearthstone").only_helps == only_helps


def test_the_answer_says_so_beside_the_figure_and_in_its_data():
    cards = magic(unread("Seer", DRAWS, 1), unread("Ramp", RAMPS))
    answer = deckodds.odds(cards, "magic", goal='played("Ox")', turns=3, play="best", seat="first")
    [result] = answer.results
    assert answer.headline == (
        f"First seat: at least {result.answer:.2%} by turn 3.",
        "The true figure may be higher: some text of Ramp and 1 more card was not read.",
    )
    listed = [{"name": "Ramp", "text": RAMPS}, {"name": "Seer", "text": DRAWS}]
    assert answer.to_dict()["unread"] == result.to_dict()["unread"] == listed
    assert answer.tables()[-1].rows == [["Ramp", RAMPS], ["Seer", DRAWS]]
    assert deckodds.advise(cards, "magic", goal='played("Ox")', turns=1, play="True", seat="first").unread


def test_it_is_empty_where_all_is_read_and_absent_without_play():
    played = deckodds.odds(magic(), "magic", goal='played("Ox")', turns=3, play="True")
    assert (played.to_dict()["unread"], played.headline) == ([], ())
    assert "unread" not in deckodds.odds(magic(unread("Seer", DRAWS)), "magic", goal='has("Ox")').to_dict()


@pytest.fixture
def listed(tmp_path):
    """Give the words that name a list with so many copies of a card that the data lacks."""
    rows = [("Forest", "Basic Land — Forest", ""), ("Elk", "Creature — Elk", "{1}{G}")]
    data = [{"name": n, "layout": "normal", "type_line": t, "mana_cost": c, "oracle_text": ""} for n, t, c in rows]
    data[1] |= {"power": "2", "toughness": "2"}
    (tmp_path / "cards.json").write_text(json.dumps(data))

    def words(strangers):
        text = f"24 Forest\n{36 - strangers} Elk\n" + f"{strangers} Stranger\n" * bool(strangers)
        (tmp_path / "deck.txt").write_text(f"{text}\nSideboard\n2 Outsider\n")
        return [tmp_path / "deck.txt", "--ruleset", "magic", "--cards", tmp_path / "cards.json"]

    return words


LANDS_BY_TWO = ("--goal", 'played("land") >= 2', "--turns", 2, "--play", 'card("land")', "--json")


def test_a_few_cards_with_no_data_are_blanks_and_the_answer_says_so(deckodds, listed):
    whole = json.loads(deckodds("odds", *listed(0), *LANDS_BY_TWO)[1])
    answer = json.loads(deckodds("odds", *listed(4), *LANDS_BY_TWO)[1])
    assert answer["results"][0]["answer"] == pytest.approx(whole["results"][0]["answer"])
    assert [each["name"] for each in answer["unread"]] == ["Stranger"]
    assert any('"Stranger", so it is taken for a blank' in warning for warning in answer["warnings"])


@pytest.mark.parametrize(
    ("strangers", "words"),
    [
        (12, LANDS_BY_TWO),
        (4, ("--goal", 'played("Stranger")', "--play", "auto")),
        (4, ("--goal", 'count("land") >= 2')),
    ],
)
def test_many_such_cards_a_goal_that_plays_one_and_a_question_without_play_are_refused(
    deckodds, listed, strangers, words
):
    code, _, message = deckodds("odds", *listed(strangers), *words)
    assert code == 2
    assert 'no data for "Stranger"' in message


@pytest.mark.slow
def test_a_check_keeps_its_lines_beside_a_card_with_no_data(deckodds, listed):
    whole, check = (json.loads(deckodds("check", *listed(n), "--trials", 100, "--json")[1]) for n in (0, 4))
    assert {line["section"] for line in check["lines"]} >= {line["section"] for line in whole["lines"]}
    assert (whole["unread"], [each["name"] for each in check["unread"]]) == ([], ["Stranger"])
    assert "taken for a blank" in check["missing"][0]
    assert "Stranger" in check["verdict"][-1]


def test_the_deck_tells_its_share_read_without_the_sideboard(deckodds, listed):
    assert json.loads(deckodds("deck", *listed(6), "--json")[1])["read"] == {"copies": 54, "of": 60, "share": 0.9}
    assert "Text read in full: 54 of 60 cards, 90%." in deckodds("deck", *listed(6))[1]


def test_the_share_read_counts_the_commander_and_shows_what_is_left():
    described = deckodds.describe(magic(commanders=[unread("Queen", RAMPS, 1)]), "magic")
    assert described.read == (28, 29)
    assert any(RAMPS in row[-1] for table in described.tables() for row in table.rows)
    assert deckodds.describe(magic(), "magic").read is None
