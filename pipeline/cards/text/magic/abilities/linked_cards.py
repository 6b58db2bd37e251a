"""The abilities by which a permanent keeps acting on other cards, or a card acts from your opening hand."""

from pipeline.cards.text.magic.clauses import clause
from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.phrases.numbers import KEYWORD, MANA_COST
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import at_least
from pipeline.language import build
from pipeline.language.abilities import Boost, Trigger
from pipeline.language.steps import ALL, Step


@clause(
    rf"((?:another )?target [\w ]+) gains ({KEYWORD}) for as long as (?:you control ~|~ remains on the battlefield)",
    rank=-1,
)
def _while_it_stays(found: Found, context: Context) -> list[Step]:
    if not isinstance(context, FaceDraft) or context.place != "play" or context.gate:
        raise NotUnderstoodError
    name = f"kept by {context.short_name}".lower()
    marked = at_least(1, "counters", name)
    clears = ClauseObject("it", build.step("choose", ALL, marked)).does(
        "remove_counters", build.call("total", "it", build.word("counters", name)), text=name
    )
    context.add_static(Boost(marked, keywords=(found[2],)))
    context.add_trigger(Trigger("leaves", tuple(clears)))
    return read_object(found[1], context).does("add_counters", text=name)


@line(rf"each ([\w ]+ card) in your graveyard has unearth ({MANA_COST})", rank=-1)
def _all_have_unearth(found: Found, draft: FaceDraft) -> None:
    """Play the granted unearth as a use of the card that grants it."""
    returns = f"Return target {found[1]} from your graveyard to the battlefield"
    goes = "Exile it at the beginning of the next end step"
    line.read(f"{found[2]}: {returns}. It gains haste and exiled if it leaves. {goes}", draft)


@line(
    r"you may reveal ~ from your opening hand\. if you do, "
    r"(?:at the beginning of the first upkeep, ([^.]+)|([^.]+) at the beginning of your first upkeep)"
)
def _from_the_opening_hand(found: Found, draft: FaceDraft) -> None:
    if steps := effect(f"at the beginning of your next upkeep, {found[1] or found[2]}", draft):
        draft.add_trigger(Trigger("begins", steps, zone="hand"))
