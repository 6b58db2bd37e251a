"""Compile the rules once for many lists, so that all have the same kinds of card and share their slots in the deck."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from pipeline.answers.tune.space import BLANKS
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import silenced
from pipeline.rules.assemble import assemble
from pipeline.rules.bottom import takes_default_bottom, with_default_bottom
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Kind, Scenario
from pipeline.rules.words import words_used


@dataclass(frozen=True)
class GameSetup:
    """The ruleset, question, seat and seed, which with a list decide a game."""

    ruleset: Ruleset
    question: Question
    seat: Seat
    seed: int = 0

    def compiled(self, deck: Deck) -> Scenario:
        scenario = as_scored(assemble(deck, self.ruleset, self.question, self.seat, self.seed))
        return replace(scenario, id="", definition="")

    def for_all_counts(self, deck: Deck, most: Mapping[str, int]) -> Scenario | None:
        """Return the scenario of the deck with the `most` copies of each card that changes, by name.

        Return None if its rules do not hold for fewer copies, or if that deck is refused.
        """
        if self.question.start or self.ruleset.mulligan.mechanism == "swap":
            return None
        if deck.starts_in_hand or deck.blank_copies > 1:
            return None
        with suppress(InputError):
            widest = self.compiled(_resized(deck, most))
            # Under play, more copies may also need a rule that fewer do without, and that rule holds for the fewer too.
            if widest.play and "in_deck" not in self._words():
                return widest
            # A rule such as in_deck("A") has a count built in. Compiling for other counts shows that.
            more = {name: count + 1 + place % 7 for place, (name, count) in enumerate(most.items())}
            with silenced():
                wider = self.compiled(_resized(deck, more))
            same = replace(with_counts(wider, most), query=replace(wider.query, values=widest.query.values))
            return widest if self._with_own_bottom(same) == widest else None
        return None

    def narrowed(self, widest: Scenario, counts: Mapping[str, int]) -> Scenario:
        """Return one list's scenario, from the scenario that `for_all_counts` gave."""
        return self._with_own_bottom(with_counts(widest, counts))

    def _with_own_bottom(self, scenario: Scenario) -> Scenario:
        """Work out the default bottom rules again, since they can depend on a card's share of the deck."""
        return with_default_bottom(scenario) if takes_default_bottom(scenario, self.question) else scenario

    def _words(self) -> set[str]:
        """Return the words of all the rules of the question and of the deal."""
        asked = self.question
        rules = [asked.asked, asked.mulligan, asked.given, self.ruleset.redeal_until]
        rules += [*asked.bottom, *(asked.play or ()), *asked.take, *asked.discard]
        return {word for rule in rules for word in words_used(rule)}


def _resized(deck: Deck, counts: Mapping[str, int]) -> Deck:
    """Return the deck with these counts. Unlike `recounted`, this leaves alone what the fetch lands find."""
    cards = tuple(replace(card, count=counts.get(card.name, card.count)) for card in deck.cards)
    return replace(deck, cards=cards, blanks=counts.get(BLANKS, deck.blanks))


def with_counts(scenario: Scenario, counts: Mapping[str, int]) -> Scenario:
    kinds = []
    for kind in scenario.kinds:
        cards = tuple((name, counts.get(name, count) if count else 0) for name, count in kind.cards)
        kinds.append(kind if cards == kind.cards else replace(kind, cards=cards, count=sum(n for _, n in cards)))
    return replace(scenario, kinds=tuple(kinds))


def without_names(scenario: Scenario) -> Scenario:
    """Return the scenario without its names, id and seat, as a key for equal games.

    Many lists are the same game to one question, and so are the seats where both draw on turn 1.
    """
    kinds = tuple(replace(kind, cards=()) for kind in scenario.kinds)
    return replace(scenario, id="", definition="", seat="first", kinds=kinds)


def slots_of(first: Scenario, other: Scenario) -> list[int]:
    """Return, for each kind of the other list, how many slots the first list gives to its cards."""
    if list(map(_names, first.kinds)) == list(map(_names, other.kinds)):
        return list(first.counts)
    left = Counter[str]()
    for name, copies in (card for kind in first.kinds for card in kind.cards):
        left[name] += copies
    return [sum(left.pop(name, 0) for name in _names(kind)) for kind in other.kinds]


def _names(kind: Kind) -> list[str]:
    return [name for name, _ in kind.cards]
