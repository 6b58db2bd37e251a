"""The conditions after "if" and behind keywords, and the counts after "for each"."""

import re
from collections.abc import Callable

from pipeline.cards.text.hearthstone.context import NO_ENEMIES, Context, Keys, both, of_player
from pipeline.cards.text.hearthstone.dialect import LOCATIONS, SCHOOLS, WEAPON_ATTACK
from pipeline.cards.text.hearthstone.nouns import N, as_held, as_played, number, selector

NEVER = "false"
OVERLOAD = "Overloaded crystal"
HERO_ATTACK, HERO_POWER = "Hero's attack", "Hero Power"  # emblems that last for the turn on which each was used
ARMED = "Hero's Attack this turn"  # an emblem that lets it attack without a weapon
CORPSES, IMBUED = "corpse", "imbue"  # the player's counters
CORPSES_GAINED = "corpses gained"  # the player's counter, in a deck that asks how many were spent
CORPSES_EACH = '(1 + lesser(1, in_play("doubles corpses")))'
DISCOVERED = "added"  # the signal that a card has been Discovered

_Rule = Callable[[re.Match[str], Context], str | None]
_HAVE = r"you(?:'ve| have)?"


def condition(words: str, context: Context) -> str | None:
    return _first(_CONDITIONS, words, context)


def count(words: str, context: Context) -> str | None:
    return _first(_COUNTS, words, context)


def of_keyword(keyword: str, context: Context) -> str | None:
    """Return the rule under which the bonus behind a keyword such as Combo applies."""
    if keyword == "Combo":
        return f"this_turn({as_played('')}) >= {2 - context.in_hand}"
    if keyword == "Finale":
        return None if context.in_hand else "unspent == 0"
    if keyword == "Outcast":  # the order of the hand is not kept, but one of two cards is surely at an end
        context.is_approximate = True
        return f"in_hand() <= {1 + context.in_hand}"
    if found := re.fullmatch(r"Manathirst \((\d+)\)", keyword):
        return f"{context.game.crystals} >= {found[1]}"
    if keyword.startswith("Infuse"):
        context.is_approximate = True
        return NEVER
    return _kindred(context) if keyword == "Kindred" else None


def corpses(context: Context) -> str:
    gain = f'add_counters({CORPSES_EACH}, "{CORPSES}", on="you")'
    context.assume(context.game.assumes)
    context.asks_about |= {CORPSES}
    return context.tally(CORPSES, {"event": "dies", "of": f'{context.minion} and not "named Risen"', "does": gain})


def _first(patterns: list[tuple[str, _Rule]], words: str, context: Context) -> str | None:
    for pattern, rule in patterns:
        if (found := re.fullmatch(pattern, words, re.IGNORECASE)) and (text := rule(found, context)):
            return text
    return None


def _kindred(context: Context) -> str:
    tribes = [f'"{tribe}"' for tribe in context.game.tribes]
    schools = [f'"{school} spell"' for school in SCHOOLS.split("|")]
    own = [tag for tag in (*tribes, *schools) if _is(tag.strip('"'), context)]
    if len(own) == len(tribes):
        return _last_turn(" or ".join(own), context)
    return " or ".join(_last_turn(tag, context) for tag in own) or NEVER


def _is(trait: str, context: Context) -> bool:
    traits = context.game.traits.items()
    return any((found := re.fullmatch(pattern, trait)) and holds(found, context.record) for pattern, holds in traits)


def _last_turn(of: str, context: Context) -> str:
    name = f"""{" ".join(of.replace('"', "").split()[:3])} last turn"""
    does = f'remove_counters(1000, "{name}", on="you"); add_counters(this_turn({as_played(of)}), "{name}", on="you")'
    return context.tally(name, {"event": "end", "does": does})


def _of(template: str) -> _Rule:
    """Make a rule of the cards that a pattern's group `cards` names. In the template, {n} is its number."""

    def rule(found: re.Match[str], context: Context) -> str | None:
        if (of := selector(found["cards"], context)) is None:
            return None
        context.noun = context.noun if "== 0" in template else of
        n = number(found.groupdict().get("n") or "1")
        last = _last_turn(of, context) if "{last}" in template else ""
        return template.format(of=of, held=as_held(of), n=n, others=context.others(of), last=last)

    return rule


def _fixed(text: str) -> _Rule:
    return lambda found, context: text.format(*found.groups(), crystals=context.game.crystals)


def _no_enemies(_: re.Match[str], context: Context) -> str:
    context.assume(NO_ENEMIES)
    return NEVER


def _played_before(found: re.Match[str], context: Context) -> str | None:
    """Count the matching cards played earlier. A card in play counts itself, so it must not be one of them."""
    if (of := selector(found["cards"], context)) is None:
        return None
    word = "this_turn" if found["span"].lower() == "turn" else "played"
    if word == "played" and "spell" not in of:  # only spent spells are counted once they have left play
        name = f"{found['cards'].lower()} played"
        return _tallied(name, {"event": "cast", "of": as_played(of)}, context) if context.in_hand else None
    if context.in_hand or (("spell" in of) != (context.kind == "spell") and of):
        expired = f""" + in_graveyard({both(of, '"that lasts"')})""" * (word == "played")
        return f"({word}({as_played(of)}){expired})"
    return f"({word}({as_played(of)}) - 1)" if not of else None


def _tallied(name: str, event: Keys, context: Context, *, this_turn: bool = False) -> str:
    """Return a rule that counts how often an event has happened."""
    if this_turn:
        context.tally(name, {"event": "upkeep", "does": f'remove_counters(1000, "{name}", on="you")'})
    return context.tally(name, event | {"does": f'add_counters(1, "{name}", on="you")'})


def _discoveries(found: re.Match[str], context: Context) -> str:
    event = {"event": DISCOVERED, "of": "all"}
    return _tallied(f"discovered this {found[1]}", event, context, this_turn=found[1] == "turn")


def _powers_used(_: re.Match[str], context: Context) -> str:
    return _tallied("hero powers used", {"event": "enters", "of": f'"{HERO_POWER}"'}, context)


def _while_holding(found: re.Match[str], context: Context) -> str | None:
    """Count the copies of this card that were held at the last matching play. One of those is played first."""
    of, card = selector(found["cards"], context), context.record.name
    if of is None or not context.is_minion or context.in_hand or '"' in card:
        return None
    name = f"ready {card}"
    counts = f'remove_counters(1000, "{name}", on="you"); add_counters(in_hand("{card}"), "{name}", on="you")'
    context.tally(name, {"event": "cast", "of": both(as_played(of), f'not "{card}"'), "does": counts})
    gone = f'{of_player(name)} + 1 - in_hand("{card}")'  # of those that were counted, as a new copy is drawn
    forgets = f'remove_counters({gone}, "{name}", on="you", when={gone} > 0)'
    context.tally(name, {"event": "drawn", "of": f'"{card}"', "does": forgets})
    spends = f'remove_counters(1, "{name}", on="you")'
    return context.tally(name, {"event": "enters", "of": f'"{card}" and was_cast', "does": spends})


def _locations_used(_: re.Match[str], context: Context) -> str:
    context.asks_about |= {LOCATIONS}
    return _tallied("locations used", {"event": "used", "of": '"location"'}, context)


def _two_schools(found: re.Match[str], context: Context) -> str | None:
    played = [f'this_turn("{school.lower()} spell")' for school in found.groups()]
    return f"({' and '.join(played)})" if context.is_minion else None


def _schools_cast(_: re.Match[str], context: Context) -> str | None:
    """Count the schools of earlier spells. A spell cannot ask, since it would count its own."""
    sorts = (f'"{school} spell"' for school in SCHOOLS.split("|"))
    each = (f'lesser(1, played({of}) + in_graveyard({of} and "that lasts"))' for of in sorts)
    return f"({' + '.join(each)})" if context.is_minion or context.in_hand else None


def _summoned(found: re.Match[str], context: Context) -> str | None:
    of = selector(found["cards"], context)
    return _tallied(f"{found['cards'].lower()} summoned", {"event": "enters", "of": of}, context) if of else None


def _own_deaths(found: re.Match[str], context: Context) -> str | None:
    return f'in_graveyard("{found[1]}")' if found[1] == context.record.name else None


def _it_is(found: re.Match[str], context: Context) -> str | None:
    of = selector(found["cards"], context)
    pointer = "that" if context.it == "that" else "it"
    return f'total("{pointer}", {of}, 1)' if of and context.it in ("it", "that", "top") else None


def _it_costs(found: re.Match[str], context: Context) -> str | None:
    return f'total("it", "cost {found[1]} or {found[2]}", 1)' if context.it in ("it", "top") else None


def _was_killed(rule: str) -> _Rule:
    def asked(_: re.Match[str], context: Context) -> str | None:
        return rule if context.last and 'from="play"' in context.last[-1].call else None

    return asked


def _weapons_attack(_: re.Match[str], context: Context) -> str:
    context.asks_about |= {WEAPON_ATTACK}
    printed = (f'in_play("weapon" and "attack {n} or more")' for n in range(1, context.cost + 1))
    return f"""({" + ".join(printed)} + total("play", "weapon", counters("{WEAPON_ATTACK}")))"""


_CONDITIONS: list[tuple[str, _Rule]] = [
    (r"you(?:'re| are) holding (?:an?|another) (?P<cards>.+)", _of("in_hand({held})")),
    (r"you're holding exactly one (?P<cards>.+)", _of("in_hand({held}) == 1")),
    (r"your hand is empty", _fixed("in_hand() == 0")),
    (r"you have (\d+) or more cards in (?:your )?hand", _fixed("in_hand() >= {}")),
    (r"you have (\d+) or (?:less|fewer) cards in (?:your )?hand", _fixed("in_hand() <= {}")),
    (r"your deck is empty", _fixed("in_deck() == 0")),
    (r"your deck has no (?P<cards>.+)", _of("in_deck({of}) == 0")),
    (r"you control no (?:other )?(?P<cards>.+)", _of("{others} == 0")),
    (r"you control (?:an?|another) (?P<cards>.+)", _of("{others}")),
    (rf"you control (?:at least )?(?P<n>{N})(?: or more)?(?: other)? (?P<cards>.+)", _of("{others} >= {n}")),
    (r"you have a weapon(?: equipped)?", _fixed('in_play("weapon")')),
    (r"you have Spell Damage", _fixed('in_play("with spell damage")')),
    (r"you(?:'re| are) Overloaded|you have Overloaded Mana Crystals", _fixed(f'in_play("{OVERLOAD}")')),
    (r"you have (?:at least )?(\d+) (?:or more )?Mana Crystals", _fixed("{crystals} >= {0}")),
    (r"you have (?:any )?unspent Mana", _fixed("unspent")),
    (r"you're building a Starship", _fixed('in_graveyard("with starship piece")')),
    (r"this costs \(0\)", lambda _, context: None if context.in_hand else "mana_spent == 0"),
    (rf"{_HAVE} Imbued your Hero Power twice", _fixed(f"{of_player(IMBUED)} >= 2")),
    (rf"{_HAVE} Imbued your Hero Power (\d) times", _fixed(of_player(IMBUED) + " >= {}")),
    (rf"{_HAVE} Discovered this (turn)", _discoveries),
    (rf"{_HAVE} (?:played|cast) an? ({SCHOOLS}) and ({SCHOOLS}) spell this turn", _two_schools),
    (r"a friendly (?P<cards>\w+) died (?:after your last|this) turn", _of("died_now({of})")),
    (rf"{_HAVE} (?:played|cast) an? (?P<cards>.+) while holding this", _while_holding),
    (r"it's your turn", _fixed("true")),
    (r"your hero (?:has )?attacked this turn", _fixed(f'in_play("{HERO_ATTACK}")')),
    (rf"{_HAVE} used your Hero Power this turn", _fixed(f'in_play("{HERO_POWER}")')),
    (rf"{_HAVE} (?:played|cast) an? (?P<cards>.+) last turn", _of("{last}")),
    (rf"{_HAVE} (?:played|cast) an? (?P<cards>.+) this (?P<span>turn|game)", _played_before),
    (r"it(?:'s| is) an? (?P<cards>.+)", _it_is),
    (r"it costs \((\d+)\) or (less|more)", _it_costs),
    (r"(?:that|this) kills (?:it|a minion)|it dies", _was_killed("did")),
    (r"it survives", _was_killed("did == 0")),
    (r"your opponent (?:controls|has) (?:a|\d+ or more) (?:minions?|Secret|weapon)(?: equipped)?", _no_enemies),
]

_COUNTS: list[tuple[str, _Rule]] = [
    (r"enemy minion|minion your opponent controls", _no_enemies),
    (r"(?:other )?minion on the battlefield", lambda _, context: context.others(context.minion)),
    (r"(?:other )?(?P<cards>.+) you control", _of("{others}")),
    (r"(?:other )?friendly (?P<cards>.+)", _of("{others}")),
    (r"other card in your hand", lambda _, context: f"(in_hand() - {context.in_hand:d})"),
    (r"(?P<cards>.+) in your hand", _of("in_hand({held})")),
    (rf"card {_HAVE} drawn this game", _fixed("drawn()")),
    (rf"card (?:{_HAVE} )?drawn this turn", _fixed("drawn_now()")),
    (rf"spell school {_HAVE} cast this game", _schools_cast),
    (rf"(?P<cards>\w+) {_HAVE} summoned this game", _summoned),
    (rf"Corpse {_HAVE} spent this game", lambda _, context: f"({of_player(CORPSES_GAINED)} - {corpses(context)})"),
    (r"time (\w+) has died this game", _own_deaths),
    (rf"(?:other )?(?P<cards>.+?) (?:{_HAVE} )?(?:played|cast) this (?P<span>turn|game)", _played_before),
    (rf"(?P<cards>.+) {_HAVE} (?:played|cast) last turn", _of("{last}")),
    (r"(?:friendly )?minion that died this turn", lambda _, context: f"died_now({context.minion})"),
    (rf"card {_HAVE} Discovered this (game)", _discoveries),
    (rf"time {_HAVE} used your Hero Power this game", _powers_used),
    (rf"time {_HAVE} used a location this game", _locations_used),
    (r"Attack of your weapon", _weapons_attack),
]
