"""Spreadsheets give a land, or Eternal's power, the cost 0. It has no cost, and so is no cheap play."""

import re

from pipeline.cards.cost import Cost
from pipeline.cards.deck import Facts
from pipeline.cards.drafts import Draft
from pipeline.cards.entry import MAIN
from pipeline.cards.games import GAMES, type_tags
from pipeline.cards.names import fold
from pipeline.errors import listing
from pipeline.notes import warn

# A type line or a tag whose front face is a source: "Basic Land — Forest" and "lands", but not "land tutor".
_SOURCE = re.compile(
    r"(?:(?:basic|non-?basic|snow|legendary|artifact|enchantment|creature|dual|fetch|shock|utility|tap|tapped),? ?)*"
    r"(?:(?P<land>land)s?|(?P<power>power|sigil)s?)(?: cards?| creature)?(?: ?[-–—:,/(].*)?"
)


def source_type_in(text: str, game: str | None) -> str | None:
    """Return "land" or "power" if this type line or tag names the game's sources. With no game, either counts."""
    found = _SOURCE.fullmatch(fold(text))
    kind = found.lastgroup if found else None
    return kind if not game or (game in GAMES and GAMES[game].source_type == kind) else None


def clear_land_costs(drafts: list[Draft], game: str | None, described: set[str], place: str) -> None:
    """Take the cost 0 from each land. `described` are the folded names that have a line in the deck file."""
    if not (free := [draft for draft in drafts if _facts(draft).get("cost") == Cost(0)]):
        return
    if not game and any(_is_source(draft, "magic") for draft in drafts):
        game = "magic"  # there "power" is a tag for the Moxen, which do cost 0
    lands = [draft for draft in free if _is_source(draft, game)]
    if _zero_may_be_a_land(drafts, game, bool(lands)):
        others = [draft for draft in free if draft not in lands and described.isdisjoint(draft.spellings)]
        _forget_costs([draft for draft in others if draft.zone == MAIN and not _has_type(draft, game)], game, place)
    for draft in lands:
        by_data = draft.record.facts.get("cost") if draft.record else None  # of a spell with a land on its back
        draft.facts = draft.facts | {"cost": None if by_data == Cost(0) else by_data}


def _facts(draft: Draft) -> Facts:
    return draft.defaults | (draft.record.facts if draft.record else Facts()) | draft.facts


def _tags(draft: Draft) -> frozenset[str]:
    return _facts(draft).get("tags", frozenset()) | draft.labels


def _is_source(draft: Draft, game: str | None) -> bool:
    games = [each for each in GAMES.values() if each.source_type and game in (each.key, None, "")]
    is_basic = any(each.telltale and each.telltale.search(draft.name) for each in games)
    by_data = draft.record.facts.get("tags", ()) if draft.record else ()
    return is_basic or any(source_type_in(tag, game) for tag in (*_tags(draft), *by_data))


def _has_type(draft: Draft, game: str | None) -> bool:
    return not _tags(draft).isdisjoint(type_tags(game))


def _zero_may_be_a_land(drafts: list[Draft], game: str | None, some_lands_cost_zero: bool) -> bool:
    """A 0 is a spell's cost where the user tags the lands, or leaves their cost empty."""
    if game not in GAMES or not GAMES[game].source_type:
        return False
    own_table = [draft.record.facts.get("tags", ()) for draft in drafts if draft.record and not draft.record.faces]
    own = [*(draft.labels | draft.facts.get("tags", frozenset()) for draft in drafts), *own_table]
    if any(source_type_in(tag, game) for tags in own for tag in tags):
        return False
    return some_lands_cost_zero or all(_facts(draft).get("cost") for draft in drafts)


def _forget_costs(drafts: list[Draft], game: str | None, place: str) -> None:
    for draft in drafts:
        draft.forget_cost()
    if drafts:
        kind, names = GAMES[game or ""].source_type, listing(f'"{draft.name}"' for draft in drafts)
        warn(
            f"{place}: the cost is unknown, since 0 may stand for a {kind} card or a free spell: {names}. "
            f'Mark each {kind} card "{kind}" in a column Type or Tags, or leave its cost empty.'
        )
