"""What a clause is, and the parts that clauses of several sorts share."""

import re
from collections.abc import Callable

from pipeline.cards.text.clauses import number
from pipeline.cards.text.eternal.context import DISCOUNTS, EternalContext, PlayOptions, steps
from pipeline.cards.text.eternal.phrases import amount
from pipeline.cards.text.patterns import Found
from pipeline.language.steps import Steps

# A clause gives the text of its steps, the steps, or several options. None means that it is not understood after all.
Maker = Callable[[Found, EternalContext], str | Steps | PlayOptions | None]

WHAT = r"(?P<what>(?:(?! from | and |\. ).)+?)"
EACH = r"(?: for (?:each|every) (?P<each>[^.,]+))?"
_DISCOUNT = "Of several copies in hand, the one that is played may not be the one whose cost was reduced."


class Clauses(list[tuple[re.Pattern[str], Maker]]):
    """The clauses of one module, which it adds by calling this as a decorator."""

    def __call__(self, pattern: str) -> Callable[[Maker], Maker]:
        def add(make: Maker) -> Maker:
            self.append((re.compile(rf"(?:you )?(?:{pattern})(?=\.|,| and | then |$)", re.IGNORECASE), make))
            return make

        return add


def times(found: Found, context: EternalContext) -> str | None:
    """Return the clause's number, multiplied by its "for each"."""
    n = number(found["n"] or "a")
    each = amount(found["each"], context) if found["each"] else "1"
    return each and (str(n) if each == "1" else each if n == 1 else f"({each}) * {n}")


def step_text(verb: str, n: int | str, selector: str, *others: str) -> str:
    return f"{verb}({', '.join(filter(None, (str(n), selector, *others)))})"


def cheaper(by: str, context: EternalContext, on: str = "it") -> Steps:
    context.marks.add(DISCOUNTS)
    context.assume(_DISCOUNT)
    return steps(f'add_counters({by}, "discount", on="{on}")')
