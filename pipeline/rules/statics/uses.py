"""Uses that one card lends to others, and further mana for tapping them.

Further mana is a use that taps. Such a use takes the place of the card's own mana, so the cards that are still
untapped have it as soon as the giver enters.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.deck import Card
from pipeline.errors import InputError
from pipeline.language import build
from pipeline.language.abilities import Effects, ExtraMana, Grants, Use
from pipeline.language.cost import ANY_COLOUR, Cost, Symbol, letters_in, quoted_cost
from pipeline.language.nodes import Node
from pipeline.language.selectors import split
from pipeline.language.steps import ALL, ONE, Step, plain_mana
from pipeline.rules.casting import MOST_POWER
from pipeline.rules.faces import searches_the_deck
from pipeline.rules.statics.givers import Giver, Givers

_COLOURLESS = "C"
_AS_GOOD_AS_ANY = 5  # a choice among so many colours does not tell which of them the deck is played for


class Letters(NamedTuple):
    """The letters of one deck's mana."""

    useful: frozenset[str]  # the letters that a cost asks for, or that a card gives by name
    spare: str  # one that pays for nothing but a cost's number


class _Extra(NamedTuple):
    giver: Giver
    static: ExtraMana
    when: Node | None  # for a card that matches only by an added tag


def letters_of(cards: Sequence[Card]) -> Letters:
    costs = [cost for card in cards for cost in (card.cost, *(use.cost for use in card.effects.uses))]
    asked = {letter for cost in costs for letter in letters_in(cost) if letter.isalpha()} - {ANY_COLOUR, "P", "S"}
    lent = [_tap_mana(each.use) for card in cards for each in card.effects.statics if isinstance(each, Grants)]
    symbols = [symbol for mana in (*(card.provides for card in cards), *lent) if mana for symbol in mana.symbols]
    given = {letter for symbol in symbols if len(symbol) < _AS_GOOD_AS_ANY for letter in symbol}
    spare = next((letter for letter in "CWUBRG" if letter not in asked), _COLOURLESS)
    return Letters(frozenset(asked | given - {ANY_COLOUR, _COLOURLESS}), spare)


def with_lent_uses(card: Card, position: int, givers: Givers, colours: Letters) -> Effects:
    effects, own = card.effects, _own_mana(card)
    lent = [use for use in _granted(position, givers) if not _is_covered(_tap_mana(use), own)]
    extras = list(_extras(position, givers))
    uses = [_with_extras(use, extras, colours) for use in effects.uses]
    uses += [_or_its_own(use, own) if _one_symbol(use) else _with_extras(use, extras, colours) for use in lent]
    if extras:
        uses += _tapping_for_more(own, [use for use in lent if _one_symbol(use)], extras, colours)
    return replace(effects, uses=tuple(uses))


def _own_mana(card: Card) -> Cost | None:
    """Return the mana that a card makes itself. The `provides` of one that searches only tells what it finds."""
    return None if searches_the_deck(card) or card.provides == Cost() else card.provides


def _granted(position: int, givers: Givers) -> Iterator[Use]:
    for giver, static in givers.each(Grants):
        when: Node | None
        if static.of == build.word("is_host"):
            hosts = givers.cards[position].effects.power is not None or giver.may_enchant(givers.cards[position])
            reaches, when = hosts, build.compare(build.word("attached", giver.called), ">=", 1)
        else:
            reaches, when = _reach_of_a_grant(static, giver, position, givers)
        if reaches:
            when = build.all_of([giver.is_there, when, static.use.when])
            yield replace(static.use, when=when, name=static.use.name or f"through {giver.name}")


def _reach_of_a_grant(static: Grants, giver: Giver, position: int, givers: Givers) -> tuple[bool, Node | None]:
    """Return whether a face can get a granted use, and on what condition.

    Card words in the selector become that condition. `is_this` holds of every copy of the giver.
    """
    tags, test = split(static.of)
    is_giver = build.TRUE if position in givers.select(build.quoted(giver.called)) else build.FALSE
    test = test and test.rewritten(lambda node: is_giver if node == build.word("is_this") else None)
    reaches, when = givers.reach(tags or ALL, position)
    return reaches, build.all_of([when, test and build.call("total", "this", test)])


def _extras(position: int, givers: Givers) -> Iterator[_Extra]:
    for giver, static in givers.each(ExtraMana):
        reaches, when = givers.reach(static.of, position)
        if reaches:
            yield _Extra(giver, static, when)


def _tap_mana(use: Use) -> Cost | None:
    """Return the mana of a use that only taps and adds."""
    return plain_mana(use.does) if use.taps and not (use.cost or use.leaves) else None


def _one_symbol(use: Use) -> Symbol | None:
    return _single(_tap_mana(use))


def _single(mana: Cost | None) -> Symbol | None:
    return mana.symbols[0] if mana and len(mana.symbols) == 1 and not mana.number else None


def _can_be(symbol: Symbol, letter: str) -> bool:
    return letter in symbol or (ANY_COLOUR in symbol and letter != _COLOURLESS)


def _is_covered(mana: Cost | None, own: Cost | None) -> bool:
    symbol = _single(mana)
    return bool(symbol and own and all(any(_can_be(each, letter) for each in own.symbols) for letter in symbol))


def _one_of(letters: Iterable[str]) -> Cost:
    every = dict.fromkeys(letters)
    kept = [letter for letter in every if ANY_COLOUR not in every or letter in (ANY_COLOUR, _COLOURLESS)]
    return Cost(symbols=(tuple(kept),))


def _or_its_own(use: Use, own: Cost | None) -> Use:
    """Add the card's own colours to a lent use's choice, so that nothing is lost by taking the use at once."""
    letters = (*(_single(own) or ()), *(_one_symbol(use) or ()))
    return replace(use, does=(build.step("add", text=_one_of(letters)),))


def _tapping_for_more(own: Cost | None, lent: Sequence[Use], extras: Sequence[_Extra], colours: Letters) -> list[Use]:
    """Return the uses that tap a card for its mana and the further mana together.

    A card that makes one of several colours has a use for each, since the further mana is of the same colour.
    """
    symbol = _single(own)
    if own and not symbol:
        return _use_with_extra_mana(own, "more", None, extras)
    wanted = [letter for letter in sorted(colours.useful) if symbol and _can_be(symbol, letter)]
    if symbol and not wanted:
        wanted = [min(letter if letter != ANY_COLOUR else "W" for letter in symbol)]
    uses = [use for letter in wanted for use in _use_with_extra_mana(_one_of(letter), f"more {letter}", None, extras)]
    for letter in sorted(colours.useful - {*wanted}):
        if ways := [use.when for use in lent if use.when and _can_be(_one_symbol(use) or (), letter)]:
            uses += _use_with_extra_mana(_one_of(letter), f"more {letter}", build.any_of(ways), extras)
    return uses


def _use_with_extra_mana(mana: Cost, name: str, needed: Node | None, extras: Sequence[_Extra]) -> list[Use]:
    if not (extras := _set_off_by(mana, extras)):
        return []
    any_works = build.any_of(filter(None, (build.all_of([each.giver.is_there, each.when]) for each in extras)))
    steps = (build.step("add", text=mana), *(_extra_mana_step(extra, mana, None) for extra in extras))
    return [Use(does=steps, when=build.all_of([needed, any_works]), taps=True, repeats=True, name=name)]


def _with_extras(use: Use, extras: Sequence[_Extra], colours: Letters) -> Use:
    """Add the further mana to a use that taps for mana.

    Where the use's mana is a choice of colours, the further mana cannot follow that choice, and so has no colour.
    A use that adds mana in several steps, as Reflecting Pool's does, gets no further mana.
    """
    adds = [step for step in use.does if step.verb == "add"]
    if not (extras and use.taps and len(adds) == 1 and adds[0].text):
        return use
    if any("did" in rule.words() for step in use.does for rule in step.rules()):  # a further step would change it
        return use
    mana = quoted_cost(adds[0].text)
    if (symbol := _single(mana)) and (len(symbol) > 1 or symbol == (ANY_COLOUR,)):
        mana = _one_of(colours.spare)
    made = build.all_of([adds[0].when, None if adds[0].n == ONE else build.compare(adds[0].n, ">=", 1)])
    further = [_extra_mana_step(extra, mana, made) for extra in _set_off_by(mana, extras)]
    after = use.does.index(adds[0]) + 1
    return replace(use, does=(*use.does[:after], *further, *use.does[after:]))


def _set_off_by(mana: Cost, extras: Sequence[_Extra]) -> list[_Extra]:
    certain = {symbol[0] for symbol in mana.symbols if len(symbol) == 1}
    return [extra for extra in extras if extra.static.only_with in ("", *certain)]


def _extra_mana_step(extra: _Extra, made: Cost, when: Node | None) -> Step:
    if extra.static.mana and extra.static.mana.number > MOST_POWER:
        cause, place = f"it is past the limit of {MOST_POWER}.", f'"{extra.giver.name}", extra_mana'
        raise InputError(cause, "Use a smaller number.", place=place, field="deck")
    same = _one_of(letter for symbol in made.symbols for letter in symbol) if made.symbols else Cost(1)
    step = build.step("add", extra.giver.copies, text=extra.static.mana or same, when=build.all_of([extra.when, when]))
    return replace(step, is_snow=extra.giver.is_snow)
