"""Sentences in which several players each do something, or something is done once for each of them."""

import re

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.clauses import clause, connective, sequel
from pipeline.cards.text.magic.clauses.connectives import scaled, steps_if, with_own_targets
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.flow import only_if, was_done
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.nouns import cards, noun
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT, YOU
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import IS_IT, OPPONENTS, at_least, both
from pipeline.cards.text.magic.signs import SEVERAL_OPPONENTS
from pipeline.language import build
from pipeline.language.steps import ALL, Step

_ONE_FRONT = "Tokens that would each attack another opponent attack with the rest of your creatures."
_OWN_CARD = "Where each player reveals a card, only yours counts."

_SET_ASIDE = "set aside"  # a counter that tells some cards from the others while one ability runs
_IS_SET_ASIDE = at_least(1, "counters", _SET_ASIDE)


@connective(r"you and (target opponent|that player|that opponent|defending player) each (.+)", rank=-2)
def _you_and_an_opponent(found: Found, context: Context) -> list[Step]:
    much = context.much
    require(not steps_of(f"{found[1]} {found[2]}", context))
    context.much = much
    return steps_of(f"you {found[2]}", context)


@connective(r"each player other than target player (.+)", rank=-2)
def _all_but_one(found: Found, context: Context) -> list[Step]:
    steps = steps_of(f"each player {found[1]}", context)
    require(all(step.verb in ("create", "draw") for step in steps))
    return steps


@connective(r"each player who controls (.+?) ((?:draws|creates|may search|sacrifices|discards) .+)", rank=-2)
def _each_who_controls(found: Found, context: Context) -> list[Step]:
    rule = condition.read(f"you control {found[1]}", context)
    return steps_if(rule, f"each player {found[2]}", context)


@sequel(r"(?:then )?each player who (?:(can't)|(?:discarded|sacrificed) a (?:card|creature|permanent) this way) (.+)")
def _each_who_did(found: Found, context: Context) -> list[Step]:
    before = context.before
    require(before and before[-1].verb == "discard" and before[-1].n in (ALL, build.number(1)))
    done, steps = was_done(before[-1]), steps_of(f"each player {found[2]}", context)
    require(all("each" not in step.flags for step in steps))
    return [*before, *only_if(build.negated(done) if found[1] else done, steps)]


@connective(r"for each (?:opponent|player) who (?:does|searches a library this way), .+", rank=-2)
def _tempting_offer(found: Found, context: Context) -> list[Step]:
    require(re.search(r"each opponent may", context.face.text, re.IGNORECASE))
    return []


@connective(r"for (?:each|any number of) (?:other )?opponents?, (.+)", rank=3)
def _for_each_opponent(found: Found, context: Context) -> list[Step]:
    context.player = AN_OPPONENT
    text = found[1].replace("that opponent", "that player")
    steps = with_own_targets(text, context)
    if any(step.verb == "join_attack" for step in steps):
        context.approximate_beside(_ONE_FRONT, SEVERAL_OPPONENTS)
        text = text.replace("attacking that player", "")
    require(not steps or ("other" not in found[0].partition(",")[0] and "that player" not in text))
    return scaled(steps, OPPONENTS) if steps else []


@connective(r"for each player, (.*\bthat player(?: controls|'s graveyard).*)", rank=3)
def _for_each_player(found: Found, context: Context) -> list[Step]:
    context.player = AN_OPPONENT
    require(not with_own_targets(found[1], context))
    if re.match(r"(?:destroy|exile|return|tap) up to one (?:other )?target", found[1]) and not context.aims_at_own:
        context.assume(assumptions.REMOVAL)
        return []
    context.player = YOU
    return steps_of(found[1].replace("that player controls", "you control").replace("that player's", "your"), context)


@connective(
    r"for each ([^,]+?) (?:destroyed|exiled|sacrificed|put into a graveyard) this way, "
    r"(?:its|that \w+'s) controller (.+)",
    rank=-2,
)
def _its_controller_for_each(found: Found, context: Context) -> list[Step]:
    if context.that in ("nothing", "theirs") and not context.taken:
        context.player = AN_OPPONENT
        require(not steps_of(f"that player {found[2]}", context))
        return []
    require(context.taken == "discard")
    times = build.call("total", "it", noun.read(found[1], context).selector, 1)
    context.player = YOU
    return scaled(steps_of(f"that player {found[2]}", context), times)


@clause(
    r"each player exiles all (.+ cards) from their graveyard, then sacrifices all (.+) they control, "
    r"then puts all cards they exiled this way onto the battlefield"
)
def _the_dead_for_the_living(found: Found, context: Context) -> list[Step]:
    return [
        build.step("search", ALL, cards(found[1], context), source="graveyard", to="exile"),
        build.step("add_counters", text=_SET_ASIDE, on="it"),
        *steps_of(f"sacrifice all {found[2]} you control", context),
        build.step("search", ALL, _IS_SET_ASIDE, source="exile", to="play"),
    ]


@clause(r"choose (?P<one>(?:up to )?one (?P<kind>creature))\. (?P<verb>destroy) the rest")
@clause(
    r"each player (?:chooses|puts a vow counter on) (?P<one>(?:an?|up to \w+|two|three) (?P<kind>[\w ]+?)) they control"
    r"(?:,? and|, then) (?P<verb>sacrifice)s the rest(?:\. each of those creatures can't attack you[^.]*)?"
)
def _all_but_some(found: Found, context: Context) -> list[Step]:
    (spared,) = steps_of(f"choose {found['one']} you control", context)
    others = both(noun.read(found["kind"], context).kind, build.negated(IS_IT))
    return [spared, build.step("discard", ALL, others, source="play", flags=["destroy"] * (found["verb"] == "Destroy"))]


@clause(
    r"(?:for each player, you choose from among the permanents that player controls"
    r"|each player chooses from among the (?:nonland )?permanents they control) (an? [^.]+?)"
    r"(?:\. then each player sacrifices all other nonland permanents they control)"
)
def _one_of_each_is_spared(found: Found, context: Context) -> list[Step]:
    steps, mark = [], build.step("add_counters", text=_SET_ASIDE, on="it")
    for each in re.split(r",? and |, ", found[1]):
        steps += [*steps_of(f"choose {each} you control", context), mark]
    others = both(noun.read("nonland permanent", context).kind, build.negated(_IS_SET_ASIDE))
    return [
        *steps,
        build.step("discard", ALL, others, source="play"),
        build.step("choose", ALL, _IS_SET_ASIDE),
        build.step("remove_counters", len(steps), text=_SET_ASIDE, on="it"),
    ]


@clause(r"each player chooses (an? .+) from among the nonland permanents they control, then sacrifices the rest")
def _each_spares_one_of_each(found: Found, context: Context) -> list[Step]:
    chooses = f"each player chooses from among the permanents they control {found[1]}"
    return steps_of(f"{chooses}. then each player sacrifices all other nonland permanents they control", context)


@connective(
    r"each (?:opponent|other player) (?:discards|draws) a card(?:\. |, then )(you [^.]+) for each "
    r"(?:card (?:discarded|drawn)|opponent who (?:drew|discarded) a card) this way",
    rank=-2,
)
def _one_for_each_opponent(found: Found, context: Context) -> list[Step]:
    """An opponent who plays only the land that it draws always has cards in hand."""
    return scaled(steps_of(found[1], context), OPPONENTS)


@clause(r"each player reveals the top card of their library")
def _parley(found: Found, context: Context) -> list[Step]:
    context.approximate(_OWN_CARD)
    return steps_of("reveal the top card of your library", context)


@clause(r"each player loses life equal to the number of (creatures) they controlled that were destroyed this way")
def _pays_for_the_dead(found: Found, context: Context) -> list[Step]:
    return steps_of(f"you lose 1 life for each {found[1]} destroyed this way", context)


@sequel(r"then each player who searched (?:a|their) library this way shuffles")
@sequel(r"if a player does, creatures that player controls can't attack you[\w ]*")
def _nothing_follows(found: Found, context: Context) -> list[Step]:
    return [*context.before]
