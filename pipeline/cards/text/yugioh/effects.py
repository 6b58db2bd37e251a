"""Read the cost and the effect of one ability, clause by clause."""

import re
from dataclasses import replace
from itertools import takewhile

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.actions import read_action
from pipeline.cards.text.yugioh.idleness import is_idle
from pipeline.cards.text.yugioh.model import (
    Clause,
    Either,
    ImpossibleError,
    InTheEndPhase,
    Move,
    OneMoreSummon,
    UnreadError,
    acts,
    moves_in,
)
from pipeline.cards.text.yugioh.scene import Scene
from pipeline.cards.text.yugioh.states import read_state
from pipeline.cards.text.yugioh.traits import MONSTER
from pipeline.cards.text.yugioh.wording import matched
from pipeline.language.build import FALSE, TRUE, negated
from pipeline.language.nodes import Node

_VERBS = (
    r"add|send|discard|banish|destroy|Special Summon|Set|draw|shuffle|place|return|Tribute|reveal|pay|target|negate"
    r"|you can(?:not)?|inflict|gain|detach|for every|if you have|if you control"
)
# Each joint is kept, since it tells whether a clause depends on the one before.
_JOINTS = re.compile(
    rf"(,? and if you (?:do(?: that)?|banish any), |(?:[,.]|\. After choosing a card,) [Tt]hen,? "
    rf"|,?(?<!can) [Aa]lso,? (?:after that, )?|, but,? (?!(?:with )?a different)|, (?=take \d)"
    rf"|,? and (?=(?:{_VERBS})\b)(?!place it on top)"
    r"|\. (?:If you do, )?)"
)
_ONE_CLAUSE = re.compile(
    r"(?:you can )?(?:excavate|look at the top|reveal the top).*? the (?:rest|remaining cards)[^,.]*", re.I
)
_MAY_NOT_HAPPEN = re.compile(r"(?:immediately after this effect resolves,? )?(?:you can |if )", re.IGNORECASE)
_ORDER = re.compile(r"Immediately|Special Summon|Select|Choose|Change|Destroy|Take control")
_DONE_BY = {"added": "add", "sent": "send", "discarded": "discard", "banished": "banish", "Special Summoned": "summon"}
_IF_YOU_DID = re.compile(
    rf"if you (?P<verb>{'|'.join(_DONE_BY)}) (?:an? |(?=\"))(?P<what>[^,]+?)(?: to the GY| to your hand)?"
    r"(?: (?:by|with) this effect)?, "
)
_ONE_MORE_SUMMON = (
    r"(?=.*during your Main Phase this turn)(?:during your Main Phase this turn, )?(?:you can )?"
    r"(Normal Summon 1 .+?)(?: during your Main Phase this turn)?,? in addition to your Normal Summon/Set "
    r"\(you can only gain this effect once per turn\)"
)
_INSTEAD = r"(?P<first>.+?),? or,? if (?P<state>.+?), (?P<may>you can )?(?P<second>(?:(?!, you can ).)+)"


def read_cost(words: str, scene: Scene) -> None:
    """Add the cost to the scene. Raise ImpossibleError if a part cannot be paid, even if another is unread."""
    scene.is_cost, is_understood = True, True
    for part in filter(None, _JOINTS.split(words)[::2]):
        try:
            _read_part_of_a_cost(_without_dead_option(part, scene), scene)
        except UnreadError:
            is_understood = False
    scene.is_cost = False
    if not is_understood:
        raise UnreadError


def read_effect(words: str, scene: Scene) -> None:
    """Add the effect to the scene. Raise ImpossibleError if a part that must be done cannot be."""
    if re.search("name becomes.* a different name", words):  # the new name is not played, and would rule a card out
        raise UnreadError
    is_dropped, is_understood, parts = False, True, _parts(words.rstrip("."))
    has_read_any = False
    for place, (joint, part) in enumerate(parts):
        dependent = takewhile(lambda each: _follows(each[0]), parts[place + 1 :])
        scene.is_last, follows = all(is_idle(each) for _, each in dependent), _follows(joint)
        if is_dropped and (follows or "but" in joint):
            continue
        try:
            clauses, is_dropped = _read_clause(_asking_of_it(part, scene) if follows else part, scene), False
        except ImpossibleError:
            is_optional = any(_MAY_NOT_HAPPEN.match(each) for _, each in parts[: place + 1])
            is_all = is_understood and not acts([each for each in scene.clauses if not each.is_cost])
            if not is_optional and (follows or is_all or (joint == ". " and _ORDER.match(part))):
                raise
            clauses, is_dropped = [], True
        except UnreadError:
            clauses, is_understood = [], False
        has_read_any |= bool(clauses)
        scene.clauses += [replace(each, follows=follows or later > 0) for later, each in enumerate(clauses)]
    if not is_understood:
        raise UnreadError
    if is_dropped and not has_read_any:
        raise ImpossibleError


def _asking_of_it(words: str, scene: Scene) -> str:
    """Turn "if you added a monster" into "if it is a monster", where the clause before has added one card."""
    found, last = _IF_YOU_DID.match(words), scene.last
    if not (found and last and last.way == _DONE_BY[found["verb"]]) or scene.targets or last.cards.n != 1:
        return words
    if last.cards.up_to or "play" in last.cards.zones or not scene.clauses or scene.clauses[-1].action is not last:
        return words  # a card that has left the field may have vanished, or have been another thing there
    return f"if it is a {found['what']}, {words[found.end() :]}"


def _follows(joint: str) -> bool:
    return not re.search(r"[Aa]lso|but|^\. $", joint)


def _parts(words: str) -> list[tuple[str, str]]:
    whole = _ONE_CLAUSE.search(words)
    pieces = _JOINTS.split(words.replace(whole[0], "\0") if whole else words)
    parts = [part.replace("\0", whole[0]) if whole else part for part in pieces[::2]]
    return list(zip(["", *pieces[1::2]], parts, strict=True))


def _read_part_of_a_cost(words: str, scene: Scene) -> None:
    if found := matched(r"target (.+)", words):
        scene.target(found[1])
    else:
        clauses = read_action(words, scene)
        scene.clauses += [replace(each, is_cost=True) for each in clauses]
        if words.lower().endswith("this card in your hand"):
            scene.own_zones = scene.own_zones or ("hand",)


def _without_dead_option(words: str, scene: Scene) -> str:
    """Drop an "or if ..., you can ... instead" that cannot apply, or that is about an opponent's card."""
    if not (found := matched(_INSTEAD, words)):
        return words
    is_theirs = found["may"] and re.search(
        r"target 1 [\w -]+ your opponent(?: controls|'s GY) instead", found["second"]
    )
    return found["first"] if is_theirs or read_state(found["state"], scene.card) == FALSE else words


def _read_clause(words: str, scene: Scene) -> list[Clause]:
    words = re.sub(r"^immediately after this (?:effect|card) resolves,? ", "", words, flags=re.IGNORECASE)
    if found := matched(_ONE_MORE_SUMMON, words):
        return [_one_more_summon(found[1], scene)]
    when: Node | None = None
    if found := re.match(r"[Ii]f (.+?), (?!except|or |and |\")(?=you can |[a-zA-Z])(?![A-Z]\w+,| ?(?:Deck|GY))", words):
        if scene.is_last and is_idle(words[found.end() :]) and is_idle(words):
            return [Clause(None)]
        words = words[found.end() :]
        try:
            when = _state(found[1], scene)
        except UnreadError:
            if words.startswith("you can "):  # the condition does not matter if what it allows is impossible
                read_action(words.removeprefix("you can "), scene)
            raise
        if when == FALSE:
            raise ImpossibleError
    is_optional = bool(re.match(r"you can (?!only)", words, re.IGNORECASE))
    words = words[len("you can ") :] if is_optional else words
    clauses = _choice(_without_dead_option(words, scene), scene)
    first = [replace(each, when=None if when == TRUE else when, is_optional=is_optional) for each in clauses[:1]]
    if not clauses and (when or is_optional):
        raise UnreadError
    return first + clauses[1:]


def _one_more_summon(words: str, scene: Scene) -> Clause:
    """Read a further Normal Summon. Alone it could be activated for its cost, where the rules may bar that."""
    is_free = MONSTER in scene.card.profile.tags and not acts(scene.clauses)
    if not (scene.is_last and (is_free or acts([each for each in scene.clauses if not each.is_cost]))):
        raise UnreadError
    return Clause(OneMoreSummon(read_action(words, scene)))


def _state(words: str, scene: Scene) -> Node:
    if re.match(r"it |that ", words):
        last = scene.targets[-1].action if scene.targets else scene.last
        if not isinstance(last, Move) or last.cards.pointer == "this":
            raise UnreadError
        if not last.cards.pointer:
            scene.keep(last)
    return read_state(words, scene.card)


def _choice(words: str, scene: Scene) -> list[Clause]:
    if matched(r"apply (?:this|the following) effect", words) and len(scene.bullets) == 1:
        return _branch(scene.bullets.pop(), scene)
    if matched(r"apply (?:these|the following) effects,? in sequence", words) and scene.bullets:
        branches = [_branch(bullet, scene) for bullet in scene.bullets]
        scene.bullets = []
        return [replace(each, follows=place > 0) for branch in branches for place, each in enumerate(branch)]
    if matched(r"apply 1 of (?:these|the following) effects", words) and scene.bullets:
        bullets, scene.bullets = scene.bullets, []
        return [_either([_possible_branch(bullet, scene) for bullet in bullets], scene)]
    if found := matched(r"from your hand, either (.+), or (.+)", words):
        return [_either([_branch(f"{each} from your hand", scene) for each in found.groups()], scene)]
    if found := matched(r"during the End Phase of this turn, (.+)", words):
        scene.last, scene.is_about_itself = None, False
        clauses = _branch(found[1], scene)
        if any(move.cards.pointer for move in moves_in(clauses)):
            raise UnreadError
        return [Clause(InTheEndPhase(clauses))]
    if found := matched(r"(Special Summon 1 .+?), or (Set 1 .+?), (from your hand)", words):
        return [_either([_branch(f"{each} {found[3]}", scene) for each in found.groups()[:2]], scene)]
    if (found := matched(r"(.+?),? or destroy this card", words)) and f": {words}." in scene.card.profile.text:
        return [_either([_possible_branch(each, scene) for each in (found[1], "destroy this card")], scene)]
    if found := matched(_INSTEAD, words):
        return _replaced(found, scene)
    return read_action(words, scene)


def _replaced(found: re.Match[str], scene: Scene) -> list[Clause]:
    state, first = read_state(found["state"], scene.card), read_action(found["first"], scene)
    if len(first) != 1 or not (" instead" in found["second"] or "do not have any" in found["state"]):
        raise UnreadError
    scene.instead_of = first[0].action if isinstance(first[0].action, Move) else None
    try:
        second = read_action(found["second"].replace(" instead", ""), scene)
    except ImpossibleError:
        if not found["may"]:
            raise
        return first
    finally:
        scene.instead_of = None
    branches = [[replace(second[0], when=having([state])), *second[1:]], first]
    if not found["may"]:
        branches[1] = [replace(first[0], when=negated(state))]
    return [replace(_either(branches[::-1], scene), is_needed=first[0].is_needed)]


def _either(branches: list[list[Clause]], scene: Scene) -> Clause:
    scene.last, scene.is_about_itself = None, False
    if not any(branches):
        raise ImpossibleError
    return Clause(Either([branch for branch in branches if branch]))


def _possible_branch(words: str, scene: Scene) -> list[Clause]:
    try:
        return _branch(words, scene)
    except ImpossibleError:
        return []


def _branch(words: str, scene: Scene) -> list[Clause]:
    if re.search("[:;]", words):
        raise UnreadError
    before, scene.clauses = scene.clauses, []
    targets = len(scene.targets)
    try:
        read_effect(words, scene)
        if len(scene.targets) != targets:  # a target that only one branch acts on must still be chosen for the others
            raise UnreadError
        return scene.clauses
    finally:
        scene.clauses = before
