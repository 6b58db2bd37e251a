"""A One Piece card's reading in progress, with its Leader, and the topics by which cards bear on each other."""

import re
from functools import partial

from pipeline.cards.data.record import Record
from pipeline.cards.text.one_piece.printed import has_trait, kind_of
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.phrase_reader.rules import TRUE, negated, selects
from pipeline.cards.text.phrase_reader.sheet import Sheet, emblem_in_play
from pipeline.cards.text.phrase_reader.steps import Script

# These topics say what some card of the deck does.
CHANGES_DON, GIVES_DON, TURNS_LIFE, KNOCKS_OUT_OWN = "DON!!", "gives", "face-up", "K.O.s its own"
ATTACKS, RESTS, RESTS_LEADER, ADDS_LIFE, TAKES_LIFE = "attacks", "rests", "rests the Leader", "adds Life", "takes Life"
# These say what some card of the deck asks about or triggers on.
GIVEN, RESTED_DON, RETURNS, TRASH, LIFE_LEFT = "given", "rested DON!!", "returns", "trash", "Life left"
KNOCK_OUTS, DISCARDS, LEAVING, COSTS_IN_PLAY, RESTED = "K.O.", "discards", "leaving", "costs in play", "rested"
RESTING, GIVEN_TO_ANY, NAMES = "resting", "given to any", "names"
# These say what an effect can forbid.
PLAYING, TAKING_LIFE, SETTING_DON = "play some cards", "take Life", "set DON!! active by Characters"

_DRAWBACKS = re.compile(
    r"\b(?:trash|return|place|rest|cannot|instead|KO|negate|lose|will not|rest of|end of this)\b|Life cards to",
    re.IGNORECASE,
)


class OnePieceSheet(Sheet):
    def __init__(self, record: Record, leader: Record | None, topics: frozenset[str]) -> None:
        super().__init__(topics, _DRAWBACKS)
        self.record, self.kind, self._leader = record, kind_of(record), leader
        self.is_at_the_start = self.is_at_the_end = False  # the ability at hand runs as the turn starts, or ends

    def bar(self, what: str) -> Script:
        """Return the step that forbids something for the rest of the turn."""
        self.add_topics(what)
        return self.note_for_the_turn(f"you cannot {what}")

    def allows(self, what: str) -> str:
        return negated(emblem_in_play(f"you cannot {what}")) if self.matters(what) else TRUE

    def own(self, topic: str) -> str:
        """Return the topic that is about this very card."""
        return f"{topic} {self.record.id}"

    @property
    def has_leader(self) -> bool:
        return self._leader is not None

    @property
    def leader(self) -> Record:
        """Return the Leader, or raise NotRead for a list that has none."""
        if self._leader is None:
            raise NotRead
        return self._leader

    def leader_is(self, selector: str) -> bool:
        return selects(selector, partial(has_trait, self.leader))
