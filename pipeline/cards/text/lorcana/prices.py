"""Read what a Lorcana ability costs: before its dash, or before the "to" of "you may do this to do that"."""

from typing import NamedTuple

from pipeline.cards.text.lorcana.damage import hurt
from pipeline.cards.text.lorcana.ink import inked
from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.sheet import DISCARD_PILE, LorcanaSheet
from pipeline.cards.text.patterns import Found, NotRead, Phrases
from pipeline.cards.text.phrase_reader.rules import TRUE, both, count
from pipeline.cards.text.phrase_reader.steps import ScriptStep, do


class LorcanaPrice(NamedTuple):
    steps: tuple[ScriptStep, ...]
    possible: str = TRUE
    is_a_gain: bool = False  # paying it can help, even if nothing follows


_PRICES = Phrases[LorcanaSheet, LorcanaPrice]()
price_of = _PRICES.read


@_PRICES(r"pay (\d) ⬡")
def _pay(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    return LorcanaPrice(tuple(do("pay", f'"{found[1]}"')), f'can_cast("{found[1]}")')


@_PRICES(r"(pay \d ⬡) and (.+)")
def _pay_and(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    ink, rest = (price_of(each, sheet) for each in found.groups())
    return LorcanaPrice(ink.steps + rest.steps, both(ink.possible, rest.possible), rest.is_a_gain)


@_PRICES(r"deal (\d) damage to ([^,]+ of yours)")
def _damage_own(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    selector = cards(found[2], sheet)
    return LorcanaPrice((*do("choose", 1, selector), *hurt(sheet, found[1], "it")), count("in_play", selector))


@_PRICES(r"(?:choose and )?discard (?:your hand|(\d) cards|(an? .+))")
def _discard(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    if not (found[1] or found[2]):
        return LorcanaPrice(tuple(do("discard", "all")))
    n, selector = found[1] or "1", cards(found[2] or "cards", sheet)
    return LorcanaPrice(
        tuple(do("discard", n, selector)), f"{count('in_hand', selector)} >= {n}", sheet.matters(DISCARD_PILE)
    )


@_PRICES(r"banish (?:this \w+|him|her|(them))")
def _banish_itself(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    return LorcanaPrice(tuple(do("move", on=sheet.subject) if found[1] else do("move_itself")))


@_PRICES(r"(banish|return) (?:one of your (.+?)|(.+ of yours))( to your hand)?")
def _give_up(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    if (found[1].lower() == "return") != bool(found[4]):
        raise NotRead
    selector = cards(found[2] or found[3], sheet)
    steps = do("discard", 1, selector, source="play", to="hand" if found[4] else "graveyard")
    return LorcanaPrice(tuple(steps), count("in_play", selector), bool(found[4]) or sheet.matters(DISCARD_PILE))


@_PRICES(r"(?:⟳|exert) (?:one of your (.+)|(\d) (.+) of yours)")
def _exert(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    words, n = found[1] or found[3], found[2] or "1"
    selector = both(cards(words, sheet), "not tapped", sheet.is_dry if "character" in words else TRUE)
    return LorcanaPrice((*do("choose", n, selector), *do("tap", on="it")), f"{count('in_play', selector)} >= {n}")


@_PRICES(r"exert (?:them|it)")
def _exert_them(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    return LorcanaPrice(tuple(do("tap", on=sheet.subject)), f'not total("{sheet.subject}", tapped)')


@_PRICES(r"shuffle this card into your deck")
def _shuffle_itself(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    return LorcanaPrice(tuple(do("move", to="deck")), is_a_gain=True)


@_PRICES(r"reveal (an? .+) in your hand")
def _reveal(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    return LorcanaPrice((), count("in_hand", cards(found[1], sheet)))


@_PRICES(r"put the top (\d) cards of your deck into your discard")
def _mill(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    return LorcanaPrice(tuple(do("mill", found[1])), is_a_gain=True)


@_PRICES(r"put a card from your hand into your inkwell facedown( and exerted)?")
def _ink(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    steps = do("discard", 1, to="exile") + inked(sheet, "1", exerted=bool(found[1]))
    return LorcanaPrice(tuple(steps), "in_hand()", is_a_gain=True)


@_PRICES(r"put (?:(\d) )?(.+) from (?:your|chosen player's) discard on the bottom of \w+ deck(?: in any order)?")
def _from_the_discard(found: Found, sheet: LorcanaSheet) -> LorcanaPrice:
    n, selector = found[1] or "1", cards(found[2], sheet)
    steps = do("search", n, selector, source="graveyard", to="under")
    return LorcanaPrice(tuple(steps), f"{count('in_graveyard', selector)} >= {n}")
