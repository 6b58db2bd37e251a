"""Compile several lists so that they have the same kinds of card, while each keeps its own readings.

Lists with the same kinds share their slots in the deck, and so their luck, and one pilot sees them all alike.
"""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.answers.compare.common_words import fullest
from pipeline.answers.paired.scenarios import GameSetup
from pipeline.answers.prepare import checked, prepare
from pipeline.answers.tune.space import BLANKS
from pipeline.cards.deck import Card, Deck
from pipeline.language.names import fold
from pipeline.notes import silenced
from pipeline.progress import stop_if_cancelled
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario


class Lineup:
    """The compiler of several lists.

    `decks` must come from `knowing_each_other`. Unless they are `near`, each is compiled as it stands.
    """

    def __init__(self, decks: Sequence[Deck], ruleset: Ruleset, question: Question, seed: int, near: bool) -> None:
        self._decks, self._ruleset, self._question, self._seed = decks, ruleset, question, seed
        self._most = {name: card.count for name, card in fullest(c for deck in decks for c in deck.cards).items()}
        self._blanks = max(deck.blanks for deck in decks)
        self._may_share = near and not any(deck.blank_copies > 1 or deck.starts_in_hand for deck in decks)
        self._widest: list[tuple[Deck, Seat, Scenario | None]] = []

    def scenario(self, place: int, seat: Seat) -> Scenario:
        stop_if_cancelled()
        deck = self._decks[place]
        if not self._may_share or (widest := self._for_all_counts(self._widened(deck), seat)) is None:
            return as_scored(prepare(deck, self._ruleset, self._question, seat, self._seed))
        return checked(self._setting(seat).narrowed(widest, _counts(deck)), deck, self._ruleset)

    def to_learn_on(self, seat: Seat) -> Scenario:
        """Return the scenario of a deck with the most copies of every card, each in the reading that does the most."""
        richest: dict[str, Card] = {}
        for card in (card for deck in self._decks for card in deck.cards):
            other = richest.setdefault(fold(card.name), card)
            best = card if card is not other and _ability_count(card) > _ability_count(other) else other
            richest[fold(card.name)] = best if card.tags == other.tags else replace(best, tags=card.tags | other.tags)
        deck = self._widened(replace(self._decks[0], cards=tuple(richest.values())))
        with silenced():
            return (self._may_share and self._for_all_counts(deck, seat)) or self._setting(seat).compiled(deck)

    def _widened(self, deck: Deck) -> Deck:
        """Return the deck with the most copies that any list has of each card."""
        cards = sorted(deck.cards, key=lambda card: fold(card.name))
        wide = tuple(replace(card, count=self._most[fold(card.name)]) for card in cards)
        return replace(deck, name="", description="", cards=wide, blanks=self._blanks)

    def _for_all_counts(self, wide: Deck, seat: Seat) -> Scenario | None:
        """Compile a widened deck, with a cache: lists that read their cards alike have the same one."""
        for deck, its_seat, widest in self._widest:
            if its_seat == seat and deck == wide:
                return widest
        fewest = {name: min(_copies(deck, name) for deck in self._decks) for name in self._most}
        most = {card.name: card.count for card in wide.cards if fewest[fold(card.name)] < card.count}
        widest = self._setting(seat).for_all_counts(wide, most | ({BLANKS: wide.blanks} if wide.blanks else {}))
        self._widest.append((wide, seat, widest))
        return widest

    def _setting(self, seat: Seat) -> GameSetup:
        return GameSetup(self._ruleset, self._question, seat, self._seed)


def _counts(deck: Deck) -> dict[str, int]:
    return {card.name: card.count for card in deck.cards} | {BLANKS: deck.blanks}


def _copies(deck: Deck, name: str) -> int:
    return sum(card.count for card in deck.cards if fold(card.name) == name)


def _ability_count(card: Card) -> int:
    return sum(1 for _ in card.effects.steps()) + len(card.effects.statics) + len(card.effects.modes)
