"""What a clause acts on, such as "~", "that creature" or "up to two target lands", as a pointer and its steps."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import Context, NoTargetError, NotUnderstoodError, Referent, Who, match, require
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.nouns import CardGroup, GroupZone, noun, size
from pipeline.cards.text.magic.phrases.numbers import MANY
from pipeline.cards.text.magic.phrases.references import reference
from pipeline.cards.text.magic.rules import IS_IT, IS_THAT, THEIR_LANDS, X, unless_true
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, ONE, VERBS, Flag, Place, Step
from pipeline.language.words import Pointer

_SOURCES: dict[str, Place] = {zone: zone for zone in VERBS["choose"].source}
_SPELL = (
    r"(?:(?!card|you control|land|permanent or)[\w ,/'-])*?(?:spell|abilit(?:y|ies))s?"
    r"(?:(?P<permanent> or permanent)|,? or [\w ,-]+| (?:with|that|you don't|an opponent)[\w ,/'-]+)?"
)
_NARROWED = (
    r"([\w -]+?) (?:that (?:was|is|has|dealt|attacked|blocked|didn't)|with|without|whose|controlled by|dealt) "
    r"(?:(?!\b(?:and|or|then|if|unless|until|you|your|to|gets?|gains?|deals?|for|at|on|target)\b)[\w '/+~-])+"
)
_X_AGAIN = re.compile(r"X target[^\n]*\bX\b|(?<!\{)\bX\b[^\n:]*X target")
# After these events the event's card is no likely target, so "other" speaks of the ability's own card.
_OF_NO_TARGET = r"Whenever [^,]*\b(?:sacrifices?|dies?|leaves|casts?|discards?|land)\b"
_DETERMINER = re.compile(
    r"(?:each of )?(?:(?P<any>any number of )|one or (?P<or>two) |one, two, or (?P<three>three) "
    rf"|(?P<up_to>up to )?(?P<n>{MANY}|another) |(?P<all>all|each) )?(?P<other>other )?(?P<target>target )?"
    rf"(?P<noun>.+?)"
    r"(?P<random> at random)?",
    re.IGNORECASE,
)


class ClauseObject(NamedTuple):
    """The cards that a clause acts on."""

    on: Pointer | None  # None where it is no card of yours
    choice: Step | None = None  # the step that points `it` at them

    def gets(self, verb: str, n: int | Node = 1, **keys: Any) -> list[Step]:
        """Return the step that acts on the cards, without the one that chooses them."""
        return [build.step(verb, n, on=self.on, **keys)] if self.on else []

    def after_choosing(self, steps: list[Step]) -> list[Step]:
        return [self.choice, *steps] if self.choice else steps

    def does(self, verb: str, n: int | Node = 1, **keys: Any) -> list[Step]:
        """Return the steps that choose the cards and act on them."""
        return self.after_choosing(self.gets(verb, n, **keys))


def read_object(phrase: str, context: Context, *, harms: bool = False) -> ClauseObject:
    """Read a clause's object. With `harms`, the clause is aimed at an opponent's card wherever the text allows."""
    if referent := reference.attempt(phrase, context):
        return _known(referent, context)
    found = _DETERMINER.fullmatch(phrase)
    if not found:
        raise NotUnderstoodError(phrase, "object")
    if harms and found["target"] and (spell := match(_SPELL, found["noun"])):
        zone: GroupZone = "play" if spell["permanent"] else "stack"
        return _of_an_opponent(CardGroup(whose="theirs", zone=zone), found, context)
    require(not re.search(r"card and/or an? ", phrase))  # that is one of each
    is_aimed_away = harms and bool(found["target"]) and not (context.aims_at_own or context.must_aim)
    group = _loosely(found["noun"], context) if is_aimed_away else noun.read(found["noun"], context)
    is_every = bool(found["all"]) or not any(found[key] for key in ("n", "any", "or", "three", "target"))
    require(not is_every or found["all"] or re.search(r"s\b|folk|Equipment|Eldrazi|Myr", found["noun"]))
    if is_every:
        is_spared = harms and group.whose != "yours" and not group.of_all
    else:
        is_spared = harms and group.whose != "yours" and bool(found["target"]) and not context.aims_at_own
        if is_spared and context.must_aim and _has_no_other_target(group, found):
            context.assume(assumptions.REMOVAL)
            is_spared = False
    if is_spared or not group.has_yours:
        return _of_an_opponent(group, found, context)
    is_other = bool(group.other or found["other"] or (found["n"] or "").lower() == "another")
    return _chosen(group._replace(other=is_other), found, ALL if is_every else _how_many(found, context), context)


def _loosely(phrase: str, context: Context) -> CardGroup:
    """Read a target, and skip an unknown qualifier if the target is none of your cards and cannot be a land."""
    try:
        return noun.read(phrase, context)
    except NotUnderstoodError:
        narrowed = match(_NARROWED, phrase)
        group = noun.attempt(narrowed[1], context) if narrowed else None
        if not group or group.zone != "play" or group.whose == "yours" or group.has_theirs:
            raise
        return group


def _has_no_other_target(group: CardGroup, found: re.Match[str]) -> bool:
    """Return whether a target is needed, and only a card of yours can be it."""
    return group.zone in ("play", "graveyard") and not (group.has_theirs or found["up_to"] or found["any"])


def _known(referent: Referent, context: Context) -> ClauseObject:
    context.speak_of(referent)
    return ClauseObject(None if referent in ("theirs", "nothing") else referent)


def _how_many(found: re.Match[str], context: Context) -> Node:
    if found["any"]:
        return ALL
    word = found["n"] or found["or"] or found["three"]
    return amount.read(word, context) if word and word.lower() != "another" else ONE


def _of_an_opponent(group: CardGroup, found: re.Match[str], context: Context) -> ClauseObject:
    is_x = (found["n"] or "").lower() == "x"
    is_needed = found["target"] and not (found["up_to"] or found["any"] or is_x)
    if is_x and found["target"] and not found["up_to"] and context.x == X and _X_AGAIN.search(context.face.text):
        require(not group.has_theirs)
        raise NoTargetError  # X can only be 0
    if group.whose == "anyone's":
        context.assume(assumptions.REMOVAL)
    if is_needed and not group.has_theirs:
        raise NoTargetError
    if is_needed:
        context.need(build.compare(THEIR_LANDS, ">=", 1))
    is_spoken_of = is_needed or (group.whose == "theirs" and context.player == Who(you=True))
    context.player = Who(opponents="one") if is_spoken_of else context.player or Who()
    return _known("theirs" if is_needed else "nothing", context)


def _chosen(group: CardGroup, found: re.Match[str], n: Node, context: Context) -> ClauseObject:
    require(group.zone in _SOURCES and (group.whose == "yours" or group.zone != "hand"))
    is_free = bool(found["up_to"] or found["any"] or found["or"] or found["three"])
    if group.other and context.that == "that" and context.it != context.itself:  # it is other than the event's card
        spares_itself = bool(re.search(rf"{_OF_NO_TARGET}.*{re.escape(found[0])}", context.face.text))
        group = group._replace(other=spares_itself).narrowed(build.negated(IS_THAT))
    elif group.other and context.that == "it" and (context.is_spell or _follows_a_choice(found[0], context)):
        # It is other than the cards just spoken of.
        group = group._replace(other=False).narrowed(build.negated(IS_IT))
    if found["target"] and group.zone == "play" and (targetable := context.targetable()):
        group = group.narrowed(targetable)
    # A target is chosen before the price is paid, so a card that gives itself up cannot be its own.
    is_gone = bool(found["target"]) and context.place == "graveyard" == group.zone and context.given_up == "this"
    if found["target"] and not (found["up_to"] or found["any"]):
        context.need(build.compare(size(group._replace(whose="yours"), context), ">=", ONE if is_free else n))
    wanted: dict[Flag, object] = {"may": is_free, "other": group.other or is_gone, "random": found["random"]}
    flags = [flag for flag, is_set in wanted.items() if is_set]
    context.speak_of("it")
    context.taken, context.lies, context.is_up_to = "choose", _SOURCES[group.zone], is_free
    return ClauseObject(
        "it", build.step("choose", n, unless_true(group.kind), source=_SOURCES[group.zone], flags=flags)
    )


def _follows_a_choice(phrase: str, context: Context) -> bool:
    is_told_to_choose = re.search(rf"\b[Cc]hoose [^\n•]*{re.escape(phrase)}", context.face.text)
    return (context.taken, context.lies) == ("choose", "play") and bool(is_told_to_choose)


def move_steps(what: ClauseObject, to: Place, context: Context, *, destroy: bool = False) -> list[Step]:
    """Return the steps that move the cards, in verbs that the exact engine follows where there are some."""
    choice, flags = what.choice, frozenset[Flag](["destroy"] if destroy else [])
    if choice and choice.source:
        verb = "search" if choice.source in ("graveyard", "exile") else "put" if to.startswith("play") else "discard"
        record = VERBS[verb]
        if to in record.to and choice.source in record.source and choice.flags <= {"may", *record.by_name}:
            return [_untapped_as_flag(replace(choice, verb=verb, to=to, flags=choice.flags | flags))]
    if what.on == "this" and context.place is None and context.is_spell:
        require(to in ("exile", "deck", "hand"))
        context.goes_to = "exile" if to == "exile" else "deck" if to == "deck" else "hand"
        return []
    if what.on == "this" and context.place in ("play", "graveyard", "exile") and not destroy:
        require(not to.startswith(context.place or ""))  # it must have left that place in a way that was not read
        source, context.place = context.place, "play" if to.startswith("play") else "exile" if to == "exile" else None
        return [build.step("move_itself", source=source, to=to)]
    return what.does("move", to=to, flags=flags)


def _untapped_as_flag(step: Step) -> Step:
    untapped, selector = build.word("untapped"), step.selector
    if step.verb != "discard" or not selector or selector.shape != "and" or untapped not in selector.parts:
        return step
    rest = build.all_of(part for part in selector.parts if part != untapped)
    return replace(step, selector=rest, flags=step.flags | {"untapped"})
