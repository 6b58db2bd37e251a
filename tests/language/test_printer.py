"""What is printed parses back to the same nodes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.language.names import quote
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.language.printer import number_text, rule_text, steps_text
from pipeline.language.step_parser import parse_steps
from pipeline.language.steps import VERBS
from tests.language.generate import RULES, steps_of


def tree(text):
    return parse(Written(text, "rule"))


@settings(max_examples=200)
@given(RULES)
def test_a_printed_rule_reads_as_the_same(rule):
    assert tree(rule_text(rule)) == tree(number_text(rule)) == rule


@pytest.mark.parametrize("verb", VERBS)
@settings(max_examples=8)
@given(data=st.data())
def test_a_printed_step_reads_as_the_same(verb, data):
    steps = (data.draw(steps_of(VERBS[verb])),)
    assert parse_steps(Written(steps_text(steps), "does")) == steps


def test_it_is_printed_plainly():
    assert rule_text(tree("((has( 'A' )))and(not(count('B')-1>=2*turn)or true)")) == (
        'has("A") and (not count("B") - 1 >= 2 * turn or True)'
    )
    name = 'Kongming, "Sleeping Dragon" \\'
    assert tree(f"has({quote(name)})").parts[0].value == name


def test_defaults_are_left_out():
    steps = parse_steps(Written('look(3,1,"land",to="hand",rest="gone",may=false); add("G",times=1)', "does"))
    assert steps_text(steps) == 'look(3, only="land", rest="graveyard"); add("G")'
