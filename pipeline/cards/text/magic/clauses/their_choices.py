"""Votes, and what hangs on whether an opponent does something. An opponent chooses what is worst for you."""

import re

from pipeline.cards.text.magic.clauses import connective, theirs
from pipeline.cards.text.magic.clauses.connectives import with_own_targets
from pipeline.cards.text.magic.clauses.players import each_flag
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match, require
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.counts import THEIR_HAND
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT, players
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import OPPONENTS
from pipeline.language import build
from pipeline.language.steps import Step
from pipeline.language.words import GROWTH

_WORST = "An opponent who votes or chooses takes the option that does nothing for you."
_GAINS = ("draw", "create", "add", "gain_life", "drain", "damage", "extra_turn", "search", "put", "permit", "choose")
_VOTE = r"starting with you, each player votes for ([\w ]+) or ([\w ]+)\. "
_SUBJECT = r"(?:each|target|that|defending) (?:opponent|player)"
_DECLINED = "An opponent who may take damage to stop one of your cards never does."


def _idle_is_worst(options: list[list[Step]], context: Context) -> None:
    """Give up unless some option does nothing and no other can harm you."""
    require(not all(options))
    require(all(step.verb in _GAINS or step.text == build.quoted(GROWTH) for each in options for step in each))
    if any(options):
        context.assume(_WORST)


def _options(texts: list[str], context: Context) -> list[list[Step]]:
    options = []
    for text in texts:
        with context.within(context.scope):
            options.append(with_own_targets(text, context))
    return options


@connective(rf"{_VOTE}if \1 gets more votes, ([^.]+)\. if \2 gets more votes or the vote is tied, ([^.]+)", rank=8)
def _by_majority(found: Found, context: Context) -> list[Step]:
    """A single opponent can only tie the vote, and several decide it while they are still in."""
    first, tied = _options([found[3], found[4]], context)
    _idle_is_worst([first, tied], context)
    return only_if(build.compare(OPPONENTS, "==", 1), tied) if tied else []


@connective(rf"([^.]*?{_SUBJECT}) faces a villainous choice — ([^.]+), or ([^.]+)", rank=8)
def _villainous_choice(found: Found, context: Context) -> list[Step]:
    context.player = players.read(found[1].removeprefix("Then "), context)
    require(not context.player.you)
    _idle_is_worst(_options([found[2], found[3]], context), context)
    return []


@connective(r"for each player, choose friend or foe\. each friend ([^.]+)\. each foe ([^.]+)", rank=8)
def _friend_or_foe(found: Found, context: Context) -> list[Step]:
    require(not steps_of(f"each opponent {found[2]}", context))
    return steps_of(f"each player {found[1]}", context)


def _is_done(text: str, context: Context) -> bool:
    """Return whether an opponent does what it is told or offered."""
    if re.search(rf"{_SUBJECT} may ", text, re.IGNORECASE):
        return False
    if match(rf"{_SUBJECT} discards a card", text):
        context.assume(THEIR_HAND)
        return True
    if not (found := match(rf"{_SUBJECT} sacrifices an? (.+)", text)):
        raise NotUnderstoodError
    require(not noun.read(found[1], context)._replace(whose="theirs").has_theirs)
    return False


@connective(
    rf"(?P<told>{_SUBJECT} [^.]+)\. (?:then )?(?P<lead>(?:for )?each opponent who|if (?:they|the player|that player)) "
    r"(?:do(?:es)?|did|can)(?P<not>n?'t)?,? (?P<does>[^.]+)",
    rank=8,
)
def _if_they_do(found: Found, context: Context) -> list[Step]:
    lead, steps = found["lead"].lower(), steps_of(found["told"], context)
    is_of_one = context.player == AN_OPPONENT
    require(is_of_one if lead.startswith("if") else found["told"].lower().startswith("each"))
    if _is_done(found["told"], context) == bool(found["not"]):
        return steps
    subject = {"for": "for each opponent, ", "each": "each opponent ", "if": ""}[lead.split()[0]]
    return steps + steps_of(subject + found["does"], context)


@theirs(r"lose the game", rank=8)
def _they_lose(found: Found, context: Context) -> list[Step]:
    context.assume("An opponent who loses the game by a card's effect counts as poisoned.")
    return [build.step("add_poison", 10, flags=each_flag(context))]


@connective(
    r"any (?:(?P<they>opponent)|player) may (?:pay|sacrifice|discard|exile|have you) [^.]+\. "
    r"if a player does, (?P<does>[^.]+)(?:\. otherwise, (?P<else>[^.]+))?",
    rank=8,
)
def _no_one_does(found: Found, context: Context) -> list[Step]:
    """Every opponent declines, and so do you if it would only counter your own spell."""
    require(found["they"] or found["does"] == "counter ~")
    if found["else"]:
        context.assume(_DECLINED)
    return steps_of(found["else"], context) if found["else"] else []


@connective(r"unless any player pays \{\d\}, ([^.]+)", rank=8)
def _no_one_pays(found: Found, context: Context) -> list[Step]:
    return steps_of(found[1], context)


@connective(
    r"(?:any player|any opponent|target opponent) may have (?:~|it) deal \d+ damage to them\. "
    r"if (?:a player does, [^.]+|(?:no one does|that player doesn't|they don't), ([^.]+))",
    rank=-2,
)
def _takes_no_damage(found: Found, context: Context) -> list[Step]:
    context.assume(_DECLINED)
    return steps_of(found[1], context) if found[1] else []
