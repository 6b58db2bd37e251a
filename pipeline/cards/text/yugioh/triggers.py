"""Say which of the engine's events stands for each that a card's text names."""

import re
from typing import get_args

from pipeline.cards.text.clauses import ANY_CARD, having
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import (
    BANISHED_LATER,
    FROM_ELSEWHERE,
    JUST_SENT,
    JUST_SUMMONED,
    NORMAL_SUMMONED,
    ON_THE_FIELD,
    PLACED,
    RITUAL_SUMMONED,
    STILL_SET,
    SUMMONS,
    ParsedAbility,
    ParsedCard,
    listens_from_the_gy,
)
from pipeline.cards.text.yugioh.pools import both
from pipeline.cards.text.yugioh.states import COUNTS
from pipeline.cards.text.yugioh.together import can_arrive_with_others, can_be_taken_back, hears_summons
from pipeline.cards.text.yugioh.traits import PENDULUM, TOKEN
from pipeline.language.abilities import Trigger, Zone
from pipeline.language.build import any_of, call, negated, word
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL

_GOES_ON_AFTER_A_SUMMON = re.compile(r"(?:Special|Ritual) Summon [^.:;]*(?:, then|, also, after that)")
_SIGNALLED = ("destroyed", "tributed", "sent", "moved")  # these are raised wherever the card ends up
# A card that leaves the field with others is still there as its event is raised.
_NOT_TAKEN_BACK = any_of(
    [
        word("in_graveyard", word("is_this")),
        word(
            "in_play",
            having([word("is_this"), negated(having([word("came_from", "graveyard"), word("just_entered")]))]),
        ),
    ]
)


def heard_as(ability: ParsedAbility, card: ParsedCard, facts: DeckContents) -> Trigger | None:
    """Return the trigger without its steps, or None if this deck could set it off where the rules do not."""
    assert ability.event
    name, of, _, is_face_up, reaches_the_gy = ability.event
    if may_miss_timing(ability, card, facts):
        if name != "summoned":
            return None
        name = "normal summoned"
    is_own = of is None and name not in ("end", "upkeep")
    event, test = _refined(name, card, facts, is_own=is_own)
    subjects = [card] if is_own else facts.matching(of)
    may_stray = reaches_the_gy and event in _SIGNALLED and name != "banished by an effect"
    may_stray &= any(facts.can_get(each, BANISHED_LATER) or PENDULUM in each.profile.tags for each in subjects)
    may_stray |= name == "sent" and not is_own and facts.hears("banished by", subjects)  # they share a signal
    has_arrived = negated(word("in_exile", word("is_this" if is_own else "is_that"))) if may_stray else None
    if is_own:
        was_up = negated(word("counters", STILL_SET)) if is_face_up and facts.can_be_face_down(card) else None
        is_at_risk = ability.zone == "graveyard" and can_be_taken_back(card, facts)
        return Trigger(event, (), when=both(test, was_up, has_arrived, _NOT_TAKEN_BACK if is_at_risk else None))
    if of is not None and name != "noted":
        is_sent = reaches_the_gy and any(each.may_match(of) for each in facts.tokens)
        is_on_the_field = "summoned" in name or name.endswith(ON_THE_FIELD)
        of = having(
            [
                facts.selector(of, "play" if is_on_the_field else "graveyard" if reaches_the_gy else None),
                negated(TOKEN) if is_sent else None,
            ]
        )
    when = both(call("total", "that", test) if test else None, has_arrived)
    # Its card must have been there before the event, and must still be there once the effect is over.
    was_there = negated(word("counters", JUST_SENT)) if listens_from_the_gy(ability) else None
    when = both(when, word(COUNTS[ability.zone], having([card.profile.name, word("is_this"), was_there])))
    if hears_summons(ability, card) and can_arrive_with_others(card, facts):
        when = both(when, any_of([word("is_that"), negated(word("counters", JUST_SUMMONED))]))
    # An effect on "1 of those" cards is offered for each of them, until its limit is spent.
    is_batched = of is not None and not ability.targets_its_subject
    is_gone = event == "dies" and ability.zone == "play"  # a card that has left the field is too late to act there
    of = ALL if of == ANY_CARD else of
    return Trigger(event, (), of, other=is_gone, when=when, zone=zone_of(ability), batched=is_batched)


def may_miss_timing(ability: ParsedAbility, card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether an effect of the deck can Special Summon the monster that the trigger waits for, and go on."""
    event = ability.event
    if not (event and ability.can_miss_timing) or not event.name.startswith(("summoned", "special")):
        return False
    moves = [move for each in (facts.matching(event.of) if event.of else [card]) for move in facts.moves_of(each)]
    summoners = (each for each in facts.cards if _GOES_ON_AFTER_A_SUMMON.search(each.profile.text))
    summons = (move for each in summoners for one in each.abilities for move in one.moves() if move.way in SUMMONS)
    return any(summon is move for summon in summons for move in moves)


def zone_of(ability: ParsedAbility) -> Zone:
    zones: dict[str, Zone] = {each: each for each in get_args(Zone)}
    return zones[ability.zone]


def _refined(name: str, card: ParsedCard, facts: DeckContents, *, is_own: bool) -> tuple[str, Node | None]:
    """Return the engine's event, and what must be true of the card that it happens to."""
    if "summoned" in name:
        return "enters", _summoned(name, [card] if is_own else list(facts.cards), facts)
    if name.endswith(ON_THE_FIELD):
        mark = word("counters", FROM_ELSEWHERE)
        is_marked = word("in_graveyard", having([word("is_this"), mark])) if is_own else mark
        return name.removesuffix(ON_THE_FIELD), negated(is_marked)
    is_banished = word("in_exile", word("is_this")) if is_own else None
    if name == "banished by an effect":
        return "sent", is_banished
    if (
        name == "sent"
        and is_banished
        and (facts.hears("banished by", list(facts.cards)) or facts.can_get(card, BANISHED_LATER))
    ):
        return "sent", negated(is_banished)
    return "enters" if name == "noted" else name, None


def _summoned(name: str, cards: list[ParsedCard], facts: DeckContents) -> Node | None:
    placed = [
        negated(word("counters", name))
        for way, name in PLACED.items()
        if any(facts.can_be_moved(each, way) for each in cards)
    ]
    is_a_summon = both(*placed)
    by_effect = any(facts.can_be_moved(each, "normal summon") for each in cards)
    is_normal = any_of([word("was_cast"), *[word("counters", NORMAL_SUMMONED)] * by_effect])
    if name == "summoned" or (
        name == "normal summoned" and len(cards) == 1 and not facts.can_be_special_summoned(cards[0])
    ):
        return is_a_summon
    tests = {
        "normal summoned": is_normal,
        "tribute summoned": _tribute_summoned(cards, facts, by_effect=by_effect),
        "ritual summoned": word("counters", RITUAL_SUMMONED),
    }
    origin = word("came_from", name.rpartition(" ")[2]) if " from " in name else None
    return both(is_a_summon, tests.get(name) or negated(is_normal), origin)


def _tribute_summoned(cards: list[ParsedCard], facts: DeckContents, *, by_effect: bool) -> Node:
    waived = [each.profile.name for each in cards if facts.without_tributes(each)]
    was_cast = having([word("was_cast"), negated(any_of(waived)) if waived else None])
    ways = [
        was_cast,
        *[word("paid", "Tribute Summon")] * bool(waived),
        *[word("counters", NORMAL_SUMMONED)] * by_effect,
    ]
    test = having([any_of(ways), "level 5 or more"])
    return word("in_play", having([word("is_this"), test])) if len(cards) == 1 else test
