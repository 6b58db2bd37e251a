"""Read the costs before the dash of a Lorcana ability as the keys of a use."""

import re
from typing import Any

from pipeline.cards.text.lorcana.effects import UNPAID, understood_effect
from pipeline.cards.text.lorcana.prices import price_of
from pipeline.cards.text.lorcana.sheet import (
    DISCARD_PILE,
    EXERTS,
    LorcanaSheet,
)
from pipeline.cards.text.phrase_reader.rules import TRUE, both
from pipeline.cards.text.phrase_reader.steps import Script


def add_use(costs: str, does: str, sheet: LorcanaSheet, *, repeats: bool = True) -> None:
    steps = understood_effect(does, sheet)
    if not steps and not re.search("Banish|[Dd]iscard", costs):
        return
    if not steps and not sheet.matters(DISCARD_PILE):
        sheet.idle(UNPAID)
        return
    sheet.add("uses", **use_keys(costs, steps, sheet.kind, sheet) | {"repeats": repeats})


def use_keys(costs: str, steps: Script, kind: str, sheet: LorcanaSheet) -> dict[str, Any]:
    keys: dict[str, Any] = {"repeats": True}
    when, paying = TRUE, Script()
    for cost in re.split(r", |(?<=^⟳) (?=\d)", costs):
        if cost == "⟳":
            keys["taps"], when = True, both(when, sheet.is_dry if kind == "character" else TRUE)
            sheet.add_topics(EXERTS)
        elif found := re.fullmatch(r"(\d+) ⬡", cost):
            keys["cost"] = found[1]
        elif re.fullmatch(r"Banish this \w+", cost):
            keys["leaves"] = True
        else:
            price = price_of(cost.replace("⟳ one of your ", "⟳ one of your other ") if "taps" in keys else cost, sheet)
            when, paying = both(when, price.possible), [*paying, *price.steps]
    return keys | {"when": when, "does": paying + steps}
