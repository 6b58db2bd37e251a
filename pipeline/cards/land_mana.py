"""Card data lists every colour that a land could ever make. Without play, it provides those that any spell can use."""

from dataclasses import replace

from pipeline.cards.data.magic import one_of
from pipeline.cards.deck import Card
from pipeline.cards.text.magic import assumptions
from pipeline.language.abilities import Use
from pipeline.language.cost import ANY_COLOUR, Cost, letters_in, parse_cost, quoted_cost
from pipeline.language.steps import Step

# A reading with one of these picks its colours once the deck is known.
_BY_THE_DECK = {assumptions.CHOSEN, assumptions.COMMANDERS, assumptions.THEIR_COLOURS}


def with_plain_mana(card: Card) -> Card:
    """Return a Magic land without the colours that pay only for some spells, or that take extra mana or a sacrifice."""
    effects, own = card.effects, letters_in(card.text.provides)
    has_sides = any("land" in mode.tags and mode.effects.played_from for mode in effects.modes)
    if "land" not in card.tags or not card.provides or card.reading not in ("whole", "part") or has_sides:
        return card
    adds = [(use, step) for use in effects.uses for step in use.does if step.verb == "add"]
    plain = [step for use, step in adds if _is_plain(use, step)]
    is_settled = own == {"C"} or (len(own) == 1 and _BY_THE_DECK.isdisjoint(card.text.assumes))
    if not (is_settled or (adds and not own and not plain and all(step.selector for _, step in adds))):
        return card
    if plain and not _BY_THE_DECK.isdisjoint(card.text.assumes):
        return card
    given = own.union(*(letters_in(_mana(step)) for step in plain))
    colours = letters_in(card.provides) & (given | {*"WUBRG"} if ANY_COLOUR in given else given)
    return replace(card, provides=parse_cost(one_of(colours or {"C"})))


def _is_plain(use: Use, step: Step) -> bool:
    """Return whether the mana pays for any spell, and the land gives more than it takes."""
    gives_up = any(each.verb in ("discard", "decide", "choose") for each in (*use.price, *use.does))
    gains = use.cost is None or len(_mana(step).symbols) > use.cost.mana_value
    return gains and not gives_up and step.selector is None


def _mana(step: Step) -> Cost:
    return quoted_cost(step.text) if step.text else Cost()
