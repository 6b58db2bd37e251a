"""A mulligan guide, and what following it gains."""

from dataclasses import dataclass

from pipeline.answers.advice.pages import Page, page
from pipeline.answers.advice.vocabulary import Vocabulary, vocabulary
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.engines.exact import solve
from pipeline.engines.exact.decisions import decisions
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario, Swap


@dataclass(frozen=True)
class Guide:
    odds: dict[str, float]  # under best, your_rule and no_mulligan; empty for a guide that starts after a redraw
    pages: list[Page]
    legend: dict[str, str]


def guide(deck: Deck, ruleset: Ruleset, question: Question, best: Scenario, taken: int = 0) -> Guide:
    """`question` has the user's own rule, if any, and `best` is its scenario with that rule replaced."""
    words, found = vocabulary(deck, best, ruleset.payment), decisions(best, taken)
    # Later swaps depend on what is barred, which no table of hands can show.
    pages = [page(best, words, decision) for decision in (found[:1] if isinstance(best.mulligan, Swap) else found)]
    legend = _legend(words, pages)
    if taken:
        return Guide({}, pages, legend)
    rivals = {} if question.mulligan is None or question.wants_best else {"your_rule": question}
    rivals["no_mulligan"] = question.changed(mulligan=None)
    odds = {name: solve(prepare(deck, ruleset, rival, best.seat)).probabilities[-1] for name, rival in rivals.items()}
    return Guide({"best": min(sum(e.chance * e.probability for e in pages[0].entries), 1.0)} | odds, pages, legend)


def _legend(words: Vocabulary, pages: list[Page]) -> dict[str, str]:
    said = [text for each in pages for entry in each.entries for text in (*entry.hands, entry.advice)]
    used = "\n".join([*said, *words.legend.values()])
    footnotes = words.footnotes | {"held twice": "exactly two cards of the hand have that same name"}
    return words.legend | {word: meaning for word, meaning in footnotes.items() if word in used}
