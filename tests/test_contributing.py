"""The pages for contributors name only files that exist, and their example of a new card works."""

import re
import subprocess
import sys

import pytest

from tests.test_docs import ROOT, blocks

CONTRIBUTING, ARCHITECTURE = ROOT / "CONTRIBUTING.md", ROOT / "docs/architecture.md"
PATH = re.compile(r"(?<=[` ])(?:\w+/)*\w+(?:/|\.(?:py|md|yaml))(?=[` \n])")


def named_paths(page, package):
    """Yield each path that a page names. Those in a table headed "in `folder/`" are in that folder."""
    for paragraph in page.read_text(encoding="utf-8").split("\n\n"):
        folder = ""
        if heading := re.match(r"\| in `(.+?)` \|", paragraph):
            folder, paragraph = heading[1], paragraph[heading.end() :]
        for path in PATH.findall(paragraph):
            yield ROOT / path if path.startswith(("tests/", "pipeline/")) else package / folder / path


@pytest.mark.parametrize(("page", "package"), [(CONTRIBUTING, ""), (ARCHITECTURE, "pipeline")], ids=["how", "what"])
def test_every_named_path_exists(page, package):
    paths = set(named_paths(page, ROOT / package))
    assert len(paths) > 20
    assert not [path for path in paths if not path.exists()]


@pytest.mark.slow
def test_the_example_pattern_passes_the_example_test(tmp_path):
    """It runs in a process of its own, since a pattern cannot be taken out of its registry."""
    code = [body for language, _, body in blocks(CONTRIBUTING) if language == "python"]
    (example := tmp_path / "test_example.py").write_text("\n".join(code), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-p", "tests.cards.magic.conftest", example]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
