"""DON!! cards: how many are on the field, active, rested and given, and the steps that change that.

The ruleset gives each turn its usual number. Once a card adds or returns one, the player's counters hold the true
number, and an emblem makes up the difference as each Main Phase begins.
"""

import re

from pipeline.cards.text.one_piece.sheet import (
    CHANGES_DON,
    GIVEN,
    GIVES_DON,
    RESTED_DON,
    RETURNS,
    SETTING_DON,
    OnePieceSheet,
)
from pipeline.cards.text.phrase_reader.rules import TRUE, both, negated
from pipeline.cards.text.phrase_reader.sheet import EXILE_ITSELF, emblem_in_play
from pipeline.cards.text.phrase_reader.steps import Script, do, only_if, script_text

_MOST = 10
_USUAL = f"lesser({_MOST}, 2 * turn + player - 2)"
_COUNTED = 'total("you", counters("DON!!"))'
_AREA, _GIVEN = "the DON!! Phase", "the Refresh Phase"
ACTIVE = "(" + " + ".join(f'can_cast("{n}")' for n in range(1, _MOST + 1)) + ")"
OF_THE_OPPONENT = f"lesser({_MOST}, (2 * turn + player - 3) * (turn + player > 2))"
LAST_RETURNED = 'total("you", counters("returned"))'
SMALL_DECK = r"your DON!! deck consists of (\d) cards"


def on_the_field(sheet: OnePieceSheet) -> str:
    """Return the number of DON!! cards on your field.

    The start of a turn comes before its DON!! Phase, so the number is then that of the turn before.
    """
    usual = f"lesser({_most(sheet)}, (2 * turn + player - 4) * (turn > 1))" if sheet.is_at_the_start else _usual(sheet)
    if not sheet.matters(CHANGES_DON):
        return usual
    return f"({_COUNTED} + {usual} * ({negated(emblem_in_play(_AREA))}))"


def without_defaults(sheet: OnePieceSheet) -> str:
    if not _follows_giving(sheet):
        return "0"
    return '(total("you", counters("given")) + total("play", counters("given")))'


def given_to_this(sheet: OnePieceSheet) -> str:
    sheet.add_topics(GIVEN)
    return 'total("you", counters("given"))' if sheet.kind == "leader" else 'total("this", counters("given"))'


def rested(sheet: OnePieceSheet) -> str:
    sheet.add_topics(RESTED_DON)
    return f"({on_the_field(sheet)} - {ACTIVE} - {without_defaults(sheet)})"


def add(sheet: OnePieceSheet, n: int, *, active: bool) -> Script:
    steps = [*_counted(sheet), *do("remember", f"lesser({n}, {_most(sheet)} - {_COUNTED})", '"n"')]
    steps += do("add_counters", 'memo("n")', '"DON!!"', on="you")
    return steps + do("add", '"1"', times='memo("n")', when='memo("n")') * active


def return_to_deck(sheet: OnePieceSheet, n: int) -> Script:
    """Return the steps that return DON!! cards. Rested and given ones go first, and active ones only if needed."""
    sheet.assume("Rested and given DON!! cards are returned before active ones.")
    steps = [*_counted(sheet), *do("remove_counters", n, '"DON!!"', on="you")]
    steps += do("pay", '"1"', times=f"{ACTIVE} - {_COUNTED}")
    if not sheet.matters(RETURNS):
        return steps
    tally = do("remove_counters", _MOST, '"returned"', on="you") + do("add_counters", n, '"returned"', on="you")
    return steps + tally + do("signal", '"returned"')


def set_active(sheet: OnePieceSheet, n: int) -> Script:
    is_allowed = sheet.allows(SETTING_DON) if sheet.kind == "character" else TRUE
    return do("add", '"1"', times=f"lesser({n}, {rested(sheet)})", when=is_allowed)


def give(sheet: OnePieceSheet, n: str, *, to: str) -> Script:
    """Return the steps that give `n` DON!! cards to `you`, which is the Leader, or to the Characters of a pointer."""
    sheet.add_topics(GIVES_DON)
    if not _follows_giving(sheet):
        return []
    back = [*do("choose", "all", '"character"'), *do("remove_counters", _MOST, '"given"', on="it")]
    back += do("remove_counters", _MOST, '"given"', on="you")
    noted = sheet.note(_GIVEN, triggers=[{"event": "upkeep", "does": f"{script_text(back)}; {EXILE_ITSELF}"}])
    return do("add_counters", n, '"given"', on=to) + only_if(negated(emblem_in_play(_GIVEN)), noted)


def give_rested(sheet: OnePieceSheet, n: int, characters: str | None, *, to_leader: bool) -> Script:
    """Return the steps that give rested DON!! cards to a Character that the player chooses, or else to the Leader.

    `characters` may be `is_this`.
    """
    if not sheet.matters(GIVEN):
        return sheet.idle()
    amount = f"lesser({n}, {rested(sheet)})"
    if characters is None:
        return give(sheet, amount, to="you") * to_leader
    steps = do("choose", 1, both('"character"', characters), may=True)
    return steps + only_if("did", give(sheet, amount, to="it"), give(sheet, amount, to="you") * to_leader)


def keep_to_a_small_deck(sheet: OnePieceSheet) -> Script:
    """Return the step that caps the turn's DON!! for a Leader with fewer than ten, until the emblem takes over."""
    return do("pay", '"1"', times=f"{_USUAL} - {_most(sheet)}", when=negated(emblem_in_play(_AREA)))


def _follows_giving(sheet: OnePieceSheet) -> bool:
    return sheet.matters(GIVEN) or (sheet.matters(RESTED_DON) and sheet.matters(GIVES_DON))


def _most(sheet: OnePieceSheet) -> int:
    found = re.search(SMALL_DECK, sheet.leader.faces[0].text) if sheet.has_leader else None
    return int(found[1]) if found else _MOST


def _usual(sheet: OnePieceSheet) -> str:
    return f"lesser({_most(sheet)}, 2 * turn + player - 2)"


def _counted(sheet: OnePieceSheet) -> Script:
    """Return the steps that start counting DON!! cards on the player, unless that has begun."""
    sheet.add_topics(CHANGES_DON)
    each_turn = do("add_counters", f"lesser(2, {_most(sheet)} - {_COUNTED})", '"DON!!"', on="you")
    each_turn += do("add", '"1"', times=f"{_COUNTED} - {_USUAL}", when=f"{_COUNTED} > {_USUAL}")
    each_turn += do("pay", '"1"', times=f"{_USUAL} - {_COUNTED}", when=f"{_COUNTED} < {_USUAL}")
    start = do("add_counters", _usual(sheet), '"DON!!"', on="you")
    start += sheet.note(_AREA, triggers=[{"event": "main", "does": script_text(each_turn)}])
    return [line._replace(when=negated(emblem_in_play(_AREA))) for line in start]
