"""The rule builder. The figures are those of the manual's examples."""

import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.language.names import quote
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.language.words import WORDS
from pipeline.service.odds import odds
from pipeline.service.page.blocks import read_rule
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE, ZOO, choose, click, figures, percents, unfold, value, write

pytestmark = pytest.mark.slow

FIRST = {"deck": OF_ZOO, "question": OGRE, "tab": "odds", "how": {"seat": "first"}}


def test_nested_groups_are_built_with_no_syntax(open_app):
    page = open_app(**FIRST)
    goal = page.get_by_role("group", name="Goal")
    assert figures(page) == ["36.55%"]
    click(page, "+ Group", goal)
    inner = goal.locator(".nested")
    choose(page, "Condition", "The turn is", inner)
    click(page, "+ Condition", inner)
    choose(page, "Condition", "My seat is", inner)
    choose(page, "Which seat", "second", inner)
    choose(page, "Group", "None of these", inner)
    assert value(page, "Goal as text") == 'has("Ogre") and not (turn >= 1 or player == 2)'
    assert 'you have an "Ogre" card and the turn is less than 1 and your seat is not 2.' in goal.inner_text()
    assert figures(page) == ["19.31%"]  # 1 - 27 * 26 / (30 * 29)

    click(page, "Remove group")
    choose(page, "Mulligan", "Mulligan by my rule")
    assert (value(page, "Mulligan rule as text"), figures(page)) == ('not card("Ogre")', ["50.11%"])


def test_the_text_fills_the_builder_and_a_mistake_is_marked_where_it_is(open_app):
    page = open_app(**FIRST)
    write(page, "Goal as text", 'turn == 3 and 2 <= count("minion") <= 4')
    assert figures(page) == ["82.45%"]
    write(page, "Up to", 3)
    assert value(page, "Goal as text") == 'turn == 3 and 2 <= count("minion") <= 3'
    for text, word in {'has("Imp") and has("Rapter")': '"Rapter"', 'has("Imp") & turn': "&"}.items():
        write(page, "Goal as text", text)
        assert (page.inner_text(".wrong mark"), figures(page)) == (word, [])
        assert page.get_by_label("Goal as text").get_attribute("aria-invalid") == "true"


def test_seats_the_coin_trials_and_first_hits(open_app):
    page = open_app(deck=OF_ZOO, question=OGRE, tab="odds")
    page.get_by_label("stops a turn earlier").check()
    unfold(page, "Trials and engine")
    choose(page, "Engine", "Simulated")
    write(page, "Trials", 5000)
    expected = odds(ZOO, "hearthstone", **OGRE, coin=True, engine="simulate", trials=5000)
    assert figures(page) == percents(expected)
    second = expected.results[1].turns[-1]
    assert f"by turn 2, simulated: {100 * second.low:.2f} to {100 * second.high:.2f}" in page.inner_text(".headline")
    assert page.locator(".tables td").all_text_contents() == [c for t in expected.tables() for r in t.rows for c in r]
    assert page.locator(".assumed li").all_text_contents() == list(expected.assumptions)
    page.locator("figure rect").nth(6).wait_for()
    assert page.locator("figure rect").count() == 4 + 3


def test_a_condition_a_measure_and_a_start(open_app):
    page = open_app(**FIRST)
    unfold(page, "Only some games")
    click(page, "+ Condition")
    choose(page, "Cards", "Imp")
    assert figures(page) == percents(odds(ZOO, "hearthstone", **OGRE, given='has("Imp")', seat="first"))
    click(page, "Remove condition")
    choose(page, "Kind of question", "How many")
    choose(page, "Cards", "Imp", page.get_by_role("group", name="Measure"))
    assert (value(page, "Measure as text"), figures(page)) == ('count("Imp")', ["1.200"])
    unfold(page, "Start mid-game")
    page.get_by_label("The game is under way").check()
    write(page, "Turn now", 2)
    choose(page, "Add to hand", "Imp")
    choose(page, "Add to graveyard", "blank")
    assert figures(page) == [f"{1 + 5 / 28:.3f}"]
    choose(page, "Add to in play", "Imp")
    choose(page, "Condition", "How many I drew")
    choose(page, "Comparison", "(the number)")
    assert (value(page, "Measure as text"), figures(page)) == ('drawn("Imp")', [f"{4 / 27:.3f}"])


def test_a_start_gives_the_life_that_a_rule_reads(open_app):
    deck = {"text": "size: 60\ncards: [{name: Forest, count: 20, provides: G, tags: [land]}]", "ruleset": "magic"}
    question = {"goal": "turn >= 1", "turns": 2, "play": ["True"], "start": {"turn": 1}}
    page = open_app(deck=deck, question=question, tab="odds", how={"seat": "first", "trials": 100})
    choose(page, "Condition", "My life is", page.get_by_role("group", name="Goal"))
    choose(page, "Comparison", "at most")
    assert (value(page, "Goal as text"), figures(page)) == ("life <= 1", ["0%"])
    write(page, "Life", 1)
    assert figures(page) == ["100%"]


@pytest.mark.parametrize(
    ("deck", "first", "second"), [(OF_ZOO, "Ogre", "Imp"), (OF_MAGIC, "Angel", "Sphinx")], ids=["replace", "redraw"]
)
def test_every_template_and_way_to_mulligan_has_an_answer(open_app, deck, first, second):
    goal = f'has("{first}") and has("{second}")'
    page = open_app(deck=deck, question={"goal": goal, "effort": 0.05}, tab="odds", how={"seat": "first"})
    for picker, skipped in (("Mulligan", 0), ("Template", 1)):
        names = page.get_by_label(picker, exact=True).locator("option").all_text_contents()[skipped:]
        assert len(names) >= 4
        for name in names:
            choose(page, picker, name)
            assert len(figures(page)) == 1, name
            if picker == "Template":
                click(page, "Undo")


def _joined(parts, *joints):
    members = st.lists(parts.map("({})".format) | parts, min_size=2, max_size=3)
    return st.builds(str.join, st.sampled_from([f" {joint} " for joint in joints]), members)


def _logic(parts):
    return _joined(parts, "and", "or") | parts.map("not {}".format) | parts.map("not ({})".format)


def _compared(terms):
    signs = st.sampled_from(["<", "<=", "==", "!=", ">=", ">"])
    between = st.builds("{} <= {} <= {}".format, NUMBERS, terms, NUMBERS)
    return st.builds("{} {} {}".format, terms, signs, NUMBERS | terms) | between


FUNCTIONS = [name for name, word in WORDS.items() if word.argument and not word.about]
BARE = [name for name, word in WORDS.items() if not word.argument]
NUMBERS = st.integers(-2, 12).map(str)
NAMES = (st.sampled_from(["Imp", 'a "b" \\', "x or y", ""]) | st.text(max_size=4)).filter(str.isprintable).map(quote)
SELECTORS = st.recursive(NAMES | _compared(st.just("cost")), _logic, max_leaves=4)
CALLS = st.builds(
    "{}({})".format, st.sampled_from(FUNCTIONS), st.lists(SELECTORS, min_size=1, max_size=2).map(", ".join)
)
CALLS |= st.builds("{}({})".format, st.sampled_from(FUNCTIONS), SELECTORS)
TERMS = CALLS | st.sampled_from([*BARE, "True", "False", "played()", "mode()", "3", 'total("play", power)'])
SUMS = _joined(TERMS, "+", "-", "*")
RULES = st.recursive(
    TERMS | _compared(TERMS | SUMS), lambda r: _logic(r) | _compared(r.map("({})".format)), max_leaves=6
)

THROUGH_THE_BUILDER = """async (block) => {
    const modules = ["builder", "blocks"].map((name) => import(`/static/question/${name}.js`));
    const [{ rootOf }, { textOf }] = await Promise.all(modules);
    return textOf(rootOf(JSON.parse(block)));
}"""


def test_any_rule_survives_text_to_builder_to_text(open_app):
    page = open_app()

    @settings(max_examples=150)
    @given(RULES)
    def survives(text):
        again = page.evaluate(THROUGH_THE_BUILDER, json.dumps(asdict(read_rule(text).block)))
        assert parse(Written(again, "")).canonical() == parse(Written(text, "")).canonical()

    survives()
