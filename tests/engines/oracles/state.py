"""A game under play at one moment. Every copy of a card is an entry of its own in exactly one place."""

from bisect import bisect_right
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple

from tests.engines.oracles.cards import Copy
from tests.engines.oracles.mana import NOBODY
from tests.engines.oracles.rules import View

# A spell whose steps run is "resolving". A token that has ceased to exist is "vanished".
PLACES = ("play", "graveyard", "hand", "resolving", "exile", "vanished", "top", "middle", "under")
PLACES += ("prizes", "side", "command", "seen", "for_top")
# The other places are sorted by name, so that equal games are seen to be equal. Namesakes stand in order of arrival.
ORDERED = ("top", "for_top")
_NAME, _CARD = attrgetter("card.name"), attrgetter("card")


class Piece(NamedTuple):
    """One copy. What it was in play stays with it until all that was set off has run."""

    card: Copy  # the face that it shows
    mark: int = 0  # by which running and waiting steps know this very copy; 0 if none needs to
    old: bool = False
    used: bool = False
    tapped: bool = False
    counters: tuple = ()  # a name for each
    triggered: bool = False  # one of its triggers that work once a turn has been set off
    owns: int = 0  # if the mana that it gave last could be taken back: its number among its namesakes

    @property
    def giver(self):
        return (self.card.name, self.owns) if self.owns else NOBODY


class Source(NamedTuple):
    """The copy whose steps they are, and the face on which they are written."""

    card: Copy
    mark: int


class State(NamedTuple):
    turn: int
    todo: tuple  # what happens next: each is a function of the game and the state, then its further arguments
    unspent: object
    mulligans: int = 0
    hand: tuple = ()
    play: tuple = ()
    graveyard: tuple = ()
    exile: tuple = ()
    prizes: tuple = ()
    top: tuple = ()
    middle: tuple = ()
    under: tuple = ()
    side: tuple = ()
    command: tuple = ()
    resolving: tuple = ()
    vanished: tuple = ()
    seen: tuple = ()  # by a look or a scry
    for_top: tuple = ()
    income: int = 0  # from ink and from steps
    life: int = 0
    opponents: tuple = ()  # the life of each
    declared_winner: bool = False
    lost: bool = False
    # These hold a face for each time that the thing happened.
    created: tuple = ()
    casts: tuple = ()  # of spent spells
    drawn: tuple = ()
    # These are of this turn.
    plays: tuple = ()
    uses: tuple = ()
    allowed: tuple = ()  # a tag for each further play
    actions: int = 0
    met: bool = False
    # These are empty between actions.
    early: tuple = ()  # triggers, each with its source
    waiting: tuple = ()
    marks: int = 0
    did: int = 0  # by the step that is running

    def then(self, *tasks):
        return self._replace(todo=tasks + self.todo)

    def note(self, tally, *entries):
        return self._replace(**{tally: tuple(sorted(getattr(self, tally) + entries))})

    def put(self, place, *pieces):
        pieces = getattr(self, place) + pieces
        return self._replace(**{place: pieces if place in ORDERED else tuple(sorted(pieces, key=_NAME))})

    def latest(self, place, card):
        """Where the last copy of this name to arrive stands."""
        pieces = getattr(self, place)
        return len(pieces) - 1 if place in ORDERED else bisect_right(pieces, card.name, key=_NAME) - 1

    def take(self, place, at):
        pieces = getattr(self, place)
        return self._replace(**{place: pieces[:at] + pieces[at + 1 :]})

    def move(self, origin, at, place):
        return self.take(origin, at).put(place, getattr(self, origin)[at])

    def move_all(self, origin, place):
        pieces = getattr(self, origin)
        return self._replace(**{origin: ()}).put(place, *pieces) if pieces else self

    def change(self, place, at, **keys):
        pieces = getattr(self, place)
        return self._replace(**{place: (*pieces[:at], pieces[at]._replace(**keys), *pieces[at + 1 :])})

    def marked(self, place, at):
        """Gives the state in which that copy has a mark, and the mark."""
        if mark := getattr(self, place)[at].mark:
            return self, mark
        return self.change(place, at, mark=self.marks + 1)._replace(marks=self.marks + 1), self.marks + 1

    def find(self, mark):
        return next((p, at) for p in PLACES for at, piece in enumerate(getattr(self, p)) if piece.mark == mark)

    def at_rest(self):
        """Nothing runs or waits, so nothing can ask any more which copy was which, or what it was in play."""
        places = {"play": tuple(piece._replace(mark=0) if piece.mark else piece for piece in self.play)}
        for place in PLACES[1:]:
            if any(piece.mark or piece.old or piece.counters for piece in getattr(self, place)):
                places[place] = tuple(Piece(piece.card, triggered=piece.triggered) for piece in getattr(self, place))
        return self._replace(marks=0, did=0, early=(), waiting=(), **places)

    def shuffled(self):
        return self.move_all("top", "middle").move_all("under", "middle")

    def off_the_top(self, place):
        """Gives (chance, state, card) for each card that may come. The deck must not be empty."""
        if self.top:
            return [(1, self.move("top", 0, place), self.top[0].card)]
        state = self if self.middle else self.move_all("under", "middle")
        return [(p, state.move("middle", state.middle.index(c), place), c.card) for p, c in shares(state.middle)]

    def cards(self, place):
        return tuple(map(_CARD, getattr(self, place)))

    @property
    def deck(self):
        return self.top + self.middle + self.under

    def names(self):
        """Of every card in every place."""
        return sorted(piece.card.name for place in PLACES for piece in getattr(self, place))

    def view(self, table, **seen):
        board = self.cards("play")
        seen |= {place: self.cards(place) for place in ("graveyard", "exile", "deck", "prizes")}
        seen |= {"board": board, "old": tuple(piece.card for piece in self.play if piece.old)}
        seen |= {"plays": self.plays, "uses": self.uses, "casts": self.casts, "draws": self.drawn}
        seen |= {"own_life": self.life, "opponents": self.opponents, "declared_winner": self.declared_winner}
        sources = board if self.turn else ()  # nothing gives influence before turn 1
        seen["affords"] = lambda cost, spell: bool(self.unspent.pay(cost, sources, spell))
        return View(table, self.cards("hand"), self.turn, self.mulligans, **seen)

    def view_from(self, table, source, **seen):
        """What a card's own rules see."""
        place, at = self.find(source.mark)
        return self.view(table, current=source.card, itself=getattr(self, place)[at], **seen)


def shares(copies):
    """One of the copies at random, with the equal ones taken together."""
    return [(Fraction(copies.count(copy), len(copies)), copy) for copy in dict.fromkeys(copies)]


def sure(state):
    return [(1, state)]
