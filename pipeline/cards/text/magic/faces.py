"""Join the abilities of one face into what it provides and does."""

from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.data.magic import one_of
from pipeline.cards.data.record import Face
from pipeline.cards.text.magic import assumptions, drawbacks
from pipeline.cards.text.magic.caveats import note_caveats
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, ManaAbility
from pipeline.cards.text.magic.embalm import embalmed_token
from pipeline.cards.text.magic.flow import is_on_itself
from pipeline.cards.text.magic.layouts import with_smaller_faces
from pipeline.cards.text.magic.lines import read_lines
from pipeline.cards.text.magic.phrases.mana import colours_in
from pipeline.cards.text.magic.rules import THEIR_LANDS, X, at_least, both, either
from pipeline.cards.text.magic.sagas import with_chapters
from pipeline.cards.text.magic.signs import SEVERAL_OPPONENTS
from pipeline.cards.text.magic.tags import TOKEN, subtypes_and_colours, types_of
from pipeline.cards.text.magic.timing import in_order
from pipeline.cards.text.magic.untapping import with_mana_again, with_untapping
from pipeline.cards.text.magic.ways import numbered, with_ways
from pipeline.cards.text.magic.wording import lines_of
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Pain, Trigger, Use
from pipeline.language.build import TRUE
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node

_USE_NAMES = {
    "add": "mana",
    "untap_itself": "untap",
    **{verb: verb for verb in ("untap", "search", "draw", "scry", "look", "create", "damage", "pump")},
}
_BOOKKEEPING = ("move_itself", "add_counters", "remove_counters", "keep")


class FaceReading(NamedTuple):
    provides: Cost | None
    effects: Effects
    acts: bool  # whether anything that was read can act against a goldfish
    unread: tuple[str, ...]
    may_harm: bool
    draft: FaceDraft


def read_face(draft: FaceDraft) -> FaceReading:
    """Read a draft that holds the face's lines and any abilities from its library entry."""
    _add_rules_of_its_types(draft)
    read_lines(draft)
    provides, effects = _with_mana(draft)
    effects = _finished(effects, provides, draft)
    harms = [text for text in draft.unread if drawbacks.is_drawback(text)]
    unread = {*draft.unread, *draft.in_part}
    if harms:
        provides, effects = None, _without_benefits(harms, effects)
    elif draft.embalm_keyword:
        draft.tokens += (embalmed_token(effects, provides, draft),)
    lacks = _missing_data(effects, draft) if not unread else ()
    acts = bool(provides) or _acts(effects)
    note_caveats(effects, draft, acts=acts)
    named = (text.replace("~", draft.face.name) for text in draft.lines if text in unread)
    strays = any(map(drawbacks.picks_whom_it_attacks, unread)) and draft.beside(SEVERAL_OPPONENTS)
    may_harm = bool(harms) or draft.may_harm or strays
    return FaceReading(provides, effects, acts, (*named, *lacks, *draft.left_out), may_harm, draft)


def token_of(face: Face, context: Context) -> Mode:
    """Return a token, or give up if some of it is not understood.

    A token that is played only in part makes the line that creates it inexact.
    """
    read = read_face(FaceDraft(face.name, face, context.deck, lines=lines_of(face), tokens=context.tokens))
    if read.draft.failures:
        raise NotUnderstoodError(*reversed(read.draft.failures[0]))
    require(not read.draft.unread and not _missing_data(read.effects, read.draft))
    context.inexact |= bool(read.unread)
    context.may_harm |= read.may_harm
    context.looks_for_signs |= read.draft.looks_for_signs
    context.assumes, context.tokens = context.assumes | read.draft.assumes, read.draft.tokens
    return Mode(face.name, None, read.provides, types_of(face) | subtypes_and_colours(face) | {TOKEN}, read.effects)


def _add_rules_of_its_types(draft: FaceDraft) -> None:
    """Give the face the rules that follow from its types and printed numbers, which its text leaves unsaid."""

    def figure(printed: str) -> Node | None:
        return build.number(int(printed)) if printed.removeprefix("-").isdecimal() and len(printed) <= 3 else None

    face = draft.face
    if "creature" in draft.types:
        draft.change(
            power=draft.effects.power or figure(face.power), toughness=draft.effects.toughness or figure(face.toughness)
        )
    needs_loyalty = "planeswalker" in draft.types and "loyalty" not in dict(draft.effects.counters)
    if needs_loyalty and face.loyalty.isdecimal():
        draft.add_counters("loyalty", int(face.loyalty))
    elif needs_loyalty and face.loyalty == "X" and draft.spells_x:
        draft.add_counters("loyalty", X)
        has_none = build.negated(at_least(1, "counters", "loyalty"))
        draft.add_trigger(Trigger("enters", (build.step("move", flags=["destroy"]),), when=has_none))
    if "battle" in draft.types:
        draft.assume(assumptions.BATTLE)
        draft.left_out += ("A battle cannot be attacked.",)
    if "legendary" in draft.types and draft.is_spell:
        draft.play_only_if(at_least(1, "in_play", both("legendary", either("creature", "planeswalker"))))


def _missing_data(effects: Effects, draft: FaceDraft) -> tuple[str, ...]:
    if "creature" in draft.types and not (effects.power and effects.toughness):
        return (f"The card data does not give the power and toughness of {draft.face.name}.",)
    return ()


def _with_mana(draft: FaceDraft) -> tuple[Cost | None, Effects]:
    """Return what the face provides, which is its largest mana ability. Those that it does not cover are uses."""
    effects, ways = draft.effects, [way for way in draft.mana if len(way.gives.symbols) > 1]
    singles = [way for way in draft.mana if len(way.gives.symbols) == 1]
    painless = _one_of([way for way in singles if not way.life])
    if len({way.life for way in singles} - {0}) == 1 and not (ways or effects.pain or effects.stays_tapped):
        return _one_of(singles), replace(effects, pain=Pain(max(way.life for way in singles), painless))
    ways += [*map(ManaAbility, filter(None, [painless])), *(way for way in singles if way.life)]
    ways.sort(key=lambda way: -len(way.gives.symbols))
    first = ways.pop(0) if ways and not effects.stays_tapped and not (ways[0].life and effects.pain) else None
    effects = replace(effects, uses=(*map(_as_use, ways), *effects.uses))
    return (
        (first.gives, replace(effects, pain=Pain(first.life)) if first.life else effects) if first else (None, effects)
    )


def _one_of(singles: list[ManaAbility]) -> Cost | None:
    return Cost.parse(one_of(colours_in(way.gives for way in singles))) if singles else None


def _as_use(way: ManaAbility) -> Use:
    hurts = [build.step("lose_life", way.life)] * bool(way.life)
    return Use(does=(build.step("add", text=way.gives), *hurts), taps=True, repeats=True)


def _finished(effects: Effects, provides: Cost | None, draft: FaceDraft) -> Effects:
    effects = with_ways(_with_its_host(with_chapters(effects, draft), draft), draft)
    effects = in_order(with_untapping(_with_cumulative_upkeep(effects, provides, draft)))
    effects = with_mana_again(effects) if provides else effects
    effects = replace(effects, uses=_named(effects.uses), modes=numbered(effects.modes))
    if "creature" in draft.types and not (effects.power and effects.toughness):
        waits = (provides or any(use.taps for use in effects.uses)) and "haste" not in effects.keywords
        effects = replace(effects, power=None, toughness=None, tapped=TRUE if waits else effects.tapped)
    if "creature" not in draft.types and not effects.creature_if:  # any card with a power would attack
        effects = replace(effects, power=None, toughness=None)
    effects = with_smaller_faces(effects, provides, draft)
    return _as_fetch_land(effects) if "land" in draft.types and not provides else effects


def _with_cumulative_upkeep(effects: Effects, provides: Cost | None, draft: FaceDraft) -> Effects:
    """Add the trigger of cumulative upkeep. A card that does nothing is sacrificed instead of paid for."""
    if not draft.cumulative_upkeep:
        return effects
    is_worth_it = provides or _acts(effects) or draft.unread
    steps = draft.cumulative_upkeep if is_worth_it else (build.step("move_itself"),)
    return replace(effects, triggers=(Trigger("upkeep", steps), *effects.triggers))


def _acts(effects: Effects) -> bool:
    """Return whether the effects can change a game. Ways to cast, tapping, counters and leaving alone cannot."""
    steps = [
        step
        for step in replace(effects, price=(), ways=()).steps()
        if step.verb not in _BOOKKEEPING or not is_on_itself(step)
    ]
    steps += [step for way in effects.ways for step in way.does or ()]
    returns = any(step.to not in (None, "graveyard", "exile") for step in effects.steps())
    is_a_card_too = effects.power or effects.statics or effects.dredge or any(mode.effects for mode in effects.modes)
    return bool(steps or returns or is_a_card_too or {"cannot lose", "wins on an empty deck"} & {*effects.keywords})


def _named(uses: tuple[Use, ...]) -> tuple[Use, ...]:
    """Return the uses with the mana abilities first. Where there are several, each is named for what it does."""
    uses = tuple(sorted(uses, key=lambda use: all(step.verb != "add" for step in use.does)))
    if len(uses) < 2:
        return uses
    names = (next((_USE_NAMES[step.verb] for step in use.does if step.verb in _USE_NAMES), "use") for use in uses)
    return numbered([replace(use, name=use.name or name) for use, name in zip(uses, names, strict=True)])


def _with_its_host(effects: Effects, draft: FaceDraft) -> Effects:
    """Make an Aura need a card to enchant. One that can have none may still be cast, but does not stay."""
    if not (hosts := draft.enchants):
        return effects
    if not hosts.has_yours:
        draft.assume(assumptions.REMOVAL)
        when = both(effects.when, build.compare(THEIR_LANDS, ">=", 1))
        return replace(effects, when=when) if hosts.has_theirs else Effects(goes_to="graveyard", modes=effects.modes)
    if not draft.mana and (targetable := draft.targetable()):
        hosts = hosts.narrowed(targetable)
    effects = replace(effects, when=both(effects.when, at_least(1, "in_play", hosts.selector)))
    if draft.mana and len(draft.lines) <= 3 and not (effects.statics or effects.triggers):
        return effects
    attaching = Trigger("enters", (build.step("choose", 1, hosts.selector, flags=["other"]), build.step("attach")))
    return replace(effects, triggers=(attaching, *effects.triggers), keywords=(*effects.keywords, "must be attached"))


def _as_fetch_land(effects: Effects) -> Effects:
    """Make a fetch land search as it is played. The use stays for a copy that an effect puts into play."""
    if len(effects.uses) != 1 or effects.tapped or effects.triggers or effects.statics:
        return effects
    use = effects.uses[0]
    is_free = use.leaves and use.goes_to == "graveyard" and not (use.cost or use.when or use.price)
    is_fetch = is_free and (use.does[0].verb, use.does[0].source) == ("search", "deck")
    return replace(effects, does=use.does, leaves=True) if is_fetch else effects


def _without_benefits(harms: list[str], effects: Effects) -> Effects:
    """Return what is left of a card with an unread drawback, which takes away all that the card does in play."""
    still_enters = all(map(drawbacks.only_ends_it, harms)) and not (effects.does or effects.when or effects.ways)
    entering = tuple(each for each in effects.triggers if still_enters and each.event == "enters" and not each.of)
    return Effects(
        triggers=entering, price=effects.price, modes=tuple(mode for mode in effects.modes if mode.effects.leaves)
    )
