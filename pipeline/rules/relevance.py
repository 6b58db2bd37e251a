"""Decide whether combat, bodies, life and each sort of counter can matter to a question. The rest is compiled away."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pipeline.cards.deck import Card
from pipeline.language import build
from pipeline.language.abilities import OWN_EVENTS, Boost, Change, Effects, Pain
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.steps import Step, Steps
from pipeline.language.words import DECAY, GROWTH, WORDS
from pipeline.rules.play import MOST_COUNTER_NAMES

COMBAT_EVENTS = ("attacks", "attack", "hits", "damages", "drained", "combat", "after_combat")
LIFE_EVENTS = ("gained_life", "lost_life")
_OF_COMBAT = {
    *("damage", "opponents_out", "won", "damage_now", "opponent_life", "poison", "combats", "attacking"),
    *("attacked_now", "hit_now", "tapped", "their_turn", *COMBAT_EVENTS),
}
_OF_BODIES = {"power", "toughness", "keyword", "untapped", "grows", "wounded", "attached", "is_host"}
_QUOTED_OF_BODIES = {GROWTH: "grows", DECAY: "grows", "attached": "attached", "host": "is_host"}
_OF_LIFE = {"life", "life_gained", "life_lost", *LIFE_EVENTS}
# The first verbs change nothing but the opponents, and the second nothing but bodies.
AGAINST_OPPONENTS = ("damage", "drain", "add_poison", "give_life", "win", "extra_combat", "join_attack")
ON_BODIES = ("pump", "grant", "wound", "attach")
# These verbs change nothing by themselves. Each sets the word by which a later step reads its result.
PREPARES = {"choose": "it", "keep": "that", "remember": "memo", "decide": "choice", "roll": "choice"}
_ONLY_FOR_COMBAT = {
    *("vigilance", "double strike", "lifelink", "infect", "defender", "hits with toughness", "flying", "trample"),
    *("first strike", "deathtouch", "menace", "reach", "hexproof", "flash", "indestructible", "cannot attack"),
    "must attack",
}


class Matters(NamedTuple):
    """The parts of a game that can change the answer to a question."""

    combat: bool = False
    bodies: bool = False  # power, toughness, keywords and what is attached
    life: bool = False
    counters: tuple[str, ...] = ()  # the names that all cards share; any other belongs to one card's abilities
    events: frozenset[str] = frozenset()  # the events that a trigger listens for or a word counts


def what_matters(cards: list[Card], asked: list[Node], life: int, turns: int) -> Matters:
    """Return what can change the answer, given the faces that can act and the player's rules.

    Each thing that matters makes more steps matter, and with them the words and events on which those depend.
    """
    faces = [card.effects for card in cards]
    rules = [*asked, *(node for effects in faces for node in effects.rules())]
    has_lifelink = any("lifelink" in _keywords_in(effects) for effects in faces)
    found, before = Matters(bodies=_needs_bodies(cards), life=bool(life) and _may_die(cards, life, turns)), None
    while found != before:
        needed = _words_of(asked).union(*(_needed_by(effects, found) for effects in faces))
        counts_life = found.life or bool(life and needed & _OF_LIFE)
        combat = bool(life) and bool(needed & _OF_COMBAT or (has_lifelink and counts_life))
        found, before = Matters(combat, found.bodies or combat or bool(needed & _OF_BODIES), counts_life), found
    every = _words_of(rules) | {trigger.event for effects in faces for trigger in effects.triggers}
    tallies = (each for word in every & WORDS.keys() for each in WORDS[word].reads if not isinstance(each, str))
    events = frozenset(every | {tally.event for tally in tallies})
    return found._replace(counters=_shared_counters(faces, rules, found.bodies), events=events)


def is_seen(step: Step, matters: Matters) -> bool:
    """Return whether a step changes anything that matters. One that only prepares another does not."""
    if step.verb in AGAINST_OPPONENTS:
        return matters.combat
    if step.verb in ("gain_life", "lose_life"):
        return matters.life
    is_growth = step.record.text == "counter" and step.text is not None and step.text.value == GROWTH
    return matters.bodies if is_growth or step.verb in ON_BODIES else step.verb not in PREPARES


def _words_of(rules: Iterable[Node | None]) -> set[str]:
    """Return the words that these rules use. A quoted text that speaks of bodies counts as a word that does."""
    parts = (part for rule in rules if rule for part in rule.walk())
    return {_QUOTED_OF_BODIES.get(part.value, "") if part.shape == "text" else part.value for part in parts}


def _needed_by(effects: Effects, matters: Matters) -> set[str]:
    """Return the words and events on which something depends that matters."""
    # Each ability with its steps, its conditions, its event, and whether it matters whatever its steps are.
    abilities: list[tuple[Steps, list[Node | None], str, bool]] = [
        ((*effects.price, *effects.does), [effects.when], "attack" * effects.in_combat, True),
        *(((*way.price, *(way.does or ())), [way.when], "attack" * way.in_combat, True) for way in effects.ways),
        *(((*use.price, *use.does), [use.when], "attack" * use.in_combat, use.leaves) for use in effects.uses),
        *((trigger.does, [trigger.when, trigger.of], trigger.event, False) for trigger in effects.triggers),
    ]
    statics = tuple(static for static in effects.statics if matters.bodies or not isinstance(static, Boost))
    rules = [effects.cheaper, effects.dearer, effects.tapped, effects.creature_if, *Effects(statics=statics).rules()]
    rules += [effects.power, effects.toughness] * matters.bodies
    rules += [build.number(amount) for name, amount in effects.counters if matters.bodies or name != GROWTH]
    found = set[str]()
    for steps, conditions, event, always_matters in abilities:
        has_effect = any(is_seen(step, matters) for step in steps)
        if has_effect or always_matters:
            rules += conditions
            found.add(event)
        if has_effect:
            rules += [node for step in steps for node in (*step.rules(), step.selector)]
            rules += [step.text for step in steps if step.verb == "remove_counters"]
            found |= {"is_host" for step in steps if step.on in ("host", "attached") and is_seen(step, matters)}
    return found | _words_of(rules)


def _keywords_in(effects: Effects) -> Iterator[str]:
    yield from effects.keywords
    yield from _given_keywords(effects)


def _given_keywords(effects: Effects) -> Iterator[str]:
    yield from (keyword for static in effects.statics if isinstance(static, Boost) for keyword in static.keywords)
    for step in effects.steps():
        yield from keywords_of(step) if step.verb == "grant" else ()


def keywords_of(step: Step) -> tuple[str, ...]:
    assert step.text
    return tuple(map(fold, step.text.value.split(",")))


def _needs_bodies(cards: list[Card]) -> bool:
    """Return whether a creature can die or be saved, or a keyword, a type or being new can matter to mana and cards."""
    steps = [step for card in cards for step in card.effects.steps()]
    has_sources = any(card.effects.power and (card.provides or card.effects.uses) for card in cards)
    changes = [static for card in cards for static in card.effects.statics if isinstance(static, Change)]
    sickness_matters = any(step.verb in ("untap", "untap_itself", "tap") or "untapped" in step.flags for step in steps)
    sickness_matters |= any(card.effects.helped_by for card in cards) or any(each.what == "tapped" for each in changes)
    is_spared = any("destroy" in step.flags for step in steps)
    is_spared &= any("indestructible" in _keywords_in(card.effects) for card in cards)
    return (has_sources and sickness_matters) or is_spared or any(_changes_bodies(card.effects) for card in cards)


def _changes_bodies(effects: Effects) -> bool:
    steps, boosts = list(effects.steps()), [static for static in effects.statics if isinstance(static, Boost)]
    changes = [*(step.m for step in steps if step.verb == "pump"), *(boost.toughness for boost in boosts)]
    keywords = {*_given_keywords(effects), *({*effects.keywords} - {"haste"})} - _ONLY_FOR_COMBAT
    toughness = effects.toughness
    is_frail = toughness is not None and (toughness.shape != "number" or toughness.value == "0")
    weakens = any(part.shape == "minus" for change in changes if change for part in change.walk())
    weakens |= any(step.verb == "wound" or (step.text and step.text.value == DECAY) for step in steps)
    weakens |= any("base" in step.flags for step in steps) or any(boost.base for boost in boosts)
    changes_type = effects.creature_if is not None or any(step.verb in ("animate", "become") for step in steps)
    return bool(keywords) or is_frail or weakens or changes_type


def _may_die(cards: list[Card], life: int, turns: int) -> bool:
    """Return False if card data's small prices, with a land for each turn, cannot add up to the player's life."""
    spells, lands = 0, list[tuple[int, int]]()
    for card in cards:
        if (losses := _losses(card.effects)) is None:
            return True
        (once, each_turn), copies = losses, max(card.count, 1)
        if "land" in card.tags:
            lands += [(once + bool(once), each_turn)] * copies  # a fetch land may find one that costs life too
        else:
            spells += copies * (once + each_turn * turns)
    worst = sorted(lands, key=lambda land: -land[0] - land[1] * turns)[:turns]
    return spells + sum(once + each * (turns - place) for place, (once, each) in enumerate(worst)) >= life


def _losses(effects: Effects) -> tuple[int, int] | None:
    """Return the life that a face can cost once, and on each turn. Return None if that has no such bound."""

    def lost(steps: Iterable[Step]) -> set[Step]:
        return {step for step in steps if step.verb == "lose_life"}

    every, pain = lost(effects.steps()), effects.pain or Pain(0)
    uses = [use for use in effects.uses if not use.leaves and lost((*use.price, *use.does))]
    triggers = [trigger for trigger in effects.triggers if lost(trigger.does)]
    is_open = any(use.repeats and not use.taps for use in uses) or any(trigger.of for trigger in triggers)
    is_open |= bool(every) and any(step.verb == "repeat" for step in effects.steps())
    if is_open or not all(step.from_data and step.n.shape == "number" for step in every):
        return None
    again = lost(step for use in uses for step in (*use.price, *use.does))
    again |= lost(step for trigger in triggers if trigger.event not in OWN_EVENTS for step in trigger.does)
    once, each_turn = (sum(int(step.n.value) for step in steps) for steps in (every - again, again))
    return (once + pain.life, each_turn) if pain.on_arrival else (once, each_turn + pain.life)


def _counters_read(rule: Node, is_inside: bool = False) -> Iterator[tuple[str, bool]]:
    """Yield each counter that a rule reads, and whether it may be another card's."""
    if (rule.shape, rule.value) == ("call", "counters") and rule.parts:
        yield fold(rule.parts[0].value), is_inside
    is_inside |= rule.shape == "call" and WORDS[rule.value].argument in ("cards", "group")
    for part in rule.parts:
        yield from _counters_read(part, is_inside)


def _shared_counters(faces: list[Effects], rules: list[Node], bodies: bool) -> tuple[str, ...]:
    """Return the counters that are read, and that a card cannot keep to itself."""
    steps = [step for effects in faces for step in effects.steps()]
    changed = [(fold(step.text.value), step) for step in steps if step.text and step.record.text == "counter"]
    selectors = [step.selector for step in steps] + [
        getattr(e, "of", None) for f in faces for e in (*f.triggers, *f.statics)
    ]
    reads = [each for rule in rules for each in _counters_read(rule, rule in selectors)]
    read = {name for name, _ in reads} | {name for name, step in changed if step.verb == "remove_counters"}
    shared = {name for name, is_foreign in reads if is_foreign} | {name for name, step in changed if step.on != "this"}
    for effects in faces:
        own = {name for name, _ in effects.counters}
        own |= {fold(step.text.value) for step in effects.steps() if step.text and step.record.text == "counter"}
        own |= {name for rule in effects.rules() for name, _ in _counters_read(rule)}
        is_simple = len(own) <= MOST_COUNTER_NAMES or not any(step.from_data for step in effects.steps())
        is_simple &= all(trigger.zone != "exile" for trigger in effects.triggers)
        is_simple &= all(isinstance(amount, int) for _, amount in effects.counters)
        is_simple &= not (effects.leaves and any(step.from_data for step in effects.steps()))
        shared |= set() if is_simple else own
        if any(isinstance(static, Change) and static.what == "counters" for static in effects.statics):
            shared |= read
    given = {name for name, step in changed if step.verb == "add_counters"} | {n for f in faces for n, _ in f.counters}
    names = sorted(shared & read & given - {GROWTH, DECAY})
    return (GROWTH, DECAY, *names) if bodies or names else ()
