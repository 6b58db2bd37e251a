import pytest

from pipeline.errors import InputError
from pipeline.files.yaml_text import parse_yaml

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))


@pytest.mark.parametrize("word", ["No", "on", "007", "1e3", "2024-01-01", "12:30", "${x}", "Null"])
def test_scalars_stay_text(word):
    assert parse_yaml(f"name: {word}", "here") == {"name": word}


def test_nothing_is_none_unless_quoted():
    assert parse_yaml("a:\nb: null\nc: 'null'", "here") == {"a": None, "b": None, "c": "null"}
    assert parse_yaml("# only a comment", "here") is None


def test_aliases_and_merges():
    assert parse_yaml("- &one {a: 1, b: 2}\n- {<<: *one, b: 3}", "here")[1] == {"a": "1", "b": "3"}


def test_text_pasted_from_a_web_page():
    assert parse_yaml("```yaml\na:\n\u00a0\u00a0b:\u00a01\n```", "here") == {"a": {"b": "1"}}


def test_tags_run_nothing():
    assert parse_yaml("!!python/object/apply:len [abc]", "here") == ["abc"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOMB, "limit"),
        (CHAIN, "limit"),
        ("a: &a [*a]", "limit"),
        ("[" * 500, "limit"),
        ("a: 1\na: 2", 'line 2: the key "a" is given twice'),
        ("a:\n\tb: 1", "line 2: is not valid YAML"),
        ("cost: {1}{W}", "single quotes"),
        ("a: *nowhere", "undefined alias"),
        ("a: 1\n---\nb: 2", "another document"),
        ("a: \x07", "Remove that character"),
        ("[a]: 1", "a key must be plain text"),
        ("<<: 1", "must name a mapping"),
    ],
    ids=lambda value: value[:12],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=f"here.*{message}"):
        parse_yaml(text, "here")
