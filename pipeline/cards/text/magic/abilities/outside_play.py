"""The abilities that work while a card is in the graveyard, the hand or the command zone."""

from dataclasses import replace

from pipeline.cards.text.magic.abilities.activated import read_use
from pipeline.cards.text.magic.abilities.casting import KEYWORD_COST, spell_price
from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.embalm import embalmed_name
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import ATTACKING, DID, OPPONENTS, at_least, both, unless_true
from pipeline.cards.text.magic.signs import SEVERAL_OPPONENTS
from pipeline.cards.text.magic.wording import masked
from pipeline.language import build
from pipeline.language.abilities import Boost, Discount, Trigger, Use, Zone
from pipeline.language.steps import Steps
from pipeline.language.words import GROWTH

_EMBALMED_NAME = "A token that embalm or eternalize makes does not have the name of its card."
_ENCORE = "The tokens that encore makes attack whichever opponents the others attack."


def _from_the_graveyard(name: str, phrase: str, does: Steps, draft: FaceDraft) -> Use:
    paid = spell_price(phrase, draft)
    price = (*paid.steps, build.step("move", to="exile"))
    return Use(paid.cost, does, paid.when, repeats=True, name=name, price=price, zone="graveyard")


@keyword(rf"unearth{KEYWORD_COST}")
def _unearth(found: Found, draft: FaceDraft) -> None:
    text = (
        "Return ~ from your graveyard to the battlefield. It gains haste and exiled if it leaves. Exile it at"
        " the beginning of the next end step"
    )
    draft.add_use(read_use(found[1], text, draft)[0])


@keyword(rf"(embalm|eternalize){KEYWORD_COST}")
def _embalm(found: Found, draft: FaceDraft) -> None:
    require(not draft.gate and not draft.bearer and not draft.back)
    draft.embalm_keyword = found[1].lower()
    draft.approximate_beside(_EMBALMED_NAME, draft.name)
    if "legendary" in draft.types and not draft.deck.singleton:  # the legend rule goes by name
        draft.approximate(_EMBALMED_NAME, is_kinder=True)
    makes = build.step("create", text=embalmed_name(draft))
    draft.add_use(_from_the_graveyard(draft.embalm_keyword, found[2], (makes,), draft))


@keyword(rf"encore{KEYWORD_COST}")
def _encore(found: Found, draft: FaceDraft) -> None:
    does = (
        build.step("copy", OPPONENTS),
        build.step("grant", text="haste", on="it"),
        build.step("move", on="it", flags=["later"]),
    )
    draft.approximate_beside(_ENCORE, SEVERAL_OPPONENTS)
    draft.add_use(_from_the_graveyard("encore", found[1], does, draft))


@keyword(rf"scavenge{KEYWORD_COST}")
def _scavenge(found: Found, draft: FaceDraft) -> None:
    require(draft.face.power.isdecimal())
    does = build.step("choose", 1, "creature"), build.step("add_counters", int(draft.face.power), text=GROWTH, on="it")
    draft.add_use(
        replace(_from_the_graveyard("scavenge", found[1], does, draft), when=at_least(1, "in_play", "creature"))
    )


@keyword(rf"(commander )?ninjutsu ({MANA_COST})")
def _ninjutsu(found: Found, draft: FaceDraft) -> None:
    price = (build.step("discard", 1, ATTACKING, source="play", to="hand"),)
    does = build.step("move", to="play tapped"), build.step("join_attack")
    zones: list[Zone] = ["hand", "command"] if found[1] else ["hand"]
    for zone in zones:
        draft.add_use(
            Use(mana_cost(found[2]), does, repeats=True, name="ninjutsu", price=price, zone=zone, in_combat=True)
        )


@keyword(rf"reinforce (\d|x)—({MANA_COST})")
def _reinforce(found: Found, draft: FaceDraft) -> None:
    line.read(masked(f"{found[2]}, Discard ~: Put {found[1]} +1/+1 counters on target creature."), draft)


@line(rf"forecast — ({MANA_COST}), reveal ~ from your hand: (.+)", rank=-1)
def _forecast(found: Found, draft: FaceDraft) -> None:
    draft.begin(AbilityScope(place="hand"))
    if steps := effect(found[2], draft):
        require(all(step.verb != "add" for step in steps))
        pays = build.step("pay", text=mana_cost(found[1]), flags=["may"])
        when = unless_true(both(*draft.needs))
        draft.add_trigger(Trigger("upkeep", (pays, *only_if(DID, steps)), when=when, zone="hand"))


def _read_as_from(zone: Zone, text: str, draft: FaceDraft) -> None:
    """Read a line whose abilities work while the card is in that zone."""
    before = draft.effects
    line.read(text, draft)
    statics = [each for each in draft.effects.statics if each not in before.statics]
    movable = [each for each in statics if isinstance(each, Boost | Discount)]
    triggers = [each for each in draft.effects.triggers if each not in before.triggers]
    require(movable == statics and replace(draft.effects, statics=before.statics, triggers=before.triggers) == before)
    draft.effects = replace(
        before,
        statics=(*before.statics, *(replace(each, zone=zone) for each in movable)),
        triggers=(*before.triggers, *(replace(each, zone=zone) for each in triggers)),
    )


@line(r"as long as ~ is in your graveyard(?:,| (and)) ([^.]+)")
def _while_in_the_graveyard(found: Found, draft: FaceDraft) -> None:
    draft.place = "graveyard"
    _read_as_from("graveyard", f"as long as {found[2]}" if found[1] else found[2], draft)


@line(r"((?:whenever|at) .+?), if ~ is in the command zone or on the battlefield(?:,| (and)) (.+)")
def _eminence(found: Found, draft: FaceDraft) -> None:
    text = f"{found[1]}, {'if ' * bool(found[2])}{found[3]}"
    _read_as_from("command", text, draft)
    line.read(text, draft)
