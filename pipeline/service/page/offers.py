"""List the features of a deck's game, so that the page offers no control for one that it lacks."""

from typing import Any

from pipeline.cards.deck import Deck
from pipeline.cards.roles import roles_of
from pipeline.files.catalog import named_files
from pipeline.language.names import quote
from pipeline.rules.mulligans import load_mulligan
from pipeline.rules.ruleset import SEATS, Ruleset, resource_tag

# These mulligans are written for a first redraw that is free, or for one that is not.
_NEEDS_FREE = {"karsten_60": False, "karsten_99": True}
_WITH_EXILE = ("magic", "yugioh", "pokemon")
_WITH_SACRIFICE = ("magic", "eternal")


def offers(deck: Deck, ruleset: Ruleset | None) -> dict[str, Any]:
    """Return the deck's roles, the named mulligans that fit, and a word for each thing that the game has."""
    has = [name for name, is_there in _features(ruleset).items() if is_there] if ruleset else []
    return {"roles": [*roles_of(deck)], "mulligans": _mulligans(ruleset) if ruleset else [], "has": has}


def _features(ruleset: Ruleset) -> dict[str, object]:
    play, mechanism = ruleset.play, ruleset.mulligan.mechanism
    return {
        "mulligan": mechanism != "none",
        "kept": mechanism in ("swap", "replace"),
        "bottom": any(under for seat in SEATS for _, under in ruleset.redraws(seat)),
        "redeals": ruleset.redeal_until,
        "prizes": ruleset.prizes,
        "costs": ruleset.payment,
        "sources": ruleset.pays_with_sources,
        "coin": play.coin,
        "ink": play.ink,
        "life": play.life,
        "bench": play.bench,
        "exile": ruleset.game in _WITH_EXILE,
        "sacrifice": ruleset.game in _WITH_SACRIFICE,
    }


def _mulligans(ruleset: Ruleset) -> list[str]:
    """Return the named mulligans that fit: the game must redraw whole hands, and have the resource that they count."""
    tag, is_free = resource_tag(ruleset), ruleset.mulligan.free > 0
    if ruleset.mulligan.mechanism != "redraw" or not tag:
        return []
    names = (name for name in named_files("mulligan") if _NEEDS_FREE.get(name, is_free) == is_free)
    return [name for name in names if quote(tag) in load_mulligan(name).mulligan]
