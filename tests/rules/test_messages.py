"""A bad rule is refused with a message that points at the place and says what to do."""

import builtins
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.errors import InputError, suggest
from tests.engines.case import ask, card, deck

CARDS = deck(
    card("Imp", 4, "minion", 1), card("Ogre", 4, "minion basic", 6), card("Sigil", 9, "power", None, "1F"), size=40
)

# A § stands before the character at fault.
FAULTS = [
    ("§", "found the end"),
    ('has("Imp"§', "a closing )"),
    ('has("Imp")§)', "the end of the rule"),
    ('has("Imp") §has("Ogre")', "expected and, or"),
    ('has("Imp") and §or has("Ogre")', "expected a number"),
    ('has §"Imp"', "( after has"),
    ("has(§)", "expected a number, a quoted name"),
    ('has(§"Imp)', "never closed"),
    ('count("Imp") §= 2', "Write =="),
    ('has("Imp") §&& has("Ogre")', "Write and"),
    ('has("Imp") §|| has("Ogre")', "Write or"),
    ('§!has("Imp")', "Write not"),
    ('count("Imp") §/ 2 > 1', "cannot divide"),
    ('count("Imp") > §1.5', "whole number"),
    ('count("Imp") *§* 2', "expected a number"),
    ('§cuont("Imp") > 1', 'Did you mean "count"?'),
    ("has(§Imp)", "go in quotes"),
    ('has(§"Orge")', 'Did you mean "Ogre"?'),
    ('has(§"Imp" and "Ogre")', 'has("Imp") and has("Ogre")'),
    ('has("Imp", §"Ogre")', "has_each"),
    ('has("Imp") and §"Ogre"', 'has("Ogre")'),
    ("§cost <= 2", "has(cost <= 2)"),
    ("has(§turn)", "expected a selector"),
    ("has(cost <= §turn)", "numbers only"),
    ('has(§"Imp" >= 2)', 'count("A") >= 2'),
    ('§count("Imp") * count("Ogre") > 1', "cannot be multiplied"),
    ('(§count("Imp") or count("Ogre")) >= 2', 'count("A" or "B")'),
    ("can_pay(§2)", "in quotes"),
    ("can_pay(§2F)", "in quotes"),
    ('can_pay(§"F2F2")', "is not a cost"),
    ('can_pay(§"1Q")', "no colour"),
    ('can_pay(§"Orge")', 'Did you mean "Ogre"?'),
    ('can_pay(§"Sigil")', 'no cost on "Sigil"'),
    ('§kept("Imp")', "belongs in the mulligan rule"),
    ('§prized("Imp")', "needs a ruleset with prizes"),
    ('has("Imp") and ' * 20 + 'has(§"Orge")' + ' and has("Imp")' * 20, "Ogre"),
    ('has("Imp")\n\tand has(§"Orge")', "Ogre"),
]


@pytest.mark.parametrize(("marked", "advice"), FAULTS, ids=[marked[:40] for marked, _ in FAULTS])
def test_the_message_points_at_the_fault(marked, advice):
    before, after = marked.split("§")
    with pytest.raises(InputError) as refusal:
        ask(CARDS, "eternal", before + after).scenario()
    sentence, excerpt, pointer = str(refusal.value).split("\n")
    assert sentence.startswith(f"goal, character {len(before) + 1}: ")
    assert advice in sentence
    assert excerpt[pointer.index("^") :].startswith(after[:20])
    assert len(excerpt) <= 120


@pytest.mark.parametrize(
    ("game", "keys", "message"),
    [
        ("magic", {"mulligan": 'card("Imp")'}, "mulligan, character 1: card needs a current card"),
        ("magic", {"mulligan": 'kept("Imp")'}, "mulligan, character 1: kept belongs"),
        ("magic", {"mulligan": "True", "bottom": ["True", 'card("Orge")']}, "bottom rule 2, character 6"),
        ("magic", {"mulligan": "True", "bottom": ['kept("Imp")']}, "bottom rule 1, character 1: kept belongs"),
        ("magic", {"goal": 'can_cast("1")'}, "can_cast needs play under magic"),
        ("hearthstone", {"given": 'card("Imp")'}, "given, character 1: card needs a current card"),
        ("hearthstone", {"goal": 'can_pay("1")'}, "can_pay needs a ruleset with a payment"),
        ("eternal", {"mulligan": 'can_cast("1")'}, "mulligan, character 1: can_cast belongs in a goal"),
        ("eternal", {"given": 'can_cast("1")'}, "given, character 1: can_cast belongs in a goal"),
    ],
)
def test_a_word_out_of_its_place_is_refused(game, keys, message):
    with pytest.raises(InputError, match=message):
        ask(CARDS, game, 'has("Imp")').but(**keys).scenario()


@pytest.mark.parametrize(
    "rule",
    [
        "open({path!r}, 'w')",
        "__import__('pathlib').Path({path!r}).touch()",
        "has('Imp') and (lambda: open({path!r}, 'w'))()",
        "has(f\"{{open({path!r}, 'w')}}\")",
        "[open({path!r}, 'w') for _ in 'x']",
        "has('Imp').__class__",
    ],
)
def test_python_is_refused_and_not_run(rule, tmp_path):
    with pytest.raises(InputError, match="goal, character"):
        ask(CARDS, "hearthstone", rule.format(path=str(tmp_path / "made"))).scenario()
    assert not list(tmp_path.iterdir())


def test_a_good_rule_is_not_handed_to_python_either(monkeypatch):
    case = ask(CARDS, "hearthstone", 'has("Imp") and 2 * count(cost > 3) < 7', mulligan='card("Ogre")')
    case.but(goal="True").dealer().deal(1)  # imports do execute code
    with monkeypatch.context() as patch:
        for name in ("eval", "exec", "compile"):
            patch.delattr(builtins, name)
        odds, counts = case.exact(), case.dealer().deal(1000)
    assert 0 < odds[-1] < 1
    assert 0 < counts.hits[-1] < 1000


PIECES = 'has( count( card( has_each( can_pay( ( ) ) ) "Imp" "minion" "1F" cost turn 2 0 True and or not < == + - * ,'


@pytest.mark.slow
@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=9).map(" ".join) | st.text("\"'“”\\\0\n٣²é_x1 (", max_size=9))
def test_any_text_gives_odds_or_a_refusal(text):
    for goal in (text, f"has({text})", f"count(cost < {text}) > 1"):
        with suppress(InputError):
            assert 0 <= ask(CARDS, "eternal_calculator", goal, turns=0).exact()[0] <= 1


def test_a_word_of_a_name_suggests_the_name():
    assert suggest("mine", ["Urza's Mine", "Mind", "Miner"]) == 'Did you mean "Urza\'s Mine"?'
