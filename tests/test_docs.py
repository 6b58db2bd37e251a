"""The manual's commands, Python sessions and rules really work, and print what it says."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import pipeline

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def check_session(session, deckodds):
    for step in re.split(r"^\$ ", session.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        program, *words = shlex.split(command, comments=True)
        assert program == "deckodds"
        code, out, err = deckodds(*words)
        assert code == (2 if shown and shown[0].startswith("deckodds: ") else 0), f"{command}\n{err}"
        printed = [line.strip() for line in (out + err).splitlines()]
        for line in shown:
            # Three dots stand for what is left out, or differs from run to run.
            pattern = ".*".join(map(re.escape, line.strip().split("...")))
            assert any(re.fullmatch(pattern, each) for each in [*printed, ""]), f"{command}\n{line}\n{out}{err}"


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if {"console", "pycon"} & {block[0] for block in blocks(page)}],
    ids=lambda page: page.name,
)
def test_examples(page, deckodds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, title, body in blocks(page):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif language == "console":
            check_session(body, deckodds)
        elif language == "pycon":
            session, told = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0), []
            assert not doctest.DocTestRunner().run(session, out=told.append, clear_globs=False).failed, "".join(told)
            names = session.globs


def test_the_example_rules_give_the_odds_beside_them():
    page = ROOT / "docs/questions.md"
    [deck] = [body for _, title, body in blocks(page) if title == "zoo.yaml"]
    rows = re.findall(
        r"^\|.+?\| `(.+?)` \| (?:`(.+?)` )?\| ([\d.]+%) \|$", page.read_text(encoding="utf-8"), re.MULTILINE
    )
    assert len(rows) > 5
    for goal, mulligan, odds in rows:
        assert (
            f"{pipeline.ask(deck, 'hearthstone', goal=goal, mulligan=mulligan or None, turns=3).probability:.2%}"
            == odds
        )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)$", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
