"""The better of a rule that is fitted to the goal, the one that auto writes, and no mulligan."""

from contextlib import suppress
from functools import lru_cache

from pipeline.answers.auto import with_auto_rules
from pipeline.answers.auto.phrases import NO
from pipeline.answers.found_mulligan.cards import card_rules
from pipeline.answers.found_mulligan.pieces import Pieces
from pipeline.answers.found_mulligan.redraws import redraw_rules
from pipeline.answers.found_mulligan.trials import Rules, Trials
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import collecting
from pipeline.rules.game_cards import GameCards
from pipeline.rules.question import AUTO, Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scope import Scope


@lru_cache(maxsize=64)
def found(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int, quick: bool) -> Question:
    plain = question.changed(mulligan=None, bottom=())
    with collecting():  # what compiling says has been said
        scenario, auto = prepare(deck, ruleset, question, seat), Rules(NO)
        pieces = Pieces(scenario, Scope(GameCards(deck, ruleset, plain), ruleset, plain, seat))
        with suppress(InputError):
            written = with_auto_rules(deck, ruleset, plain.changed(mulligan=AUTO), seat, improve=False)
            auto = Rules(written.mulligan or NO, written.bottom)
        trials = Trials(deck, ruleset, plain, seat, seed, quick)
        redraws = scenario.redraws
        own = redraw_rules(trials, pieces, auto, redraws) if redraws else [card_rules(trials, pieces, auto)]
        best = trials.best([Rules(NO), auto, *own])
    return question.changed(mulligan=best.mulligan, bottom=best.bottom)
