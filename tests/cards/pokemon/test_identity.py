"""A deck file that copies a card's reading shares its scenario id only where the two play alike."""

import json

import pytest

from pipeline.answers.prepare import prepare
from pipeline.cards.effect_keys import keys_of
from pipeline.cards.load import load_deck
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset
from tests.cards.pokemon.table import as_sample, pokemon, read, trainer, write_data

WASTER = pokemon("Waster", attack="Discard a card from your hand.")
GAMBLE = trainer("Gamble", "Flip a coin. If heads, draw 2 cards.")
NOTEBOOK = trainer("Notebook", "Draw 2 cards.")


@pytest.mark.parametrize(("card", "is_shared"), [(WASTER, False), (GAMBLE, False), (NOTEBOOK, True)])
def test_a_copied_reading(card, is_shared, tmp_path):
    data = write_data(tmp_path / "cards.json", [card], as_sample)

    def scenario_id(keys):
        cards = [{"name": "Cub", "count": 56}, {"name": card["name"], "count": 4, **keys}]
        (path := tmp_path / f"{len(keys)}.yaml").write_text(json.dumps({"cards": cards}))
        deck = load_deck(path, game="pokemon", cards=data)
        question = Question(goal="in_hand() >= 9", turns=1, play=["true"])
        return prepare(deck, load_ruleset("pokemon"), question, "first").id

    assert (scenario_id({}) == scenario_id(keys_of(read(card).effects))) == is_shared
