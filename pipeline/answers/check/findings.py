"""What a check has found so far."""

from dataclasses import dataclass

from pipeline.answers.aims import Aim
from pipeline.answers.check.lines import Answerer, Line
from pipeline.answers.check.subject import Subject
from pipeline.answers.lands import LandTable
from pipeline.answers.sources import ColourReport
from pipeline.answers.unread import NOTHING_UNREAD, Unread
from pipeline.cards.deck import Deck
from pipeline.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Findings:
    subject: Subject
    trials: int | None  # as they were asked for
    seed: int
    colours: ColourReport
    lines: tuple[Line, ...] = ()
    aim: Aim | None = None
    land_table: LandTable | None = None
    faults: tuple[str, ...] = ()  # sentences on why some lines are not there
    unread: Unread = NOTHING_UNREAD  # what could change a played line
    can_be_played: bool = True  # False where too many of its cards are unknown

    @property
    def deck(self) -> Deck:
        return self.subject.deck

    @property
    def ruleset(self) -> Ruleset:
        return self.subject.ruleset

    def answerer(self) -> Answerer:
        return Answerer(self.deck, self.ruleset, self.trials, self.seed)

    def lines_of(self, key: str) -> list[Line]:
        return [line for line in self.lines if line.key == key]

    def line_of(self, key: str) -> Line | None:
        return next(iter(self.lines_of(key)), None)
