"""Clauses that make cards: tokens on the board, weapons, Coins and copies."""

import re

from pipeline.cards.data.named_minions import named_minion
from pipeline.cards.data.record import Record
from pipeline.cards.text.hearthstone.clauses.board import TOKENS, skip_changes_to_a_copy
from pipeline.cards.text.hearthstone.clauses.costs import ENDS_WITH_THE_TURN
from pipeline.cards.text.hearthstone.clauses.drawing import DISCOVERS, temporary
from pipeline.cards.text.hearthstone.conditions import count
from pipeline.cards.text.hearthstone.context import (
    NO_DAMAGE,
    NO_ENEMIES,
    Context,
    Do,
    Dos,
    Keys,
    TokenCard,
    with_selector,
    written,
)
from pipeline.cards.text.hearthstone.grammar import clause, effect, effect_of_another_card
from pipeline.cards.text.hearthstone.inert import may_act
from pipeline.cards.text.hearthstone.nouns import N, as_held, listed, number, selector
from pipeline.cards.text.hearthstone.outside import GENERATED, blank
from pipeline.cards.text.hearthstone.token_facts import (
    BRIEF,
    DEATHRATTLES,
    FACTIONS,
    STATS,
    TYPE,
    UNSURE,
    minion_facts,
    spell_facts,
)

NAME = r"(?-i:[A-Z][\w'’-]*(?: (?:of |the )*[A-Z][\w'’-]*)*)|minions?"
_ABOUT = r"(?P<about> (?:with|that|and|to attack)\b.*)?"
TO_HAND = r"(?: (?:to|into) your hand)?"
OWN_CARDS = re.compile(
    r"\b(?:your (?:deck|hand)|voids?|friendly|you've|you (?:played|cast)|died|it|them|this)\b", re.IGNORECASE
)
A_SECOND_CLAUSE = re.compile(
    r"(?:,| and| then) (?:give|gain|deal|draw|reduce|set|add|get|summon|put|shuffle|cast|make|restore|trigger|destroy|"
    r"discard|discover|equip|copy|play|transform|swap|freeze|dies|it|they|refresh|unlock|foresee|obliterate|heal|this)\b",
    re.IGNORECASE,
)
_ONLY_NAMED_TYPES = "A token whose minion types are not known has only those that its maker names."
_IRREGULAR = {"Wolves": "Wolf", "Elves": "Elf", "Thieves": "Thief", "Colossus": "Colossus", "Footmen": "Footman"}
_IN_THE_NAME = ("DEATHRATTLE", "REBORN", "DIVINE_SHIELD")
_ASKED_OF_TOKENS = ("TAUNT", "RUSH", "CHARGE", "LIFESTEAL", "ELUSIVE", "SPELLPOWER", "BATTLECRY")
# A token has these keywords. It has no ability that waits for its attack, so the words about that change nothing.
_PLAYED_OF_A_TOKEN = re.compile(
    r'"Deathrattle: .+"|Divine Shield|Reborn|Elusive|Charge|Windfury|Poisonous|Immune while attacking|'
    r"Starship Piece|all minion types|that (?:Freezes?|can't attack|explodes)|"
    r"(?:that|to) attacks? (?!it\b).+|to attack it"
)
_MECHANICS = (
    *("TAUNT", "RUSH", "CHARGE", "LIFESTEAL", "DIVINE_SHIELD", "ELUSIVE", "REBORN", "STARSHIP_PIECE"),
    *("STEALTH", "WINDFURY", "POISONOUS", "MAGNETIC"),
)


def singular(name: str, n: int | str) -> str:
    *first, last = name.split()
    one = _IRREGULAR.get(last) or re.sub(r"(?<=ch|sh|ss)es$|(?<=[^A]x)es$|s$", "", re.sub(r"(?<![bx])ies$", "y", last))
    return name if n == 1 else " ".join([*first, one])


def minion_token(stats: str, name: str, about: str, context: Context, **keys: object) -> str:
    """Note a token and return its name. It is like its maker or the data's minion of that name, if there is one."""
    record, tags = context.record, [context.game.minion, "token"]
    stats = stats or STATS.get(name, "") * context.game.has_heroes
    mechanics = [word for word in _MECHANICS if word.replace("_", " ") in f"{name} {about}".upper().split('"')[0]]
    context.skip(_PLAYED_OF_A_TOKEN.sub("", about))
    mechanics += ["SPELLPOWER"] * ("Spell Damage +" in about) + ["DEATHRATTLE"] * ('"Deathrattle' in about)
    mechanics += ["BATTLECRY"] * bool(keys.get("does"))
    is_own = context.is_minion and name in (record.faces[0].name, singular(record.faces[0].name, 2))
    is_own &= stats in ("", _stats(record))
    if is_own and record.name != record.faces[0].name:  # the maker is such a token already
        return f'"{record.name}"'
    # Tokens of one name are one card, so what another card could tell apart is in the name.
    told = _IN_THE_NAME + _ASKED_OF_TOKENS * context.game.has_heroes
    words = [word.replace("_", " ").title().replace("Spellpower", "Spell Damage") for word in told if word in mechanics]
    words += ["all types"] * ("all minion types" in about) + ["Summoned When Drawn"] * bool(keys.get("triggers"))
    marks = f" with {' and '.join(words)}" * bool(words)
    title = (f"{stats} {name}" if stats else f"{name} token") + marks
    attack, _, health = stats.partition("/")
    has_text = any(map(keys.get, ("dies", "does", "triggers")))
    known = None if has_text else record if is_own else named_minion(record, name)
    # Hearthstone has tokens that share only their name with a card.
    if known and (not context.game.has_heroes or stats == _stats(known) or (not stats and "stats" not in about)):
        details = {**known.details, "mechanics": [*known.details.get("mechanics", ()), *mechanics]}
        details |= {"attack": int(attack), "health": int(health)} if stats else {}
        own = {"name": title, "tags": tags, "cost": known.cost}
        context.tokens += (TokenCard(own, known._replace(name=title, details=details), is_unread=True),)
        return f'"{title}"'
    context.assume(TOKENS)
    context.is_approximate |= not (stats or context.game.has_heroes)
    tribes = [
        word.upper().replace("MECH", "MECHANICAL") for word in name.split() if word.lower() in context.game.tribes
    ]
    details = {"attack": attack, "health": health, "mechanics": mechanics}
    if context.game.has_heroes:
        facts = minion_facts(stats, name, about, record)
        tribes += facts.types
        mechanics += ["DEATHRATTLE"] * (name in DEATHRATTLES)
        context.is_approximate |= "DEATHRATTLE" in facts.keywords and "DEATHRATTLE" not in mechanics
        mechanics += facts.keywords
        details |= {"faction": FACTIONS.get(name), "mechanics": mechanics, UNSURE: facts.unsure}
        keys = {"cost": facts.cost} | _remembered(name, context) | {key: value for key, value in keys.items() if value}
        context.assumes += (_ONLY_NAMED_TYPES,) * (TYPE in facts.unsure)
    types = " ".join(["MINION", *dict.fromkeys(tribes), *["ALL"] * ("all minion types" in about)])
    return context.token(title, types, details, tags=tags, **keys)


def _remembered(name: str, context: Context) -> Keys:
    """Return the keys of a token that its maker's text does not tell."""
    keys: Keys = {}
    if DEATHRATTLES.get(name):
        keys["dies"] = written(effect_of_another_card(DEATHRATTLES[name], context) or [])
    return keys | ({"triggers": [ENDS_WITH_THE_TURN]} if name in BRIEF else {})


def _stats(record: Record) -> str:
    return f"{record.details.get('attack') or 0}/{record.details.get('health')}"


def _is_idle(about: str) -> bool:
    """Return whether the words about a token move no card, and count nothing but its stats."""
    is_counted = re.search(r"(?<!\d) for (?:each|every) ", about)
    return not (may_act(about) or is_counted or "died" in about or A_SECOND_CLAUSE.search(re.sub(r'".*"', "", about)))


@clause(rf"(?:summon (?P<n>{N})|fill your board with) (?:(?P<stats>\d+/\d+) )?(?P<name>{NAME}){_ABOUT}")
def _summons(found: re.Match[str], context: Context) -> Dos | None:
    about, n = found["about"] or "", number(found["n"]) if found["n"] else context.game.board
    if second := re.search(r" and (an? \d+/\d+ .+)", about):
        first = effect(found[0].removesuffix(second[0]), context)
        return first and (more := effect(f"summon {second[1]}", context)) and first + more
    rattle = re.search(r'"Deathrattle: (.+)"', about)
    dies = effect(rattle[1], context) if rattle and not re.search(r"\b(?:this|that|it)\b", rattle[1]) else None
    if not _is_idle(about.replace(rattle[0], "") if rattle and dies is not None else about):
        return None
    if "each enemy minion" in about:
        context.assume(NO_ENEMIES)
        return []
    has_a_body, context.it = _has_a_body(about, context), "lost"
    if "Dormant" in found["name"]:
        return None
    token = minion_token(
        found["stats"] or "", singular(found["name"], n), about, context, dies=written(dies or []) or None
    )
    return [Do(f"create({n}, {token})", has_a_body)]


def _has_a_body(about: str, context: Context) -> str:
    """Return the rule that the stats which a token takes from something else are above 0."""
    if "stats equal to your hand size" in about:
        return "in_hand()"
    if "equal to the spell's Cost" in about or ("equal to its Cost" in about and context.it == "that"):
        return 'total("that", cost)'
    return 'total("it", 1)' * ("with its stats" in about and context.it == "it")


@clause(rf"summon an? (\d+/\d+(?:,? (?:and )?\d+/\d+)+) ({NAME})( with [\w ]+)?")
def _summons_several_sizes(found: re.Match[str], context: Context) -> Dos | None:
    context.it = "lost"
    tokens = [minion_token(stats, found[2], found[3] or "", context) for stats in listed(found[1])]
    return [Do(f"create(1, {token})") for token in tokens] if _is_idle(found[3] or "") else None


@clause(r"fill your hand with (.+)")
def _fills_the_hand(found: re.Match[str], context: Context) -> Dos | None:
    steps = effect(f"get 10 {found[1]}", context)
    return steps and [Do(steps[0].call.replace("10", "10 - in_hand()", 1))]


@clause(r"discover a band member")
def _discovers_a_band_member(_: re.Match[str], context: Context) -> Dos:
    context.it = "it"
    return [
        Do('search(1, ("minion" or "spell" or "weapon" or "location" or "hero") and not "named Module", from="side")'),
        DISCOVERS,
    ]


@clause(r"(discover a copy of a card from your deck) and one from your opponent's")
def _discovers_from_both_decks(found: re.Match[str], context: Context) -> Dos | None:
    return effect(f"{found[1]}, then get a card from your opponent's deck", context)


@clause(r"(summon an? .+?) for each (.+)")
def _summons_for_each(found: re.Match[str], context: Context) -> Dos | None:
    steps, n = effect(found[1], context), count(found[2], context)
    if not (steps and n) or steps[1:] or not steps[0].call.startswith("create(1,"):
        return None
    return [Do(steps[0].call.replace("1", n, 1))]


@clause(rf"equip an? (?P<attack>\d+)/(?P<durability>\d+) (?P<name>{NAME}|weapon){_ABOUT}")
def _equips(found: re.Match[str], context: Context) -> Dos | None:
    if not _is_idle(found["about"] or ""):
        return None
    details = {"attack": found["attack"], "health": int(found["durability"])}
    name = f"{found['attack']}/{found['durability']} {found['name']}"
    context.it = "lost"
    return [Do(f"create(1, {context.token(name, 'WEAPON', details, tags=['weapon', 'token'])})")]


@clause(rf"(?:get|add) ({N}|the) Coins?{TO_HAND}|give each player a Coin")
def _gets_coins(found: re.Match[str], context: Context) -> Dos:
    coin = context.token("Coin", "SPELL", cost="0", tags=["spell", "token"], does='add("1")')
    return [Do(f'create({number(found[1] or "1")}, {coin}, to="hand")')]


@clause(
    rf"(?:get|add) ({N}) (Temporary )?(?:\d+/\d+ )?cop(?:y|ies) of (it|this|them|each){TO_HAND}"
    r"(?: that (costs? .+))?|copy (it|them)"
)
def _copies_to_hand(found: re.Match[str], context: Context) -> Dos | None:
    pointer = "this" if found[3] == "this" else "it" if context.it == "unknown" else context.it
    if pointer not in ("this", "it", "that"):
        return None
    context.it = "unknown" if context.it == "unknown" and pointer == "it" else "it"
    skip_changes_to_a_copy(found[0], context)
    steps = [Do(f'copy({number(found[1] or "1")}, on="{pointer}", to="hand")')]
    more = temporary(found, context) if found[2] else effect(f"it {found[4]}", context) if found[4] else []
    return None if more is None else steps + more


@clause(rf"(?:get|add) a copy of (?:a random|another|an?) (.+?) in your hand{TO_HAND}|copy a random (.+) in your hand")
def _copies_a_held_card(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[1] or found[2], context)) is None:
        return None
    context.it = "it"
    return [Do(f'choose(1{with_selector(as_held(of))}, from="hand", random=true)'), Do('copy(1, on="it", to="hand")')]


@clause(rf"(?:get|add) (?P<n>{N}) (?P<cost>\d+)-Cost (?P<name>(?:{NAME})(?: spell)?){TO_HAND} that (?P<does>.+)")
def _gets_a_spell(found: re.Match[str], context: Context) -> Dos | None:
    """Add a spell to the hand whose text is given in the third person, as in "that deals 3 damage"."""
    n, aims = number(found["n"]), (context.target, context.aimed, context.needs_enemy)
    context.aimed = NO_DAMAGE
    steps = effect(re.sub(r"\b(deal|give|summon|restore|draw|gain)s\b", r"\1", found["does"]), context)
    aimed = context.aimed
    context.target, context.aimed, context.needs_enemy = aims
    if steps is None:
        return None
    keys: Keys = {"does": "; ".join(str(step) for step in steps if not step.is_idle) or None}
    name = singular(found["name"], n)
    spell = context.token(name, *spell_facts(name), cost=found["cost"], tags=["spell", "token"], **keys)
    context.tokens = (*context.tokens[:-1], context.tokens[-1]._replace(aimed=aimed))
    context.it = "it"
    return [Do(f'create({n}, {spell}, to="hand")')]


@clause(
    rf"shuffle (?P<n>{N}|the other (?:two|\d)|the) (?P<what>.*?) ?into your deck(?P<drawn> that .+ when drawn)?",
    is_last=True,
)
def _shuffles_in(found: re.Match[str], context: Context) -> Dos | None:
    n = number(found["n"].split()[-1])
    if copied := re.fullmatch(r"cop(?:y|ies) of (this|it)(?: minion| card)?", found["what"]):
        pointer = "this" if copied[1] == "this" else context.it
        makes = f'copy({n}, on="{pointer}", to="hand")' if pointer in ("this", "it", "that") else None
    elif OWN_CARDS.search(found["what"]) or re.search(
        "other|cop(?:y|ies)|hand|left|enemy|each|^minions?$|^spells$", found["what"]
    ):
        return None
    elif re.search("when drawn", context.record.faces[0].text, re.IGNORECASE):
        context.is_approximate = may_act((found["drawn"] or "").removesuffix("when drawn"))
        replaced = [{"event": "drawn", "does": 'move(to="exile"); draw(1)'}]
        name = "Card that casts when drawn"
        token = context.token(name, *spell_facts(name), tags=["spell", "token"], triggers=replaced)
        makes = f'create({n}, {token}, to="hand")'
    else:
        is_random = found["what"].startswith("random ") or (not found["what"] and context.it == "unknown")
        context.is_approximate |= not is_random
        makes = f'create({n}, {blank(GENERATED if is_random else "Unknown card", context)}, to="hand")'
    context.it = "lost" if copied else "unknown"
    return [Do(makes), Do('move(to="deck", on="it")')] if makes else None
