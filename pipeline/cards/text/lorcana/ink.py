"""Put cards into the inkwell or under a card in play, which are both exile, and count the inkwell."""

from pipeline.cards.text.lorcana.sheet import (
    CARDS_UNDER,
    HOLDS_CARDS,
    INKING,
    INKWELL,
    TUCKED_NOW,
    TUCKING,
    TUCKS,
    LorcanaSheet,
)
from pipeline.cards.text.phrase_reader.steps import Script, do

ONE_IF_ANY = "1 if the step before moved a card"
GOT_A_CARD = "menace"  # a keyword that does nothing in this game marks a card that got one under it this turn
_COUNTED = "The inkwell is counted by its cards, so a game in progress needs them in `exile`."


def inked(sheet: LorcanaSheet, n: str, *, exerted: bool, on: str = "it") -> Script:
    """Return the steps that give ink for `n` cards which have just been moved to the inkwell."""
    if n == ONE_IF_ANY:  # `did` carries the answer from step to step, which the exact engine can follow
        return [line._replace(when="did") for line in inked(sheet, "1", exerted=exerted, on=on)]
    steps: Script = []
    if n == "did" and not exerted:
        steps, n = do("remember", "did", '"n"'), 'memo("n")'
    steps += do("income", n) + do("add", '"1"', times=n) * (not exerted)
    return steps + do("signal", '"inked"', on=on) * sheet.matters(INKING)


def put_top_card_under(sheet: LorcanaSheet, on: str) -> Script:
    """Return the steps that put the top card of the deck under a card. It is exiled, and kept only as a counter."""
    sheet.add_topics(TUCKS)
    counted = do("add_counters", 1, '"under"', on=on) * sheet.matters(CARDS_UNDER)
    counted += do("grant", f'"{GOT_A_CARD}"', on=on) * sheet.matters(TUCKED_NOW)
    return (
        do("mill", 1, to="exile") + not_ink(sheet) + counted + do("signal", '"tucked"', on=on) * sheet.matters(TUCKING)
    )


def not_ink(sheet: LorcanaSheet) -> Script:
    """Return the step that counts a card in exile as lying under another, and so not in the inkwell."""
    return do("add_counters", 1, '"not ink"', on="you") * sheet.matters(INKWELL)


def inkwell(sheet: LorcanaSheet) -> str:
    """Return the number of cards in the inkwell."""
    sheet.add_topics(INKWELL)
    sheet.assume(_COUNTED)
    held = ' - total("play", attached("character"))' * sheet.matters(HOLDS_CARDS)
    return f'(in_exile() - total("you", counters("not ink")){held})'
