"""A card's line while its abilities are read one after another."""

from dataclasses import dataclass, field

from pipeline.cards.text.hearthstone.context import Context, Dos, Keys, both
from pipeline.cards.text.hearthstone.sentences import Outcome, may_harm
from pipeline.cards.text.hearthstone.wording import PrintedAbility


@dataclass
class LineDraft:
    context: Context
    keys: Keys = field(default_factory=dict)  # all but `does`
    does: Dos = field(default_factory=list)
    battlecry: int = 0  # how many of the first steps are its Battlecry
    keywords: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    may_harm: bool = False
    is_bound: bool = False  # what is unread could be a price of all the rest

    def add(self, **keys: object) -> None:
        """Join each key to what is there: conditions by `and`, discounts as a sum, and collections in order."""
        for key, value in keys.items():
            if not (old := self.keys.get(key)):
                self.keys[key] = value
            elif isinstance(value, str):
                self.keys[key] = both(old, value) if key == "when" else f"{old} + {value}"
            else:
                self.keys[key] = old | value if isinstance(value, dict) else old + value

    def note(self, outcome: Outcome, *, binds: bool) -> None:
        self.unread += outcome.unread
        self.may_harm |= outcome.may_harm
        self.is_bound |= outcome.may_harm and binds

    def leave(self, ability: PrintedAbility, *, binds: bool) -> None:
        """Note that a whole ability is unread. With `binds`, a drawback in it cancels the rest of the card."""
        self.note(Outcome([], ability.printed, may_harm(ability.words)), binds=binds)
