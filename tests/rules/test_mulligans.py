"""Mulligans by name."""

from dataclasses import replace
from math import comb

import pytest

from pipeline.errors import InputError
from pipeline.files.catalog import named_files
from pipeline.rules.mulligans import load_mulligan, with_named_mulligan
from pipeline.rules.question import Question
from tests.engines.case import ask, card, deck


def named(mulligan, config_dir=None, **keys):
    return with_named_mulligan(Question(goal="True", turns=0, mulligan=mulligan, **keys), config_dir)


@pytest.mark.parametrize(
    ("name", "game", "size", "lands", "keeps"),
    [
        # The lands among the seven cards dealt with which each hand is kept, before any go under.
        ("karsten_60", "magic", 60, 25, [range(2, 6), range(2, 6), range(2, 7)]),
        ("karsten_99", "magic_commander", 99, 41, [range(3, 6), range(2, 6), range(2, 6), range(2, 7)]),
    ],
)
def test_karstens_hands_are_kept(name, game, size, lands, keeps):
    def share(counts):
        return sum(comb(lands, n) * comb(size - lands, 7 - n) for n in counts) / comb(size, 7)

    case, reached = ask(deck(card("Plains", lands, "land"), size=size), game, "True", 0, mulligan=name), 1
    case = replace(case, question=with_named_mulligan(case.question))
    for taken, kept in enumerate([*keeps, range(8)]):
        assert case.but(goal=f"mulligans == {taken}").exact() == pytest.approx([reached * share(kept)])
        reached *= 1 - share(kept)


@pytest.mark.parametrize("name", named_files("mulligan"))
def test_each_is_described_and_needs_only_the_usual_tag(name):
    assert load_mulligan(name).description
    question = named(name)
    game = "eternal" if "power" in question.mulligan else "magic"
    case = replace(ask(deck(card("Source", 25, "land power"), size=75), game, "True"), question=question)
    assert case.scenario().mulligan


def test_a_users_own_is_found_and_the_questions_bottom_comes_first(tmp_path):
    (tmp_path / "mulligan").mkdir()
    for name in ("mine", "turn", "best"):
        (tmp_path / "mulligan" / f"{name}.yaml").write_text("{mulligan: 'False', bottom: card(cost > 3)}")
    question = named("mine", tmp_path, bottom=('card("A")',))
    assert (question.mulligan, question.bottom) == ("False", ('card("A")', "card(cost > 3)"))
    for rule in ("turn", "best", 'has("A"', None):
        assert named(rule, tmp_path).mulligan == rule


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(InputError, match='Did you mean "karsten_60"'):
        named("karsten60")
