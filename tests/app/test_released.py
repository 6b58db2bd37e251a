"""The link and the preset that the release of commit 46c9483 stored open whole, with the odds that it showed."""

import shutil

import pytest

from tests.app.serving import serving
from tests.app.using import click, figures, value
from tests.released.uses_46c9483 import FILES

pytestmark = pytest.mark.slow


def test_the_link_opens(open_app):
    page = open_app(path="/#" + (FILES / "link.txt").read_text().strip().partition("#")[2])
    assert (figures(page), value(page, "Copies of Titan")) == (["31.37%"], "3")


def test_the_preset_opens(open_app, tmp_path):
    shutil.copytree(FILES / "presets", tmp_path / "presets")
    with serving(tmp_path) as address:
        page = open_app(address=address)
        click(page, "Presets")
        click(page, "Titan on the draw")
        assert (figures(page), value(page, "Copies of Titan")) == (["38.05%"], "3")
