"""One deck, ruleset, question and seat, written briefly, and the two engines' answers to it."""

from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.answers.prepare import prepare
from pipeline.cards.cost import Cost
from pipeline.cards.deck import Card, Deck
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Dealer
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, load_ruleset

CONF = Path(__file__).parents[2] / "conf"


def card(name, count=1, tags="", cost=None, provides=None):
    cost, provides = (None if text is None else Cost.parse(str(text)) for text in (cost, provides))
    return Card(name, count, cost, provides, frozenset(tags.split()))


def deck(*cards, size=None, blank_copies=1):
    blanks = 0 if size is None else size - sum(each.count for each in cards)
    return Deck("test", cards, blanks, blank_copies)


def ruleset(hand=2, mulligan=None, **keys):
    usual = {"name": "test", "deck_size": 30, "first_draws": True}
    return Ruleset.check(usual | {"hand": hand, "mulligan": mulligan or {"mechanism": "none"}} | keys, "ruleset")


def ask(deck, ruleset, goal, turns=2, seat="first", **keys):
    """`ruleset` may be the name of one that is shipped."""
    ruleset = load_ruleset(ruleset, CONF) if isinstance(ruleset, str) else ruleset
    return Case(deck, ruleset, Question.check({"goal": goal, "turns": turns} | keys, "question"), seat)


@dataclass(frozen=True, repr=False)
class Case:
    deck: Deck
    ruleset: Ruleset
    question: Question
    seat: str

    def but(self, **keys):
        return replace(self, question=self.question.changed(**keys))

    def scenario(self, seed=0):
        return prepare(self.deck, self.ruleset, self.question, self.seat, seed)

    def exact(self):
        return list(solve(self.scenario()).probabilities)

    def dealer(self, seed=0):
        scenario = self.scenario(seed)
        return Dealer(scenario, solve(scenario).policy if self.question.wants_best else None)

    def __repr__(self):
        """Python that builds the case again, so that a failure can be pasted into a test."""
        cards = "".join(
            f"card{c.name, c.count, ' '.join(sorted(c.tags)), c.cost and str(c.cost), c.provides and str(c.provides)}, "
            for c in self.deck.cards
        )
        return (
            f"ask(deck({cards}size={self.deck.size}, blank_copies={self.deck.blank_copies}),\n"
            f"    ruleset(**{self.ruleset.model_dump(exclude_unset=True, exclude={'name', 'deck_size'})}),\n"
            f"    seat={self.seat!r}, **{self.question.model_dump(exclude_defaults=True)})"
        )
