import pytest

from pipeline.errors import InputError
from pipeline.language.cost import Cost, parse_cost
from pipeline.language.names import fold


@pytest.mark.parametrize(
    ("text", "short", "mana_value"),
    [
        ("2FT", "2FT", 4),
        ("1{f/j}", "1{F/J}", 2),
        ("{1}{W}{W}", "1WW", 3),
        ("{X}{R}", "XR", 1),
        ("{2/W}{W/P}{S}{C}", "{2/W}{W/P}SC", 5),
        ("{0}", "0", 0),
        ("3.0", "3", 3),
    ],
)
def test_a_cost_reads_back_from_its_short_form(text, short, mana_value):
    cost = parse_cost(text)
    assert (str(cost), cost.mana_value) == (short, mana_value)
    assert Cost.parse(short) == cost


@pytest.mark.parametrize("text", ["1F2", "{W", "-1", "2.5", "free", "Seeker", "W" * 33])
def test_what_is_no_cost_is_refused(text):
    with pytest.raises(InputError, match="cost"):
        parse_cost(text)


def test_none_is_no_cost():
    assert parse_cost("None") is parse_cost("-") is None


def test_case_spacing_accent_form_and_curly_quotes_do_not_make_another_name():
    assert fold("  KALEB’S   Se\u0301ance") == fold("Kaleb's Séance")
    assert fold("Seance") != fold("Séance")
