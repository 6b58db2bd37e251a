"""The manual's recipes do what the cards do, and the shipped examples can be asked."""

import re
from pathlib import Path

import pytest

from pipeline.cards.load import load_deck
from pipeline.rules.mulligans import with_named_mulligan
from pipeline.rules.question import load_question
from pipeline.rules.ruleset import SEATS, load_ruleset
from tests.engines.case import Case, ask

MANUAL = Path(__file__).parents[2] / "docs/playing.md"


@pytest.fixture(scope="module")
def recipes(tmp_path_factory):
    path = tmp_path_factory.mktemp("recipes") / "recipes.yaml"
    path.write_text(re.search(r'title="recipes.yaml"\n(.*?)```', MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1])
    return load_deck(path)


@pytest.mark.parametrize(
    ("hand", "played", "play", "then"),
    [
        ([], ["Island", "Dimir Signet"], "using", 'can_cast("UB") and not can_cast("3")'),
        ([], ["Island", "Sunken Ruins"], "using", 'can_cast("BB") and not can_cast("3")'),
        (["Dark Ritual"], ["Swamp"], "True", 'can_cast("BBB") and not can_cast("4")'),
        (["Brainstorm"], ["Island"], 'card("Brainstorm")', "in_hand() == 1 and in_deck() == 57"),
        (["Dimir Aqueduct"], ["Island"], "True", 'in_hand("land") == 1 and played() == 1'),
        ([], ["Island", "Mind Stone"], "using", 'gone("Mind Stone") and in_hand() == 1 and not can_cast("1")'),
        ([], ["Mind Stone"], "using", 'played("Mind Stone")'),
        (["Lonely Sandbar"], ["Island"], "mode()", 'gone("Lonely Sandbar") and in_hand() == 1'),
        (["Prosperous Pirates"], {"Island": 5}, "using or card(cost == 5)", 'can_cast("BB") and not can_cast("3")'),
    ],
)
def test_a_magic_recipe(recipes, hand, played, play, then):
    start = {"turn": 3, "hand": hand, "played": played}
    assert ask(recipes, "magic", then, 3, play=[play], start=start).exact() == pytest.approx([1])


@pytest.mark.parametrize(
    ("hand", "then"),
    [
        (["Professor's Research", "blank"], "in_hand() == 7 and gone() == 1"),
        (["Ultra Ball", "blank", "blank"], 'in_hand("basic") == 1 and gone() == 2'),
    ],
)
def test_a_pokemon_recipe(recipes, hand, then):
    start, play = {"turn": 3, "hand": hand, "prizes": 0}, [f'card("{hand[0]}")']
    assert ask(recipes, "pokemon", then, 3, play=play, start=start).exact() == pytest.approx([1])


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize(
    ("deck", "ruleset", "question"),
    [
        ("simic_ramp", "magic_commander", "cast_commander"),
        ("three_pots", "yugioh", "open_the_combo"),
        ("draw_supporters", "pokemon", "attacker_with_energy"),
        ("lands_and_spells", "magic", "lands_seen"),
        ("spiteful_druid", "hearthstone", "outs_on_turn_5"),
    ],
)
def test_a_shipped_example_fits_its_game(deck, ruleset, question, seat):
    case = Case(load_deck(deck), load_ruleset(ruleset), with_named_mulligan(load_question(question)), seat)
    assert case.scenario().size == case.ruleset.deck_size
