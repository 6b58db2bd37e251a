"""The part of one game that counts cannot hold: the copies that have a state of their own, and the waiting triggers.

Few kinds need a record for each copy. A copy out of play has one only while a trigger or a step refers to it, while
its once-a-turn flag matters, or while it listens from the graveyard.
"""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from pipeline.engines.exact.play.limits import MOST_COUNTED, not_followed, past_limit
from pipeline.rules.play import MOST_COUNTER_NAMES
from pipeline.rules.thresholds import MOST_ACTIONS

NONE = -1  # in place of a copy's index, or of a kind
NOWHERE = "nowhere"  # the zone of a spell whose steps are running
LOST = "lost"  # the zone of a copy that can no longer be told from the others of its kind
_NO_COUNTERS = (0,) * MOST_COUNTER_NAMES
_WHICH_COPY = "which of several copies out of play a step moves, while an ability of one of them is under way"


class Copy(NamedTuple):
    home: int
    kind: int  # its face
    zone: str
    old: bool = False
    used: bool = False
    tapped: bool = False
    fired: bool = False  # a once-a-turn trigger of its own has been set off
    counters: tuple[int, ...] = _NO_COUNTERS
    gave: int = NONE  # the face whose mana it last gave this turn, if that mana may have to be spared
    level: int = 0  # of that mana's mark
    picked: bool = False  # the running untap step has had it


TriggerQueue = tuple[tuple[int, int], ...]  # for each trigger its listener, and its copy or NONE


class Ledger(NamedTuple):
    """The records of one game's copies, each card's in order of arrival. The other fields name a copy by its index."""

    copies: tuple[Copy, ...] = ()
    queue: TriggerQueue = ()
    early: TriggerQueue = ()
    acting: int = NONE  # the copy that is being played or used
    itself: int = NONE  # the copy whose steps are running
    subject: int = NONE  # the copy that is moving, or that an event is happening to

    def size(self) -> int:
        return len(self.copies) + len(self.queue) + len(self.early)

    def known(self, index: int) -> Copy:
        assert index != NONE
        if self.copies[index].zone == LOST:
            raise not_followed(_WHICH_COPY)
        return self.copies[index]

    def within(self, kind: int, zone: str) -> list[int]:
        """Return the copies that have a record there, the latest to arrive first."""
        return [n for n, copy in enumerate(self.copies) if copy.kind == kind and copy.zone == zone][::-1]

    def in_order(self, kind: int) -> list[int]:
        """Return the copies in play, in the order in which they are used or taken."""

        def rank(index: int) -> tuple[bool, bool, bool, int]:
            copy = self.copies[index]
            return not copy.old, not copy.used, not copy.tapped, sum(copy.counters)

        return sorted(self.within(kind, "play"), key=rank)

    def changed(self, index: int, **fields: Any) -> "Ledger":
        if index == NONE:
            return self
        copies = list(self.copies)
        copies[index] = copies[index]._replace(**fields)
        return self._replace(copies=tuple(copies))

    def about(self, index: int) -> "Ledger":
        return self._replace(subject=index)

    def about_new(self, kind: int, zone: str = NOWHERE) -> "Ledger":
        """Give a record to a copy that had none, and make it the subject."""
        if kind == NONE:
            return self.about(NONE)
        return self._replace(copies=(*self.copies, Copy(kind, kind, zone)), subject=len(self.copies))

    def about_one_of(self, kind: int, zone: str, copies: int, spares_itself: bool, all_known: bool) -> "Ledger":
        """Make the subject one of so many copies that are out of play. The rules do not say which one it is."""
        there = [n for n in self.within(kind, zone) if not (spares_itself and n == self.itself)]
        referred = self._referred()
        special = [n for n in there if n in referred or self.copies[n].fired]
        if there and (copies == 1 or not special):
            return self.about(there[0])
        if special and all_known:
            raise not_followed(_WHICH_COPY)
        ledger = self
        for index in special:
            ledger = ledger.changed(index, zone=LOST)
        return ledger.about_new(kind, zone)

    def moved(self, zone: str) -> "Ledger":
        """Move the subject to a zone other than play. It keeps its counters and its age."""
        if self.subject == NONE:
            return self
        home = self.copies[self.subject].home
        return self.changed(self.subject, kind=home, zone=zone, gave=NONE, level=0)._with_subject_last()

    def entered(self, kind: int, tapped: bool, counters: Sequence[int]) -> "Ledger":
        if self.subject == NONE:
            return self
        padded = (*counters, *_NO_COUNTERS[len(counters) :])
        fresh = Copy(self.copies[self.subject].home, kind, "play", tapped=tapped, counters=padded)
        return self.changed(self.subject, **fresh._asdict())._with_subject_last()

    def levels_held(self) -> list[int]:
        """Return in order the levels above 0 of the mana that the other copies of the subject's kind gave."""
        kind = self.copies[self.subject].kind
        others = (copy for n, copy in enumerate(self.copies) if n != self.subject and copy.kind == kind)
        return sorted(copy.level for copy in others if copy.level)

    def with_mana_given(self, has_levels: bool) -> "Ledger":
        """Note that the subject gave mana which may have to be spared.

        The levels of its kind close up, and it takes the next.
        """
        kind, held = self.copies[self.subject].kind, [0, *self.levels_held()]
        ledger = self.changed(self.subject, level=0)
        copies = (copy._replace(level=held.index(copy.level)) if copy.kind == kind else copy for copy in ledger.copies)
        return ledger._replace(copies=tuple(copies)).changed(self.subject, gave=kind, level=len(held) * has_levels)

    def with_counters(self, index: int, place: int, more: int) -> "Ledger":
        counters = list(self.copies[index].counters)
        counters[place] = max(0, counters[place] + more)
        if counters[place] > MOST_COUNTED:
            raise past_limit(f"{MOST_COUNTED:,} counters on a card")
        return self.changed(index, counters=tuple(counters))

    def with_waiting(self, listener: int, index: int, times: int, early: bool) -> "Ledger":
        """Queue a trigger so many times. Any past the limit of actions are left out, since no turn could run them."""
        more = ((listener, index),) * min(times, MOST_ACTIONS - len(self.early if early else self.queue))
        return self._replace(early=self.early + more) if early else self._replace(queue=self.queue + more)

    def with_next_running(self, early: bool) -> "Ledger":
        if early:
            return self._replace(early=self.early[1:], itself=self.early[0][1])
        return self._replace(queue=self.queue[1:], itself=self.queue[0][1])

    def renewed(self, stay_tapped: Container[int], marked: Container[int]) -> "Ledger":
        """Return the ledger as it is when a turn begins."""

        def renew(copy: Copy) -> Copy:
            if copy.zone != "play":
                return Copy(copy.home, copy.kind, copy.zone)
            tapped, gave = copy.tapped and copy.kind in stay_tapped, copy.kind if copy.kind in marked else NONE
            return Copy(copy.home, copy.kind, "play", old=True, tapped=tapped, counters=copy.counters, gave=gave)

        return Ledger(tuple(map(renew, self.copies)))

    def tidied(self, listen_from_graveyard: Container[int], fire_out_of_play: Container[int]) -> "Ledger":
        """Drop the subject and the records that nothing needs, so that games that are alike have equal ledgers."""
        referred, copies, kept = self._referred(), list(self.copies), []
        for index, copy in enumerate(copies):
            fired = copy.fired and copy.home in fire_out_of_play
            if fired and copy.zone == LOST:
                raise not_followed("a once-a-turn trigger of a copy that is mixed with others out of play")
            if copy.zone == "play":
                kept.append(index)
            elif index in referred:
                copies[index] = copy._replace(fired=fired)
                kept.append(index)
            elif fired or (copy.zone == "graveyard" and copy.home in listen_from_graveyard):
                copies[index] = Copy(copy.home, copy.kind, copy.zone, fired=fired)
                kept.append(index)
        kept.sort(key=lambda index: copies[index].home)
        return self._replace(copies=tuple(copies), subject=NONE)._arranged(kept)

    def _referred(self) -> set[int]:
        return {self.acting, self.itself, *(index for _, index in self.queue + self.early)}

    def _with_subject_last(self) -> "Ledger":
        return self._arranged([*(n for n in range(len(self.copies)) if n != self.subject), self.subject])

    def _arranged(self, order: Sequence[int]) -> "Ledger":
        new = {NONE: NONE} | {index: place for place, index in enumerate(order)}
        queue, early = (tuple((listener, new[n]) for listener, n in each) for each in (self.queue, self.early))
        copies = tuple(self.copies[index] for index in order)
        return Ledger(copies, queue, early, new[self.acting], new[self.itself], new[self.subject])
