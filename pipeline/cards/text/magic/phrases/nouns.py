"""Noun phrases without their article, such as "other creatures you control with flying", as groups of cards."""

import re
from typing import Literal, NamedTuple

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, require
from pipeline.cards.text.magic.phrases.kinds import kinds
from pipeline.cards.text.magic.registry import Found, Registry
from pipeline.cards.text.magic.rules import (
    ANOTHER,
    ATTACKING,
    IS_THAT,
    OPPONENTS,
    THEIR_LANDS,
    at_least,
    both,
    either,
    minus,
    plus,
    product,
    selects,
    tags_only,
    unless_true,
)
from pipeline.cards.text.magic.tags import is_creature_type
from pipeline.language import build
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node

# "card" is a card whose zone is not said, and "stack" is a spell.
GroupZone = Literal["play", "hand", "graveyard", "exile", "deck", "command", "card", "stack"]

_ZONES: dict[str, GroupZone] = {"hand": "hand", "graveyard": "graveyard", "library": "deck"}
_COUNTS = {"play": "in_play", "hand": "in_hand", "graveyard": "in_graveyard", "exile": "in_exile", "deck": "in_deck"}
_THEM = r"(?:an|each|target|that) opponent|defending player|your opponents|opponents|another player"
_OTHERS_OF_ITS_KIND = re.compile(r"Whenever an? (\w+)[^,]* enters[^,]*, [^.]*\b(?:an)?other \1")


class CardGroup(NamedTuple):
    kind: Node = TRUE  # FALSE where there is never such a card
    zone: GroupZone = "play"
    whose: Literal["yours", "theirs", "anyone's"] = "anyone's"
    other: bool = False  # the ability's own card is left out
    of_all: bool = True  # it speaks of every opponent, and not of one

    @property
    def selector(self) -> Node | None:
        """Return the group's selector, without the ability's own card if that is left out. None selects any card."""
        return unless_true(both(self.kind, ANOTHER if self.other else None))

    @property
    def has_yours(self) -> bool:
        return self.whose != "theirs" and self.kind != FALSE

    @property
    def has_theirs(self) -> bool:
        """Return whether the group holds an opponent's lands, which are all that an opponent has in play."""
        return self.whose != "yours" and self.zone == "play" and selects(self.kind, {"land"})

    def narrowed(self, selector: str | Node) -> "CardGroup":
        return self._replace(kind=both(self.kind, selector))


noun = Registry[Context, CardGroup]("noun")
quality = Registry[Context, Node]("quality")  # what follows a noun, such as "with flying", as a selector


def size(group: CardGroup, context: Context) -> Node:
    """Return how many cards the group has."""
    require(group.zone in _COUNTS and (group.whose == "yours" or group.zone not in ("hand", "deck")))
    if group.other and _is_beside_another(group, context):
        group = group._replace(other=False).narrowed(build.negated(build.word(f"is_{context.it}")))
    selector = group.selector if context.place == group.zone else unless_true(group.kind)
    yours = build.word(_COUNTS[group.zone], tags_only(selector) if group.zone == "deck" else selector)
    if (
        group.other and group.zone == "play" == context.place and not group.kind.words()
    ):  # the exact engine follows this
        itself = at_least(1, "in_play", both(group.kind, context.name))
        yours = plus(build.word("in_play", unless_true(group.kind)), minus(itself))
    theirs = product(THEIR_LANDS, OPPONENTS if group.of_all else TRUE) if group.has_theirs else FALSE
    if group.has_theirs:
        context.assume(assumptions.NONBASIC)
    return plus(yours if group.has_yours else FALSE, theirs)


def _is_beside_another(group: CardGroup, context: Context) -> bool:
    """Return whether "other" leaves out the card that entered or gets something, and not the ability's own card."""
    if context.it == "that" and group.zone == "play" and _OTHERS_OF_ITS_KIND.search(context.face.text):
        return True
    tags = {part.value for part in group.kind.walk() if part.shape == "text"}
    is_of_creatures = group.zone == "play" and any(tag == "creature" or is_creature_type(tag) for tag in tags)
    gets = re.search(r"\b(?:it|(?:that|enchanted|equipped) creature) gets", context.face.text, re.IGNORECASE)
    return context.it in ("that", "host") and is_of_creatures and bool(gets or "creature" not in context.types)


def cards(phrase: str, context: Context) -> Node | None:
    """Read "basic land card" or the like, whose zone the clause tells. None is any card."""
    group = noun.read(phrase, context)
    require(group.zone == "card" and not group.other)
    return group.selector


def spells(phrase: str, context: Context) -> Node | None:
    """Read "instant or sorcery spell" or the like. None is any spell."""
    group = noun.read(phrase, context)
    require(group.zone == "stack" and group.whose != "theirs")
    return unless_true(group.kind)


@noun(r"(?:other|another) (.+)", rank=-3)
def _other(found: Found, context: Context) -> CardGroup:
    group = noun.read(found[1], context)
    return group._replace(other=True) if context.itself == "this" else group.narrowed(build.negated(IS_THAT))


@noun(r"(.+?) ((?:with|without|that|that's|named|of the|other than) .+)", rank=-2)
def _qualified(found: Found, context: Context) -> CardGroup:
    group = noun.read(found[1], context)
    if not group.has_yours and not group.has_theirs:
        require(", " not in found[2] and " and " not in found[2] and "you" not in found[2].replace("you don't", ""))
        return group
    return group.narrowed(quality.read(found[2], context))


@noun(r"(.+ card),? or an? (.+ card with .+)", rank=-3)
def _only_the_last_is_qualified(found: Found, context: Context) -> CardGroup:
    first, last = noun.read(found[1], context), noun.read(found[2], context)
    require(first.zone == "card")
    return last._replace(kind=either(first.kind, last.kind))


@noun(
    r"([\w ,]*(?:artifact|enchantment|land|planeswalker)s?),? (?:or|and|and/or) "
    r"(creatures? with(?:out)? (?:power|toughness|flying).*)",
    rank=-3,
)
def _only_the_creature_is_qualified(found: Found, context: Context) -> CardGroup:
    first, last = noun.read(found[1], context), noun.read(found[2], context)
    return last._replace(kind=either(first.kind, last.kind))


@noun(r"(.+) you (?:control|own|own and control|both own and control|cast)|(.+) under your control")
def _yours(found: Found, context: Context) -> CardGroup:
    return noun.read(found[1] or found[2], context)._replace(whose="yours")


@noun(rf"(.+?) (?:({_THEM}) (?:controls?|casts?|owns?)|you don't (?:control|own))")
def _theirs(found: Found, context: Context) -> CardGroup:
    of_all = not found[2] or not found[2].lower().startswith(("target", "that", "defending"))
    return noun.read(found[1], context)._replace(whose="theirs", of_all=of_all)


@noun(r"(.+) (?:that player|they) controls?")
def _that_players(found: Found, context: Context) -> CardGroup:
    if not (who := context.player):
        raise NotUnderstoodError
    group = noun.read(found[1], context)
    require(not (who.you and who.opponents != "none"))
    return group._replace(whose="yours" if who.you else "theirs", of_all=False)


@noun(r"(.+) target player controls")
def _a_players(found: Found, context: Context) -> CardGroup:
    """Leave it to the clause to say whether you or an opponent is the better target."""
    group = noun.read(found[1], context)
    require(not group.has_theirs)
    return group._replace(of_all=False)


@noun(r"(.+) on the battlefield")
def _in_play(found: Found, context: Context) -> CardGroup:
    return noun.read(found[1], context)


@noun(rf"(.+) (?:in|from) (?:(your)|a|a single|all|each|any|(?:({_THEM})'s?) )? ?(hand|graveyard|library)s?", rank=-1)
def _in_a_zone(found: Found, context: Context) -> CardGroup:
    group = noun.read(found[1], context)
    require(group.zone == "card")
    whose: Literal["yours", "theirs", "anyone's"] = "yours" if found[2] else "theirs" if found[3] else "anyone's"
    return group._replace(zone=_ZONES[found[4].lower()], whose=whose)


@noun(r"(.*spells?) from (?:(anywhere other than your hand)|(?:your |a )?(hand|graveyard|exile))", rank=-1)
def _cast_from(found: Found, context: Context) -> CardGroup:
    rule = build.word("came_from", found[3] or "hand")
    return noun.read(found[1], context).narrowed(build.negated(rule) if found[2] else rule)


@noun(r"(.+) attacking (?:(you(?: or a planeswalker you control)?)|(?:one of )?your opponents|a player)")
def _attacking(found: Found, context: Context) -> CardGroup:
    return noun.read(found[1], context).narrowed(FALSE if found[2] else ATTACKING)


@noun(r"(.*creatures?) dealt damage by (?:~|equipped creature|enchanted creature) this turn")
def _wounded_by_it(found: Found, context: Context) -> CardGroup:
    """Nothing blocks, and your damage is not aimed at your own creatures."""
    require("each creature" not in context.face.text and "each other creature" not in context.face.text)
    return noun.read(found[1], context).narrowed(FALSE)


@noun(r"(.+) you (?:control|cast) but don't own")
def _borrowed(found: Found, context: Context) -> CardGroup:
    """An opponent's cards are of no use to you."""
    return noun.read(found[1], context).narrowed(FALSE)


@noun(r"(.+) you own in exile")
def _in_exile(found: Found, context: Context) -> CardGroup:
    return CardGroup(cards(found[1], context) or TRUE, "exile", "yours")


@noun(r"(.+ (?:card|spell)s?),? (?:or an?|and/or an?|or|and/or|and) (?!an? )(.+ (?:card|spell)s?)", rank=1)
def _either(found: Found, context: Context) -> CardGroup:
    first, second = noun.read(found[1], context), noun.read(found[2], context)
    require(first._replace(kind=TRUE) == second._replace(kind=TRUE))
    return first._replace(kind=either(first.kind, second.kind))


@noun(r"(?:([\w ,/'-]+) )?(?:(card)|spell)s?", rank=2)
def _cards(found: Found, context: Context) -> CardGroup:
    return CardGroup(kinds(found[1], context, in_play=False) if found[1] else TRUE, "card" if found[2] else "stack")


@noun(r"[\w ,/'-]+", rank=3)
def _permanents(found: Found, context: Context) -> CardGroup:
    return CardGroup(kinds(found[0], context, in_play=True))


@noun(r"(.+?) except for (.+)", rank=-5)
def _except_for(found: Found, context: Context) -> CardGroup:
    group, spared = noun.read(found[1], context), noun.read(found[2], context)
    require(not spared.other and spared.zone == group.zone and (spared.whose == "anyone's" or not spared.has_theirs))
    require(spared.whose != "theirs")
    return group.narrowed(build.negated(spared.kind))


@noun(r"(.+?) not (named .+)", rank=8)
def _not_named(found: Found, context: Context) -> CardGroup:
    return noun.read(found[1], context).narrowed(build.negated(quality.read(found[2], context)))


@noun(r"(.+ cards) (?:with|that each have) different names((?: from your graveyard)?)", rank=8)
def _with_different_names(found: Found, context: Context) -> CardGroup:
    """Read this only in a Commander deck and of nonbasic cards, whose names all differ."""
    group = noun.read(found[1] + found[2], context)
    require(context.deck.singleton and not re.search(r"\b(?:land|permanent|basic|snow)\b", found[1]))
    require(not selects(group.kind, {"land", "basic"}))
    return group


@noun(r"(.+ cards) each (with .+)", rank=8)
@noun(r"(.+ (?:that player|defending player) controls) (with(?:out)? .+)", rank=8)
def _each_with(found: Found, context: Context) -> CardGroup:
    group = noun.read(found[1], context)
    if not group.has_yours and not group.has_theirs:
        require(not re.search(r", | and |\byou", found[2]))
        return group
    require(found[1].endswith("cards"))
    return noun.read(f"{found[1]} {found[2]}", context)


@noun(r"(.*creatures?) (?:blocking(?: or blocked by)? (?:~|it)|(?:it's|~ is) blocking|blocked by (?:~|it))", rank=8)
def _in_a_block(found: Found, context: Context) -> CardGroup:
    return noun.read(found[1], context).narrowed(FALSE)


@noun(r"(an? |)([\w ]+) or another ([\w ]+)", rank=8)
def _only_the_last_is_another(found: Found, context: Context) -> CardGroup:
    require(context.itself == "this")
    return CardGroup(either(noun.read(found[2], context).kind, both(noun.read(found[3], context).kind, ANOTHER)))


@noun(r"(.+) (?:and/or|and|or) (?:all )?other (\w+s)", rank=8)
def _only_the_last_are_others(found: Found, context: Context) -> CardGroup:
    require(context.itself == "this")
    first = noun.read(found[1], context)
    require(first == CardGroup(first.kind))
    return CardGroup(either(first.kind, both(noun.read(found[2], context).kind, ANOTHER)))


@noun(r"(white|blue|black|red|green|colorless|snow) (?:or|and) (\w+) (creatures?)", rank=8)
def _a_colour_or_a_type(found: Found, context: Context) -> CardGroup:
    return CardGroup(either(*(noun.read(f"{each} {found[3]}", context).kind for each in (found[1], found[2]))))
