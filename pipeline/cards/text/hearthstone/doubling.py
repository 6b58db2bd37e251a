"""Battlecries, Deathrattles and end of turn effects that another card of the deck makes go off twice."""

from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.repeats import RATTLED
from pipeline.cards.text.hearthstone.clauses.sequels import ENCORE, GIVEN
from pipeline.cards.text.hearthstone.lines import HearthstoneText, context_of, effects_of
from pipeline.cards.text.hearthstone.statics import DOUBLES
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.steps import Step


def with_doubling(deck: Deck) -> Deck:
    marks = {mark for card in (*deck.cards, *deck.side) for mark in (*card.text.tags, card.name)}
    return with_cards(deck, lambda card: _with_second_triggers(_with_battlecry_repeated(card, marks), marks))


def _battlecry_steps(card: Card) -> int:
    """Return how many of its first steps are that. A library's entry tells by a tag that all of them are."""
    if "does" in card.own_keys:
        return 0
    if isinstance(card.text, HearthstoneText):
        return card.text.battlecry
    return len(card.effects.does) * ("with battlecry" in card.tags | card.text.tags)


def _with_battlecry_repeated(card: Card, marks: set[str]) -> Card:
    effects, battlecries, context = card.effects, DOUBLES["Battlecries"], context_of(card)
    n = _battlecry_steps(card)
    unless_repeated = f' * (not in_play("{ENCORE}"))' * (ENCORE in marks)
    more = [f'lesser(1, in_play("{battlecries}" and not is_this)){unless_repeated}'] * (battlecries in marks)
    more += [f'in_play("{ENCORE}")'] * (ENCORE in marks)
    spends = f'discard(all, "{ENCORE}", from="play", when=memo("times") == 0)' * (ENCORE in marks)
    if more and n:
        first = "; ".join(filter(None, [f'remember({" + ".join(more)}, "more", when=memo("times") == 0)', spends]))
        again = 'remember(memo("times") + 1, "times"); repeat(when=memo("times") <= memo("more"))'
        does = (*effects_of(does=first).does, *effects.does[:n], *effects_of(does=again).does, *effects.does[n:])
        effects = replace(effects, does=does)
    elif spends and context and "BATTLECRY" in context.record.details.get("mechanics", ()):
        does = (*effects_of(does=f'discard(all, "{ENCORE}", from="play")').does, *effects.does)
        effects = replace(effects, does=does)
    return replace(card, effects=effects)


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
    if trigger.event not in ("dies", RATTLED) or (trigger.of and not is_given):
        return []
    return ["Deathrattles"] + ["minions trigger their Deathrattles"] * (is_given or "minion" in card.tags)


def _counts_down(step: Step) -> bool:
    """Return whether the step keeps the time for which a card lasts or sleeps, which passes only once."""
    if step.verb == "remove_counters":
        return step.on == "this"
    return step.verb == "move_itself" and step.when is not None
