"""The sentences that draw, search, look and discard."""

import re
from dataclasses import replace

from pipeline.cards.text.clauses import having, may_if, number
from pipeline.cards.text.patterns import Found, NotRead
from pipeline.cards.text.pokemon.conditions import condition, either_number, for_each
from pipeline.cards.text.pokemon.nouns import MANY, WantedCards, kind_of, wanted
from pipeline.cards.text.pokemon.patterns import DID, SENTENCES, PokemonContext, selecting
from pipeline.language.build import compare, negated, quoted, step, times, total, word
from pipeline.language.energy import TYPES
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Place, Step, Steps

N = r"(an?|\d{1,2})"
THEM = r"(?:it|them|that card|those cards|that Pokemon)"
SHOWN = rf"(?:,? (?:and )?reveal {THEM})?,? (?:and )?"
TOP = r"(?:look at|reveal) the (?P<end>top|bottom) (?P<seen>\d{1,2}) cards (?:of|from) your deck"
REST = r"(?P<rest>[A-Z][^.]* other [^.]*)"
_RESTS: dict[str, Place] = {
    r"Shuffle the other cards?(?: back)? into your deck": "deck",
    r"Discard the other(?: \d)? cards?": "graveyard",
    r"Put the other cards? (?:in|into) the Lost Zone": "exile",
    r"(?:Put the other card|Shuffle the other cards and put them) on the bottom of your deck": "under",
    r"Put the other cards? back(?: on top of your deck)?(?: in any order)?": "top",
}
_PLACES: dict[str, Place] = {
    "into your hand": "hand",
    "in your hand": "hand",
    "onto your Bench": "play",
    "on your Bench": "play",
    "into your deck": "deck",
    "on top of your deck": "top",
    "on the bottom of your deck": "under",
    "in the Lost Zone": "exile",
}
_PLACE = f"({'|'.join(_PLACES)})"
_AS_THE_TOP = "The bottom of the deck is looked at as if the deck had just been shuffled."
_FIVE_HEADS = "A coin that is flipped until it comes up tails gives five heads at most."
_TYPES_OF_BASIC = [name for name in TYPES.values() if name not in ("Dragon", "Colorless")]


def rest_of(words: str) -> Place:
    for pattern, place in _RESTS.items():
        if re.fullmatch(pattern, words):
            return place
    raise NotRead


def searches(each: WantedCards, source: Place, to: Place) -> Steps:
    """Return the steps that take these cards. Those of different types are taken one by one."""
    selector, flags = selecting(each.selector), may_if(each.is_most)
    if not each.is_varied:
        return (step("search", ALL if each.n == MANY else each.n, selector, source=source, to=to, flags=flags),)
    if each.n == MANY:
        return tuple(step("search", 1, f"{name} Energy", source=source, to=to, flags=flags) for name in _TYPES_OF_BASIC)
    if each.n > 3:
        raise NotRead
    others = [negated(word("namesake", pointer)) for pointer in ("that", "it")]
    first, *more = (
        step("search", 1, having([selector, *others[:n]]), source=source, to=to, flags=flags, when=DID if n else None)
        for n in range(each.n)
    )
    return (first, step("keep"), *more)


@SENTENCES(
    rf"(?:you )?draws? {N}(?: more)? cards?(?:, and your opponent draws \d cards)?"
    rf"|(?:have )?each player draws? {N} cards?"
)
def _draw(found: Found, context: PokemonContext) -> Steps:
    return (step("draw", number(found[1] or found[2])),)


@SENTENCES(rf"(?:each player )?draws? {N} cards? for each (.+)")
def _draw_for_each(found: Found, context: PokemonContext) -> Steps:
    return (step("draw", times(for_each(found[2]), number(found[1]))),)


@SENTENCES(r"draw cards(?: from your deck)? until you have (\d{1,2}) cards in your hand")
def _draw_until(found: Found, context: PokemonContext) -> Steps:
    return (step("draw_until", int(found[1])),)


@SENTENCES(r"draw cards until you have as many cards in your hand as you have (.+) in play")
def _draw_as_many(found: Found, context: PokemonContext) -> Steps:
    return (step("draw_until", word("in_play", kind_of(found[1]))),)


@SENTENCES(r"draw (\d{1,2}) cards\. If (.+), draw (\d{1,2}) cards instead")
def _draw_either(found: Found, context: PokemonContext) -> Steps:
    return (step("draw", either_number(int(found[1]), condition(found[2], context.this), int(found[3]))),)


@SENTENCES(
    r"draw cards until you have (\d) cards in your hand\."
    r" If (.+), (?:you may )?draw cards until you have (\d+) cards in your hand instead"
)
def _draw_until_either(found: Found, context: PokemonContext) -> Steps:
    return (step("draw_until", either_number(int(found[1]), condition(found[2], context.this), int(found[3]))),)


@SENTENCES(
    r"draw cards until you have (\d) cards in your hand\."
    r" Before drawing cards, you may discard any number of cards from your hand(?:\. \(If you can't draw[^)]*\))?"
)
def _discard_then_draw(found: Found, context: PokemonContext) -> Steps:
    return step("discard", ALL, flags=["may"]), step("draw_until", int(found[1]))


@SENTENCES(r"flip a coin until you get tails\. For each heads, draw a card")
def _draw_until_tails(found: Found, context: PokemonContext) -> Steps:
    """Read flipping until tails.

    One roll stands for five coins: half of its numbers are no heads, a quarter are one, and so on.
    """
    context.assumes.append(_FIVE_HEADS)
    return step("roll", 32), step("draw", total(compare(word("choice"), "<=", 2**n) for n in range(5)))


@SENTENCES(r"count the cards in your hand, shuffle those cards into your deck, then draw that many cards plus 1")
def _redraw(found: Found, context: PokemonContext) -> Steps:
    return step("discard", ALL, to="deck"), step("draw", total([DID, 1]))


@SENTENCES(r"(?:each player )?discards? (?:your|their) hand")
def _discard_hand(found: Found, context: PokemonContext) -> Steps:
    return (step("discard", ALL),)


@SENTENCES(
    r"(?:each player )?shuffles? (?:your|their) hand"
    r" (?:into (?:your|their) deck|(and puts? it on the bottom of (?:your|their) deck))"
)
def _hand_away(found: Found, context: PokemonContext) -> Steps:
    return (step("discard", ALL, to="under" if found[1] else "deck"),)


@SENTENCES(
    r"each player discards cards from their hand until they have (\d) cards in their"
    r" hand(?:\. Your opponent discards first)?(?:\. \(If a player has [^)]*\))?"
)
def _trim(found: Found, context: PokemonContext) -> Steps:
    return (step("discard", total([word("in_hand"), -int(found[1])])),)


@SENTENCES(r"you must play 2 (.+) cards at once(?:\. \(This effect works one time for 2 cards\.\))?")
def _two_at_once(found: Found, context: PokemonContext) -> Steps:
    return (step("discard", 1, kind_of(found[1])),)


@SENTENCES(
    rf"discard (.+?) from your hand(?:, and d|\. Then, d|\. D)raw {N} cards? for each card you discarded in this way"
)
def _discard_for_cards(found: Found, context: PokemonContext) -> Steps:
    [each, *others] = wanted(found[1])
    if others:
        raise NotRead
    return _from_hand(each, "graveyard"), step("draw", times(DID, number(found[2])))


@SENTENCES(r"discard (.+?) from your hand")
def _discard(found: Found, context: PokemonContext) -> Steps:
    return tuple(_from_hand(each, "graveyard") for each in wanted(found[1]))


@SENTENCES(rf"(?:put|shuffle) (.+?) from your hand {_PLACE}(?: in any order)?")
def _put_from_hand(found: Found, context: PokemonContext) -> Steps:
    if (to := _PLACES[found[2]]) == "hand":
        raise NotRead
    return tuple(_from_hand(each, to) for each in wanted(found[1]))


def _from_hand(each: WantedCards, to: Place) -> Step:
    if each.is_varied:
        raise NotRead
    n, selector, flags = ALL if each.n == MANY else each.n, selecting(each.selector), may_if(each.is_most)
    return step("put", n, selector, flags=flags) if to == "play" else step("discard", n, selector, to=to, flags=flags)


@SENTENCES(
    r"reveal (up to \d|an?) Pokemon (?:in|from) your hand,? and put (?:it|them) into your deck\."
    r" If you do, search your deck for (?:up to that many|a) Pokemon, reveal (?:it|them), and put (?:it|them) into"
    r" your hand"
)
def _exchange(found: Found, context: PokemonContext) -> Steps:
    n, flags = number(found[1].removeprefix("up to ")), may_if("up to" in found[1])
    return step("discard", n, "pokemon", to="deck", flags=flags), step("search", DID, "pokemon", flags=flags)


@SENTENCES(r"discard (?:the top (?:(\d{1,2}) )?cards? (?:of|from) your deck|(\d) cards from the top of your deck)")
def _mill(found: Found, context: PokemonContext) -> Steps:
    return (step("mill", int(found[1] or found[2] or 1)),)


@SENTENCES(
    r"discard 3 cards from the top of your deck\."
    r" If you discarded any Item cards in this way, you put those Item cards into your hand"
)
def _mill_for_items(found: Found, context: PokemonContext) -> Steps:
    return (step("look", 3, "item", take=3, rest="graveyard"),)


@SENTENCES(rf"search your deck for ([^.]+?){SHOWN}(?:put {THEM} {_PLACE}|(discard) {THEM})")
def _search(found: Found, context: PokemonContext) -> Steps:
    to: Place = "graveyard" if found[3] else _PLACES[found[2]]
    if to in ("deck", "top", "under"):
        raise NotRead
    if either := re.fullmatch(r"(up to \d .+) or (\d .+)", found[1]):
        [one], [other] = wanted(either[1]), wanted(either[2])
        first = searches(other._replace(is_most=True), "deck", to)
        return (*first, *(replace(each, when=negated(DID)) for each in searches(one, "deck", to)))
    return tuple(each for part in wanted(found[1]) for each in searches(part, "deck", to))


@SENTENCES(
    rf"search your deck for ([^.,]+)(?:, reveal {THEM})?, shuffle your deck, then put (?:those cards|that card) on top"
    r" of"
    r" it(?: in any order)?"
)
def _stack(found: Found, context: PokemonContext) -> Steps:
    [each, *others] = wanted(found[1])
    if others or each.is_varied:  # a second search would shuffle the first card away
        raise NotRead
    return searches(each, "deck", "top")


@SENTENCES(
    r"(?:put|shuffle) ([^.]+?) from your discard pile(?: back)?"
    rf" {_PLACE}(?: in any order)?(\. \(You can't choose a card you discarded with the effect of this card\.\))?"
)
def _take_back(found: Found, context: PokemonContext) -> Steps:
    parts = wanted(found[1])
    if found[3]:
        parts = [each._replace(selector=having([each.selector, negated(word("is_it"))])) for each in parts]
    return tuple(each for part in parts for each in searches(part, "graveyard", _PLACES[found[2]]))


@SENTENCES(rf"search your discard pile for ([^.]+?){SHOWN}(?:put|shuffle) {THEM} {_PLACE}")
def _search_discards(found: Found, context: PokemonContext) -> Steps:
    return tuple(each for part in wanted(found[1]) for each in searches(part, "graveyard", _PLACES[found[2]]))


@SENTENCES(
    rf"{TOP}(?:(?P<may>(?:\. Y|, and y)ou may (?:reveal|put)|, reveal)| and put|, choose)"
    r" (?P<what>[^.]+?)(?: you find there)?"
    rf"(?:,? and put {THEM})? (?P<to>into your hand|onto your Bench)\. {REST}"
)
def _look(found: Found, context: PokemonContext) -> Steps:
    seen, what = int(found["seen"]), re.sub(r" of (?:them|those cards)$", " cards", found["what"])
    parts, to, rest = wanted(what), _PLACES[found["to"]], rest_of(found["rest"])
    if any(each.is_varied for each in parts) or (parts[1:] and (rest != "deck" or parts[2:] or parts[0].n != 1)):
        raise NotRead
    looks = [
        step(
            "look",
            seen,
            selecting(each.selector),
            take=min(each.n, seen),
            to=to,
            rest=rest,
            flags=may_if(found["may"] or each.is_most),
        )
        for each in parts
    ]
    if looks[1:]:  # the cards wait on top for the second kind
        looks = [replace(looks[0], rest="top"), replace(looks[1], n=total([seen, Node("minus", parts=(DID,))]))]
    return (*from_the_end(found["end"], context), *looks)


def from_the_end(end: str, context: PokemonContext) -> Steps:
    if end == "top":
        return ()
    context.assumes.append(_AS_THE_TOP)
    return (step("shuffle"),)


@SENTENCES(r"look at the top (\d) cards of your deck,? and put them back (?:on top of your deck )?in any order")
def _reorder(found: Found, context: PokemonContext) -> Steps:
    return (step("look", int(found[1]), take=0, rest="top"),)


@SENTENCES(
    r"look at the top card of your deck\."
    r" (?:Then, )?[Yy]ou may (?:(discard) that card|put that card on the bottom of your deck)"
)
def _peek(found: Found, context: PokemonContext) -> Steps:
    return (step("scry", 1, rest="graveyard" if found[1] else "under"),)


@SENTENCES(
    r"look at the top (\d) cards of your deck and discard any number of them\. Put the other cards back in any order"
)
def _sift(found: Found, context: PokemonContext) -> Steps:
    return (step("scry", int(found[1]), rest="graveyard"),)


@SENTENCES(
    r"look at the top card of your deck\. You may put that card into your hand\."
    r" If you don't, discard that card and draw a card"
)
def _take_or_draw(found: Found, context: PokemonContext) -> Steps:
    return step("scry", 1, rest="graveyard"), step("draw", 1)


@SENTENCES(r"switch a card from your hand with the top card of your deck")
def _swap_with_the_top(found: Found, context: PokemonContext) -> Steps:
    others = negated(word("is_it"))
    return step("look", 1, when=compare(word("in_hand"), ">=", 1)), step("discard", DID, others, to="top")


@SENTENCES(r"discard (?:(?:a|any|the) Stadium(?: card)? in play|that Stadium)")
def _discard_stadium(found: Found, context: PokemonContext) -> Steps:
    return (step("discard", ALL, quoted("stadium"), source="play"),)
