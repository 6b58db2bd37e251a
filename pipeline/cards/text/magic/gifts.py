"""Mana that one card gives to others: a further way to tap them, a land type, or more for each tap.

Each becomes a use that taps, on the card that gets it. Such a use takes the place of the card's own mana, so it is
had at once by the cards that are still untapped.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.data.magic import COLOURS, one_of
from pipeline.cards.text.magic.phrases import DeckFacts, Kind
from pipeline.language.abilities import Effects, Use
from pipeline.language.cost import Cost, letters_in

_MOST_LANDS = 12  # that get a land type and are counted as having it


class Gift(NamedTuple):
    name: str  # of the card that gives it
    kinds: tuple[Kind, ...]
    mana: str  # a further way to tap them; or the further mana, where "" is one more of what they made
    is_extra: bool = False
    only_with: str = ""  # the colour that they must have been tapped for
    land_type: str = ""  # the tag that they get too
    needs_haste: bool = True

    @property
    def copies(self) -> str:
        return f'played("{self.name}")'

    def fits(self, tags: frozenset[str]) -> bool:
        return any(kind.fits(tags) for kind in self.kinds)


class Source(NamedTuple):
    """A card or a mode, as it is in play."""

    name: str
    tags: frozenset[str]
    provides: Cost | None
    effects: Effects
    is_created: bool = False


def with_gifts(source: Source, gifts: Sequence[Gift], deck: DeckFacts) -> Effects:
    effects, own = source.effects, letters_of(source.provides)
    if any(not use.taps and not use.is_free for use in effects.uses) or {"instant", "sorcery"} & source.tags:
        return effects  # its one use a turn is taken
    ways = [gift for gift in gifts if not gift.is_extra and gift.fits(source.tags)]
    ways = [gift for gift in ways if _adds_a_colour(gift, source.provides, deck)]
    extras = dict(_extras(source.tags, gifts))
    given = [*_other_ways(source.provides, ways), *_with_more(source.provides, own, ways, extras, deck)]
    uses = [_use_with_more(use, extras, deck) for use in effects.uses]
    if uses == list(effects.uses) and not given:
        return effects
    is_new = "creature" in source.tags and not own and any(gift.needs_haste for gift in ways)
    first = uses.pop(0) if effects.use else None
    return replace(effects, use=first, other_uses=(*uses, *given), tapped="true" if is_new else effects.tapped)


def letters_of(mana: Cost | None) -> set[str]:
    made = "".join([*letters_in(mana), "C" * bool(mana and mana.number)]).replace("X", "WUBRG")
    return {*made} & {*COLOURS}


def _adds_a_colour(gift: Gift, provides: Cost | None, deck: DeckFacts) -> bool:
    mana = Cost.parse(gift.mana)
    new = letters_of(mana) - letters_of(provides)
    return not letters_of(provides) or len(mana.symbols) > 1 or not new.isdisjoint(deck.colours)


def _extras(tags: frozenset[str], gifts: Sequence[Gift]) -> Iterator[tuple[Gift, str]]:
    """The gifts of more mana for such a card, each with how many times it counts."""
    types = [gift for gift in gifts if gift.land_type and gift.fits(tags)]
    for gift in (gift for gift in gifts if gift.is_extra):
        if gift.fits(tags):
            yield gift, gift.copies
        elif typing := [each.copies for each in types if gift.fits(tags | {each.land_type})]:
            yield gift, f"({gift.copies} >= 1 and {' + '.join(typing)} >= 1)"


def _other_ways(provides: Cost | None, ways: Sequence[Gift]) -> Iterator[Use]:
    own = letters_of(provides) if provides and provides.mana_value == 1 else set()
    for gift in ways:
        mana = Cost.parse(gift.mana)
        added = one_of(own | letters_of(mana)) if len(mana.symbols) == 1 else gift.mana
        yield _use(f'add("{added}")', f"{gift.copies} >= 1", f"through {gift.name}", [gift])


def _with_more(
    provides: Cost | None, own: set[str], ways: Sequence[Gift], extras: dict[Gift, str], deck: DeckFacts
) -> Iterator[Use]:
    """A card that makes one of several colours has a use for each, since the further mana is of the same."""
    if provides and provides.mana_value > 1:
        yield from _more_of(str(provides), own, "more", "", extras)
        return
    useful = own & {*deck.colours, *("C" * (deck.unasked != "C"))} or set(sorted(own)[:1])
    for colour in COLOURS:
        giving = [gift.copies for gift in ways if colour in letters_of(Cost.parse(gift.mana)) & {*deck.colours}]
        if colour in useful or giving:
            needed = "" if colour in useful else f"{' + '.join(giving)} >= 1 and "
            yield from _more_of(colour, {colour}, f"more {colour}", needed, extras)


def _more_of(mana: str, letters: set[str], name: str, needed: str, extras: dict[Gift, str]) -> Iterator[Use]:
    if extras := {gift: times for gift, times in extras.items() if gift.only_with in ("", *letters)}:
        steps = [f'add("{gift.mana or one_of(letters)}", times={times})' for gift, times in extras.items()]
        when = f"{needed}{' + '.join(extras.values())} >= 1"
        yield _use("; ".join([f'add("{mana}")', *steps]), when, name, list(extras))


def _use(steps: str, when: str, name: str, gifts: Sequence[Gift]) -> Use:
    return Use(does=steps, when=when, taps=True, name=name, given_by=tuple(gift.name for gift in gifts))


def _use_with_more(use: Use, extras: dict[Gift, str], deck: DeckFacts) -> Use:
    """Of a land's own use that makes mana. Where that is one of several colours, the further mana has none."""
    added = re.findall(r'add\("([^"]+)"(?:, times=([^;]+))?\)(?:;|$)', use.does or "")
    if not (extras and use.taps and len(added) == 1):
        return use
    mana, amount = Cost.parse(added[0][0]), added[0][1]
    letters = letters_of(mana) if len(mana.symbols) > 1 or len(letters_of(mana)) == 1 else {deck.unasked}
    steps = [
        f'add("{gift.mana or one_of(letters)}", times={f"{times} >= 1 and {amount} >= 1" if amount else times})'
        for gift, times in extras.items()
        if gift.only_with in ("", *letters)
    ]
    return replace(use, does="; ".join([use.does or "", *steps]))


def counting_types(rule: str, gifts: Sequence[Gift]) -> str:
    """A rule or steps, in which a count of a land type in play takes in the lands that are given that type."""

    def counted(found: re.Match[str]) -> str:
        types = found[1].split(" or ")
        givers = " or ".join(f'"{gift.name}"' for gift in gifts if f'"{gift.land_type}"' in types)
        if not givers:
            return found[0]
        if found[2]:  # the land that gives the type has it too
            return f"played({found[1]} or {givers}){found[2]}"
        others = f'played("land" and not ({found[1]}))'
        more = (f"(played({givers}) >= 1 and {others} >= {n})" for n in range(1, _MOST_LANDS + 1))
        return f"({' + '.join([found[0], *more])})"

    return re.sub(r'played\(("\w+ type"(?: or "\w+ type")*)\)( >= 1\b)?', counted, rule)
