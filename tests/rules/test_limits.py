"""What is within the stated limits works in both engines. What is past them is refused, and cheaply."""

import tracemalloc
from itertools import count

import pytest

from pipeline.engines.exact import QUICK_STATES, OutOfReach, solve
from pipeline.errors import InputError
from pipeline.language.parser import MOST_CHARACTERS, MOST_NESTING
from tests.engines.agreement import assert_simulates
from tests.engines.case import ask, card, deck, ruleset

pytestmark = pytest.mark.slow

SMALL = deck(card("A", 4, "x", 1), card("B", 4, "y", 2), size=40)
SINGLES = deck(*(card(f"c{n}", 1, "xy"[n % 2]) for n in range(1000)))


def repeated(part, joint, length=10_000):
    """As many parts as fit, each with its number in place of #, padded to the very length."""
    text, numbers = part.replace("#", "0"), count(1)
    while len(longer := text + joint + part.replace("#", str(next(numbers)))) <= length:
        text = longer
    return text.ljust(length)


def nested(wrapper, core, depth):
    for _ in range(depth):
        core = wrapper.replace("@", core)
    return core


# Every level of precedence between each pair of parentheses.
DEEPEST = 'has("B") and turn < 0 or True and not not 1 + -1 * (@) < 1'

WAYS_TO_HOLD_AN_A = {
    "or": repeated('count("A") > #', " or "),
    "and": repeated('count("A") != -#', " and "),
    "sum": repeated('count("A")', "+"),
    "product": 'count("A")' + repeated("*1", "", 9990),
    "chain": 'count("A") > ' + repeated("-#", ">", 9987),
    "nots": "not " * 2498 + 'has("A")',
    "signs": "-" * 9992 + 'has("A")',
    "selector": "has(" + repeated('"A"', "or", 9995) + ")",
    "has_each": repeated('has_each("A", "x", "B", "y", not "A", not "B", cost < #, cost > #)', " or ", 9988)
    + ' or has("A")',
    "parentheses": nested("(@)", 'has("A")', 50),
    "nested conditions": nested(DEEPEST, 'has("A")', 50),
    "nested to the limit": nested(DEEPEST, 'has("A")', MOST_NESTING - 1),
    "nested selectors": "has(" + nested('"A" or "x" and not not (@)', '"A"', MOST_NESTING - 1) + ")",
    "nested numbers": "has(cost == " + nested("2 + -1 * (@)", "1", MOST_NESTING - 1) + ")",
}


@pytest.mark.parametrize("shape", WAYS_TO_HOLD_AN_A)
def test_a_long_or_deep_rule_means_the_same_as_a_short_one(shape):
    short = ask(SMALL, "hearthstone", 'has("A")', 3, mulligan='not has("A")')
    rule = WAYS_TO_HOLD_AN_A[shape]
    case = short.but(goal=rule, mulligan=f"not ({rule})" if len(rule) == 10_000 else 'not has("A")')
    assert case.exact() == pytest.approx(short.exact(), abs=1e-12)
    assert_simulates(case, short.exact(), trials=10_000)


@pytest.mark.parametrize(
    ("game", "mulligan"), [("gods_unchained", 'card("y")'), ("hearthstone", "best"), ("magic", 'not has("x")')]
)
def test_a_thousand_names_for_two_hundred_turns(game, mulligan):
    case = ask(SINGLES, game, 'has("c7") and has("c8")', 200, mulligan=mulligan)
    odds = case.exact()
    assert len(odds) == 201
    assert 0.03 < odds[-1] < 0.06
    assert_simulates(case, odds[-3:], trials=20_000)


def test_a_long_goal_with_a_clause_for_each_of_two_hundred_turns():
    goal = " or ".join(f'turn == {turn} and count("A") > 1' for turn in range(201))
    case = ask(deck(card("A", 9), size=1000), "yugioh", goal.ljust(10_000), 200)
    odds = case.but(goal='count("A") > 1').exact()
    assert case.exact() == pytest.approx(odds, abs=1e-12)
    assert_simulates(case, odds[-3:], trials=20_000)


def test_turns_that_a_goal_cannot_tell_apart_are_compiled_once():
    case = ask(SINGLES, "yugioh", "turn > 3 and (" + repeated('has("c#")', " or ", 9985) + ")", 200)
    assert len({id(goal) for goal in case.scenario().query.goals[1:]}) == 2
    assert case.dealer().deal(100).hits[3:] == (0, *[100] * 197)


PAST_A_LIMIT = {
    "characters": (SMALL, repeated('has("A")', " or ", MOST_CHARACTERS + 1)),
    "megabytes": (SMALL, "(" * 5_000_000),
    "nesting": (SMALL, nested("(@)", 'has("A")', MOST_NESTING)),
    "open parentheses": (SMALL, "(" * 10_000),
    "open calls": (SMALL, "not has(" * 1000),
    "digits": (SMALL, "turn < " + "9" * 9000),
    "product": (SMALL, 'count("A")' + "*999999999" * 900),
    "nested product": (SMALL, nested("999 * (@)", "turn", 50)),
    "sum": (SMALL, '999999999 * count("A") > count("B")'),
    "roles": (SMALL, "has_each(" + ", ".join(['"A"'] * 9) + ")"),
    "terms by turn": (SINGLES, repeated('count(not "c#") > turn', " and ", 2200)),
    "terms by card": (SINGLES, repeated('(card(not "c#") or has("x"))', " and ", 4000)),
    "cards": (deck(card("A"), size=1001), 'has("A")'),
    "a billion cards": (deck(card("A"), size=10**9), 'has("A")'),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_it_is_refused_past_a_limit(name):
    cards, goal = PAST_A_LIMIT[name]
    with pytest.raises(InputError, match="limit") as refusal:
        ask(cards, "hearthstone", goal, 200).scenario()
    assert len(str(refusal.value)) < 400


def test_the_limit_on_terms_is_for_all_the_rules_together(monkeypatch):
    monkeypatch.setattr("pipeline.rules.builder.MOST_TERMS", 2000)
    with pytest.raises(InputError, match=r"bottom rule 4, .* limit"):
        ask(SINGLES, "magic", 'has("c1")', mulligan="True", bottom=['card("x")'] * 20).scenario()


def test_a_re_deal_that_would_all_but_never_end_is_refused():
    rules = ruleset(2, redeal_until='has("c1") and has("c2")')
    with pytest.raises(InputError, match="limit"):
        ask(SINGLES, rules, 'has("x")').scenario()


@pytest.mark.parametrize(
    ("game", "mulligan", "names"),
    [
        ("yugioh", None, 40),
        ("gods_unchained", "best", 30),
        ("lorcana", "best", 25),
        ("magic", "best", 30),
        ("hearthstone", 'card("x")', 200),
    ],
)
def test_too_many_states_are_refused_before_they_are_made(game, mulligan, names):
    goal = " + ".join(f'has("c{n}")' for n in range(names)) + " >= 3"
    scenario = ask(SINGLES, game, goal, 10, mulligan=mulligan).scenario()
    states = QUICK_STATES // 4
    tracemalloc.start()
    try:
        with pytest.raises(OutOfReach, match=r"limit of 625,000 states\. To shrink it"):
            solve(scenario, states)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 200 * states


def test_too_many_commanders_are_refused():
    cards = deck(card("A", 40), commanders=[card(name, 1000, cost=0) for name in "BC"])
    with pytest.raises(InputError, match="commanders are past the limit of 1,000"):
        ask(cards, "magic_commander", "played() > 0", play=["True"]).scenario()
