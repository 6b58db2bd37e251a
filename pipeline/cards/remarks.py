"""Where a reading of the card data may not be what the player expects, say so."""

from collections.abc import Collection

from pipeline.cards.cost import ANY_COLOUR, Cost
from pipeline.cards.data.eternal import FACTIONS, FINDS_SIGIL
from pipeline.cards.data.scryfall import LAND_TYPES
from pipeline.cards.entry import MAIN
from pipeline.cards.fetch_lands import land_types
from pipeline.cards.names import fold
from pipeline.cards.pile import Pile
from pipeline.errors import listing
from pipeline.notes import warn


def remark_on_data(piles: list[Pile], place: str, unchecked: Collection[str], *, for_written_out: bool) -> None:
    """`unchecked` are the game's type tags, where there is no card data to say which cards have them."""
    drawn = [pile for pile in piles if pile.zone == MAIN and pile.count]
    from_data = [pile for pile in drawn if pile.record and "provides" not in pile.facts]
    remarks = {
        "not in the card data, so taken to have no cost and to provide nothing": [
            pile for pile in drawn if for_written_out and pile.written_out and not pile.record and not pile.facts
        ],
        'the tags on these cards\' lines replace their types in the card data (the key "tags" at the top adds)': [
            pile for pile in drawn if _lost_its_types(pile)
        ],
        "counted as any one influence, though their text sets a condition": [
            pile for pile in from_data if "conditional" in pile.card.tags
        ],
        "counted as finding a Sigil that the deck does not hold (set their provides in a deck file)": _short_of_sigils(
            from_data, drawn
        ),
        "the fetch lands cannot find these lands without their types (add tags such as plains)": _untyped_lands(drawn),
        "these sources have the cost 0, so a rule such as cost <= 2 counts them (for no cost, write none)": [
            pile for pile in drawn if pile.card.cost == Cost(0) and pile.card.tags & {"land", "power"}
        ],
        "there is no card data, so a type that other cards' lines give is not counted for these": _untyped(
            drawn, unchecked
        ),
    }
    for remark, cards in remarks.items():
        if cards:
            names = listing(f'"{pile.name}"' for pile in cards)
            warn(f"{place}: {remark}: {names}.")


def _untyped(drawn: list[Pile], unchecked: Collection[str]) -> list[Pile]:
    """Lines that mend a few cards of the data must not pass for all the lands once the data is gone."""
    by_lines = {tag for pile in drawn for tag in pile.facts.get("tags", ()) if tag in unchecked}
    by_lines -= {tag for pile in drawn for tag in pile.labels}
    return [pile for pile in drawn if by_lines and "tags" in pile.card.lacks]


def _lost_its_types(pile: Pile) -> bool:
    """A land whose line says tags: [key] is no longer a land."""
    types = pile.record.facts.get("tags") if pile.record else None
    return bool(types and "tags" in pile.facts and not types & pile.card.tags)


def _short_of_sigils(from_data: list[Pile], drawn: list[Pile]) -> list[Pile]:
    finders = [pile for pile in from_data if FINDS_SIGIL in pile.card.tags]
    if not finders:
        return []
    spellings = {spelling for pile in drawn for spelling in pile.spellings}
    held = {letter for name, letter in FACTIONS.items() if fold(f"{name} Sigil") in spellings}
    missing = {letter for pile in drawn for letter in _letters(pile.card.cost)} - held
    return [pile for pile in finders if missing and _letters(pile.card.provides) & {*missing, ANY_COLOUR}]


def _untyped_lands(drawn: list[Pile]) -> list[Pile]:
    if not any(pile.record and pile.record.finds for pile in drawn):
        return []
    own = [pile for pile in drawn if not pile.record and "land" in pile.card.tags and pile.card.provides]
    return [pile for pile in own if land_types(pile).isdisjoint(LAND_TYPES)]


def _letters(cost: Cost | None) -> set[str]:
    return {letter for symbol in (cost.symbols if cost else ()) for letter in symbol}
