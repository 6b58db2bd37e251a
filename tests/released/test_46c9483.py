"""What the release of commit 46c9483 stored opens whole, and gives the answers that it gave."""

import json

import pytest

from tests.released import uses_46c9483 as uses
from tests.released.test_promises import broken

ANSWERS = json.loads((uses.FILES / "answers.json").read_text())


@pytest.mark.slow
@pytest.mark.parametrize("name", uses.USES)
def test_a_stored_file_gives_what_it_gave(name):
    assert list(broken(ANSWERS[name], uses.answer(name))) == []
