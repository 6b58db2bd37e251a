"""The clauses that give cards in a graveyard flashback, go by its order, or shuffle an opponent's away."""

from dataclasses import replace

from pipeline.cards.text.clauses import may_if
from pipeline.cards.text.magic.clauses import clause, connective, theirs
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.flow import one_of
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.phrases.objects import read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import both
from pipeline.cards.text.magic.signs import LANDS_ON_SPELLS
from pipeline.cards.text.magic.tags import SPELL_FRONT
from pipeline.language import build
from pipeline.language.steps import ALL, Step

_NO_FLASHBACK = "A spell with a land on its back is not given flashback."
_NO_ORDER = "The graveyard has no order, so its top creature card is one at random."


@clause(
    r"((?:target|each) [^.]+ in your graveyard) gains flashback until end of turn\. "
    r"the flashback cost is equal to (?:its|that card's) mana cost"
)
def _gains_flashback(found: Found, context: Context) -> list[Step]:
    cards = found[1].replace("instant and sorcery", "instant or sorcery")
    what = read_object(cards, context)
    if what.choice and context.deck.spell_fronts:  # the step would permit the land on a spell's back too
        context.approximate_beside(_NO_FLASHBACK, LANDS_ON_SPELLS)
        selector = both(what.choice.selector, build.negated(SPELL_FRONT))
        what = what._replace(choice=replace(what.choice, selector=selector))
    return what.does("permit", flags=["exiles"])


@clause(r"return the top creature card of your graveyard to the battlefield")
def _returns_the_top_creature(found: Found, context: Context) -> list[Step]:
    steps = steps_of("return a creature card from your graveyard to the battlefield", context)
    require([step.verb for step in steps] == ["search"])
    context.approximate(_NO_ORDER)
    return [replace(steps[0], flags=steps[0].flags | {"random"})]


@theirs(r"shuffle their hand and graveyard into their library(?:, then draw \w+ cards)?")
def _they_start_afresh(found: Found, context: Context) -> list[Step]:
    """An opponent's cards are of no use to you."""
    return []


@connective(
    rf"(?:up to one )?target player (?:shuffles (?:(?:up to (?P<n>{NUMBER})|(?P<any>any number of)) target"
    rf" cards from )?"
    r"their graveyard into their library|(?P<under>puts) all the cards from their graveyard on the bottom of their "
    r"library in a random order)",
    rank=-3,
)
def _anyones_graveyard_goes_back(found: Found, context: Context) -> list[Step]:
    """Offer a choice between an opponent's graveyard, which written rules take, and your own."""
    n, flags = number(found["n"]) if found["n"] else ALL, may_if(found["n"] or found["any"])
    yours = build.step("search", n, source="graveyard", to="under" if found["under"] else "deck", flags=flags)
    return one_of([[], [replace(yours, flags=frozenset({"random"})) if found["under"] else yours]])
