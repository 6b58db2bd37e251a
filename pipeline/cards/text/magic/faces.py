"""Join the abilities of one face into what it provides and does."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from pipeline.cards.data.magic import one_of
from pipeline.cards.data.record import Face
from pipeline.cards.text.magic import assumptions, lines
from pipeline.cards.text.magic.abilities import read_lines
from pipeline.cards.text.magic.abilities.draft import Draft, Way
from pipeline.cards.text.magic.abilities.sagas import with_chapters
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import condition
from pipeline.cards.text.magic.phrases.kinds import both
from pipeline.cards.text.magic.phrases.mana import colours_in
from pipeline.cards.text.magic.tags import has_haste
from pipeline.cards.text.magic.unread import drawbacks, unread_lines
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Trigger, Use
from pipeline.language.cost import Cost, parse_cost
from pipeline.language.nodes import Node
from pipeline.language.steps import starts_with_price

_Named = TypeVar("_Named", Use, Mode)
_USE_NAMES = {
    "add": "mana",
    "untap_itself": "untap",
    **{verb: verb for verb in ("untap", "search", "draw", "scry", "look", "create")},
}


class FaceReading(NamedTuple):
    provides: Cost | None
    effects: Effects
    acts: bool  # whether any of what matters was read
    unread: list[str]
    context: Context


def read_face(face: Face, tags: frozenset[str], context: Context) -> FaceReading:
    """The tags are those of the modes in which this same face is cast."""
    draft = _draft(face, context)
    provides = _settle_mana(draft)
    effects = _settled(draft, provides, tags)
    acts = bool(provides or effects) if "land" in draft.types else bool(provides) or _acts(effects)
    unread = unread_lines(draft, effects, acts=acts)
    if acts and (found := drawbacks(draft)):
        provides, effects = None, _in_spite_of(found, effects)
        acts = _acts(effects)
    if draft.is_spell and not effects.goes_to and any(map(lines.exiles_itself, draft.left)):
        effects = replace(effects, goes_to="exile")
    return FaceReading(provides, effects, acts, unread, draft.context)


def numbered(every: Sequence[_Named]) -> tuple[_Named, ...]:
    """A second mode or use of one name is "cycle 2"."""
    seen = Counter[str]()
    named = []
    for each in every:
        seen[each.name] += 1
        named.append(replace(each, name=f"{each.name} {seen[each.name]}") if seen[each.name] > 1 else each)
    return tuple(named)


def _acts(effects: Effects) -> bool:
    """Being tapped, and going away of its own accord, matter only beside something else that a card does."""
    triggers = tuple(each for each in effects.triggers if any(step.verb != "move_itself" for step in each.does))
    return bool(replace(effects, when=None, tapped=None, stays_tapped=False, triggers=triggers))


def _draft(face: Face, context: Context) -> Draft:
    """Counters are kept only of a kind that one ability supplies and another spends, where both are understood."""
    spent = lines.counters_spent(face)
    draft = read_lines(face, replace(context.copy(), counters=spent))
    if not spent:
        return draft
    effects = replace(draft.effects, uses=tuple(use for _, use in draft.uses))
    done = {(step.verb, step.text.value) for step in effects.steps() if step.text}
    done |= {("add_counters", kind) for kind, _ in effects.counters}
    kept = frozenset(kind for kind in spent if {("add_counters", kind), ("remove_counters", kind)} <= done)
    if kept == spent:
        return draft
    idle = frozenset(kind for kind in spent if ("remove_counters", kind) not in done)
    return read_lines(face, replace(context.copy(), counters=kept, idle_counters=idle))


def _settle_mana(draft: Draft) -> Cost | None:
    """The way that gives most is what it provides. Any other that it does not cover is a use."""
    ways = [way for way in draft.mana if len(way.symbols) > 1]
    if singles := [way for way in draft.mana if len(way.symbols) == 1]:
        ways.append(Cost.parse(one_of(colours_in(singles))))
    ways.sort(key=lambda way: -len(way.symbols))
    first = None if draft.effects.stays_tapped or not ways else ways.pop(0)
    draft.uses[:0] = [("", Use(does=(build.step("add", text=way),), taps=True, repeats=True)) for way in ways]
    return first


def _settled(draft: Draft, provides: Cost | None, tags: frozenset[str]) -> Effects:
    triggers = (*draft.effects.triggers, *dict.fromkeys(draft.context.delayed))
    effects = with_chapters(replace(draft.effects, uses=_uses(draft), triggers=triggers), draft)
    effects = _with_its_host(effects, draft)
    if "creature" in draft.types and (provides or any(use.taps for use in effects.uses)) and not has_haste(draft.face):
        effects = replace(effects, tapped=build.TRUE)
    if "land" in draft.types and assumptions.THEIR_LANDS in draft.context.assumes and not effects.tapped:
        first_of_all = both(*(build.compare(build.word(word), "==", 1) for word in ("turn", "player")))
        effects = replace(effects, tapped=first_of_all)  # no opponent has a land yet
    bare = replace(effects, modes=())
    ordinary = _followed(next((way for way in draft.ways if not way.name), Way(())), bare, draft)
    modes = [*effects.modes, *_other_ways(bare, draft, tags), *_other_costs(ordinary, draft, provides, tags)]
    effects = replace(ordinary, modes=numbered(modes))
    return _as_fetch_land(effects) if "land" in draft.types and not provides else effects


def _followed(way: Way, effects: Effects, draft: Draft) -> Effects:
    when = build.all_of([effects.when, way.when])
    does = draft.price + way.does
    if way.does and not draft.price and starts_with_price(does):  # with a condition it is not
        does = (replace(does[0], when=build.TRUE), *does[1:])
    return replace(effects, does=does, when=when, goes_to=way.goes_to)


def _other_ways(effects: Effects, draft: Draft, tags: frozenset[str]) -> Iterator[Mode]:
    for way in (way for way in draft.ways if way.name):
        cost = way.cost or parse_cost(draft.face.cost)
        yield Mode(way.name, cost, tags=tags, effects=_followed(way, effects, draft))


def _other_costs(effects: Effects, draft: Draft, provides: Cost | None, tags: frozenset[str]) -> Iterator[Mode]:
    """There is no mode where casting the card for that cost would do nothing that is read."""
    for keyword, (line, cost) in draft.other_costs.items():
        if keyword == "flashback" and any(way.does and not way.name for way in draft.ways):
            when = effects.when and effects.when.rewritten(partial(_beside_itself, tags))
            again = replace(effects, when=when, played_from=("graveyard",), goes_to="exile")
            yield Mode(keyword, cost, tags=tags, effects=again)
            draft.inexact += [line] * bool(draft.ways[1:])
        elif keyword == "evoke" and effects.triggers:
            going = Trigger("enters", (build.step("move_itself"),))
            yield Mode(keyword, cost, provides, tags, replace(effects, triggers=(*effects.triggers, going)))
        elif keyword == "flashback":
            draft.left.append(line)


def _beside_itself(tags: frozenset[str], rule: Node) -> Node | None:
    """A spell that is cast from the graveyard cannot target itself there, so it needs one card more."""
    if (rule.shape, rule.value) != ("compare", ">=") or rule.parts[0].value != "in_graveyard":
        return None
    counted, least = rule.parts
    is_counted = all(_selects(selector, tags) for selector in counted.parts)
    return build.compare(counted, ">=", int(least.value) + 1) if is_counted else rule


def _selects(selector: Node, tags: frozenset[str]) -> bool:
    parts = [_selects(part, tags) for part in selector.parts]
    by_shape = {"text": selector.value in tags, "or": any(parts), "and": all(parts), "not": not any(parts)}
    return by_shape.get(selector.shape, False)


def _uses(draft: Draft) -> tuple[Use, ...]:
    """Mana comes first. Where there are several, each is called by what it is for."""
    once = [line for line, use in draft.uses if not use.repeats and not re.match(r"\+?\d+:", line)]
    has_loyalty = len(once) < sum(not use.repeats for _, use in draft.uses)
    if len({*once}) + has_loyalty > 1:  # a copy has one such use a turn in all
        draft.inexact += once
    uses = sorted((use for _, use in draft.uses), key=lambda use: all(step.verb != "add" for step in use.does))
    if not any(use.taps for use in uses):  # then nothing is gained by untapping it
        uses = [use for use in uses if use.does[0].verb != "untap_itself"]
    if len(uses) < 2:
        return tuple(uses)
    names = (next((_USE_NAMES[step.verb] for step in use.does if step.verb in _USE_NAMES), "use") for use in uses)
    return numbered([replace(use, name=use.name or name) for use, name in zip(uses, names, strict=True)])


def _with_its_host(effects: Effects, draft: Draft) -> Effects:
    """An Aura that does something needs a card to go on."""
    host = next((line.removeprefix("Enchant ") for line in draft.lines if line.startswith("Enchant ")), "player")
    if host in ("player", "opponent") or effects.when or not _acts(replace(effects, modes=(), cheaper=None)):
        return effects
    try:
        return replace(effects, when=condition(f"you control a {host.removesuffix(' you control')}", draft.context))
    except NotUnderstoodError:
        draft.inexact += filter(lines.bears, draft.lines)
        return Effects(modes=effects.modes)


def _as_fetch_land(effects: Effects) -> Effects:
    """It is given up as it is played. The use stays for a copy that an effect puts into play."""
    if len(effects.uses) != 1 or effects.tapped or effects.triggers or effects.statics:
        return effects
    use = effects.uses[0]
    is_free = use.leaves and use.goes_to == "graveyard" and not (use.cost or use.when)
    is_fetch = is_free and (use.does[0].verb, use.does[0].source) == ("search", "deck")
    return replace(effects, does=use.does, leaves=True) if is_fetch else effects


def _in_spite_of(drawbacks: list[str], effects: Effects) -> Effects:
    """A drawback that is not understood takes with it all that the card does in play."""
    still_enters = all(map(lines.only_ends_it, drawbacks)) and not (effects.does or effects.when)
    entering = tuple(each for each in effects.triggers if still_enters and each.event == "enters" and not each.of)
    return Effects(triggers=entering, modes=tuple(mode for mode in effects.modes if mode.effects.leaves))
