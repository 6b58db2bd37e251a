import pytest
from pydantic import Field

from pipeline.errors import InputError
from pipeline.files.forms import Form


class Part(Form):
    name: str
    count: int = Field(default=0, ge=0)


class Whole(Form):
    turns: int
    parts: tuple[Part, ...] = ()


def test_a_file_is_read_into_its_types(tmp_path):
    (tmp_path / "file").write_text("turns: 3\nparts: [{name: No, count: 2}]")
    assert Whole.read(tmp_path / "file") == Whole(turns=3, parts=(Part(name="No", count=2),))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (["a"], "here: expected lines of the form key: value. Use keys from turns, parts."),
        ({}, 'here: the key "turns" is missing. Add it.'),
        ({"trns": "1"}, 'here: unknown key "trns". Did you mean "turns"?'),
        ({"turns": "x"}, "here, turns: is 'x'. Make it a whole number."),
        ({"turns": None}, "here, turns: is empty. Make it a whole number."),
        ({"turns": 1, "parts": "x"}, "here, parts: is 'x'. Make it a list."),
        (
            {"turns": 1, "parts": [{"name": "A", "cont": 1}]},
            'here, parts, "A": unknown key "cont". Did you mean "count"?',
        ),
        (
            {"turns": 1, "parts": [{"name": "A", "count": "-1"}]},
            "here, parts, \"A\", count: is '-1'. Make it greater than or equal to 0.",
        ),
        (
            {"turns": 1, "parts": ["A"]},
            "here, parts, entry 1: is 'A'. Make it key: value lines with keys from name, count.",
        ),
    ],
)
def test_the_first_fault_gets_one_message(content, message):
    with pytest.raises(InputError) as refusal:
        Whole.check(content, "here")
    assert str(refusal.value) == message
