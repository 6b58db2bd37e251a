"""The manual's recipes do what the cards do, and the shipped examples can be asked."""

from pathlib import Path

import pytest

from pipeline.cards.load import load_deck
from pipeline.rules.mulligans import with_named_mulligan
from pipeline.rules.question import load_question
from pipeline.rules.ruleset import SEATS, load_ruleset
from tests.engines.case import Case, ask

EXAMPLES = Path(__file__).parents[2] / "docs/examples"


@pytest.fixture(scope="module")
def recipes():
    return load_deck(EXAMPLES / "recipes.yaml")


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
        (
            ["Think Twice"],
            {"Island": 5},
            'card("Think Twice") and (mode() or True)',
            "drawn() == 2 and in_exile() == 1",
        ),
        ([], ["Gemstone Mine"], "using", 'can_cast("G") and in_play("Gemstone Mine")'),
        ([], ["Basalt Monolith"], "using and used() < 3", 'used() == 3 and can_cast("3") and not can_cast("4")'),
        ([], ["Ancient Ziggurat", "Island"], "using", 'can_cast("Lotus Cobra") and not can_cast("1G")'),
        (["Island"], ["Lotus Cobra"], "True", 'can_cast("UG")'),
        (["Think Twice"], ["Island", "Goblin Electromancer"], 'card("Think Twice")', "drawn() == 1"),
    ],
)
def test_a_magic_recipe(recipes, hand, played, play, then):
    start = {"turn": 3, "hand": hand, "played": played}
    assert ask(recipes, "magic", then, 3, play=[play], start=start).exact() == pytest.approx([1])


def test_the_recipes_that_take_turns(recipes):
    start = {"turn": 1, "played": ["Gemstone Mine", "Honden of Seeing Winds"]}
    case = ask(recipes, "magic", 'gone("Gemstone Mine") and drawn() == 4', 3, play=["using"], start=start)
    assert case.exact() == pytest.approx([0, 0, 1])


@pytest.mark.parametrize(
    ("hand", "then"),
    [
        (["Professor's Research", "blank"], "in_hand() == 7 and gone() == 2"),
        (["Ultra Ball", "blank", "blank"], 'in_hand("basic") == 1 and gone() == 3'),
    ],
)
def test_a_pokemon_recipe(hand, then):
    trainers = load_deck(EXAMPLES / "trainers.yaml")
    start, play = {"turn": 3, "hand": hand, "prizes": 0}, [f'card("{hand[0]}")']
    assert ask(trainers, "pokemon", then, 3, play=play, start=start).exact() == pytest.approx([1])


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize(
    ("deck", "ruleset", "question"),
    [
        ("simic_ramp", "magic_commander", "cast_commander"),
        ("three_pots", "yugioh", "open_the_combo"),
        ("lantern_knights", "yugioh", "starter_and_extender"),
        ("draw_supporters", "pokemon", "attacker_with_energy"),
        ("stonescar_power", "eternal", "power_and_influence"),
        ("lands_and_spells", "magic", "lands_seen"),
        ("spiteful_druid", "hearthstone", "outs_on_turn_5"),
        ("ramp_to_titan", "hearthstone", "titan_by_7"),
        ("seers", "gods_unchained", "oracle_by_4"),
    ],
)
def test_a_shipped_example_fits_its_game(deck, ruleset, question, seat):
    case = Case(load_deck(deck), load_ruleset(ruleset), with_named_mulligan(load_question(question)), seat)
    assert case.scenario().size == case.ruleset.deck_size
