"""What a card is said to get, gain, have or become, whether for a turn or by a static ability."""

import re
from typing import NamedTuple

from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match, require
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.kinds import singular
from pipeline.cards.text.magic.phrases.retyping import retype
from pipeline.cards.text.magic.registry import Found, Registry
from pipeline.cards.text.magic.rules import minus, plus
from pipeline.cards.text.magic.tags import COLOUR, colours_of, is_creature_type, subtype_tag
from pipeline.cards.text.magic.wording import QUOTE
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node
from pipeline.language.words import KEYWORDS

# These keywords do nothing against a goldfish, and no rule asks about them.
IDLE_KEYWORD = (
    r"fear|intimidate|shadow|skulk|horsemanship|flanking|banding|wither|provoke|(?:\w+ )?\w+walk|split second"
    r"|(?:bushido|rampage|afflict|annihilator|absorb) \d+|ward(?: (?:\{\w+\})+|—.+)"
    r"|(?:protection|hexproof) from (?:(?! and (?!from)|, (?!(?:and )?from))[^.])+"
)
STARTS = r"(?:gets?|gains?|has|have|loses?|becomes?|is|are|can't|can|must|attacks?|blocks?|doesn't|don't|assigns?)"

_ANIMATES = r"\b(?:[Tt]arget|[Ee]ach|[Ee]nchant) (?:(?!becomes?)[\w-]+ )*?(?:artifact|Vehicle)"
_SIGNED = r"[-+](?:\d+|x)"


class Traits(NamedTuple):
    power: Node | None = None
    toughness: Node | None = None
    base: tuple[Node, Node] | None = None
    animated: bool = False  # it becomes a creature too, with that base
    keywords: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()  # quotations, and keywords that stand for an ability
    harms: bool = False  # no one would do it to a card of their own
    is_retyped: bool = False  # it gains a type or a colour, which is left out

    def __bool__(self) -> bool:
        return self._replace(harms=False, is_retyped=False) != Traits()


_trait = Registry[Context, Traits]("trait")


def traits(phrase: str, context: Context) -> Traits:
    """Read a list such as "gets +1/+1, has haste, and can't block"."""
    joined = Traits()
    for part in re.split(rf"(?:,? and|,) (?={STARTS} )", phrase):
        new = _trait.read(part, context)
        require(not (joined.power and new.power) and not (joined.base and new.base))
        pairs = zip(joined, new, strict=True)
        joined = Traits(*(a + b if isinstance(a, tuple) and isinstance(b, tuple) else a or b for a, b in pairs))  # type: ignore[arg-type]
    return joined


def abilities_in(phrase: str) -> Traits:
    """Read a list of keywords and quotations."""
    keywords, others = [], []
    for each in re.split(r",? and (?!from)|, (?!(?:and )?from)| (?=\")", phrase):
        if each.lower() in KEYWORDS:
            keywords.append(each.lower())
        elif not match(IDLE_KEYWORD, each):
            require(match(rf"{QUOTE}|[a-z]+(?: [a-z]+)?(?: \d+)?", each))
            others.append(each)
    return Traits(keywords=tuple(keywords), abilities=tuple(others))


def _signed(word: str, context: Context) -> Node:
    size = amount.read(word[1:], context)
    return minus(size) if word[0] == "-" else size


@_trait(rf"gets? (?:an additional )?({_SIGNED})/({_SIGNED})(?: for each (.+))?")
def _gets(found: Found, context: Context) -> Traits:
    power, toughness = (per(_signed(found[n], context), found[3], context) for n in (1, 2))
    return Traits(power, toughness, harms=found[1][0] == "-" or (found[1] == "+0" and found[2][0] == "-"))


@_trait(r"(?:has|have) base power and toughness (\d+|x)/(\d+|x)")
def _base(found: Found, context: Context) -> Traits:
    return Traits(base=(amount.read(found[1], context), amount.read(found[2], context)))


@_trait(r"(?:gains?|has|have) (.+)", rank=1)
def _gains(found: Found, context: Context) -> Traits:
    return abilities_in(found[1])


@_trait(r"loses? (.+)")
def _loses(found: Found, context: Context) -> Traits:
    lost = abilities_in(found[1])
    require(not lost.abilities)
    return Traits(lacks=lost.keywords, harms=lost.keywords != ("defender",))


@_trait(r"loses? all (?:other )?abilities|can't attack or block, and its activated abilities can't be activated")
def _is_blanked(found: Found, context: Context) -> Traits:
    """Return a made-up ability that no reader can grant, so that this is never done to a card of yours."""
    return Traits(abilities=("no abilities",), harms=True)


@_trait(r"can't attack(?: or block)?")
def _cannot_attack(found: Found, context: Context) -> Traits:
    return Traits(keywords=("cannot attack",), harms=True)


@_trait(r"(?:is|are) goaded|attacks? (?:or blocks? )?each (?:combat|turn) if able")
def _must_attack(found: Found, context: Context) -> Traits:
    return Traits(keywords=("must attack",))


@_trait(r"can attack as though (?:it|they) didn't have defender")
def _can_attack(found: Found, context: Context) -> Traits:
    return Traits(lacks=("defender",))


@_trait(r"do(?:es)?n't untap during (?:its|their) controllers?'s? untap steps?")
def _stays_tapped(found: Found, context: Context) -> Traits:
    return Traits(keywords=("does not untap",), harms=True)


@_trait(r"assigns? combat damage equal to (?:its|their) toughness rather than (?:its|their) power")
def _hits_with_toughness(found: Found, context: Context) -> Traits:
    return Traits(keywords=("hits with toughness",))


@_trait(
    r"can't be (?:blocked|countered|regenerated|the targets? of)(?: (?:by|except|this|as long as|if|unless"
    r"|spells)[^.]*)?"
    r"|must be blocked(?: [\w ]+)?"
    r"|can block (?:only|an additional|any number"
    r"|creatures|as though)[^.]*"
    r"|can't attack you(?: or planeswalkers you control)?(?: unless [^.]+)?"
)
def _about_blocks(found: Found, context: Context) -> Traits:
    require(not re.search(r", then | and (?:you|it|~|draw|deals)\b|\. ", found[0]))
    return Traits()


@_trait(
    r"can't block(?: (?:creatures|unless|alone|~|it|(?-i:[A-Z]))[\w ~'/+-]*)?|blocks? (?:~ )?(?:each combat )?if able"
)
def _cannot_block(found: Found, context: Context) -> Traits:
    return Traits(harms=True)


@_trait(r"gets? ([-+]\d/[-+]\d for each .+) and ([-+]\d/[-+]\d for each .+)", rank=-1)
def _gets_twice(found: Found, context: Context) -> Traits:
    first, second = _trait.read(f"gets {found[1]}", context), _trait.read(f"gets {found[2]}", context)
    return Traits(
        plus(first.power or FALSE, second.power or FALSE), plus(first.toughness or FALSE, second.toughness or FALSE)
    )


@_trait(
    rf"(?:is|are|becomes?) (?:an? )?(?:(?:{COLOUR}) )*(?:(?-i:[A-Z]\w+) )+"
    r"in addition to (?:its|their) other (?:colors and |creature )?types"
    rf"|becomes? (?:{COLOUR}|the (?:color|color or colors|creature type) of your choice)"
    r"|gains? all creature types|(?:is|are) every creature type"
)
def _retyped(found: Found, context: Context) -> Traits:
    """Read only new colours and creature types, since another type could bring abilities with it."""
    require(all(is_creature_type(subtype_tag(singular(word))) for word in re.findall(r"\b[A-Z]\w+", found[0])))
    retype(found[0], context)
    return Traits(is_retyped=True)


@_trait(r"becomes? an artifact creature")
def _crewed(found: Found, context: Context) -> Traits:
    require("vehicle" in context.types and context.it == "this")
    return _trait.read(f"becomes a {context.face.power}/{context.face.toughness} creature", context)


@_trait(r"becomes? (?:an? )?([\w ,-]*creatures?) with base power and toughness (\d+/\d+|x/x)( in addition to [\w ]+)?")
def _animated_with_a_base(found: Found, context: Context) -> Traits:
    require("artifact" in found[1] or found[3])
    _retype_as_a_creature(found[0], context)
    return _trait.read(f"becomes a {found[2]} creature", context)


@_trait(
    r"becomes? (?:an? )?(?:legendary )?(?P<power>\d+|x)/(?P<toughness>\d+"
    r"|x) [\w ,-]*?creatures?(?: with (?P<has>.+?))??"
    r"(?: in addition to (?:its|their) other types| that(?:'s| are) still (?:a land|lands|a planeswalker))?"
)
def _animated(found: Found, context: Context) -> Traits:
    base = amount.read(found["power"], context), amount.read(found["toughness"], context)
    _retype_as_a_creature(found[0], context)
    has = re.sub(r"(?:^| and )all creature types$", "", found["has"] or "")
    return (abilities_in(has) if has else Traits())._replace(base=base, animated=True)


def _retype_as_a_creature(words: str, context: Context) -> None:
    """Leave out an animated card's new types. A noncreature has no creature type to lose, and a land no colour."""
    is_itself = context.it in ("this", None)
    was = " ".join(context.types) if is_itself else " ".join(re.findall(_ANIMATES, context.face.text)).lower()
    if re.search("artifact|vehicle", was):
        words = words.replace("artifact", "")
    is_blank = bool(was) and ("creature" not in was if is_itself else "noncreature" in was or "vehicle" in was)
    is_blank |= bool(re.search(r"\bstill (?:a land|lands)", context.face.text))
    is_colourless = is_itself and not colours_of(context.face)
    retype(words, context, keeps_types=is_blank, keeps_colours=is_colourless)


@_trait(r"becomes? an? (?:[\w-]+ ){1,4}with base power and toughness (\d+/\d+)")
def _reshaped(found: Found, context: Context) -> Traits:
    if re.search(r"\b(?:creature|artifact|land)\b", found[0]):
        raise NotUnderstoodError
    retype(found[0], context)
    return _trait.read(f"has base power and toughness {found[1]}", context)


@_trait(r"attacks?(?: that player)? if able", rank=8)
def _attacks_if_able(found: Found, context: Context) -> Traits:
    require(
        not re.search(
            r"[Tt]arget creature[\w ]* attacks|[Ee]ach creature attacks|reatures [\w ]*attack", context.face.text
        )
    )
    require(not context.deck.multiplayer or "that player" not in found[0])
    return Traits(keywords=("must attack",))
