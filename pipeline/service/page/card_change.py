"""Score a deck quickly before and after a card is edited."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pipeline.answers.aims import Scale, scale_of
from pipeline.answers.compare import paired_scores
from pipeline.answers.compare.verdict import Standing, standing_of
from pipeline.answers.figures import Mean
from pipeline.answers.gaps import gap_in_words
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.progress import Watch
from pipeline.rules.ruleset import load_ruleset, under_ruleset
from pipeline.service.aims import question_or_aim
from pipeline.service.inputs import QuestionOptions, Seats, request, seats_of
from pipeline.service.page.pasted import PastedDeck

_EFFORT, _PILOTED_GAMES, _GAMES = 0.15, 4_096, 65_536


def before_and_after(
    before: Deck, after: PastedDeck, seat: Seats, options: QuestionOptions, watch: Watch | None = None
) -> dict[str, Any]:
    """Score both decks on the question, or else on the edited deck's aim.

    If the deck as it was before cannot be scored, only the edited deck gets a figure.
    """
    with request(after.deck, watch, options, QuestionOptions):
        rules, seats = load_ruleset(after.ruleset), seats_of(seat)
        decks = [under_ruleset(replace(deck, name=after.deck.name), rules) for deck in (before, after.deck)]
        question, aim = question_or_aim(decks[1], rules, None, options)
        if question.has_auto:
            question = question.changed(effort=min(question.effort, _EFFORT))
        trials, found = _PILOTED_GAMES if question.has_auto else _GAMES, None
        with suppress(InputError):
            found = paired_scores(decks, rules, question, seats, trials=trials)
        found = found or paired_scores(decks[1:], rules, question, seats, trials=trials)
        scale = scale_of(question, found.must_last)
        if found.lists[1:]:
            figures = [_compared(each, scale) for each in standing_of(found, scale, mirrored=True).by_seat.values()]
        else:
            figures = [{"after": scale.shown(Mean(each.score.mean))} for each in found.lists[0].by_seat.values()]
        return {
            "aim": aim and aim.words,
            "heading": scale.heading,
            "seats": [{"seat": name, **figure} for name, figure in zip(seats, figures, strict=True)],
            "games": found.trials,
            "is_piloted": question.has_auto and bool(found.trials),
            "is_played": question.play is not None,
        }


def _compared(standing: Standing, scale: Scale) -> dict[str, str]:
    """Return the two scores and the verdict in words. `standing` has the edited deck first."""
    after, before = (scale.shown(Mean(score.mean)) for score in standing.scores)
    gap = gap_in_words(standing.difference, scale)
    verdict = {"first": "better", "second": "worse", None: "same"}[standing.better]
    said = f"{verdict} by {gap}" if standing.better else "no clear change" if standing.difference.mean else "no change"
    return {"before": before, "after": after, "verdict": verdict, "gap": said}
