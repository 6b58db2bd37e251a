"""Sample games on the card table."""

from collections import Counter

import pytest

from pipeline.answers.sample_games.table import names_on
from pipeline.service.games import sample_games
from tests.app.serving import settle
from tests.app.test_page import assert_fit
from tests.app.using import OF_ZOO, choose, click

GREEN = """cards:
  - {name: Field, count: 24, provides: G, tags: [land]}
  - {name: "Ox, <b>the Big", count: 18, cost: "1{G/W}", tags: [creature], power: 2, toughness: 2}
  - {name: Study (old), count: 18, cost: G, tags: [sorcery], does: draw(1)}
"""
TO_WIN = {"goal": "won", "turns": 5, "play": ["True"], "mulligan": "mulligans < 1"}
BEARS = """size: 60
cards:
  - {name: Cub, count: 2, tags: [basic, pokemon], hp: 60}
  - {name: Bear, count: 1, tags: [pokemon], evolves_from: Cub, hp: 120, attacks: [{name: Maul, cost: CCC}]}
  - {name: Leaf, count: 1, tags: [energy], energy: G}
"""

pytestmark = pytest.mark.slow


def zone(page, title):
    return page.locator(".card-table").get_by_role("group", name=title, exact=True)


def said(page):
    return page.locator(".game-said span").first.inner_text()


def in_words(step):
    return (step.said[0].upper() + step.said[1:]).replace('"', "") + "."


@pytest.mark.parametrize(("width", "scheme"), [(390, "dark"), (1280, "light")])
def test_a_game_is_stepped_through_by_keys_and_buttons(open_app, width, scheme):
    page = open_app(width, deck={"text": GREEN, "ruleset": "magic"}, question=TO_WIN, tab="games")
    first, second, *_ = (game.steps for game in sample_games(GREEN, "magic", **TO_WIN).games)
    assert zone(page, "Hand").locator(".tile").count() == 7
    page.get_by_role("button", name="Next step").focus()
    cast = next(at for at, step in enumerate(first) if step.said.startswith('cast "Ox'))
    for step in first[1 : cast + 1]:
        page.keyboard.press("ArrowRight")
        assert said(page) == in_words(step)
        held = zone(page, "Hand").locator(".tile-name").all_inner_texts()
        assert Counter(held) == Counter(names_on(step.table.zones.get("hand", ())))

    ox = zone(page, "Battlefield").locator(".tile.marked")
    assert ox.locator(".tile-badge, .tile-name, .tile-stats").all_inner_texts() == ["New", "Ox, <b>the Big", "2/2"]
    assert ox.get_by_role("img", name="Costs 1, green or white").is_visible()
    assert zone(page, "Lands").locator(".tile.tapped").count() == 1  # the tapped lands are one tile
    assert page.locator(".gauge.marked", has_text="Mana left").locator("small").inner_text().strip() == "−2"
    assert_fit(page, scheme)

    page.keyboard.press("Shift+ArrowRight")
    assert said(page) == in_words(next(step for step in first if step.turn > first[cast].turn))
    page.keyboard.press("Enter")  # the focus is still on the button
    click(page, "Previous turn")
    assert said(page).startswith(f"Turn {first[cast].turn + 1}")

    page.set_viewport_size({"width": width, "height": 500})
    zone(page, "Graveyard").scroll_into_view_if_needed()
    for control in page.locator(".game-bar :is(button, select)").all():
        box = control.bounding_box()
        assert 0 <= box["y"] <= 500 - box["height"]
        assert 0 <= box["x"] <= width - box["width"]

    click(page, "Next game")
    page.get_by_role("button", name="Next step").dblclick()
    page.reload()
    settle(page)
    assert said(page) == in_words(second[2])
    choose(page, "Seat", "Going second")
    assert said(page) == in_words(sample_games(GREEN, "magic", seat="second", games=1, **TO_WIN).games[0].steps[0])


def test_a_pokemon_has_its_energy_and_what_it_evolved_from(open_app):
    start = {"turn": 2, "played": ["Cub", "Leaf", "Cub"], "hand": ["Bear"]}
    question = {"goal": 'powered("Bear")', "turns": 2, "play": ["not using"], "start": start}
    page = open_app(390, deck={"text": BEARS, "ruleset": "pokemon"}, question=question, tab="games", games={"step": 99})
    assert zone(page, "Active Spot").locator(".tile-name").all_inner_texts() == ["Bear", "Leaf"]
    assert "Evolved from Cub" in zone(page, "Active Spot").inner_text()
    assert zone(page, "Bench").locator(".tile-name").all_inner_texts() == ["Cub"]
    assert "Mana" not in page.locator(".gauges").inner_text()
    assert_fit(page, "light")


def test_with_no_question_the_games_are_played_for_the_aim_and_never_run_out(open_app):
    page = open_app(deck=OF_ZOO, tab="games", games={"game": 19})
    assert "play the curve" in page.locator(".summary").inner_text().lower()
    click(page, "Next game")
    assert page.get_by_label("Game", exact=True).locator(":checked").inner_text().startswith("Game 21: ")
    for _ in range(6):
        click(page, "Next turn")
    assert zone(page, "Board").locator(".tile").count() > 0
    assert "Mana Crystals left" in page.locator(".gauges").inner_text()
