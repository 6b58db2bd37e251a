"""What follows a noun to narrow it, such as "with mana value 3 or less"."""

import re

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic.context import Context, Referent, match, require
from pipeline.cards.text.magic.phrases.amounts import COMPARISON, FIGURE, amount, comparison, figure
from pipeline.cards.text.magic.phrases.kinds import WORDS, kinds
from pipeline.cards.text.magic.phrases.nouns import quality
from pipeline.cards.text.magic.phrases.numbers import COUNTER, KEYWORD, NUMBER, number
from pipeline.cards.text.magic.phrases.references import reference
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ANOTHER,
    ATTACKING,
    COST,
    IS_HOST,
    JUST_ENTERED,
    at_least,
    both,
    constant,
    either,
)
from pipeline.cards.text.magic.tags import ASKED_FOR, PLAIN_COST, X_COST, colour_tag, has_tag, subtype_tag
from pipeline.language import build
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node
from pipeline.language.words import DECAY, GROWTH, KEYWORDS
from pipeline.language.words import WORDS as RULE_WORDS

_USUAL_COUNTERS = "Counters of any kind are the +1/+1, -1/-1 and charge counters, and those that the card names."
_COMMON_TYPES = "Two creatures share a type only if it is among the three that most of the deck's creatures have."
_NO_KINDS = ("more", "no", "of", "those", "had", "has", "with", "its", "many", "all", "the", "any", "each", "strike")
_ODD = range(1, 16, 2)


@quality(rf"with ({FIGURE}) ({COMPARISON})")
def _with_a_figure(found: Found, context: Context) -> Node:
    """Compare a card's number. A land has no cost to a selector, so "at most" is asked as "not greater"."""
    value, (sign, bound) = figure(found[1]), comparison(found[2], context)
    bound = bound.rewritten(_of_its_own_card)
    if value == COST and (sign == "<=" or (sign == "==" and constant(bound) == 0)):
        return build.negated(build.compare(COST, ">", bound))
    return build.compare(value, sign, bound)


def _of_its_own_card(part: Node) -> Node | None:
    """Point a bare card word at the ability's own card. In a selector it would mean the card being tested."""
    if part.shape not in ("word", "call") or part.value in ("lesser", "half"):
        return None
    return build.call("total", "this", part) if RULE_WORDS[part.value].about == "card" else part


@quality(rf"with power or toughness ({COMPARISON})")
def _with_either_figure(found: Found, context: Context) -> Node:
    return either(*(quality.read(f"with {each} {found[1]}", context) for each in ("power", "toughness")))


@quality(rf"with(out)? ({KEYWORD})")
def _with_a_keyword(found: Found, context: Context) -> Node:
    has = build.word("keyword", found[2].lower())
    return build.negated(has) if found[1] else has


@quality(rf"(?:with|that has|that have) (?:an? |one or more |(no ))?({COUNTER}) counters? on (?:it|them)")
def _with_counters(found: Found, context: Context) -> Node:
    require(found[2] not in ("a", "no", "more"))
    has = at_least(1, "counters", found[2])
    return build.negated(has) if found[1] else has


def all_counters(context: Context) -> Node:
    """Return how many counters a card has, of the usual kinds and of those that the card at hand names."""
    context.assume(_USUAL_COUNTERS)
    context.inexact |= bool(context.deck.counters)
    named = re.findall(r"\b(?:an?|\w+) ([a-z]+) counters? on", context.face.text)
    own = [name for name in named if name not in (*KEYWORDS, *_NO_KINDS) and not match(NUMBER, name)]
    return build.total(build.word("counters", name) for name in dict.fromkeys([GROWTH, DECAY, "charge", *own]))


@quality(rf"with(out)? (?:(no )|an? |one or more |({NUMBER}) or more )?counters? on (?:it|them)", rank=-1)
def _with_any_counters(found: Found, context: Context) -> Node:
    has = build.compare(all_counters(context), ">=", number(found[3] or "a"))
    return build.negated(has) if found[1] or found[2] else has


@quality(rf"with(?:(out) an?| ({NUMBER}) or more) ({COUNTER}) counters? on (?:it|them)")
def _with_so_many_counters(found: Found, context: Context) -> Node:
    has = at_least(number(found[2] or "a"), "counters", found[3])
    return build.negated(has) if found[1] else has


@quality(rf"(?:with|that has|that have) (?:an? )?({'|'.join(ASKED_FOR)})(?: abilit(?:y|ies))?")
def _with_an_ability(found: Found, context: Context) -> Node:
    return build.quoted(has_tag(found[1].lower()))


@quality(r"with(out)? ([a-z ]+?),? (?:and/)?or ([a-z ]+)", rank=2)
def _with_either(found: Found, context: Context) -> Node:
    has = either(quality.read(f"with {found[2]}", context), quality.read(f"with {found[3]}", context))
    return build.negated(has) if found[1] else has


@quality(r"with a basic land type")
def _with_a_basic_type(found: Found, context: Context) -> Node:
    return either(*map(subtype_tag, BASIC_LANDS))


@quality(rf"with (lesser|greater|equal or lesser) ({FIGURE})")
def _beside_that_card(found: Found, context: Context) -> Node:
    """Compare with the card that was last spoken of, which must not be among those being chosen."""
    require(context.it in ("this", "that"))
    signs: dict[str, build.Sign] = {"lesser": ">=", "greater": "<=", "equal or lesser": ">"}
    value = figure(found[2])
    return build.negated(build.compare(value, signs[found[1]], build.call("total", context.it, value)))


@quality(rf"with the (?:greatest|highest) ({FIGURE}) among (.+)")
def _with_the_greatest(found: Found, context: Context) -> Node:
    return build.compare(figure(found[1]), ">=", amount.read(f"the greatest {found[1]} among {found[2]}", context))


@quality(r"with (power|toughness) greater than (?:its|their) (power|toughness)", rank=-1)
def _lopsided(found: Found, context: Context) -> Node:
    return build.compare(figure(found[1]), ">", figure(found[2]))


@quality(r"that shares? (?:a|at least one) creature type with (it|that creature|(?:enchanted|equipped) creature)")
def _of_that_cards_type(found: Found, context: Context) -> Node:
    referent = reference.read(found[1], context)
    require(referent in ("that", "host"))
    return shares_a_type(referent, context)


def shares_a_type(referent: Referent, context: Context) -> Node:
    context.approximate(_COMMON_TYPES)
    types = context.deck.creature_types
    return either(*(both(tag, build.compare(build.call("total", referent, tag), ">=", 1)) for tag in types))


@quality(
    r"that(?:'s| is| are) attacking(?: (you(?: or a planeswalker you control)?)| one of your opponents| a player)?"
)
def _attacking(found: Found, context: Context) -> Node:
    return FALSE if found[1] else ATTACKING


@quality(r"that(?:'s| is| are) enchanted by (?:an Aura|Auras) you control")
def _enchanted(found: Found, context: Context) -> Node:
    return WORDS["enchanted"]


@quality(r"that (?:dealt (?:combat )?damage to you|blocked(?: or w(?:as|ere) blocked)?|attacked you) this turn")
def _of_an_attack_on_you(found: Found, context: Context) -> Node:
    return FALSE


@quality(r"with mana cost \{0\} or \{1\}")
def _with_a_plain_cost(found: Found, context: Context) -> Node:
    return build.quoted(PLAIN_COST)


@quality(r"with (?:\{X\} in (?:its|their) mana costs?|a mana cost that contains \{X\})")
def _with_x(found: Found, context: Context) -> Node:
    return build.quoted(X_COST)


@quality(r"named (.+)")
def _named(found: Found, context: Context) -> Node:
    is_own = found[1] in (context.face.name, "~")
    words = found[1].split()
    require(is_own or not re.search(rf"token with [\w ]+ named {re.escape(found[1])}", context.face.text))
    require(is_own or (all(word[0].isupper() or word in ("of", "the") for word in words) and words[-1][0].isupper()))
    return build.quoted(context.name if is_own else found[1])


@quality(r"of the chosen (?:(color)|(?:creature )?type)")
def _of_the_chosen(found: Found, context: Context) -> Node:
    require(found[1] or "creature type" in context.face.text)
    return build.quoted(colour_tag(context.chosen_colour()) if found[1] else context.chosen_type())


@quality(r"other than ~")
def _other_than_itself(found: Found, context: Context) -> Node:
    return ANOTHER


@quality(r"that entered(?: under your control)? this turn")
def _new(found: Found, context: Context) -> Node:
    return JUST_ENTERED


@quality(r"that(?:'s| is| are) one or more colors")
def _coloured(found: Found, context: Context) -> Node:
    return build.negated(WORDS["colorless"])


@quality(r"that(?:'s| is| are)(n't)? (?:an? )?([\w ,/'-]+)", rank=1)
def _of_a_kind(found: Found, context: Context) -> Node:
    kind = kinds(found[2], context, in_play=True)
    return build.negated(kind) if found[1] else kind


@quality(r"of the creature type of your choice")
def _of_a_type_of_your_choice(found: Found, context: Context) -> Node:
    require(not re.search(r"get -|[Dd]estroy|[Ee]xile all|owners' hands", context.face.text))
    return build.quoted(context.chosen_type())


@quality(r"with an (?:(odd)|even) mana value")
def _odd_or_even(found: Found, context: Context) -> Node:
    is_odd = either(*(build.compare(COST, "==", n) for n in _ODD))
    return is_odd if found[1] else build.negated(is_odd)


@quality(rf"that (?:doesn't|don't) have (an? {COUNTER} counter on (?:it|them))", rank=8)
def _lacks_a_counter(found: Found, context: Context) -> Node:
    return build.negated(quality.read(f"with {found[1]}", context))


@quality(r"that (?:each )?(?:has|have) (.+)", rank=8)
def _that_has(found: Found, context: Context) -> Node:
    return quality.read(f"with {found[1]}", context)


@quality(rf"with ((?:(?:{KEYWORD}), )+)or ([a-z ]+)", rank=8)
def _with_one_of_them(found: Found, context: Context) -> Node:
    """Outside play a card's keywords are its printed ones."""
    return either(*(quality.read(f"with {each}", context) for each in [*found[1].split(", ")[:-1], found[2]]))


@quality(r"with (power|toughness|mana value) (\d+), (\d+), or (\d+)", rank=8)
def _with_one_of_three(found: Found, context: Context) -> Node:
    return either(*(quality.read(f"with {found[1]} {each}", context) for each in found.groups()[1:]))


@quality(r"other than (?:enchanted|equipped) creature")
def _other_than_its_host(found: Found, context: Context) -> Node:
    return build.negated(IS_HOST)


@quality(r"that(?:'s| is| are) both (\w+) and (\w+)", rank=-1)
def _both_kinds(found: Found, context: Context) -> Node:
    return both(*(kinds(each, context, in_play=True) for each in found.groups()))
