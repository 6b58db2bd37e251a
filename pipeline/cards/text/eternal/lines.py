"""Read one line of a card, by the keyword or the words that it starts with."""

import re
from dataclasses import replace

from pipeline.cards.text.eternal import idle, statics
from pipeline.cards.text.eternal.context import (
    HEALED,
    HEARS_SPELLS,
    LOSES_CARDS,
    MAY_DECLINE,
    SURGED,
    EternalContext,
    PlayOption,
    PlayOptions,
    rule,
    steps,
)
from pipeline.cards.text.eternal.extras import add_extra
from pipeline.cards.text.eternal.face import EternalFace
from pipeline.cards.text.eternal.options import acts, as_steps, instead, joined, only_if
from pipeline.cards.text.eternal.phrases import ATTACKS, ONSLAUGHT, SOME, SPARK, letters
from pipeline.cards.text.eternal.prices import paid_in_steps
from pipeline.cards.text.eternal.sentences import DRAWBACK, read_ability
from pipeline.cards.text.eternal.triggers import ENEMY_DRAWS, add_trigger
from pipeline.cards.text.eternal.uses import USE, add_use
from pipeline.cards.text.eternal.warp import WAS_WARPED, add_warp
from pipeline.language.abilities import Way
from pipeline.language.build import all_of
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node

LABEL = re.compile(
    rf"(?P<label>{SOME}|Summon|Entomb|Empower|Fate|Infiltrate|Onslaught|Spark|Tribute|Renown|Surge|Inspire|Lifeforce"
    r"|Muster|Mentor|Ultimate|Decimate|Bargain|Valkyrie-Warp|\w+ Ally|Decay"
    r"|(?:Mastery|Amplify|Spellcraft|Contract|Shift|Intrigue)(?: \d+)?) ?: ?(?P<rest>.*)"
)
_WHEN = re.compile(r"((?:When|At the|The first time|If @ is) [^,]+(?:, if @ is in \w+ void)?), (.+)")
_LEAVING = {"spell", "site", "relic weapon"}  # these leave play whatever else the deck holds
_BONUSES = {"Onslaught": ONSLAUGHT, "Spark": SPARK, "Tribute": 'buried_now("unit")'}


def add_line(
    line: str, face: EternalFace, context: EternalContext, gate: Node | None = None, *, is_ultimate: bool = False
) -> bool:
    """Add what a line does, and return whether it was understood. `gate` is the influence that it asks for."""
    if statics.KEYWORDS.fullmatch(line):
        left = [each for each in line.rstrip(".").split(", ") if not statics.add_keyword(each, face, context)]
        context.unread += left
        return True
    if line.startswith("Transmute"):
        return statics.add_transmute(line, face, context)
    if found := re.fullmatch(r"Shift (\d+)(?:: (.+))?", line):
        return _add_shift(int(found[1]), found[2] or "", face, context)
    if not (gate or is_ultimate) and statics.add_static(line, face, context):
        return True
    if found := LABEL.fullmatch(line):
        return _add_labelled(found["label"], found["rest"], face, context, gate)
    if found := _WHEN.fullmatch(line):
        return _add_triggered(found[1], found[2], face, context, gate, is_ultimate=is_ultimate)
    is_played = bool(context.card.tags & {"spell", "power"})
    if (found := USE.fullmatch(line)) and (not is_played or "swap @" in line):
        return add_use(found, face, context, gate, is_ultimate=is_ultimate)
    if is_played:
        return add_played(read_ability(line, context), face, gate)
    return idle.cannot_act(line, context) or (idle.is_the_enemys(line, context) and ". " not in line)


def add_played(options: PlayOptions | None, face: EternalFace, gate: Node | None) -> bool:
    """Add options to what happens as the card is played, and return whether they could be joined to the others."""
    if options and gate:
        options = only_if(options, gate) if acts(options) else [PlayOption()]
    every = options and joined(face.played, options)
    face.played = every or face.played
    return bool(every)


def _add_labelled(label: str, text: str, face: EternalFace, context: EternalContext, gate: Node | None) -> bool:
    if label.startswith("{"):
        return add_line(text, face, context, rule(f'can_cast("{letters(label)}")'))
    if label == "Lifeforce" and not re.search("you gain(?:ed)? Health", text):
        return idle.cannot_act(text, context)
    if label in ("Ultimate", "Lifeforce", "Decay"):
        return add_line(text, face, context, gate, is_ultimate=label == "Ultimate")
    if label == "Summon":
        return _add_summon(text, face, context, gate)
    if label == "Valkyrie-Warp":
        return _add_valkyrie_warp(text, face, context)
    if label in _BONUSES:
        if label != "Tribute" and not idle.cannot_act(text, context):
            context.assume(ATTACKS)
        if text.endswith(" instead.") and (acts(face.played) or not idle.cannot_act(text, context)):
            return _add_instead(text.removesuffix(" instead."), face, context, rule(_BONUSES[label]))
        return _add_summon(text, face, context, rule(_BONUSES[label]))
    if re.match("Amplify|Spellcraft|Contract|Decimate|Mentor", label):
        return add_extra(label, text, face, context)
    if label == "Bargain":
        return False
    return _add_triggered(label, text, face, context, gate, is_ultimate=False)


def _add_valkyrie_warp(bonus: str, face: EternalFace, context: EternalContext) -> bool:
    """Give the card Warp while a Valkyrie is in play, and its bonus if it is warped."""
    before = len(context.unread)
    if not _add_summon(bonus, face, context, rule(WAS_WARPED)):
        if DRAWBACK.search(bonus):
            return False
        context.unread[before:] = [bonus]
    add_warp('in_play("valkyrie type")', face, context)
    return True


def _add_instead(text: str, face: EternalFace, context: EternalContext, when: Node) -> bool:
    found, usual = re.fullmatch("Play them( depleted)?", text), face.played[0].steps
    other: PlayOptions | None
    if found and "Sigil" in " ".join(context.card.lines):
        played = (replace(step, to="play tapped" if found[1] else "play") for step in usual if step.verb == "search")
        other = [PlayOption(tuple(played))]
    else:
        other = read_ability(text, context)
    either = other and acts(other) and instead(face.played, other, when)
    face.played = either or face.played
    return bool(either)


def _add_summon(text: str, face: EternalFace, context: EternalContext, gate: Node | None) -> bool:
    card = context.card
    if "curse" in card.tags and "relic" not in card.tags and not idle.cannot_act(text, context):
        return False
    if found := re.fullmatch(r"(When (?:@|one of your units) hits the enemy player) this turn, (.+)", text):
        return _add_triggered(
            found[1], found[2], face, context, all_of([gate, rule("just_entered")]), is_ultimate=False
        )
    found = re.fullmatch(rf"Gain ({SOME})\.", text)
    if found and not gate and not context.facts.marks & {LOSES_CARDS, SURGED} and not card.tags & _LEAVING:
        face.provides = Cost(face.provides.number, face.provides.symbols + Cost.parse(letters(found[1])).symbols)
        return True
    options = read_ability(text, context)
    if options and acts(options) and "spell" not in card.tags:  # the card is played even if its Summon cannot be done
        if (options := paid_in_steps(options, may=False)) is None:
            return False
        options = [PlayOption(), *options] if options[0].name else options
    return add_played(options if options is None or acts(options) else [PlayOption()], face, gate)


def _add_triggered(
    cause: str, text: str, face: EternalFace, context: EternalContext, gate: Node | None, *, is_ultimate: bool
) -> bool:
    is_heard = ENEMY_DRAWS.fullmatch(cause) and HEALED in context.facts.marks and idle.HEALS.search(text)
    if idle.waits_for_the_enemy(cause) and not is_heard:
        return True
    if cause == "When you amplify a card":  # it is set off once for each amplify
        if not (text.endswith(" for each amplify.") or idle.cannot_act(text, context)):
            return False
        text = text.replace(" for each amplify.", ".")
    if cause.startswith("When you play") and text.startswith("play an additional"):  # that one does not set it off
        gate = all_of([gate, rule('total("that", was_cast or is_this, 1)')])
    if re.search(r"each player's turn|a player plays", cause):
        text = _as_your_own(text)
        text = text.replace("you draw an additional", "each player draws an additional") if "turn" in cause else text
    is_replayed = "spell" in context.card.tags and text == "play it from your void."
    if is_replayed and HEARS_SPELLS in context.facts.marks:  # other cards must hear that it is played
        context.assume(MAY_DECLINE)
        again = steps('permit(on="this", until="now", free=true)')
        return add_trigger(cause, again, face, context, gate, is_ultimate=is_ultimate)
    if (options := face.played if is_replayed else read_ability(text, context)) is None:
        return False
    if not acts(options):
        return True
    if is_ultimate and text.startswith("if "):  # it would be spent though its condition fails
        return False
    options = [PlayOption(), *options] if options[0].name else options
    does = as_steps(options)
    return does is not None and add_trigger(cause, does, face, context, gate, is_ultimate=is_ultimate)


def _as_your_own(text: str) -> str:
    """Reword what each player does as what you do."""
    text = re.sub(r"\b(?:they|that player|each player) (\w+?)s?\b", r"you \1", text)
    return re.sub(r"\btheir (deck|void|hand)", r"your \1", text)


def _add_shift(power: int, text: str, face: EternalFace, context: EternalContext) -> bool:
    """Add Shift as a way to play the unit for another cost. It is read only if shifting has no effect that acts."""
    options = read_ability(text, context) if text else [PlayOption()]
    cost = context.card.cost
    if options is None or acts(options) or cost is None:
        return False
    context.assume("A shifted unit is a unit in play like any other.")
    face.ways.append(Way("shift", Cost(power, cost.symbols)))
    return True
