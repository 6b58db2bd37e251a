"""Steps that cannot be read are refused with a message that points at the place."""

import pytest

from pipeline.errors import InputError
from pipeline.language.nodes import Written
from pipeline.language.step_parser import parse_steps
from pipeline.language.steps import MOST_STEPS, VERBS

# A § stands before the character at fault.
FAULTS = [
    ("§drow(1)", 'Did you mean "draw"?'),
    ('§"draw"', "expected a step"),
    ("draw §1", "( after draw"),
    ("draw(1) §draw(1)", "expected ; and another step"),
    ("draw(1); §; draw(1)", "expected a step"),
    ("draw(1§", "a closing )"),
    ("§draw()", "like draw(2)"),
    ("draw(§1001)", "limit of 1,000"),
    ("draw(§all)", "not a rule word"),
    ("mill(1, §2)", "no such argument"),
    ('search(1, "land", §"play")', "naming what follows"),
    ('search(1, to=§"board")', '"play tapped"'),
    ('search(1, §too="play")', 'Did you mean "to"?'),
    ('search(1, to="play", §to="top")', "given twice"),
    ('search(1, to="play", §"land")', "no such argument"),
    ('§search(1, from="deck", to="deck")', "from the deck to the deck"),
    ('§discard(1, to="hand")', "from the hand to the hand"),
    ('§look(3, to="top", rest="deck")', "shuffle away"),
    ("look(3, take=§turn)", "take cannot be a rule"),
    ("add(§2)", 'like add("BBB")'),
    ("draw(1, may=§turn)", "may is true or false"),
    ("draw(1, §other=true)", 'no argument "other"'),
    ("§discard(1, untapped=true)", 'Add from="play"'),
    ('§move_itself(to="play tapped")', "from the play to the play"),
    ("draw(1); " * MOST_STEPS + "§draw(1)", "limit of 50 steps"),
]


@pytest.mark.parametrize(("marked", "advice"), FAULTS, ids=[marked[:40] for marked, _ in FAULTS])
def test_the_message_points_at_the_fault(marked, advice):
    before, after = marked.split("§")
    with pytest.raises(InputError) as refusal:
        parse_steps(Written(before + after, "does"))
    assert refusal.value.headline.startswith(f"does, character {len(before) + 1}: ")
    assert advice in refusal.value.headline


@pytest.mark.parametrize("verb", VERBS)
def test_the_example_that_a_message_gives_can_be_read(verb):
    assert [step.verb for step in parse_steps(Written(VERBS[verb].example, "does"))] == [verb]
