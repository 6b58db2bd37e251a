"""Read a pasted deck with the edits that are sound, and tell what is wrong with each of the others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.answers.prepare import prepare
from pipeline.errors import InputError
from pipeline.notes import silenced
from pipeline.rules.question import Question
from pipeline.rules.ruleset import under_ruleset
from pipeline.service.page.edits import EFFECT_KEYS, Edit, faults_in
from pipeline.service.page.pasted import PastedDeck, read_pasted


class Mistake(NamedTuple):
    name: str  # the edit's
    key: str  # empty where the edit is at fault as a whole
    error: InputError


class Sifted(NamedTuple):
    pasted: PastedDeck
    edits: list[Edit]  # those that it was read with
    mistakes: list[Mistake]


def sift(text: str, ruleset: str | None, edits: Sequence[Edit], size: int | None) -> Sifted:
    """Read the deck with its sound edits, and list the faulty ones. Raise if the list itself cannot be read."""
    mistakes: list[Mistake] = []
    sound: list[Edit] = []
    for edit in edits:
        faults = dict(faults_in(edit))
        mistakes += (Mistake(edit["name"], key, error) for key, error in faults.items())
        sound.append({key: value for key, value in edit.items() if key not in faults})

    def fitting(kept: list[Edit], tried: list[Edit]) -> list[Edit]:
        """Return `kept` with those of `tried` that the deck can be read with, found by halving."""
        try:
            read_pasted(text, ruleset, [*kept, *tried], size)
        except InputError as error:
            if tried[1:]:
                return fitting(fitting(kept, tried[: len(tried) // 2]), tried[len(tried) // 2 :])
            mistakes.append(Mistake(tried[0]["name"], "", error))
            return kept
        return [*kept, *tried]

    try:
        pasted = read_pasted(text, ruleset, sound, size)
    except InputError as error:
        if not sound or (error.field == "size" and size is not None):
            raise
        read_pasted(text, ruleset, (), size)
        sound = fitting([], sound)
        pasted = read_pasted(text, ruleset, sound, size)
    return Sifted(pasted, sound, [*mistakes, *_found_by_play(pasted, sound)])


def _found_by_play(pasted: PastedDeck, edits: Sequence[Edit]) -> Iterator[Mistake]:
    """Yield the mistakes that only compiling finds, such as a step that quotes a name which the deck lacks."""
    written = [(edit["name"], key, edit[key]) for edit in edits for key in EFFECT_KEYS if edit.get(key)]
    if not (written and (rules := pasted.rules)):
        return
    question = Question.check({"goal": "True", "turns": 1, "play": ["True"]}, "question")
    try:
        with silenced():
            prepare(under_ruleset(pasted.deck, rules), rules, question, "first")
    except InputError as error:
        for name, key, value in written:
            texts = [text for each in value for text in each.values()] if isinstance(value, list) else [value]
            if error.text and error.text in texts:
                yield Mistake(name, key, error)
