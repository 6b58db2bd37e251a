"""Choose a call's question: the user's own, or else the deck's aim."""

from dataclasses import replace
from typing import Unpack, cast

from pipeline.answers.aims import Aim, aim_of
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.progress import Watch
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.service.inputs import (
    DeckOptions,
    NameOrPath,
    QuestionOptions,
    config_dir_of,
    deck_and_ruleset,
    merged_questions,
    read_questions,
    request,
)

__all__ = ["Aim", "aim_with_keys", "asks_nothing", "deck_aim", "question_or_aim", "questions_or_aim"]


def asks_nothing(saved: NameOrPath | None, options: QuestionOptions) -> bool:
    return saved is None and not options.get("goal") and not options.get("measure")


def questions_or_aim(
    deck: Deck, ruleset: Ruleset, saved: NameOrPath | None, options: QuestionOptions, solving: bool = False
) -> tuple[list[Question], Aim | None]:
    """Return the user's questions, or else the deck's aim under the keys that the user gave, such as `turns`."""
    if not asks_nothing(saved, options):
        return read_questions(deck, saved, options, solving), None
    aim = aim_with_keys(deck, aim_of(deck, ruleset, config_dir_of(options)), options)
    return [aim.question], aim


def aim_with_keys(deck: Deck, aim: Aim, options: QuestionOptions) -> Aim:
    """Return the aim with each key that the user gave in place of its own."""
    keys = aim.question.model_dump(exclude_defaults=True)
    if options.get("mulligan") is not None:
        keys.pop("bottom", None)  # it belongs to the aim's own mulligan
    keys |= {key: value for key, value in options.items() if value is not None and key not in ("goal", "measure")}
    [question] = merged_questions(deck, None, cast(QuestionOptions, keys))
    return replace(aim, question=question)


def question_or_aim(
    deck: Deck, ruleset: Ruleset, saved: NameOrPath | None, options: QuestionOptions
) -> tuple[Question, Aim | None]:
    """Return what `questions_or_aim` does, but one question only. Raise if several goals are given."""
    (question, *others), aim = questions_or_aim(deck, ruleset, saved, options, solving=True)
    if others:
        raise InputError("Advice is for one goal.", 'Join the rules into one, with "and" or "or".', field="goal")
    return question, aim


def deck_aim(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    *,
    watch: Watch | None = None,
    **options: Unpack[DeckOptions],
) -> Aim:
    """Return the aim that stands in where no question is asked."""
    with request(deck, watch, options, DeckOptions):
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        _, aim = question_or_aim(cards, rules, None, QuestionOptions(config_dir=options.get("config_dir")))
    assert aim  # as nothing was asked
    return aim
