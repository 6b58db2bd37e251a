"""Read the Lorcana effects that look at the top of the deck, or search it."""

from pipeline.cards.text.lorcana.conditions import cards_under
from pipeline.cards.text.lorcana.ink import inked
from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.offers import exerted, offer
from pipeline.cards.text.lorcana.sheet import LorcanaSheet
from pipeline.cards.text.patterns import Found, Phrases
from pipeline.cards.text.phrase_reader.rules import TRUE, negated
from pipeline.cards.text.phrase_reader.steps import Script, do

LOOKS = Phrases[LorcanaSheet, Script]()

_TOP = (
    r"(?:look at|reveal) (?:the top (?:card|(?P<seen>\d) cards) of your deck|a number of cards from the top of your "
    r"deck equal to the number of (?P<under>cards under \w+))(?:;| and) "
)
_OF_THE_DECK = r"(?: of (?:your|the) deck)?(?: in any order)?"
_REST = (
    r"(?:; | and )(?:otherwise, )?(?:put )?(?:the rest|the other|it) "
    rf"(?:on (?:either )?the (?P<end>top or the bottom|top|bottom){_OF_THE_DECK}|in(?:to)? your discard)"
)
_TO_HAND = r"put (?:it|them|that card) in(?:to)? your hand"
_FOR_FREE = r"play (?:it|that \w+) for free(?P<exerted> and (?:they enter|it enters) play exerted)?"


def _seen(found: Found, sheet: LorcanaSheet) -> str:
    return cards_under(sheet) if found["under"] else found["seen"] or "1"


def _look(
    found: Found, sheet: LorcanaSheet, take: str, only: str = TRUE, to: str = "hand", may: object = False
) -> Script:
    rest = {"bottom": "under", None: "graveyard"}.get(found["end"], "top")
    steps = do("look", _seen(found, sheet), take=take, only=only, to=to, rest=rest, may=bool(may))
    return steps + do("scry", f"{_seen(found, sheet)} - did") * (found["end"] == "top or the bottom")


def _free(steps: Script, found: Found, sheet: LorcanaSheet) -> Script:
    return steps[:1] + offer(exerted(sheet) if found["exerted"] else []) + steps[1:]


@LOOKS(rf"{_TOP}(?P<may>you may )?put (?P<n>one|\d) (?:(?P<hand>into your hand)|on the top of your deck){_REST}")
def _take_any(found: Found, sheet: LorcanaSheet) -> Script:
    return _look(found, sheet, found["n"].replace("one", "1"), to="hand" if found["hand"] else "top", may=found["may"])


@LOOKS(rf"{_TOP}you may reveal up to 1 (?P<one>[^;]+) and up to 1 (?P<other>[^;]+) and {_TO_HAND}{_REST}")
def _take_one_of_each(found: Found, sheet: LorcanaSheet) -> Script:
    first = do("look", found["seen"], only=cards(found["one"], sheet), rest="top", may=True)
    rest = "top" if found["end"] == "top" else "under"
    return first + do("look", f"{found['seen']} - did", only=cards(found["other"], sheet), rest=rest, may=True)


@LOOKS(
    rf"{_TOP}you may reveal (?:up to (?P<n>\d) |(?P<all>any number of ))?(?P<cards>[^;]+) "
    rf"and (?:{_TO_HAND}|(?P<free>{_FOR_FREE})){_REST}"
)
def _take_matching(found: Found, sheet: LorcanaSheet) -> Script:
    take, to = found["seen"] if found["all"] else found["n"] or "1", "exile" if found["free"] else "hand"
    steps = _look(found, sheet, take or "20", cards(found["cards"], sheet), to, may=True)
    return _free(steps, found, sheet) if found["free"] else steps


@LOOKS(rf"{_TOP}(?P<may>you may )?put (?:each|(?:all )?revealed) (?P<cards>[^;]+) into your hand{_REST}")
def _take_all(found: Found, sheet: LorcanaSheet) -> Script:
    return _look(found, sheet, found["seen"] or "20", cards(found["cards"], sheet), may=found["may"])


@LOOKS(
    rf"{_TOP}if it's (?P<cards>[^,]+), (?P<may>you may )?(?:(?:reveal it and )?{_TO_HAND}|(?P<free>{_FOR_FREE}))"
    rf"(?:{_REST}|(?P<stays>))"
)
def _take_if(found: Found, sheet: LorcanaSheet) -> Script:
    selector, to = cards(found["cards"], sheet), "exile" if found["free"] else "hand"
    if found["stays"] is None:
        steps = _look(found, sheet, "1", selector, to, found["may"])
    else:
        steps = do("look", 1, only=selector, to=to, rest="top", may=bool(found["may"]))
    return _free(steps, found, sheet) if found["free"] else steps


@LOOKS(
    rf"{_TOP}if it's (?P<cards>[^,]+), {_TO_HAND} and repeat this effect; "
    rf"otherwise, put it on either the top or the bottom{_OF_THE_DECK}"
)
def _take_while(found: Found, sheet: LorcanaSheet) -> Script:
    """Read a look that repeats while the cards match. The first that does not match ends it, and goes back."""
    others = negated(cards(found["cards"], sheet))
    return do("dig", 1, others, to="top", rest="hand") + do("scry", 1)


@LOOKS(rf"{_TOP}put one into your hand and the other into your inkwell facedown and exerted")
def _one_to_ink(found: Found, sheet: LorcanaSheet) -> Script:
    return do("look", 2, to="exile", rest="top") + inked(sheet, "1", exerted=True) + do("look", 1)


@LOOKS(rf"{_TOP}put one into your inkwell facedown and exerted and the other on the top of your deck")
def _one_to_ink_and_one_back(found: Found, sheet: LorcanaSheet) -> Script:
    return do("look", 2, to="exile", rest="top") + inked(sheet, "1", exerted=True)


@LOOKS(rf"{_TOP}put them back(?: on the top)?{_OF_THE_DECK}")
def _arrange(found: Found, sheet: LorcanaSheet) -> Script:
    return do("look", _seen(found, sheet), take=0, rest="top")


@LOOKS(
    rf"{_TOP}(?:you may )?put (?:it|any number of them) on (?:either )?the top "
    rf"(?:or the bottom{_OF_THE_DECK}|of your deck or into your (?P<discard>discard))"
)
def _scry(found: Found, sheet: LorcanaSheet) -> Script:
    return do("scry", _seen(found, sheet), rest="graveyard" if found["discard"] else "under")


@LOOKS(
    r"reveal cards from the top of your deck until you reveal ([^;]+); "
    rf"{_TO_HAND} and shuffle the rest into your deck"
)
def _dig(found: Found, sheet: LorcanaSheet) -> Script:
    return do("dig", 1, cards(found[1], sheet), rest="deck")


@LOOKS(
    r"search your deck for (.+?)(?:(?:,| and) reveal (?:it|that card) to all players)?(?:,|;|, and) "
    rf"(?:{_TO_HAND}(?: and|, then|; then,) shuffle your deck|shuffle your deck and put that card on (top) of it)"
)
def _search(found: Found, sheet: LorcanaSheet) -> Script:
    return do("search", 1, cards(found[1], sheet), to="top" if found[2] else "hand")
