"""Life cards. Those that the game starts with are not dealt, but only counted. Those that effects add are in exile."""

from pipeline.cards.text.one_piece.sheet import ADDS_LIFE, TAKES_LIFE, TAKING_LIFE, TURNS_LIFE, OnePieceSheet
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.phrase_reader.rules import FALSE, TRUE, both, bounded
from pipeline.cards.text.phrase_reader.steps import Script, do

OF_THE_OPPONENT = "5"
KEPT = "The opponent keeps 5 Life cards, and at least 5 cards in hand."
_UNSEEN = (
    "An effect that takes a Life card takes one that an effect added, or else the top card of the deck, which is as "
    "unknown as a Life card is."
)


def left(sheet: OnePieceSheet) -> str:
    if not (printed := sheet.leader.details.get("life")):
        raise NotRead
    added = " + in_exile()" * sheet.matters(ADDS_LIFE)
    taken = ' - total("you", counters("Life taken"))' * sheet.matters(TAKES_LIFE)
    return f"({printed}{added}{taken})" if added or taken else str(printed)


def top_is_face_up(sheet: OnePieceSheet) -> str:
    return 'total("you", counters("face-up"))' if sheet.matters(TURNS_LIFE) else FALSE


def turn_top(sheet: OnePieceSheet, *, face_up: bool, when: str = TRUE) -> Script:
    if face_up:
        sheet.add_topics(TURNS_LIFE)
    verb = "add_counters" if face_up else "remove_counters"
    return do(verb, 1 if face_up else 9, '"face-up"', on="you", when=when) * sheet.matters(TURNS_LIFE)


def can_take(sheet: OnePieceSheet, n: str, to: str) -> str:
    return both(bounded(left(sheet), n, "more"), sheet.allows(TAKING_LIFE) if to == "hand" else TRUE)


def take(sheet: OnePieceSheet, n: str, to: str) -> Script:
    sheet.add_topics(TAKES_LIFE)
    sheet.assume(_UNSEEN)
    steps = do("search", n, source="exile", to=to, random=True) * sheet.matters(ADDS_LIFE)
    if n == "1":
        steps += do("look", 1, to=to, when="not did" if steps else TRUE)
    else:
        steps += do("look", f"{n} - did" if steps else n, take=n, to=to)
    return steps + do("add_counters", "did", '"Life taken"', on="you") + turn_top(sheet, face_up=False)


def add(sheet: OnePieceSheet, moving: Script, *, face_up: bool = False) -> Script:
    """Return `moving`, which exiles cards as Life, followed by the step that turns the top one face-up or down."""
    sheet.add_topics(ADDS_LIFE)
    return moving + turn_top(sheet, face_up=face_up, when="did")
