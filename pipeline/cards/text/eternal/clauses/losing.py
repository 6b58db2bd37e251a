"""The clauses that discard, sacrifice or put cards back."""

from pipeline.cards.text.clauses import number
from pipeline.cards.text.eternal.aims import OWN_UNIT
from pipeline.cards.text.eternal.clauses.forms import Clauses, step_text
from pipeline.cards.text.eternal.context import LOSES_CARDS, EternalContext, PlayOption, PlayOptions, steps
from pipeline.cards.text.eternal.phrases import N, both, cards, enemy_hand, not_voidbound, with_health_up_to
from pipeline.cards.text.patterns import Found
from pipeline.language.steps import Steps

clause = Clauses()


@clause(rf"discard ({N}) (card|spell|unit|power card)s?( at random)?")
def _discard(found: Found, context: EternalContext) -> str:
    does = step_text("discard", number(found[1]), cards(found[2], context) or "", "random=true" * bool(found[3]))
    is_asked = any("If you discarded a unit" in line for line in context.card.lines)
    return does + '; remember(total("it", "unit"), "units")' * is_asked


@clause(r"discard your hand|each player discards their hand")
def _discard_hand(_: Found, __: EternalContext) -> str:
    return "discard(all)"


@clause(r"the player with the most units must sacrifice units until they are equal")
def _as_few_units(_: Found, context: EternalContext) -> str:
    context.marks.add(LOSES_CARDS)
    return 'discard(all, "unit", from="play")'


@clause(r"the player with the most cards in hand must discard cards until they are equal")
def _as_few_cards(_: Found, context: EternalContext) -> str:
    return f"discard(in_hand() - {enemy_hand(context)})"


@clause(r"each player puts their hand into their deck")
def _shuffle_hand(_: Found, __: EternalContext) -> str:
    return 'discard(all, to="deck")'


@clause(r"the player of your choice discards their hand, then draws that many cards")
def _new_hand(_: Found, __: EternalContext) -> PlayOptions:
    return [PlayOption(), PlayOption(steps("discard(all); draw(did)"), name="yourself")]


@clause(
    rf"(?:discard|each player discards|(?P<chosen>(?:the|a) player of your choice discards|make a player discard))"
    rf" the top (?:(?P<n>{N}) )?cards? of (?:your|their) deck"
)
def _mill(found: Found, _: EternalContext) -> PlayOptions:
    mill = PlayOption(steps(f"mill({number(found['n'] or 'a')})"))
    return [PlayOption(), mill._replace(name="yourself")] if found["chosen"] else [mill]


@clause(rf"(?:discard|each player discards) the bottom (?:({N}) )?cards? of (?:your|their) deck")
def _mill_from_the_bottom(found: Found, _: EternalContext) -> str:
    return f'look({number(found[1] or "a")}, take=0, bottom=true, rest="graveyard")'


@clause(r"discard a random power card from your deck")
def _mill_power(_: Found, __: EternalContext) -> str:
    return 'search(1, "power", to="graveyard", random=true)'


@clause(
    r"(?:at the end of (?:your|the) turn, (?:discard|sacrifice) it"
    r"|(?:discard|sacrifice) it at the end of (?:your|the) turn)"
)
def _lose_it_later(found: Found, context: EternalContext) -> Steps:
    return context.lose_at_the_end("discarded" if "discard" in found[0].lower() else "sacrificed")


@clause(rf"put ({N}) cards? from your (hand|void) on (?:the )?(top|bottom) of your deck")
def _put_back(found: Found, context: EternalContext) -> str:
    to = 'to="top"' if found[3] == "top" else 'to="under"'
    if found[2] == "hand":
        return f"discard({number(found[1])}, {to})"
    return step_text("search", number(found[1]), not_voidbound(context), 'from="graveyard"', to)


@clause(r"shuffle (?:(a void of your choice into its owner's)|your void into your) deck")
def _shuffle_void(found: Found, context: EternalContext) -> PlayOptions:
    back = PlayOption(steps(step_text("search", "all", not_voidbound(context), 'from="graveyard"', 'to="deck"')))
    return [PlayOption(), back._replace(name="yourself")] if found[1] else [back]


@clause(
    r"put (?P<whose>an?|another|one of your(?: other)?) (?P<what>(?!enemy)[\w ]+?)(?: and each weapon it's wielding)?"
    r" (?:into (?:its owner's|your) hand|(?P<under>on the bottom of its owner's deck))"
)
def _take_back(found: Found, context: EternalContext) -> PlayOptions | None:
    """Read the return of a unit to the hand or the deck.

    Unless the unit must be yours, it is the enemy's by default, and then nothing that follows is done.
    """
    if not (selector := cards(found["what"], context)):
        return None
    context.marks.add(LOSES_CARDS)
    to = 'to="under"' if found["under"] else 'to="hand"'
    back = steps(step_text("discard", 1, selector, 'from="play"', to, "other=true" * ("other" in found["whose"])))
    return [PlayOption(price=back, name="" if "your" in found["whose"] else OWN_UNIT)]


@clause(r"sacrifice (?:@|him|her)|put @ into your (?P<hand>hand)")
def _give_itself_up(found: Found, context: EternalContext) -> str:
    context.marks.add(LOSES_CARDS)
    return 'move_itself(to="hand")' if found["hand"] else "move_itself()"


@clause(r"sacrifice (a|another) (unit|relic)")
def _sacrifice(found: Found, context: EternalContext) -> str:
    context.marks.add(LOSES_CARDS)
    return step_text("discard", 1, f'"{found[2]}"', 'from="play"', "other=true" * (found[1] == "another"))


@clause(
    r"kill (?:all|each) (?P<other>other )?(?P<what>units?(?: with [\w ]+?)?)(?= ?\.|$)"
    r"|deal (?P<damage>\d+) damage to each (?P<spared>other )?(?P<hit>(?:non-\w+ )?unit(?: with Flying)?)"
    r"(?: and site)?"
    r"|each unit gets -(?:\d+/-)?(?P<less>\d+)(?: Health)?(?: this turn)?"
)
def _sweep(found: Found, context: EternalContext) -> str | None:
    selector = cards(found["what"] or found["hit"] or "unit", context)
    if selector and not found["what"]:
        selector = both(selector, with_health_up_to(found["damage"] or found["less"], context))
    context.marks.add(LOSES_CARDS)
    other = "other=true" * bool(found["other"] or found["spared"])
    return selector and step_text("discard", "all", selector, 'from="play"', "destroy=true", other)
