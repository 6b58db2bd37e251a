"""The conditions on whose turn it is, and on what has happened in it."""

from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.amounts import COMPARISON, comparison, count, figure
from pipeline.cards.text.magic.phrases.conditions import NOT, SOME, condition, count_is, negated_if_not, so_many
from pipeline.cards.text.magic.phrases.nouns import noun, size
from pipeline.cards.text.magic.phrases.numbers import number
from pipeline.cards.text.magic.phrases.references import YOU, value_of
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ATTACKING,
    JUST_ENTERED,
    OPPONENTS,
    TURN,
    at_least,
    both,
    either,
    product,
    tags_only,
)
from pipeline.language import build
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node

_HAVE = r"you(?:'ve| have)?"
_COMBATS = build.word("combats")


@condition(r"it's your first, second, or third turn of the game")
def _early(found: Found, context: Context) -> Node:
    return build.compare(TURN, "<=", 3)


@condition(rf"it(?:'s| is){NOT} your (?:turn|main phase)|you cast (?:~|it) during your main phase")
def _your_turn(found: Found, context: Context) -> Node:
    return negated_if_not(found, TRUE)


@condition(
    r"(?:an|each|that|target) opponent (?:has )?(?:cast|casts|gained|searched|attacked|drew two|has drawn two)\b[^,]*"
    r"|it's an opponent's turn|you've been attacked this step|you were attacked [^,]*"
)
def _an_opponent_acted(found: Found, context: Context) -> Node:
    require(" or if " not in found[0] and " or you" not in found[0])
    return FALSE


@condition(rf"(?:{_HAVE} (gained|lost)|(an opponent) (?:has )?lost) (?:({SOME}) )?life this turn")
def _life_this_turn(found: Found, context: Context) -> Node:
    """Only the sum of what the opponents have lost is known, so among several the mean stands for the most."""
    if found[2] and found[3] and context.deck.multiplayer:
        require(found[3].endswith("or more"))
        context.inexact = True
        least = product(OPPONENTS, build.number(number(found[3].split()[0])))
        return build.compare(build.word("damage_now"), ">=", least)
    return so_many(found[3] or "1", build.word("damage_now" if found[2] else f"life_{found[1].lower()}"))


@condition(r"you (?:didn't|haven't) (gain|lose)(?:ed)? life this turn")
def _no_life_this_turn(found: Found, context: Context) -> Node:
    return build.negated(build.word("life_gained" if found[1] == "gain" else "life_lost"))


@condition(rf"(?:{_HAVE}|you did){NOT} (cast|drawn|drew|discarded) ({SOME}) (.+) this turn")
def _done_this_turn(found: Found, context: Context) -> Node:
    """A card that was just cast is among the turn's spells, and one that is yet to be cast is not."""
    if found[3].lower() == "another":
        require(found[2] == "cast" and (found[4] == "spell" or context.place == "hand"))
        return negated_if_not(
            found, at_least(1 + (context.place != "hand"), "cast_now", tags_only(noun.read(found[4], context).selector))
        )
    return negated_if_not(
        found, count_is(found[3], f"{found[4]} you've {found[2].replace('drew', 'drawn')} this turn", context)
    )


@condition(rf"{_HAVE} attacked(?: with ({SOME}) (.+))? this turn")
def _attacked(found: Found, context: Context) -> Node:
    return count_is(found[1] or "a", f"{found[2] or 'creature'} that attacked this turn", context)


@condition(rf"({SOME}) (.+?) ((?:died|entered)(?: under your control)? this turn)")
def _happened(found: Found, context: Context) -> Node:
    return count_is(found[1], f"{found[2]} that {found[3]}", context)


@condition(r"it's the first combat phase of (?:the|your) turn", rank=-1)
def _first_combat(found: Found, context: Context) -> Node:
    return build.compare(_COMBATS, "<=", 1)


@condition(r"a spell was warped this turn", rank=-1)
def _warped(found: Found, context: Context) -> Node:
    """Look for a warped card in play. Every card that asks this also asks whether a permanent has left."""
    require("a nonland permanent left the battlefield this turn or" in context.face.text)
    return at_least(1, "in_play", both(build.word("paid", "warp"), JUST_ENTERED))


@condition(rf"({SOME}) ([\w ]+?) left the battlefield(?: under your control)? this turn", rank=8)
def _left_play(found: Found, context: Context) -> Node:
    group = noun.read(found[2].replace("you controlled", "you control"), context)
    require(found[1] != "another" and group.has_yours and not group.other)
    return so_many(found[1], build.word("left_now", tags_only(group.selector)))


@condition(r"you were(n't)? the starting player", rank=8)
def _started(found: Found, context: Context) -> Node:
    require(not context.deck.multiplayer)
    return build.compare(build.word("player"), "==", 2 if found[1] else 1)


@condition(r"you (?:didn't play|haven't played) a land this turn", rank=8)
def _no_land_played(found: Found, context: Context) -> Node:
    require("each" not in context.face.text)
    return build.negated(at_least(1, "this_turn", "land"))


@condition(r"it's not (?:their|that player's) turn", rank=-1)
def _out_of_turn(found: Found, context: Context) -> Node:
    """No one acts in another's turn."""
    require(context.player == YOU)
    return FALSE


@condition(rf"a player (?:has )?lost (?:({SOME}) )?life this turn")
def _anyone_lost_life(found: Found, context: Context) -> Node:
    return either(*(condition.read(found[0].replace("a player", who), context) for who in ("you", "an opponent")))


@condition(r"an opponent (?:was|has been) dealt (combat )?damage this turn|a player other than you lost life this turn")
def _an_opponent_was_hurt(found: Found, context: Context) -> Node:
    require(found[1] or "lost life" in found[0])
    return at_least(1, "hit_now" if found[1] else "damage_now")


@condition(rf"you(?:'ve| have)? (created|sacrificed|played) ({SOME}) (.+) this turn")
def _you_did(found: Found, context: Context) -> Node:
    word = {"created": "entered_now", "sacrificed": "sacrificed_now", "played": "this_turn"}[found[1]]
    group = noun.read(found[3], context)
    require(found[2] != "another" and not group.other)
    return so_many(found[2], build.word(word, tags_only(group.selector)))


@condition(rf"({SOME}) (.+) (left your graveyard|w(?:as|ere) put into your graveyard from [\w ]+) this turn")
def _through_the_graveyard(found: Found, context: Context) -> Node:
    said = found[3].removeprefix("was ").removeprefix("were ")
    return so_many(found[1], count.read(f"{found[2]} that {said} this turn", context))


@condition(r"you descended this turn")
def _descended(found: Found, context: Context) -> Node:
    return condition.read("a permanent card was put into your graveyard from anywhere this turn", context)


@condition(rf"you had ({SOME}) (.+) enter(?: under your control)? this turn")
def _had_enter(found: Found, context: Context) -> Node:
    return condition.read(f"{found[1]} {found[2]} entered under your control this turn", context)


@condition(r"another (.+) entered(?: under your control)? this turn", rank=-1)
def _another_entered(found: Found, context: Context) -> Node:
    kind = noun.read(found[1], context).kind
    require(context.place == "play" and context.itself == "this")
    itself = value_of("this", both(kind, JUST_ENTERED))
    return build.compare(build.word("entered_now", tags_only(kind)), ">", itself)


@condition(r"you (?:didn't attack|haven't attacked)(?: with a creature)? this turn|no creatures attacked this turn")
def _no_attack(found: Found, context: Context) -> Node:
    require("each" not in context.face.text)  # on an opponent's turn, it would still see your attack
    return build.negated(build.word("attacked_now"))


@condition(rf"({SOME}) (.+) (?:is|are) attacking")
def _some_attack(found: Found, context: Context) -> Node:
    return so_many(found[1], size(noun.read(found[2], context).narrowed(ATTACKING), context))


@condition(
    r"(?:an opponent|that player) (?:had [\w ]+ (?:creature|artifact)s? enter[\w ]+|attacked you[\w ]*"
    r"|controls a commander)"
    r"|an? creature (?:an opponent controlled died|died under an opponent's control) this turn"
    r"|(?:~|it)(?: is|'s| was) (?:blocking|blocked)|(?:~|it) blocked(?: or was blocked)? this (?:turn|combat)"
)
def _an_opponent_had_a_creature(found: Found, context: Context) -> Node:
    require(not found[0].lower().startswith("that") or "attacked you" in found[0])
    return FALSE


@condition(rf"you attacked with creatures with total power ({COMPARISON}) this combat")
def _attacked_with_power(found: Found, context: Context) -> Node:
    return build.compare(build.call("total", "play", ATTACKING, figure("power")), *comparison(found[1], context))


@condition(r"a creature is attacking you|(?:an opponent|defending player) controls a blocking creature", rank=-1)
def _an_opponent_attacks_or_blocks(found: Found, context: Context) -> Node:
    return FALSE
