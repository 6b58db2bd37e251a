"""The manual's commands, Python sessions and rules really work, and print what it says."""

import argparse
import ast
import doctest
import os
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest
import yaml

import pipeline

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
DOWNLOAD = "$ deckodds cards update magic   # once\n"
FOR_OTHER_MACHINES = re.compile(r"^(from dask_\w+.* import|distributed:|apiVersion:)", re.MULTILINE)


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


def check_script(script, deckodds):
    """These take long, never end or need a network. So a sweep is planned, and other commands are parsed."""
    for words in filter(None, (shlex.split(line, comments=True) for line in script.replace("\\\n", "").splitlines())):
        if words[0] == "make":
            assert re.search(f"^{words[1]}:", (ROOT / "Makefile").read_text(), re.MULTILINE), words
        elif words[:2] == ["deckodds", "sweep"]:
            code, _, err = deckodds(*words[1:], "--dry-run")
            assert code == 0, f"{words}\n{err}"
        elif words[0] == "deckodds":
            parser = argparse.ArgumentParser(allow_abbrev=False)
            import_module(f"pipeline.cli.{words[1]}").add_arguments(parser)
            parser.parse_intermixed_args(words[2:])


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=name_of)
def test_examples(page, deckodds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, title, body in blocks(page):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif language == "console" and DOWNLOAD in body:
            continue
        elif language == "console":
            check_session(body, deckodds)
        elif language == "sh":
            check_script(body, deckodds)
        elif language == "pycon":
            session, told = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0), []
            assert not doctest.DocTestRunner().run(session, out=told.append, clear_globs=False).failed, "".join(told)
            names = session.globs


@pytest.mark.slow
@pytest.mark.skipif(not os.environ.get("DECKODDS_BENCH_CARDS"), reason="DECKODDS_BENCH_CARDS names no real card data")
def test_the_readmes_real_deck_gets_the_check_that_it_shows(deckodds, tmp_path, monkeypatch):
    cards = Path(os.environ["DECKODDS_BENCH_CARDS"]).resolve()
    monkeypatch.chdir(tmp_path)
    (_, title, listed), (_, _, session), *_ = blocks(ROOT / "README.md")
    Path(title).write_text(listed, encoding="utf-8")
    check_session(session.replace(DOWNLOAD, "").replace(title, f"{title} --cards {shlex.quote(str(cards))}"), deckodds)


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


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_example_is_left_untried(page):
    shipped = [path.read_text(encoding="utf-8") for path in (ROOT / "conf").rglob("*.yaml")]
    for language, title, body in blocks(page):
        if title:
            others = [other for other in blocks(page) if other[1] != title]
            assert any(Path(title).stem in other[2] or Path(title).parts[0] in other[2] for other in others), title
        elif FOR_OTHER_MACHINES.search(body) and language in ("python", "yaml"):
            check_for_other_machines(language, body)
        elif language == "yaml":
            assert any(all(line in file for line in body.splitlines()) for file in shipped), body
        else:
            assert language in ("console", "pycon", "sh"), body


def check_for_other_machines(language, body):
    if language == "yaml":
        assert isinstance(yaml.safe_load(body), dict)
        return
    for node in ast.walk(ast.parse(body)):
        if isinstance(node, ast.ImportFrom) and node.module == "deckodds":
            assert {each.name for each in node.names} <= set(pipeline.__all__)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)$", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
