"""Read what follows "if", "unless" or "as long as" into a rule.

This module reads joined conditions, and those on what the players control and hold.
"""

import re

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, require
from pipeline.cards.text.magic.phrases.amounts import COMPARISON, FIGURE, aggregate, amount, comparison, count, figure
from pipeline.cards.text.magic.phrases.nouns import noun, quality, size
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.registry import Found, Registry
from pipeline.cards.text.magic.rules import LIFE, OPPONENT_LIFE, THEIR_LANDS, at_least, both, compared, either
from pipeline.language import build
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node

condition = Registry[Context, Node]("condition")

SOME = rf"(?:no|another|{NUMBER} or (?:more|fewer|less)|(?:at least|exactly|fewer than|more than) {NUMBER}|{NUMBER})"

NOT = r"(?P<not>n't| not)?"
_REWORDINGS = {
    r"you gained or lost life this turn": r"you gained life this turn or you lost life this turn",
    r"you gained and lost life this turn": r"you gained life this turn and you lost life this turn",
    r"you've cast both (an? \w+ spell) and (an? \w+ spell) this turn": (
        r"you've cast \1 this turn and you've cast \2 this turn"
    ),
    rf"({NUMBER}) or more mana was spent to cast (.+)": r"at least \1 mana was spent to cast \2",
    r"(?:any|a) player controls (an? .+)": r"there is \1",
    r"s?he (was(?:n't)? cast.*|entered .+)": r"~ \1",
    r"(.+) had (power|toughness|mana value) (.+)": r"\1 has \2 \3",
    r"you control \w+ named ([\w' -]+) and ([\w' -]+)": (
        r"you control a permanent named \1 and you control a permanent named \2"
    ),
    r"you (discarded|sacrificed|milled|exiled) (an? .+) this way": r"\2 was \1 this way",
    r"you control ~|~ remains on the battlefield": r"~ is on the battlefield",
}


def so_many(some: str, there: Node) -> Node:
    """Return the rule that a number is as large as a phrase such as "two or more" says."""
    words = some.lower().split()
    if words == ["no"]:
        return compared(there, "==", 0)
    if len(words) == 1 or words[1] == "or":
        return compared(there, "<=" if words[-1] in ("fewer", "less") else ">=", number(words[0]))
    signs: dict[str, build.Sign] = {"at": ">=", "exactly": "==", "fewer": "<", "more": ">"}
    return compared(there, signs[words[0]], number(words[-1]))


def count_is(some: str, phrase: str, context: Context) -> Node:
    """Return the rule that there are as many of the things in the phrase as `some` says."""
    return so_many(some, count.read(f"other {phrase}" if some.lower() == "another" else phrase, context))


def negated_if_not(found: Found, rule: Node) -> Node:
    """Return the rule, negated if the pattern's group `not` has matched."""
    return build.negated(rule) if found["not"] else rule


@condition(r"(.+?),? (and|or)(?: if)? (.+)", rank=5)
def _joined(found: Found, context: Context) -> Node:
    for joint in re.finditer(r",? (and|or)(?: if)? ", found[0]):
        first = condition.attempt(found[0][: joint.start()], context)
        if first and (second := condition.attempt(found[0][joint.end() :], context)):
            return both(first, second) if joint[1] == "and" else either(first, second)
    raise NotUnderstoodError


@condition(r"(you control|there is|there's) (an? .+?),? and (an? .+?)( in your graveyard)?", rank=-1)
def _one_of_each(found: Found, context: Context) -> Node:
    parts = [*re.split(r", (?=an? )", found[2]), found[3]]
    return both(*(condition.read(f"{found[1]} {part}{found[4] or ''}", context) for part in parts))


@condition(rf"you (?P<not>don't )?control ({SOME}) (.+)")
def _you_control(found: Found, context: Context) -> Node:
    group = noun.read(found[3], context)
    group = group._replace(whose="yours", other=group.other or found[2].lower() == "another")
    return negated_if_not(found, so_many(found[2], size(group, context)))


@condition(r"you control your commander")
def _your_commander(found: Found, context: Context) -> Node:
    return at_least(1, "in_play", "commander")


@condition(rf"(an opponent|defending player|your opponents) controls? ({SOME}) (.+)")
def _they_control(found: Found, context: Context) -> Node:
    group = noun.read(found[3], context)._replace(whose="theirs", of_all=found[1].lower() == "your opponents")
    return so_many(found[2], size(group, context))


@condition(r"(?:an opponent|defending player|that player|target opponent) controls more (\w+) than you(?: do)?")
def _they_have_more(found: Found, context: Context) -> Node:
    group = noun.read(found[1], context)
    return build.compare(THEIR_LANDS, ">", size(group._replace(whose="yours"), context)) if group.has_theirs else FALSE


@condition(rf"there(?: is| are|'s) ({SOME}) (.+)")
def _there_are(found: Found, context: Context) -> Node:
    return count_is(found[1], found[2], context)


@condition(rf"({SOME}) (.+) (?:is|are) ((?:in|on) .+)")
def _are_in(found: Found, context: Context) -> Node:
    return count_is(found[1], f"{found[2]} {found[3]}", context)


@condition(rf"you have ({SOME}) (.*cards?) in (?:your )?(hand|graveyard|library)")
def _you_have(found: Found, context: Context) -> Node:
    return count_is(found[1], f"{found[2]} in your {found[3]}", context)


@condition(r"your library has no cards in it")
def _empty_deck(found: Found, context: Context) -> Node:
    return build.compare(build.word("in_deck"), "==", 0)


@condition(rf"(you have|an opponent has|a player has) ({SOME}) life")
def _life(found: Found, context: Context) -> Node:
    yours, theirs = so_many(found[2], LIFE), so_many(found[2], OPPONENT_LIFE)
    return {"you": yours, "an": theirs, "a": either(yours, theirs)}[found[1].split()[0].lower()]


@condition(rf"an opponent has ({SOME}) poison counters")
def _poison(found: Found, context: Context) -> Node:
    return so_many(found[1], build.word("poison"))


@condition(r"you have two or more opponents")
def _multiplayer(found: Found, context: Context) -> Node:
    context.assume(assumptions.OPPONENTS)
    return TRUE if context.deck.multiplayer else FALSE


@condition(r"(?:an?|at least one|one or more) (.+) (?:is|was|are|were) (\w+ this way)")
def _this_way(found: Found, context: Context) -> Node:
    return build.compare(count.read(f"{found[1]} {found[2]}", context), ">=", 1)


@condition(rf"(.+?) is ({COMPARISON})", rank=1)
def _compared(found: Found, context: Context) -> Node:
    return compared(amount.read(found[1], context), *comparison(found[2], context))


@condition(rf"(.+) have total ({FIGURE}) ({COMPARISON})")
def _in_total(found: Found, context: Context) -> Node:
    return compared(aggregate("total", noun.read(found[1], context), figure(found[2])), *comparison(found[3], context))


@condition(rf"you control (?:the|a) (\w+) with the (?:greatest|highest) {FIGURE}(?: or tied for [\w ]+| among [\w ]+)?")
def _the_greatest(found: Found, context: Context) -> Node:
    """Ask only whether you control one, since an opponent has none to compare it with."""
    require(not noun.read(found[1], context).has_theirs)
    return condition.read(f"you control a {found[1]}", context)


@condition(r"you control a full party|you have a full party")
def _full_party(found: Found, context: Context) -> Node:
    return build.compare(count.read("creatures in your party", context), ">=", 4)


@condition(rf"you have at least ({NUMBER}) life more than your starting life total")
def _above_the_start(found: Found, context: Context) -> Node:
    return build.compare(LIFE, ">=", build.total([build.word("starting_life"), number(found[1])]))


@condition(r"(?:an opponent|that player|defending player) has (more|less) life than you")
@condition(r"you have (more|less) life than (?:an|each) opponent")
def _lives_compared(found: Found, context: Context) -> Node:
    is_behind = (found[1] == "more") != found[0].lower().startswith("you")
    require(found[1] == "more" and "each" not in found[0])
    return build.compare(OPPONENT_LIFE, ">" if is_behind else "<", LIFE)


@condition(rf"({SOME}) (.+) (?:is|are) (attached to .+)")
def _some_are_attached(found: Found, context: Context) -> Node:
    return so_many(found[1], count.read(f"{found[2]} {found[3]}", context))


@condition(r"an? (.+ (?:you control|in your graveyard)) has ([\w +/-]+)", rank=2)
def _one_has(found: Found, context: Context) -> Node:
    group = noun.read(found[1], context).narrowed(quality.read(f"with {found[2]}", context))
    return so_many("a", size(group, context))


@condition(r"(?:an opponent|that player|defending player|target opponent) controls fewer (\w+) than you(?: do)?")
@condition(r"you control more (\w+) than (?:an|each|that|target|each other|defending) (?:opponent|player)")
def _you_have_more(found: Found, context: Context) -> Node:
    group = noun.read(found[1], context)
    yours, theirs = group._replace(whose="yours"), group._replace(whose="theirs", of_all=False)
    return build.compare(size(yours, context), ">", size(theirs, context))


@condition(rf"(?:an opponent|defending player) has ({SOME}) (.*cards?) in (?:their )?(graveyard|hand)")
def _they_have_cards(found: Found, context: Context) -> Node:
    return so_many(found[1], count.read(f"{found[2]} in target opponent's {found[3]}", context))


@condition(r"(an opponent|that player|target opponent|defending player) has more cards in hand than you")
def _their_hand_is_larger(found: Found, context: Context) -> Node:
    require(found[1] != "that player" or context.player_is_not_you)
    return build.compare(count.read("cards in target opponent's hand", context), ">", build.word("in_hand"))


@condition(r"(?:an opponent|defending player) is poisoned")
def _poisoned(found: Found, context: Context) -> Node:
    return at_least(1, "poison")


@condition(r"no opponent controls an? (.+)")
def _they_have_none(found: Found, context: Context) -> Node:
    require(not noun.read(found[1], context).has_theirs)
    return TRUE


@condition(r"an opponent's life total is less than half their starting life total")
def _below_half(found: Found, context: Context) -> Node:
    return build.compare(build.times(OPPONENT_LIFE, 2), "<", build.word("starting_life"))


@condition(rf"(that player|they) ha(?:s|ve) ({SOME}) cards? in (?:their )?hand")
def _that_players_hand(found: Found, context: Context) -> Node:
    """Give up on a card that waits for an opponent's hand to shrink, since their discards are not counted."""
    require(context.player and (context.player.you or not re.search("no|fewer", found[2])))
    return so_many(found[2], count.read("cards in that player's hand", context))


@condition(rf"you control ({SOME}) (.+) (with different {FIGURE}s)", rank=-1)
def _coven(found: Found, context: Context) -> Node:
    return so_many(found[1], count.read(f"{found[2]} you control {found[3]}", context))


condition.reword(_REWORDINGS, rank=8)
