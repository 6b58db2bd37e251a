"""The question, warnings and assumptions that `lands` and `worth` share. Both score games from the shuffle on."""

from collections.abc import Sequence

from pipeline.answers.assumptions import assumptions
from pipeline.answers.caveats import warn_of_question, warn_of_size
from pipeline.answers.lands import LandTable
from pipeline.answers.unread import Unread, unread_of
from pipeline.answers.worth import WorthTable
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.service.aims import Aim, question_or_aim
from pipeline.service.inputs import NameOrPath, QuestionOptions


class FromTheShuffle:
    """A question or aim that has no mid-game start. `judged` names the subject of the error if it has one."""

    def __init__(
        self, deck: Deck, ruleset: Ruleset, saved: NameOrPath | None, options: QuestionOptions, judged: str
    ) -> None:
        self._deck, self._ruleset = deck, ruleset
        self.question, aim = question_or_aim(deck, ruleset, saved, options)
        self.aim: Aim | None = aim
        if self.question.start:
            raise InputError(f"{judged} is judged from the shuffle.", "Leave out the start.", field="start")
        warn_of_size(deck, ruleset)
        warn_of_question(deck, ruleset, self.question)

    def unread(self) -> Unread | None:
        return None if self.question.play is None else unread_of(self._deck, self._ruleset, [self.question])

    def assumptions(self, table: LandTable | WorthTable, seats: Sequence[Seat]) -> tuple[str, ...]:
        asked, lasting = self.question, [self.question.asked] * table.must_last
        return (
            *(
                self.aim.sentences
                if self.aim
                else assumptions(self._deck, self._ruleset, asked, *seats, must_last=lasting)
            ),
            *table.assumptions,
            f"The figures are {'the mean of both seats' if seats[1:] else f'for the {seats[0]} seat'}.",
        )
