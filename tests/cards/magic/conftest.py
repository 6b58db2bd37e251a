import json
from functools import partial

import pytest

from pipeline.cards.load import load_deck
from tests.cards.magic.table import COMMON, Table


@pytest.fixture(scope="module")
def data(request, tmp_path_factory):
    """Card data that holds the common cards and the test module's CARDS."""
    path = tmp_path_factory.mktemp("magic") / "cards.json"
    path.write_text(json.dumps([*COMMON, *request.module.CARDS]))
    return path


@pytest.fixture
def table(data):
    return partial(Table, data)


@pytest.fixture
def deck(data):
    return lambda text: load_deck(text + "\n", game="magic", cards=data)
