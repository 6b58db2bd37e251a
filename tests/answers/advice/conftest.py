import json

import pytest

import deckodds


@pytest.fixture(scope="session")
def deck_of(tmp_path_factory):
    def load(ruleset, cards, **keys):
        (path := tmp_path_factory.mktemp("deck") / "deck.yaml").write_text(json.dumps({"cards": cards, **keys}))
        return deckodds.load_deck(path, ruleset)

    return load
