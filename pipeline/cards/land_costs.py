"""Spreadsheets give a land, or Eternal's power, the cost 0. It has no cost, and so is no cheap play."""

import re

from pipeline.cards.drafts import DraftCard
from pipeline.cards.entry import MAIN
from pipeline.cards.games import GAMES, type_tags
from pipeline.errors import listing
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.notes import warn

# A type line or a tag whose front face is a source: "Basic Land — Forest" and "shocklands", but not "land tutor".
_SOURCE = re.compile(
    r"(?:(?P<land>(?!non-? ?land)[\w ,-]{0,40}?lands?|(?:dual|fetch|shock)(?:e?s)?)|(?P<power>power|sigil)s?)"
    r"(?: cards?| artifact| creature| enchantment)*(?: ?[-–—:,/(].*)?"
)


def clear_land_costs(drafts: list[DraftCard], game: str | None, described: set[str], place: str) -> None:
    """Take the cost 0 from each land. `described` are the folded names that have a line in the deck file."""
    if not (free := [draft for draft in drafts if draft.merged_facts.get("cost") == Cost(0)]):
        return
    if not game and any(_is_marked(draft, "magic") or _is_basic(draft, "magic") for draft in drafts):
        game = "magic"  # there "power" is a tag for the Moxen, which do cost 0
    # A deck file means what it says, so there a name alone makes no land.
    listed = [draft for draft in free if described.isdisjoint(draft.spellings)]
    lands = [draft for draft in free if _is_marked(draft, game) or (draft in listed and _is_basic(draft, game))]
    if game in GAMES and GAMES[game].source_type:
        untyped = [
            draft for draft in listed if draft not in lands and draft.zone == MAIN and not _has_type(draft, game)
        ]
        _forget_costs(_maybe_lands(untyped, drafts, game, some_lands_cost_zero=bool(lands)), game, place)
    for draft in lands:
        by_data = draft.record.facts.get("cost") if draft.record else None  # a spell with a land on its back has one
        draft.facts = draft.facts | {"cost": None if by_data == Cost(0) else by_data}


def _words(draft: DraftCard) -> set[str]:
    """Return the card's tags, and what its row says of its type."""
    by_data = draft.record.facts.get("tags", ()) if draft.record else ()
    return {*draft.merged_facts.get("tags", ()), *draft.labels, *by_data, fold(draft.type_line)}


def _names_a_source(word: str, game: str | None) -> bool:
    """Return whether a type or tag names the game's lands or power. With no game, both count."""
    found = _SOURCE.fullmatch(word)
    return found is not None and (not game or (game in GAMES and GAMES[game].source_type == found.lastgroup))


def _is_marked(draft: DraftCard, game: str | None) -> bool:
    return any(_names_a_source(word, game) for word in _words(draft))


def _is_basic(draft: DraftCard, game: str | None) -> bool:
    games = [each for each in GAMES.values() if each.source_type and game in (each.key, None, "")]
    return any(each.telltale and each.telltale.search(draft.name) for each in games)


def _has_type(draft: DraftCard, game: str) -> bool:
    return not {*_words(draft), *fold(draft.type_line).split()}.isdisjoint(type_tags(game))


def _maybe_lands(
    untyped: list[DraftCard], drafts: list[DraftCard], game: str, some_lands_cost_zero: bool
) -> list[DraftCard]:
    """Return the free cards of no known type whose 0 may stand for a land."""
    by_the_user = [draft for draft in drafts if not (draft.record and draft.record.faces)]
    if any(_is_marked(draft, game) for draft in by_the_user):
        # Whoever marks lands has likely marked them all, unless a card gives mana.
        return [draft for draft in untyped if some_lands_cost_zero and draft.merged_facts.get("provides")]
    leaves_costs_empty = not all(draft.merged_facts.get("cost") for draft in drafts)
    return untyped if some_lands_cost_zero or not leaves_costs_empty else []


def _forget_costs(drafts: list[DraftCard], game: str, place: str) -> None:
    for draft in drafts:
        draft.forget_cost()
    if drafts:
        kind, names = GAMES[game].source_type, listing(f'"{draft.name}"' for draft in drafts)
        warn(
            f"{place}: the cost is unknown, since 0 may stand for a {kind} card or a free spell: {names}. "
            f'Give each its type, such as "{kind}", in a column Type or Tags.'
        )
