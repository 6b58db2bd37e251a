"""The events that the heads of triggered abilities name."""

import re

from pipeline.cards.text.hearthstone.conditions import DISCOVERED, HERO_ATTACK, HERO_POWER
from pipeline.cards.text.hearthstone.context import NO_ENEMIES, Context, Keys
from pipeline.cards.text.hearthstone.nouns import as_played, selector

ATTACK = "attack"  # no event of the engine: a minion's attack on the enemy hero is a use
RESOLVED = "resolved"  # the signal that a card is played, whose triggers wait until its own text is done
RELAYS = f'signal("{RESOLVED}", on="that")'  # the hero does this, so that each play raises one signal

_GOES_FIRST = "What goes off after you play a card does so before that card's own text."
_WHEN = r"(?:After|Whenever|When|Each time) "
_NEEDS_ENEMIES = re.compile(
    rf"Honorable Kill|Overkill|{_WHEN}(?:your opponent (?!draws)|an enemy (?!takes|character|hero)|.*\b(?:kills|"
    r"attacks an? (?:enemy )?minion|is attacked|lethal damage|Secret is revealed|summoned for your opponent))"
)
_THEIRS = {"event": "upkeep"}  # the opponent's turn is not played, so what it sets off waits until yours begins
_FIXED: dict[str, list[Keys]] = {
    r"At the end of (?:your|the) turn": [{"event": "end"}],
    r"At the start of your turn": [{"event": "upkeep"}],
    r"At the start of your opponent's turn": [_THEIRS],
    r"At the end of each(?: player's)? turn": [{"event": "end"}, _THEIRS],
    r"At the start and end of each player's turn": [{"event": "upkeep"}, {"event": "end"}, _THEIRS, _THEIRS],
    rf"{_WHEN}your hero attacks": [{"event": "enters", "of": f'"{HERO_ATTACK}"'}],
    rf"Inspire|{_WHEN}you use your Hero Power": [{"event": "enters", "of": f'"{HERO_POWER}"'}],
    rf"{_WHEN}this(?: minion)? takes damage": [{"event": "wounded"}],
    rf"{_WHEN}this enters your hand from the battlefield": [{"event": "leaves", "when": 'total("hand", is_this, 1)'}],
    rf"{_WHEN}you draw this": [{"event": "drawn"}],
    rf"{_WHEN}you discard this(?: minion)?": [{"event": "discarded"}],
    rf"{_WHEN}this(?: minion)? (?:attacks(?: a hero| the enemy hero)?|damages your opponent)": [{"event": ATTACK}],
}
_OF_CARDS = re.compile(
    rf"{_WHEN}(?:you (?P<verb>play|cast|summon|draw|discard) (?:an?|another) (?:friendly )?(?P<cards>.+)"
    r"|(?:an?|another) (?:friendly )?(?P<dead>.+) dies)"
)


def needs_enemies(head: str) -> bool:
    return bool(_NEEDS_ENEMIES.match(head))


def comes_after(head: str) -> bool:
    return bool(re.match("Spellburst|After you (?:play|cast)", head))


def put_off(trigger: Keys, context: Context) -> Keys:
    """Turn a trigger on playing a card into one that waits until that card's own text is done."""
    context.hero_triggers += (("", {"event": "cast", "of": trigger["of"], "does": RELAYS}),)
    return trigger | {"event": RESOLVED}


def events_of(head: str, context: Context) -> list[Keys] | None:
    """Return the triggers, without their steps. There is none if only an opponent could set it off."""
    context.it = None
    if needs_enemies(head):
        context.assume(NO_ENEMIES)
        return []
    if head == "Deathrattle":
        context.assume(context.game.assumes)
        return [{"event": "dies"}]
    if comes_after(head) and not context.game.has_heroes:
        context.assume(_GOES_FIRST)
    if head == "Spellburst":
        return [{"event": "cast", "of": as_played('"spell"'), "when": 'counters("burst") == 0'}]
    if re.fullmatch(rf"{_WHEN}you Discover a card", head):
        context.it = "that"
        return [{"event": DISCOVERED, "of": "all"}]
    for pattern, triggers in _FIXED.items():
        if re.fullmatch(pattern, head) and (context.game.has_heroes or "hero" not in head.lower()):
            context.it = "that" if head.endswith("you draw this") else None
            return triggers
    if not (found := _OF_CARDS.fullmatch(head)) or (of := selector(found["cards"] or found["dead"], context)) is None:
        return None
    context.it = "that"
    if found["verb"] in ("play", "cast"):
        return [{"event": "cast", "of": as_played(of)}]
    if found["dead"]:  # a minion hears of no death in the sweep that kills it
        context.assume(context.game.assumes)
        is_alive = "in_play(is_this)" if context.is_minion else None
        return [{"event": "dies", "of": of or "all", "other": True, "when": is_alive}]
    event = {"summon": "enters", "draw": "drawn", "discard": "discarded"}[found["verb"]]
    return [{"event": event, "of": of or "all", "other": True}]
