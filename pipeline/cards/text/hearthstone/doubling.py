"""Battlecries, Deathrattles and end of turn effects that another card of the deck makes go off twice."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.repeats import SET_OFF
from pipeline.cards.text.hearthstone.clauses.sequels import GIVEN, REPEATED_BATTLECRY
from pipeline.cards.text.hearthstone.friendly_fire import ON_YOUR_OWN
from pipeline.cards.text.hearthstone.lines import HearthstoneText, context_of, effects_of, is_aimed
from pipeline.cards.text.hearthstone.statics import DOUBLES
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.steps import ALL, Step, Steps


def with_repeated_battlecries(deck: Deck) -> Deck:
    """Make Battlecries repeat under a doubler. They are known by their number of steps, so insert none before this."""
    marks = _marks(deck)
    return with_cards(deck, lambda card: _with_battlecry_repeated(card, marks))


def with_doubled_triggers(deck: Deck) -> Deck:
    marks = _marks(deck)
    return with_cards(deck, lambda card: _with_second_triggers(card, marks))


def _marks(deck: Deck) -> set[str]:
    return {mark for card in (*deck.cards, *deck.side) for mark in (*card.text.tags, card.name)}


def _battlecry_steps(card: Card) -> int:
    """Return how many of the card's first steps are its Battlecry. A library entry's tag says that all are."""
    if "does" in card.own_keys:
        return 0
    if isinstance(card.text, HearthstoneText):
        return card.text.battlecry
    return len(card.effects.does) * ("with battlecry" in card.tags | card.text.tags)


def _with_battlecry_repeated(card: Card, marks: set[str]) -> Card:
    effects, battlecries, context = card.effects, DOUBLES["Battlecries"], context_of(card)
    n = _battlecry_steps(card)
    unless_repeated = f' * (not in_play("{REPEATED_BATTLECRY}"))' * (REPEATED_BATTLECRY in marks)
    more = [f'lesser(1, in_play("{battlecries}" and not is_this)){unless_repeated}'] * (battlecries in marks)
    more += [f'in_play("{REPEATED_BATTLECRY}")'] * (REPEATED_BATTLECRY in marks)
    spends = f'discard(all, "{REPEATED_BATTLECRY}", from="play", when=memo("times") == 0)' * (
        REPEATED_BATTLECRY in marks
    )
    has_one = bool(context and "BATTLECRY" in context.record.details.get("mechanics", ()))

    def repeated(does: Steps, n: int) -> Steps:
        if not (more and n):
            ends = f'discard(all, "{REPEATED_BATTLECRY}", from="play")'
            return (*effects_of(does=ends).does, *does) if spends and has_one else does
        first = "; ".join(filter(None, [f'remember({" + ".join(more)}, "more", when=memo("times") == 0)', spends]))
        again = 'remember(memo("times") + 1, "times"); repeat(when=memo("times") <= memo("more"))'
        battlecry = (new for step in does[:n] for new in _at_the_same_target(step))
        return (*effects_of(does=first).does, *battlecry, *effects_of(does=again).does, *does[n:])

    # A way in which the Battlecry hits your own minion has that damage before the card's usual steps.
    ways = tuple(
        replace(way, does=repeated(way.does, n + len(way.does) - len(effects.does)))
        if has_one and way.does and way.name.startswith(ON_YOUR_OWN)
        else way
        for way in effects.ways
    )
    return replace(card, effects=replace(effects, does=repeated(effects.does, n), ways=ways))


def _at_the_same_target(step: Step) -> Iterator[Step]:
    """Keep the target of a Battlecry when it repeats. A target that it has taken out of play is not replaced."""
    if not is_aimed(step):
        yield step
        return
    is_first = build.compare(build.call("memo", "times"), "==", 0)
    yield replace(step, when=build.all_of([step.when, is_first]))
    if step.verb == "choose":
        yield build.step("keep")
        yield replace(
            step, n=ALL, selector=build.all_of([step.selector, build.word("is_that")]), flags=step.flags - {"may"}
        )


def _with_second_triggers(card: Card, marks: set[str]) -> Card:
    triggers = []
    for each in card.effects.triggers:
        if tags := [DOUBLES[what] for what in _sorts(each, card) if DOUBLES[what] in marks]:
            does = tuple(step for step in each.does if not _counts_down(step))
            when = build.all_of([each.when, build.word("in_play", build.any_of(tags))])
            triggers.append(replace(each, does=does, when=when))
        triggers.append(each)
    return replace(card, effects=replace(card.effects, triggers=tuple(triggers)))


def _sorts(trigger: Trigger, card: Card) -> list[str]:
    """Return the words by which a doubler may name the trigger. One that hears of another's death is no Deathrattle."""
    if trigger.event == "end":
        return ["end of turn effects"] * bool(context_of(card) and "emblem" not in card.tags)
    is_given = bool(trigger.of and any(part.value.lower().endswith(GIVEN.lower()) for part in trigger.of.walk()))
    if trigger.event not in ("dies", SET_OFF) or (trigger.of and not is_given):
        return []
    return ["Deathrattles"] + ["minions trigger their Deathrattles"] * (is_given or "minion" in card.tags)


def _counts_down(step: Step) -> bool:
    """Return whether the step keeps the time for which a card lasts or sleeps, which passes only once."""
    if step.verb == "remove_counters":
        return step.on == "this"
    return step.verb == "move_itself" and step.when is not None
