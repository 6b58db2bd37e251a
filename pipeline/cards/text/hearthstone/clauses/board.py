"""Clauses that aim at minions on the board. The only ones there are your own."""

import re

from pipeline.cards.text.hearthstone.context import NO_ENEMIES, AimedDamage, Context, Do, Dos, both
from pipeline.cards.text.hearthstone.dialect import WEAPON_ATTACK
from pipeline.cards.text.hearthstone.grammar import clause, effect
from pipeline.cards.text.hearthstone.inert import may_act
from pipeline.cards.text.hearthstone.nouns import N, listed, number, selector
from pipeline.cards.text.hearthstone.outside import random_minion

DURABILITY = "durability"
TRANSFORMED = "transformed"  # the counter of a minion that came into play without being summoned
AS_TRANSFORMED = Do(f'add_counters(1, "{TRANSFORMED}", on="it")', "did")
DESTROYS = 99  # the damage that stands for "destroy"
TOKENS = (
    "A minion or weapon that the card data lacks has the text that its maker gives it. "
    "Its types, further keywords and Deathrattle, and the Cost of a 1/1 are model-labelled."
)

# Only a minion whose wounds do something, or one that was reborn, is known to be damaged.
UNDAMAGED = 'not counters("damage") and not counters("reborn")'

_OWN = r"(?:an?|another) (?:friendly )?"


def dies_of(damage: int) -> str:
    return "" if damage == DESTROYS else f'"health {damage} or less" and not "with divine shield"'


def strikes(damage: int, of: str) -> Dos:
    """Return the steps that deal damage to one matching minion of yours."""
    return [Do(f"choose(1, {of})"), Do(f'discard(all, {both("is_it", dies_of(damage))}, from="play")')]


def _not_this(of: str, context: Context) -> str:
    return both(of, "not is_this" * context.is_minion)


def aimed_at(words: str, context: Context) -> str | None:
    """Note that the ability needs such a minion of yours, and return its selector."""
    if not (of := selector(words, context)):
        return None
    context.target = context.aimable(of)
    return _not_this(context.target, context)


@clause(
    r"(?:deal \d+ damage to|give|destroy|silence|freeze|choose|return|transform|imprison|summon a copy of) "
    r"an enemy minion(?:(?! and |, ).)*"
)
def _needs_an_enemy(_: re.Match[str], context: Context) -> Dos:
    context.needs_enemy, context.it = True, "unknown"
    context.assume(NO_ENEMIES)
    return []


@clause(r"destroy \d random enemy minions")
def _needs_enemies(found: re.Match[str], context: Context) -> Dos | None:
    return _needs_an_enemy(found, context) if context.kind == "spell" else None


@clause(r"deal (\d+) damage(?: to (?:any|a) character)?")
def _hits_anything(found: re.Match[str], context: Context) -> Dos:
    if re.search("kills a minion|to a character. If it dies", context.record.faces[0].text):
        context.assume(context.game.assumes)
        doomed = both(context.aimable(context.minion), dies_of(int(found[1])))
        return [Do(f"choose(1, {_not_this(doomed, context)}, may=true)"), *strikes(int(found[1]), doomed)[1:]]
    context.aimed = AimedDamage(int(found[1]))
    return []


@clause(rf"(?:deal (\d+) damage to|destroy) (an undamaged |{_OWN})(.+)")
def _hits_a_minion(found: re.Match[str], context: Context) -> Dos | None:
    """Hit one of your minions. A spell that may aim elsewhere does so only if it does more. A Battlecry must."""
    if (of := aimed_at(found[3], context)) is None:
        return None
    must_aim = context.game.has_heroes and context.kind not in ("spell", "location")
    damage, is_idle = int(found[1] or DESTROYS), "friendly" not in found[2] and not must_aim
    at = both(context.target, UNDAMAGED * ("undamaged" in found[2]))
    spares = re.search(r"If it.s a friendly (\w+), give it \S+ instead", context.record.faces[0].text)
    if re.search(r"give it \S+ instead", context.record.faces[0].text):
        context.skip("instead")
    if spares and (spared := selector(spares[1], context)):
        at, of = both(at, f"not ({spared})"), both(of, f"not ({spared})")
    context.aimed, context.it = AimedDamage(damage, at), "lost"
    context.assume(context.game.assumes)
    return [step._replace(is_idle=is_idle) for step in strikes(damage, of)]


@clause(r"destroy a friendly (.+?) to (.+)")
def _sacrifices(found: re.Match[str], context: Context) -> Dos | None:
    of = aimed_at(found[1], context)
    steps = effect(found[2], context)
    return None if of is None or steps is None else [Do(f'discard(1, {of}, from="play")'), *steps]


@clause(
    r"(?:deal (\d+) damage to|destroy) (?:all|your) (other )?(?:friendly )?(minions|characters)( with .+)?"
    r"(?: except (?:friendly )?(\w+))?"
)
def _sweeps(found: re.Match[str], context: Context) -> Dos | None:
    if not (hit := selector(f"minions{found[4] or ''}", context)):
        return None
    if found[5]:
        if not (spared := selector(found[5], context)):
            return None
        hit = both(hit, f"not ({spared})")
    context.assume(context.game.assumes)
    keeps: Dos = []
    if found[2] and not context.is_minion:
        if context.it != "it":
            return None
        hit, keeps = both(hit, "not is_that"), [Do("keep()")]
    context.it = None
    of = both(hit, dies_of(int(found[1] or DESTROYS)))
    return [*keeps, Do(f'discard(all, {of}, from="play"{", other=true" * bool(found[2])})')]


@clause(r"destroy all minions and locations")
def _sweeps_the_board(_: re.Match[str], context: Context) -> Dos:
    context.assume(context.game.assumes)
    context.it = None
    return [Do(f'discard(all, {context.minion} or "location", from="play")')]


@clause(r"silence and destroy all (other )?minions")
def _sweeps_in_silence(found: re.Match[str], context: Context) -> Dos:
    """Move the minions to the graveyard through exile, so that none of their abilities triggers."""
    context.it = None
    gone = Do(f'discard(all, {context.minion}, from="play", to="exile"{", other=true" * bool(found[1])})')
    return [gone, Do('move(to="graveyard", on="it")')]


@clause(r"(?:deal )?\d+ more(?: damage)?(?: to all minions)?")
def _hits_harder(_: re.Match[str], context: Context) -> Dos:
    context.is_approximate |= any('from="play"' in step.call for step in context.last)
    return []


@clause(r"destroy (?:this(?: minion)?|(your weapon))|(?-i:Die)")
def _destroys_its_own(found: re.Match[str], context: Context) -> Dos:
    if found[1]:
        context.target = '"weapon"'
    return [Do('discard(all, "weapon", from="play")' if found[1] else "move_itself()")]


@clause(rf"(?:give|set|choose|silence|freeze|restore \d+ Health to) {_OWN}(\w+)(?:'s)?((?: (?!in your).*)?)")
def _helps_a_minion(found: re.Match[str], context: Context) -> Dos | None:
    if may_act(found[2]) or " in your " in found[2] or not aimed_at(found[1], context):
        return None
    if "of the same minion type" in context.record.faces[0].text:
        context.target = both(context.target, " or ".join(f'"{tribe}"' for tribe in context.game.tribes))
    context.it = "lost"
    is_copied = re.search(r"\. (?:Summon a \w* ?copy|Fill your board with copies) of it", context.record.faces[0].text)
    if is_copied or found[0].lower().startswith("choose"):
        context.it = "it"
        context.skip(found[0])
        picks = Do(f"choose(1, {_not_this(context.target or '', context)})", is_idle=True)
        return None if found[2] and not is_copied else [picks]
    return []


@clause(r"give (your weapon|it) \+(\d)(?: Attack|/\+(\d))(?: and [A-Z]\w+)?")
def _buffs_the_weapon(found: re.Match[str], context: Context) -> Dos | None:
    is_weapon = found[1] != "it" or re.search("you have a weapon(?: equipped)?, give it", context.record.faces[0].text)
    if not is_weapon or WEAPON_ATTACK not in context.game.asked_about:
        return None
    gains = {WEAPON_ATTACK: found[2], DURABILITY: found[3]}
    return [Do('choose(1, "weapon")'), *(Do(f'add_counters({n}, "{name}", on="it")') for name, n in gains.items() if n)]


@clause(r"give your hero \+\d+ Attack(?: this turn)?(?: and [\w +]+)?|gain \+\d+ Attack this turn")
def _arms_the_hero(found: re.Match[str], context: Context) -> Dos | None:
    if may_act(found[0]):
        return None
    context.gives_attack |= not context.is_minion or "hero" in found[0]
    return []


@clause(
    r"return (a random|an?|all|your)(?: other)? (?:friendly )?(.+?)(?: from the battlefield)?"
    r" to (?:your|its owner's|their owner's) hands?"
)
def _bounces(found: re.Match[str], context: Context) -> Dos | None:
    is_aimed = found[1].lower() in ("a", "an")
    if not (of := aimed_at(found[2], context) if is_aimed else selector(found[2], context)) or "spell" in of:
        return None
    context.it = "it"
    n = "all" if found[1].lower() in ("all", "your") else "1"
    flags = ", random=true" * ("random" in found[1]) + ", other=true" * (context.is_minion and not is_aimed)
    is_any = f"in_play({of})" * (n == "1")  # with a condition, a discard is no price
    return [Do(f'discard({n}, {of}, from="play", to="hand"{flags})', is_any)]


@clause(r"(return a friendly minion to your hand) to (.+)")
def _bounces_for(found: re.Match[str], context: Context) -> Dos | None:
    return effect(f"{found[1]}, then {found[2]}", context)


@clause(r"transform a minion into (an? \d+/\d+ [\w ]+)")
def _transforms_a_minion(found: re.Match[str], context: Context) -> Dos | None:
    """Replace a minion of yours with a token, if that is all that the spell does."""
    is_alone = context.record.faces[0].text.strip(" .") == found[0]
    if not (is_alone and context.kind == "spell" and context.game.has_heroes):
        return None
    of, made = aimed_at("minion", context), effect(f"summon {found[1]}", context)
    return [Do(f"choose(1, {of})"), Do('move(to="exile", on="it")'), *made, AS_TRANSFORMED] if made else None


@clause(r"make a minion go Dormant for \d turns|transform (?:a minion )?into an? \d+/\d+(?: [\w +]+)?")
def _changes_a_minion(found: re.Match[str], context: Context) -> Dos | None:
    """Skip a change that is meant for an enemy, or that only gives this minion other stats."""
    if "a minion" in found[0]:
        context.needs_enemy = True
        context.assume(NO_ENEMIES)
    return None if may_act(re.sub("(?i)transform|dormant", "", found[0])) else []


@clause(r"return this(?: minion)? to your hand")
def _comes_back(_: re.Match[str], context: Context) -> Dos | None:
    context.it = "lost"
    return None if context.kind == "spell" else [Do('move(to="hand")')]


@clause(r"its owner draws (.+)")
def _its_owner_draws(found: re.Match[str], context: Context) -> Dos | None:
    return effect(f"draw {found[1]}", context) if context.target else None


@clause(r"(?:this(?: weapon)? )?loses? (\d) Durability")
def _wears(found: re.Match[str], context: Context) -> Dos | None:
    """Wear the weapon down, which matters only if it does something else."""
    if context.kind != "weapon":
        return None
    context.is_approximate |= "summon" in context.record.faces[0].text  # it may lose none if it summons nothing
    is_idle = not may_act(re.sub(r"(?:After|Whenever) [^,]+,", "", context.record.faces[0].text))
    return [step._replace(is_idle=is_idle) for step in worn(int(found[1]))]


def worn(by: int = 1) -> Dos:
    return [Do(f'remove_counters({by}, "{DURABILITY}")'), Do("move_itself()", f'counters("{DURABILITY}") == 0')]


@clause(r"swap this with a random minion from your opponent's deck")
def _swaps_with_an_enemy(_: re.Match[str], context: Context) -> Dos:
    return [Do('move(to="exile")'), Do(f"create(1, {random_minion(context)})")]


@clause(r"they go back at the end of your turn")
def _go_back_to_the_deck(_: re.Match[str], context: Context) -> Dos | None:
    return [Do('move(to="deck", on="it", later=true)')] if context.it == "it" else None


def skip_changes_to_a_copy(words: str, context: Context) -> None:
    """A copy is played with the stats of its original, so words such as "1/1 copy" are not played."""
    if found := re.search(r"(?:\d+/\d+|Frozen) cop(?:y|ies)", words):
        context.skip(found[0])


def copies(n: int | str, pointer: str, context: Context) -> Do:
    return Do(f'copy(lesser({n}, {context.game.board} - in_play({context.minion})), on="{pointer}")')


@clause(rf"summon ({N}) (?:\d+/\d+ |Frozen )?cop(?:y|ies) of (this|it|{_OWN}(.+?))(?: minion)?( with [\w ]+)?")
def _summons_copies(found: re.Match[str], context: Context) -> Dos | None:
    n = number(found[1])
    if found[2] == "it" and context.it == "unknown":
        # What is Discovered stays in the hand only beside a copy of other stats.
        is_given_up = any("Discovered card" in step.call for step in context.last) and "/" not in found[0]
        return [Do('move(to="exile", on="it")')] * is_given_up + [Do(f"create({n}, {random_minion(context)})")]
    skip_changes_to_a_copy(found[0], context)
    context.skip(found[4])
    if not found[3]:
        pointer = "this" if found[2] == "this" else context.it
        steps = [copies(n, pointer, context)] if pointer in ("this", "it", "that") else None
    elif of := aimed_at(found[3] + " minion" * (selector(found[3], context) is None), context):
        steps = [Do(f"choose(1, {of})"), copies(n, "it", context)]
        if "location" in of:  # the copy has as many uses left
            left = f'greatest("it", counters("{DURABILITY}"))'
            steps.insert(1, Do(f'remember({left}, "uses")'))
            steps.append(Do(f"""remove_counters({left} - memo("uses"), "{DURABILITY}", on="it")"""))
    else:
        return None
    context.it = "it"
    return steps


@clause(rf"(?:resurrect ({N})|summon ({N})(?: random)?) (?:different )?(?:friendly )?(.+?)(?: that died this game)?")
def _resurrects(found: re.Match[str], context: Context) -> Dos | None:
    """Summon copies of dead minions, which stay in the graveyard and can come back again."""
    if found[2] and not found[0].endswith("that died this game"):
        return None
    *costs, last = listed(found[3]) if found[3][0].isdecimal() else [found[3]]
    sorts = [selector(words, context) for words in (*(cost + re.sub(r"^\d+", "", last) for cost in costs), last)]
    if not all(sorts):
        return None
    if " a different " in found[0]:
        sorts = [both(of, f'not "{context.record.name}"') for of in sorts]
    most, keeps = number(found[1] or found[2]), list[Do]()
    if " different " in found[0] and most > 1:
        if most > 2 or costs:
            return None
        most, sorts, keeps = 1, [*sorts, both(sorts[0], 'not namesake("that")')], [Do("keep()")]
    context.assume(context.game.assumes)
    context.it = "lost" if sorts[1:] else "it"
    n = f"lesser({most}, {context.game.board} - in_play({context.minion}))"
    picks = (Do(f'choose({n}, {of}, from="graveyard", random=true)') for of in sorts)
    return [step for pick in picks for step in (pick, *keeps, Do('copy(1, on="it")'))]


@clause(
    r"(?:summon|give|add|put|shuffle) .+ (?:for|to|into) your opponent(?:'s \w+)?|fill your opponent's .+|"
    r"light every card in the opponent's .+|"
    r"add .+ to your opponent's mana gems|give your opponent .+|your opponent \w+s .+"
)
def _for_the_opponent(found: re.Match[str], context: Context) -> Dos | None:
    text = context.record.faces[0].text
    if re.search(r"\b(?:you|your (?:hand|deck)|and|this|it|drawn)\b", found[0]) or "yourself" in text:
        return None
    context.it = "unknown"
    return []


@clause(r"fill your board with copies of it")
def _fills_with_copies(_: re.Match[str], context: Context) -> Dos | None:
    return [copies(context.game.board, context.it, context)] if context.it in ("it", "that") else None


@clause(r"destroy all minions except (.+)")
def _sweeps_all_but(found: re.Match[str], context: Context) -> Dos | None:
    is_one = found[1] == "one" and "chosen randomly" in context.record.faces[0].text
    if not (spared := "is_it" if is_one else selector(found[1], context)):
        return None
    context.assume(context.game.assumes)
    context.it = None
    sweep = Do(f'discard(all, {context.minion} and not ({spared}), from="play")')
    return [Do(f"choose(1, {context.minion}, random=true)")] * is_one + [sweep]


@clause(r"destroy it")
def _destroys_it(_: re.Match[str], context: Context) -> Dos | None:
    is_played = context.it == "that" and "After you play" in context.record.faces[0].text
    return [Do('discard(all, is_that, from="play")')] if is_played else None


@clause(r"give your minions ([\w +/]+), which die at the end of your turn")
def _dies_at_end_of_turn(found: re.Match[str], context: Context) -> Dos | None:
    steps = [Do(f"choose(all, {context.minion})"), Do('move(on="it", to="graveyard", later=true)')]
    context.skip(found[1])
    return None if may_act(found[1]) else steps


@clause(r"deal (\d+) damage to this minion")
def _hurts_itself(found: re.Match[str], context: Context) -> Dos | None:
    survives = int(found[1]) < int(context.record.details.get("health") or 0)
    return [] if survives and re.fullmatch(r"(?:Taunt\.? )?Battlecry: [^.]+\.", context.record.faces[0].text) else None
