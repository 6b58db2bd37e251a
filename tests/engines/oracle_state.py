"""A game under play at one moment. Every copy of a card is an entry of its own in exactly one place."""

from fractions import Fraction
from typing import NamedTuple

from tests.engines.oracle_mana import NOBODY
from tests.engines.oracle_rules import Copy, View

ORDERED = ("top", "for_top")  # the other places are kept sorted, so that equal games are seen to be equal


class InPlay(NamedTuple):
    card: Copy
    old: bool = False
    used: bool = False
    tapped: bool = False
    arrival: int = 0  # tells apart the copies whose use taps, since it matters whose mana was spent

    @property
    def giver(self):
        return (self.card.name, self.card.mode, self.arrival) if self.arrival else NOBODY


class State(NamedTuple):
    turn: int
    todo: tuple  # what happens next: each is a function of the game and the state, then its further arguments
    unspent: object
    mulligans: int = 0
    hand: tuple = ()
    board: tuple = ()  # of InPlay
    gone: tuple = ()
    prizes: tuple = ()
    top: tuple = ()
    middle: tuple = ()
    under: tuple = ()
    side: tuple = ()
    commanders: tuple = ()
    seen: tuple = ()  # by a look or a scry
    for_top: tuple = ()
    brought: tuple = ()  # every card that came from outside the deck file's counts: it is in a place as well
    ink: int = 0
    # Of this turn:
    plays: tuple = ()
    uses: tuple = ()
    allowed: tuple = ()  # a tag for each further play
    waiting: tuple = ()  # cards, each with the key of the steps that have yet to run
    actions: int = 0
    met: bool = False

    def then(self, *tasks):
        return self._replace(todo=tasks + self.todo)

    def put(self, place, *cards):
        cards = getattr(self, place) + cards
        return self._replace(**{place: cards if place in ORDERED else tuple(sorted(cards))})

    def take(self, place, card):
        cards = list(getattr(self, place))
        cards.remove(card)
        return self._replace(**{place: tuple(cards)})

    def move_all(self, origin, place):
        return self._replace(**{origin: ()}).put(place, *getattr(self, origin))

    def shuffled(self):
        return self.move_all("top", "middle").move_all("under", "middle")

    def off_the_top(self, place):
        """Gives (chance, state) for each card that may come. An empty deck gives nothing."""
        if self.top:
            return [(1, self._replace(top=self.top[1:]).put(place, self.top[0]))]
        state = self if self.middle else self.move_all("under", "middle")
        return [(p, state.take("middle", card).put(place, card)) for p, card in shares(state.middle)] or [(1, self)]

    @property
    def in_play(self):
        return tuple(copy.card for copy in self.board)

    @property
    def deck(self):
        return self.top + self.middle + self.under

    def names(self):
        """Of every card in every place."""
        aside = self.gone + self.prizes + self.side + self.commanders + self.seen + self.for_top
        return sorted(card.name for card in self.hand + self.in_play + self.deck + aside)

    def view(self, table, **seen):
        board, old = self.in_play, tuple(copy.card for copy in self.board if copy.old)
        seen |= {"board": board, "old": old, "graveyard": self.gone, "deck": self.deck, "prizes": self.prizes}
        seen |= {"plays": self.plays, "uses": self.uses, "affords": lambda cost: bool(self.unspent.pay(cost, board))}
        return View(table, self.hand, self.turn, self.mulligans, **seen)


def shares(copies):
    """One of the copies at random, with the equal ones taken together."""
    return [(Fraction(copies.count(copy), len(copies)), copy) for copy in dict.fromkeys(copies)]
