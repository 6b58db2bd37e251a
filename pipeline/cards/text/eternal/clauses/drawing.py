"""The clauses that draw or play cards from the deck, the void or the Market."""

import re

from pipeline.cards.text.clauses import number
from pipeline.cards.text.eternal import creating
from pipeline.cards.text.eternal.clauses.forms import EACH, WHAT, Clauses, cheaper, step_text, times
from pipeline.cards.text.eternal.context import (
    COPIES_THE_MARKET,
    GIVES_CHARGE,
    MAY_DECLINE,
    PUTS_CARDS,
    PUTS_POWER,
    SCOUTED,
    SWAPS,
    EternalContext,
    PlayOption,
    PlayOptions,
    rule,
    steps,
)
from pipeline.cards.text.eternal.phrases import N, both, cards, highest, not_voidbound, of_any_faction
from pipeline.cards.text.eternal.phrases import influence as influence_count
from pipeline.cards.text.eternal.printed import NAMES
from pipeline.cards.text.eternal.warp import warp_for_a_turn
from pipeline.cards.text.patterns import Found
from pipeline.language.printer import rule_text
from pipeline.language.steps import Steps

clause = Clauses()

_REST = (
    r"(?:(?:\. |,? and |, then )(?:(?P<under>put the rest on the bottom|bottom the rest)|discard the (?:rest|other)))"
)
_SIDE = 'from="side"'
_SHUFFLES = "A search shuffles the deck, so it undoes a Scout."
_SWAP = "A card that is swapped into the Market is exiled, even if the Market has nothing left to give for it."


def _into_play(selector: str, found: Found, context: EternalContext) -> str:
    """Return the argument for cards that are played for free, and mark that their own steps must then run."""
    if "sigil" not in selector.lower():
        context.marks.update([PUTS_POWER] if selector.strip("()") == '"power"' else [PUTS_POWER, PUTS_CARDS])
    return 'to="play tapped"' if found["tapped"] else 'to="play"'


def _can_be_put_into_play(selector: str | None) -> bool:
    """Return whether the cards can be put into play. A spell would have to be cast, and a weapon wielded."""
    return bool(selector and re.search(r'(?<!not )"(?:unit|power|sigil|relic|\w+ Sigil|\w+ type)"', selector)) and (
        not re.search(r'"(?:spell|weapon)"', selector or "")
    )


@clause(r"draw a card\. If it's an? (?P<what>[^.,]+), play it(?P<tapped>)")
def _draw_and_play(found: Found, context: EternalContext) -> str | None:
    selector = cards(found["what"], context)
    if not (selector and _can_be_put_into_play(selector)):
        return None
    return f'draw(1); move(on="it", {_into_play(selector, found, context)}, when=total("it", {selector}, 1))'


@clause(r"draw cards equal to the highest ([^.]+)")
def _draw_by_the_highest(found: Found, context: EternalContext) -> str | None:
    return (n := highest(found[1], context)) and f"draw({n})"


@clause(r"play the top card of your deck(?: for free)?")
def _play_the_top_card(_: Found, context: EternalContext) -> str:
    context.assume("A card that is played from the top of the deck may be declined, and is then exiled.")
    context.assume("A power card that is played from the top of the deck does not count as that of the turn.")
    context.marks.add(PUTS_POWER)
    is_power = 'total("it", "power")'
    return (
        f'mill(1, to="exile"); move(on="it", to="play", when={is_power}); '
        f'permit(until="now", free=true, when=not {is_power})'
    )


@clause(r"draw a random power card and non-power card from your deck")
def _power_and_not(_: Found, __: EternalContext) -> str:
    return 'draw(1, "power"); draw(1, not "power")'


@clause(r"play one of them")
def _play_a_drawn_sigil(_: Found, context: EternalContext) -> str | None:
    return 'put(1, "sigil" and is_it)' if "Sigils from your deck" in context.card.lines[0] else None


@clause(rf"(?:(?:each player|both players) )?draws? (?:an additional )?(?P<n>{N}) (?:additional )?cards?{EACH}")
def _draw(found: Found, context: EternalContext) -> Steps | None:
    if not (n := times(found, context)):
        return None
    is_for_both = re.match("each player|both players|draws", found[0], re.IGNORECASE)
    return steps(f"draw({n})") + (context.enemy_draws(n) if is_for_both else ())


@clause(rf"draw cards until you have ({N}) in hand")
def _draw_until(found: Found, _: EternalContext) -> str:
    return f"draw_until({number(found[1])})"


@clause(r"draw a Sigil of your choice from your deck\. It is depleted when played")
def _draw_depleted(_: Found, context: EternalContext) -> Steps:
    return creating.depleted_sigil(context)


@clause(r"(?P<verb>draw|play) (?:an?|two) [^.]+? and (?:an?|two) [^.]+? from your (?P<zone>deck|void)(?: depleted)?")
def _two_kinds(found: Found, context: EternalContext) -> Steps | None:
    first, second = re.split(r" and (?=an? |two )", found[0], maxsplit=1)
    halves = [first + found[0][found[0].index(" from your") :], f"{found['verb']} {second}"]
    one, other = (_search(each, context) if (each := _SEARCH.fullmatch(half)) else None for half in halves)
    return one + other if isinstance(one, tuple) and isinstance(other, tuple) else None


@clause(r"draw a Sigil of each faction from your deck")
def _each_sigil(_: Found, context: EternalContext) -> Steps:
    each = (
        steps(f'search(1, "{NAMES[letter]} Sigil")') + context.drew_from_deck() for letter in context.facts.factions
    )
    return sum(each, ())


@clause(r"draw a Sigil of your choice")
def _any_sigil(_: Found, context: EternalContext) -> Steps:
    return steps('search(1, "sigil")') + context.drew_from_deck()


@clause(r"draw a power card of your choice from your deck\. If it's a Sigil, play it depleted instead")
def _power_or_sigil(_: Found, context: EternalContext) -> PlayOptions:
    other = steps('search(1, "power" and not "sigil")') + context.drew_from_deck()
    return [PlayOption(steps('search(1, "sigil", to="play tapped")')), PlayOption(other, name="other power")]


@clause(r"choose power or non-power, then draw a random card of that type from your deck")
def _power_or_not(_: Found, __: EternalContext) -> PlayOptions:
    return [PlayOption(steps('draw(1, "power")')), PlayOption(steps('draw(1, not "power")'), name="non-power")]


@clause(r"put a card from your Market and three additional copies of it into the top twenty cards of your deck")
def _market_into_deck(_: Found, context: EternalContext) -> PlayOptions:
    """Read the putting of a Market card and its copies into the deck.

    A card that was swapped into the Market lies in exile, where a counter marks it.
    """
    context.marks.add(COPIES_THE_MARKET)
    context.assume("Copies that go into the top twenty cards take random places, and auto forgets a card it scouted.")
    then = steps('copy(3, on="it", to="top"); sink(4, 20, when=did)')
    swapped = PlayOption(
        steps('search(1, counters("market") >= 1, from="exile", to="top")') + then, name="swapped card"
    )
    return [
        PlayOption(steps(f'search(1, {_SIDE}, to="top", may=true)') + then),
        *[swapped] * (SWAPS in context.facts.marks),
    ]


@clause(r"each card in your deck gets Warp this turn")
def _all_warp(_: Found, context: EternalContext) -> Steps:
    return warp_for_a_turn(context)


@clause(r"draw a higher-cost card from your deck")
def _dearer_card(_: Found, context: EternalContext) -> Steps:
    return steps('search(1, cost > total("it", cost), random=true)') + context.drew_from_deck()


@clause(rf"(?P<verb>draw|play) the top (?:(?P<n>{N}) )?{WHAT} (?:of|from) your deck(?P<tapped> depleted)?")
def _top_of_a_kind(found: Found, context: EternalContext) -> Steps | None:
    selector, is_drawn = cards(found["what"], context), found["verb"].lower() == "draw"
    if not selector or not (is_drawn or _can_be_put_into_play(selector)):
        return None
    to = "" if is_drawn else _into_play(selector, found, context)
    dig = step_text("dig", number(found["n"] or "a"), selector, to, 'rest="top"', f"when=in_deck({selector})")
    return steps(dig) + context.drew_from_deck() * is_drawn


@clause(r"draw the top card of your deck if it's an? (?P<what>[^.]+)\. Otherwise, discard it")
def _top_if(found: Found, context: EternalContext) -> Steps | None:
    selector = cards(found["what"], context)
    return steps(f'look(1, only={selector}, rest="graveyard")') + context.drew_from_deck() if selector else None


@clause(
    rf"(?P<verb>draw|play) (?P<n>{N}|all|each)(?: {WHAT} from| of) the top (?P<top>{N}) cards of your deck"
    rf"(?: and give it [^.]+|(?P<cheaper> and reduce its cost by \d))?(?P<tapped>)"
    rf"(?:\. If it costs (?P<free>\d) or less, play it)?{_REST}"
)
def _look(found: Found, context: EternalContext) -> Steps | None:
    selector, top, is_drawn = (
        cards(found["what"] or "card", context),
        number(found["top"]),
        found["verb"].lower() == "draw",
    )
    if selector is None or not (is_drawn or _can_be_put_into_play(selector)):
        return None
    take = top if found["n"].lower() in ("all", "each") else number(found["n"])
    to = "" if is_drawn else _into_play(selector, found, context)
    rest = "" if found["under"] else 'rest="graveyard"'
    does = steps(step_text("look", top, f"take={take}", selector and f"only={selector}", to, rest))
    does += context.drew_from_deck() * is_drawn + (cheaper(found["cheaper"][-1], context) if found["cheaper"] else ())
    if found["free"]:
        context.assume(MAY_DECLINE)
        does += steps(f'permit(until="now", free=true, when=total("it", cost <= {found["free"]}, 1))')
    return does


@clause(rf"draw an? (\w+) and (\w+) from the top ({N}) cards of your deck\. Give them [^.]+ and discard the rest")
def _look_for_two_kinds(found: Found, context: EternalContext) -> Steps | None:
    one, other, top = cards(found[1], context), cards(found[2], context), number(found[3])
    if not (one and other):
        return None
    first = steps(f'look({top}, only={one}, rest="top"); remember(did, "taken")') + context.drew_from_deck()
    return first + steps(f'look({top} - memo("taken"), only={other}, rest="graveyard")') + context.drew_from_deck()


@clause(rf"look at the top ({N}) cards of your deck\. Put one on top and discard the rest")
def _stack(found: Found, _: EternalContext) -> str:
    return f'look({number(found[1])}, to="top", rest="graveyard")'


_FROM_A_ZONE = (
    rf"(?P<verb>draw|play) (?P<n>{N}|all|each)(?: additional)? (?P<random>random )?{WHAT} from your "
    r"(?P<zone>deck|void|Market|hand)(?P<after> with cost \d+ or less)?(?P<tapped> depleted| exhausted)?" + EACH
)
_SEARCH = re.compile(_FROM_A_ZONE, re.IGNORECASE)


@clause(_FROM_A_ZONE)
def _aimed_search(found: Found, context: EternalContext) -> Steps | PlayOptions | None:
    """Read a search. A spell that starts by taking one card from the void cannot be played without that card."""
    does = _search(found, context)
    is_one = found["n"].lower() in ("a", "an") and not (found["random"] or found["each"])
    if not (does and is_one and found["zone"] == "void" and found.start() == 0 and "spell" in context.card.tags):
        return does
    selector = does[0].selector
    return [PlayOption(does, needs=(rule(f"in_graveyard({rule_text(selector) if selector else ''})"),))]


def _search(found: Found, context: EternalContext) -> Steps | None:
    """Return the steps that take cards from a zone. A card from the deck is random, unless it is named or chosen."""
    selector, zone = cards(found["what"] + (found["after"] or ""), context), found["zone"].lower()
    n = "all" if found["n"].lower() in ("all", "each") else times(found, context)
    is_drawn = found["verb"].lower() == "draw"
    if selector == cards("spell", context) and (is_drawn, zone, n) == (False, "void", "1"):
        choose = step_text("choose", 1, both('"spell"', not_voidbound(context)), 'from="graveyard"')
        context.assume(MAY_DECLINE)
        return steps(f'{choose}; permit(until="now", free=true{", exiles=true" * _gets_voidbound(found)})')
    if (
        selector is None
        or n is None
        or not (is_drawn or _can_be_put_into_play(selector))
        or (is_drawn and zone == "hand")
    ):
        return None
    selector = both(selector, "not is_it" * (found["n"] == "another" and zone == "void"))  # the card of the price
    if zone == "void":
        selector = both(selector, not_voidbound(context))
        context.unread += ["The card gets Voidbound."] * _gets_voidbound(found)
    is_chosen = re.search(r"of your choice|[A-Z]\w+ Sigil|@", found["what"]) or zone != "deck" or n == "all"
    if zone == "deck":
        context.assume(_SHUFFLES)
    if is_drawn and zone == "deck" and not is_chosen:
        return steps(step_text("draw", n, selector))
    to = "" if is_drawn else _into_play(selector, found, context)
    if zone == "hand":
        return steps(step_text("put", n, selector, to))
    source = {"void": 'from="graveyard"', "market": 'from="side"'}.get(zone, "")
    others = ["random=true" * bool(found["random"] or not is_chosen), "other=true" * (found["n"] == "another")]
    drew = context.drew_from_deck() if zone == "deck" else context.drew()
    does = steps(step_text("search", n, selector, source, to, *others)) + drew * is_drawn
    if not is_drawn and re.match(r"\. It gets Charge| and give (?:it|them) Charge", found.string[found.end() :]):
        context.marks.add(GIVES_CHARGE)
        does += steps('grant("haste", on="it", until="ever")')
    return does


def _gets_voidbound(found: Found) -> bool:
    """Return whether the words after a clause give its card Voidbound."""
    return "Voidbound" in found.string[found.end() :]


@clause(r"(?P<verb>draw|play) (?:@|it|him|her) from your void(?P<tapped> exhausted)?")
def _comes_back(found: Found, context: EternalContext) -> str | Steps | None:
    if found["verb"].lower() == "draw":
        return steps('move_itself(from="graveyard", to="hand")') + context.drew("this")
    if not context.card.tags & {"unit", "relic"}:
        return None
    return f'move_itself(from="graveyard", {_into_play("", found, context)})'


@clause(r"play a card from your hand with cost equal to or less than your total influence")
def _play_within_influence(_: Found, context: EternalContext) -> str:
    within = f'not "power" and cost <= {influence_count(of_any_faction(), context)}'
    return f'choose(1, {within}, from="hand"); permit(until="now", free=true)'


@clause(rf"move an? (?P<random>random )?{WHAT}(?: (?:from|in) your deck)? to the top(?: of your deck)?")
def _to_the_top(found: Found, context: EternalContext) -> str | None:
    selector = cards(found["what"], context)
    return selector and step_text("search", 1, selector, 'to="top"', "random=true" * bool(found["random"]))


@clause(
    rf"(?:choose a card from your hand to swap|swap an? (?P<given>card|unit) from your hand) (?:with|for) an? {WHAT}"
    r" (?:in|from) your Market"
)
def _swap(found: Found, context: EternalContext) -> Steps | None:
    if (selector := cards(found["what"], context)) is None:
        return None
    context.assume(_SWAP)
    context.marks.add(SWAPS)
    give = step_text("discard", 1, cards(found["given"] or "card", context) or "", 'to="exile"')
    give += '; add_counters(1, "market", on="it")' * (COPIES_THE_MARKET in context.facts.marks)
    return steps(f"{give}; {step_text('search', 1, selector, _SIDE, 'when=did')}") + context.drew()


@clause(r"scout")
def _scout(_: Found, context: EternalContext) -> Steps:
    return steps("scry(1)") + context.announce(SCOUTED)
