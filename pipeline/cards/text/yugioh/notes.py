"""Emblems that note what has happened this turn: a limited effect was used, a lock began, a card was activated."""

from dataclasses import dataclass, field

from pipeline.cards.text.yugioh.model import EXTRA_NORMAL_SUMMON, NEGATED_NOW, RETURNING
from pipeline.language.abilities import Effects, Mode, Trigger, Use
from pipeline.language.build import all_of, compare, negated, step, word
from pipeline.language.names import NOTE
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step

DREW = f"{NOTE}an effect drew a card"
UNSUMMONED = f"{NOTE}a Normal Summoned monster used an effect"

_COUNTDOWN, _RECOVERY = f"{NOTE}banished cards return", f"{NOTE}negated cards recover"
_MANY = 20  # more counters of one sort than a card gets in a turn
_TAGS = frozenset({"emblem", "token"})


def barred_note(name: str) -> str:
    return f"{NOTE}{name} cannot be activated"


@dataclass
class Notes:
    """The emblems and Tokens that one card's steps create."""

    tokens: list[Mode] = field(default_factory=list)

    def make(self, note: str, when: Node | None = None) -> Step:
        self.tokens.append(Mode(note, tags=_TAGS))
        return step("create", 1, text=note, when=when)

    def make_delayed(self, name: str, number: int, does: list[Step], when: Node | None) -> Step:
        """Make an emblem that runs these steps in the End Phase of this turn."""
        trigger, emblem = Trigger("end", tuple(does), when=word("just_entered")), f"{NOTE}{name}, effect {number} waits"
        self.tokens.append(Mode(emblem, tags=_TAGS, effects=Effects(triggers=(trigger,))))
        return step("create", 1, text=emblem, when=when)

    def make_summon(self, name: str, number: int, does: list[Step], can: Node | None, when: Node | None) -> Step:
        """Make an emblem whose use is this turn's extra Normal Summon."""
        used, emblem = f"{NOTE}{EXTRA_NORMAL_SUMMON} used", f"{NOTE}{name}, effect {number} allows a Normal Summon"
        is_open = all_of([word("just_entered"), negated(word("entered_now", used)), can])
        use = Use(does=(*does, self.make(used)), when=is_open)
        self.tokens.append(Mode(emblem, tags=_TAGS, effects=Effects(uses=(use,))))
        return step("create", 1, text=emblem, when=when)

    def make_recovery(self) -> Step:
        """Make the one emblem that gives cards their effects back as the next turn begins."""
        does = (
            step("choose", ALL, word("counters", NEGATED_NOW)),
            step("remove_counters", _MANY, text=NEGATED_NOW, on="it"),
        )
        self.tokens.append(Mode(_RECOVERY, tags=_TAGS, effects=Effects(triggers=(Trigger("upkeep", does),))))
        return step("create", 1, text=_RECOVERY, when=negated(word("in_play", _RECOVERY)))

    def make_countdown(self) -> Step:
        """Make the one emblem that brings banished cards to the hand as their turns run out."""
        left = word("counters", RETURNING)
        does = (
            step("search", ALL, compare(left, "==", 1), source="exile"),
            step("choose", ALL, compare(left, ">=", 2), source="exile"),
            step("remove_counters", 1, text=RETURNING, on="it"),
        )
        self.tokens.append(Mode(_COUNTDOWN, tags=_TAGS, effects=Effects(triggers=(Trigger("upkeep", does),))))
        return step("create", 1, text=_COUNTDOWN, when=negated(word("in_play", _COUNTDOWN)))
