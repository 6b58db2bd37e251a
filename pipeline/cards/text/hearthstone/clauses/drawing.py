"""Clauses that take cards from the deck, or give them up from the hand."""

import re

from pipeline.cards.text.hearthstone.conditions import DISCOVERED, NEVER, count
from pipeline.cards.text.hearthstone.context import Context, Do, Dos, both, with_selector
from pipeline.cards.text.hearthstone.dialect import MADE, SCHOOLS, SEVERAL_TYPES
from pipeline.cards.text.hearthstone.grammar import clause, effect
from pipeline.cards.text.hearthstone.nouns import N, listed, number, selector

_DRAW = r"(?:you |each player |both players )?draws?"
_FROM_DECK = r"(?: from your deck)?"
_DEAREST = 12  # dearer cards count as costing the same
SHUFFLES = "Drawing or summoning a card of some sort from the deck shuffles it."
TEMPORARY = "temporary"  # the counter of a held card that is gone when the turn ends
DISCOVERS = Do(f'signal("{DISCOVERED}", on="it")')


def _taken(context: Context, *steps: Do) -> Dos:
    """Return the steps, and let "it" mean their cards if there is only one step."""
    context.it = "it" if len(steps) == 1 else "lost"
    return [*steps]


def _draw(n: int | str, of: str, context: Context, when: str = "") -> Do:
    if of:
        context.assume(SHUFFLES)
    return Do(f"draw({n}{with_selector(of)})", when)


def drawn_by_comparing(of: str) -> Dos:
    """Return steps that put a matching card on top and draw it, since a draw's selector cannot compare cards."""
    return [Do(f'search(1{with_selector(of)}, to="top", random=true)'), Do("draw(1)", "did")]


@clause(rf"{_DRAW} ({N}) (?:random |more |extra |different )?(.+?){_FROM_DECK}")
def _draws(found: re.Match[str], context: Context) -> Dos | None:
    of = selector(found[2], context)
    if of and re.match(r"draw (?:another|a different) ", found[0], re.IGNORECASE):
        of = both(of, f'not "{context.record.name}"') if '"' not in context.record.name else None
    elif " different " in found[0]:
        return None
    return None if of is None else _taken(context, _draw(number(found[1]), of, context))


@clause(r"(?:draw )?(?:another|one more)|draw (\d) more")
def _draws_more(found: re.Match[str], context: Context) -> Dos | None:
    if not (context.last and context.last[-1].call.startswith("draw(")):
        return None
    return _taken(context, Do(re.sub(r"\d+", found[1] or "1", context.last[-1].call, count=1)))


@clause(r"and (an? .+)")
def _draws_too(found: re.Match[str], context: Context) -> Dos | None:
    return effect(f"draw {found[1]}", context) if context.last and context.last[-1].call.startswith("draw(") else None


@clause(rf"draw an? (.+(?:,| and) .+?){_FROM_DECK}")
def _draws_one_of_each(found: re.Match[str], context: Context) -> Dos | None:
    """Draw one card of each listed sort. The sorts may share their last words, as in "a 1, 2, and 3-Cost spell"."""
    parts = [re.sub(r"^an? ", "", part) for part in listed(found[1])]
    shared = re.sub(r"^\w+", "", parts[-1])
    sorts = [selector(part, context) or selector(part + shared, context) for part in parts]
    return _taken(context, *(_draw(1, str(of), context) for of in sorts)) if all(sorts) else None


@clause(r"draw an? (\w+) that started in your deck and one that didn't")
def _draws_own_and_made(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[1], context)) is None:
        return None
    return _taken(context, *(_draw(1, both(of, origin), context) for origin in (f'not "{MADE}"', f'"{MADE}"')))


@clause(r"draw a spell of each spell school")
def _draws_each_school(_: re.Match[str], context: Context) -> Dos:
    return _taken(context, *(_draw(1, f'"{school} spell"', context) for school in SCHOOLS.split("|")))


@clause(rf"draw ({N}) minions of different minion types")
def _draws_different_types(found: re.Match[str], context: Context) -> Dos:
    """Draw minions one at a time, and none of the same single type as an earlier one."""
    tribes = [f'"{tribe}"' for tribe in context.game.tribes]
    typed, steps = " or ".join(tribes), list[Do]()
    for earlier in range(number(found[1])):
        drawn = f'counters("drawn with") and not "{SEVERAL_TYPES}"'
        shares = " or ".join(f'{tribe} and total("hand", {tribe} and {drawn}, 1)' for tribe in tribes)
        of = both(typed, f'"{SEVERAL_TYPES}" or not ({shares})' * bool(earlier))
        steps += [*drawn_by_comparing(of), Do('add_counters(1, "drawn with", on="it")')]
    context.assume(SHUFFLES)
    return _taken(context, *steps, Do('choose(all, from="hand")'), Do('remove_counters(9, "drawn with", on="it")'))


@clause(rf"draw (?:your|the) (?:(\d) )?(lowest|highest)(?: and (highest))?[- ]Cost (.+?){_FROM_DECK}")
def _draws_by_cost(found: re.Match[str], context: Context) -> Dos | None:
    """Try each Cost in turn, towards the wanted end, so that a draw cannot make a later step's condition true."""
    if (of := selector(found[4], context)) is None:
        return None
    steps = []
    for end in [found[2].lower()] * int(found[1] or 1) + [found[3]] * bool(found[3]):
        for cost in range(_DEAREST + 1)[:: 1 if end == "highest" else -1]:
            beyond = f'"cost {cost + 1} or more"' if end == "highest" else f'"cost {cost - 1} or less"'
            is_last = cost == (_DEAREST if end == "highest" else 0)
            here = f'"cost {cost}{" or more" * (cost == _DEAREST)}"'
            steps.append(_draw(1, both(of, here), context, "" if is_last else f"in_deck({both(of, beyond)}) == 0"))
    return _taken(context, *steps) if len(steps) < 40 else None


@clause(r"draw (?:cards )?until you have (\d+)(?: cards)?(?: in (?:your )?hand)?")
def _draws_until(found: re.Match[str], context: Context) -> Dos:
    return _taken(context, Do(f"draw_until({found[1]})"))


@clause(r"draw (?:the rest of )?your deck")
def _draws_all(_: re.Match[str], context: Context) -> Dos:
    return _taken(context, Do("draw(in_deck())"))


@clause(r"draw a card for each (.+)")
def _draws_for_each(found: re.Match[str], context: Context) -> Dos | None:
    n = count(found[1], context)
    return None if n is None else [] if n == NEVER else _taken(context, Do(f"draw({n})"))


@clause(rf"draw the bottom (?:({N}) cards|card) (?:from|of) your deck")
def _draws_from_the_bottom(found: re.Match[str], context: Context) -> Dos:
    n = number(found[1] or "1")
    context.it = "it"
    return [Do(f'look({n}, take={n}, to="top", bottom=true)'), Do("draw(did)")]


@clause(r"dredge")
def _dredges(_: re.Match[str], context: Context) -> Dos:
    """Put one of the bottom three cards on top. Later sentences can ask about it, but cannot change it."""
    context.it = "top"
    return [Do('look(3, to="top", bottom=true)')]


@clause(r"draw it")
def _draws_the_top(_: re.Match[str], context: Context) -> Dos | None:
    return _taken(context, Do("draw(1)")) if context.it == "top" else None


@clause(r"discover (?:(another|a different)|an?) (.+?) (?:from|in) your deck(, the others go to the bottom)?")
def _discovers(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[2], context)) is None:
        return None
    of = both(of, f'not "{context.record.name}"' * bool(found[1]))
    rest = "under" if found[3] else "deck"
    return [*_taken(context, Do(f'look(3{with_selector(of, "only")}, rest="{rest}", distinct=true)')), DISCOVERS]


@clause(r"put any minions you drew directly into the battlefield|summon it")
def _summons_what_was_drawn(_: re.Match[str], context: Context) -> Dos | None:
    if context.it != "it" or not (context.last and context.last[-1].call.startswith("draw(")):
        return None
    room = f"{context.game.board} - in_play({context.minion})"
    return [Do(f'choose({room}, is_it and {context.minion}, from="hand", random=true)'), Do('move(to="play", on="it")')]


@clause(r"draw that many cards")
def _draws_as_many(_: re.Match[str], context: Context) -> Dos | None:
    is_counted = context.last and re.match(r'discard\(all, (?:to="deck"|"Overloaded)', context.last[-1].call)
    return _taken(context, Do("draw(did)")) if is_counted else None


@clause(r"discover a copy of an? (.+?) (?:from|in) your deck")
def _discovers_a_copy(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[1], context)) is None:
        return None
    takes = Do(f'look(3{with_selector(of, "only")}, to="exile", rest="deck", distinct=true)')
    return [*copied_from_deck(takes, context), DISCOVERS]


@clause(r"(?:get|add) a copy of a random (.+?) (?:from|in) your deck(?: to your hand)?")
def _copies_at_random(found: re.Match[str], context: Context) -> Dos | None:
    of = selector(found[1], context)
    return (
        None if of is None else copied_from_deck(Do(f'search(1{with_selector(of)}, to="exile", random=true)'), context)
    )


def copied_from_deck(takes: Do, context: Context) -> Dos:
    """Copy a card of the deck. It passes through exile, so that a step can point at it, which shuffles the deck."""
    context.it = "it"
    return [takes, Do('move(to="deck", on="it")'), Do('copy(1, on="it", to="hand")')]


@clause(rf"(?:summon|equip) ({N}) (?:random )?(.+?) from your deck( that costs? .+)?|recruit ({N}) (.+)")
def _summons_from_the_deck(found: re.Match[str], context: Context) -> Dos | None:
    of = selector(found[5] or found[2] + (found[3] or ""), context)
    if not of or "spell" in of:
        return None
    context.assume(SHUFFLES)
    return _taken(context, Do(f'search({number(found[1] or found[4])}, {of}, to="play", random=true)'))


@clause(rf"summon copies of ({N}) (.+?) in your deck( that cost .+)?")
def _summons_copies_from_the_deck(found: re.Match[str], context: Context) -> Dos | None:
    if not (of := selector(found[2] + (found[3] or ""), context)):
        return None
    context.assume(SHUFFLES)
    room = f"lesser({number(found[1])}, {context.game.board} - in_play({context.minion}))"
    *finds, _ = copied_from_deck(Do(f'search({room}, {of}, to="exile", random=true)'), context)
    return [*finds, Do('copy(1, on="it")')]


@clause(rf"summon ({N}) (?:random )?(.+?) from your hand")
def _summons_from_the_hand(found: re.Match[str], context: Context) -> Dos | None:
    if not (of := selector(found[2], context)):
        return None
    context.it = "it"
    room = f"lesser({number(found[1])}, {context.game.board} - in_play({context.minion}))"
    return [Do(f'choose({room}, {of}, from="hand", random=true)'), Do('move(to="play", on="it")')]


@clause(rf"(?:destroy|remove) the top (?:({N}) cards|card) of your deck")
def _burns(found: re.Match[str], context: Context) -> Dos:
    return _taken(context, Do(f'mill({number(found[1] or "1")}, to="{context.game.destroyed}")'))


@clause(r"destroy (?:your deck|all (.+) in your deck(.*))")
def _burns_all(found: re.Match[str], context: Context) -> Dos | None:
    of = selector(found[1] + found[2], context) if found[1] else ""
    return None if of is None else _taken(context, Do(f'search(all{with_selector(of)}, to="{context.game.destroyed}")'))


@clause(rf"(?:both players )?discard ({N}) random (.+?)(?: from your hand)?")
def _discards(found: re.Match[str], context: Context) -> Dos | None:
    """Discard to exile, since the graveyard is for what has died. The condition keeps this from being a price."""
    if (of := selector(found[2], context)) is None:
        return None
    context.it = None
    discard = Do(f'discard({number(found[1])}{with_selector(of)}, to="exile", random=true)', "in_hand()")
    return [discard, Do('signal("discarded", on="it")')]


@clause(r"look at (\d) cards in your hand and choose one to discard")
def _discards_one_of_some(found: re.Match[str], context: Context) -> Dos:
    context.it = None
    offers = Do(f'choose({found[1]}, from="hand", random=true)')
    return [offers, Do('discard(1, is_it, to="exile")', "in_hand()"), Do('signal("discarded", on="it")')]


@clause(r"(discard a random .+?) to (.+)")
def _discards_for(found: re.Match[str], context: Context) -> Dos | None:
    price, steps = effect(found[1], context), effect(found[2], context)
    return None if not price or steps is None else price + (context.only_if("did", steps) if steps else [])


@clause(rf"choose ({N}) cards from your deck to put on top in that order")
def _stacks(found: re.Match[str], context: Context) -> Dos:
    context.it = "top"
    return [Do(f'search({number(found[1])}, to="top")')]


@clause(r"(discard) your hand|shuffle your hand into your deck")
def _gives_up_the_hand(found: re.Match[str], context: Context) -> Dos:
    context.it = None
    if found[1]:
        return [Do('discard(all, to="exile")'), Do('signal("discarded", on="it")')]
    return [Do('discard(all, to="deck")')]


@clause(r"(?:they(?:'re| are)|it(?:'s| is)|make (?:it|them)) Temporary")
def temporary(_: object, context: Context) -> Dos | None:
    if context.it == "unknown":
        return [Do('move(to="exile", on="it", later=true)')]
    return for_this_turn(context.it) if context.it in ("it", "that") else None


def for_this_turn(pointer: str) -> Dos:
    return [Do(f'move(to="exile", on="{pointer}", later=true)'), Do(f'add_counters(1, "{TEMPORARY}", on="{pointer}")')]


@clause(r"shuffle this(?: minion)? into your deck")
def _goes_back(_: re.Match[str], context: Context) -> Dos | None:
    return [Do('move(to="deck")')] if context.is_minion else None
