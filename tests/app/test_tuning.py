"""Tune: what it offers, the game's limits, and the leader that outlasts Stop and a reload."""

import json
from threading import Event

import pytest

from pipeline.answers.tune.tuner import Tuner
from pipeline.cards.data.index import index_path
from pipeline.cards.data.read import read_card_data
from pipeline.progress import report_progress
from tests.app.serving import settle
from tests.app.test_page import assert_fit
from tests.app.using import OF_MAGIC, choose, click, figures, value, write

PAIRS = {"text": "count,name,cost\n2,Ogre,6\n1,Imp,1\n2,Bolt,2\n", "size": 30, "ruleset": "hearthstone"}
BLUE = {"goal": 'can_pay("2UU")', "turns": 5}


def ends(page, name):
    return value(page, f"Fewest copies of {name}"), value(page, f"Most copies of {name}")


def test_the_limits_are_the_games_in_both_directions(answer):
    def ranges(deck):
        return {
            each["name"]: (each["low"], each["high"]) for each in answer(kind="limits", deck=deck)["result"]["limits"]
        }

    text = "count,name,cost,provides,tags\n37,Plains,,W,land\n2,Knight,1W,,creature\n1,Angel,3WW,,creature\n"
    wanted = {"Plains": (34, 40), "Knight": (0, 4), "Angel": (0, 4), "creature": (0, 6), "land": (34, 40)}
    assert ranges({"text": text, "ruleset": "magic", "size": 60}).items() >= wanted.items()
    assert ranges({"text": text, "ruleset": "magic_commander", "size": 99})["Angel"] == (0, 1)
    assert ranges(PAIRS)["Imp"] == (0, 2)


def test_what_is_offered_follows_the_question_and_not_the_order_of_the_list(answer):
    def offered(deck, question):
        ideas = answer(kind="ideas", deck=deck, question=question)["result"]["ideas"]
        return {idea["key"]: [each["name"] for each in idea["vary"]] for idea in ideas}

    head, *lines = PAIRS["text"].splitlines()
    turned = PAIRS | {"text": "\n".join([head, *reversed(lines), ""])}
    assert offered(PAIRS, {}) == offered(turned, {}) == {"spells": ["Imp", "Bolt"]}  # turn 5 never sees the Ogre
    assert next(iter(offered(PAIRS, {"goal": 'has("Bolt")', "turns": 2}).values())) == ["Bolt"]
    assert offered(OF_MAGIC, BLUE).items() >= {"sources": ["land"], "colours": []}.items()


@pytest.mark.slow
def test_the_number_of_lands_has_a_leader_before_its_table(client):
    ask = {"kind": "tune", "deck": OF_MAGIC, "question": {}, "vary": [{"name": "land", "low": 23, "high": 25}]}
    events = [json.loads(line) for line in client.post("/api/answer", json=ask).content.splitlines()]
    [leader] = [event["partial"]["leader"] for event in events if "partial" in event]
    assert sum(leader["cards"].values()) == sum(events[-1]["result"]["best"]["cards"].values()) == 60


@pytest.mark.slow
def test_a_pasted_deck_is_tuned_towards_its_aim_with_one_press(open_app):
    page = open_app(390, deck=PAIRS, how={"trials": 1024}, tab="tune")
    assert "The deck's aim" in page.inner_text(".summary")
    page.get_by_role("button", name="Find the best list").press("Enter")
    settle(page)
    assert "Imp 1 → 2" in page.get_by_role("list", name="Put in").inner_text()
    assert "deckodds " not in page.inner_text("#answers")
    assert_fit(page, "dark")


@pytest.mark.slow
def test_a_legendary_from_the_card_data_is_tried_once_at_most(open_app, own_cache, tmp_path):
    minion = {"type": "MINION", "cardClass": "NEUTRAL", "collectible": True, "cost": 1, "attack": 1, "health": 1}
    rarities = {"Cinder Imp": "COMMON", "Queen Vessa": "LEGENDARY"}
    cards = [
        minion | {"name": name, "rarity": rarity, "dbfId": len(name), "id": name} for name, rarity in rarities.items()
    ]
    (data := tmp_path / "cards.json").write_text(json.dumps(cards))
    read_card_data(data).save(index_path("hearthstone"))
    deck = {"text": "1 Cinder Imp\n", "size": 30, "ruleset": "hearthstone"}
    page = open_app(deck=deck, question={"goal": "has(cost == 1)", "turns": 1}, tab="tune")
    write(page, "Try a new card", "vess")
    page.keyboard.press("Enter")
    settle(page)
    assert (ends(page, "Cinder Imp"), ends(page, "Queen Vessa")) == (("0", "2"), ("0", "1"))
    write(page, "Most copies of Queen Vessa", 2)
    click(page, "Find the best list")
    click(page, "Apply")
    assert (value(page, "Copies of Cinder Imp"), value(page, "Copies of Queen Vessa")) == ("2", "1")
    assert ends(page, "Queen Vessa") == ("0", "2")  # though the list now has no room, and suggests no such search


@pytest.mark.slow
def test_ranges_stop_at_the_limit_and_outlast_another_option_and_a_changed_list(open_app):
    page = open_app(deck=PAIRS, question={"goal": 'has("Imp")', "turns": 1}, tab="tune")
    assert ends(page, "Imp") == ("0", "2")
    write(page, "Most copies of Imp", 5)
    assert "allows 2, so no more are tried" in page.inner_text(".range")
    page.get_by_label("The cards of the question").press("ArrowUp")
    settle(page)
    choose(page, "Vary a card", "Bolt")
    page.get_by_label("My own choice").press("ArrowDown")
    settle(page)
    assert ends(page, "Imp") == ("0", "5")
    click(page, "Find the best list")
    assert page.inner_text(".verdict").startswith("+1 Imp, -1 blank")
    assert_fit(page, "light")
    page.get_by_label("My own choice").check()
    assert ends(page, "Bolt") == ("0", "2")

    vary = [{"name": "Imp", "low": 0, "high": 3}, {"name": "Dragon", "low": 0, "high": 2}]
    page = open_app(deck=PAIRS, question={"goal": 'has("Imp")', "turns": 1}, tune={"vary": vary}, tab="tune")
    assert "not in the list now" in page.inner_text(".range.gone")
    click(page, "Find the best list")
    assert page.inner_text(".verdict").startswith("+2 Imp")  # a released link keeps its range


@pytest.mark.slow
def test_the_leader_outlasts_stop_and_a_reload_and_the_search_goes_on(open_app, own_cache, monkeypatch):
    def stuck(_):
        try:
            while not ended.wait(0.02):
                report_progress("lists", 3, 8)
        finally:
            ended.set()

    ended = Event()
    monkeypatch.setattr("pipeline.answers.tune.tuner._SECONDS_BETWEEN_LOOKS", -1)
    tune = {"vary": [{"name": "Island", "low": 8, "high": 12}], "fill": ["Plains"]}
    page = open_app(deck=OF_MAGIC, question=BLUE, tune=tune, tab="tune")
    leader = page.get_by_role("group", name="The leader so far")
    with monkeypatch.context() as patch:
        patch.setattr(Tuner, "_score_for_the_answer", stuck)
        page.get_by_role("button", name="Find the best list").click()
        leader.get_by_text("10 → 12").wait_for()
        click(page, "Stop")
        assert ended.wait(60)
    page.reload()
    settle(page)
    click(page, "Apply", leader)
    assert (value(page, "Copies of Island"), value(page, "Copies of Plains"), leader.count()) == ("12", "12", 0)
    click(page, "Compare with the old list")
    assert len(figures(page)) == 2
    assert page.inner_text(".verdict").startswith("This list is better")
    page.go_back()
    page.go_back()
    settle(page)
    with page.expect_response(lambda response: '"tune"' in response.request.post_data) as sent:
        click(page, "Go on")
    assert page.inner_text(".verdict").startswith("+2 Island, -2 Plains")
    again = page.request.post(sent.value.url, data=sent.value.request.post_data_json)
    assert "Going on from the saved scores of 5 lists" in again.text()
