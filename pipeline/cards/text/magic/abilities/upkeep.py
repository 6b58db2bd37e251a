"""The keywords by which a permanent must be paid for in your upkeep, or runs out of time there."""

from dataclasses import replace

from pipeline.cards.text.magic.abilities.casting import KEYWORD_COST
from pipeline.cards.text.magic.clauses.connectives import paying
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, keyword
from pipeline.cards.text.magic.flow import was_done
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, LIFE, at_least, product
from pipeline.language import build
from pipeline.language.abilities import Trigger

_COUNTS = {"hand": "in_hand", "play": "in_play", "graveyard": "in_graveyard", "deck": "in_deck"}


@keyword(rf"echo{KEYWORD_COST}")
def _echo(found: Found, draft: FaceDraft) -> None:
    (pays,) = paying(found[1], draft)
    steps = (
        build.step("remove_counters", text="echo"),
        pays,
        build.step("move_itself", when=build.negated(was_done(pays))),
    )
    draft.add_counters("echo", 1)
    draft.add_trigger(Trigger("upkeep", steps, when=at_least(1, "counters", "echo")))


@keyword(rf"cumulative upkeep{KEYWORD_COST}")
def _cumulative_upkeep(found: Found, draft: FaceDraft) -> None:
    (once,) = paying(found[1], draft)
    require(once.verb in ("pay", "lose_life", "discard", "mill") and not (draft.gate or draft.bearer))
    n = product(build.word("counters", "age"), once.n)
    if once.verb == "pay":
        pays, is_paid = replace(once, n=n), DID
    elif once.verb == "lose_life":
        pays, is_paid = replace(once, n=n, when=build.compare(LIFE, ">", n)), DID
    else:
        pays = replace(once, n=n, when=at_least(n, _COUNTS[once.source or "hand"], once.selector))
        is_paid = build.compare(DID, ">=", n)
    draft.cumulative_upkeep = (
        build.step("add_counters", text="age"),
        pays,
        build.step("move_itself", when=build.negated(is_paid)),
    )


@keyword(r"(fading|vanishing) (\d+)")
def _runs_out(found: Found, draft: FaceDraft) -> None:
    """With fading the card leaves when no counter is left to remove, and with vanishing when the last is removed."""
    name = "fade" if found[1].lower() == "fading" else "time"
    has_one = at_least(1, "counters", name)
    removes, goes = build.step("remove_counters", text=name), build.step("move_itself", when=build.negated(has_one))
    draft.add_counters(name, int(found[2]))
    draft.add_trigger(
        Trigger("upkeep", (goes, removes)) if name == "fade" else Trigger("upkeep", (removes, goes), when=has_one)
    )
