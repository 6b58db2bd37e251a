"""The lines of a power card that say what influence it gives, and whether it is depleted."""

import re
from dataclasses import replace

from pipeline.cards.text.eternal import influence
from pipeline.cards.text.eternal.context import SURGED, EternalContext, guarded, rule, steps
from pipeline.cards.text.eternal.face import EternalFace
from pipeline.cards.text.eternal.influence import InfluenceChoice
from pipeline.cards.text.eternal.options import as_steps
from pipeline.cards.text.eternal.phrases import ONE, SOME, condition, letters
from pipeline.cards.text.eternal.printed import LETTERS, NAMES
from pipeline.cards.text.eternal.sentences import read_ability
from pipeline.language.abilities import Effects, Mode, Trigger
from pipeline.language.build import TRUE, all_of, negated
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node

_CHOSEN = "chosen"
_IN_A_START = "A power card with a choice of influence that a start has in play serves each cost as is best."


def read_power(face: EternalFace, context: EternalContext) -> tuple[list[str], list[InfluenceChoice]]:
    """Set a power card's influence and whether it is depleted. Return its other lines, and any choice of influence."""
    card, others, choices = context.card, list[str](), list[InfluenceChoice]()
    is_told = any(re.search(r"[Gg]ain (?:\{|.*influence)", line) for line in card.lines)
    face.provides = Cost(1) if is_told else card.provides or Cost(1)
    for line in card.lines:
        if line.startswith("Depleted"):
            _read_depletion(line, face, context)
        elif found := re.fullmatch(rf"Gain ({SOME})(?:\.|,? (?:then |and )(.+))?", line):
            face.provides = Cost(1, Cost.parse(letters(found[1])).symbols)
            others += [re.sub(r"^(?=\d)", "Gain ", found[2])] if found[2] else []
        elif offered := _choices(line, context):
            choices = offered
        else:
            others.append(line)
    if face.provides.symbols and (surge := context.announce(SURGED)):
        face.triggers.append(Trigger("enters", surge))
    return others, choices


def _read_depletion(line: str, face: EternalFace, context: EternalContext) -> None:
    """Set when the card is depleted.

    A condition that is not understood leaves it depleted, and every condition is asked before the card's own influence
    counts.
    """
    found = re.fullmatch(r"Depleted(?: (unless|if|while) ([^.]+))?\.?(?: (.+))?", line)
    when = condition(found[2], context) if found and found[2] else "true"
    face.tapped = TRUE
    if not found or when is None:
        context.unread.append(line)
        return
    face.tapped = negated(rule(when)) if found[1] == "unless" else rule(when)
    if found[3] and found[3] != "If you do, gain an influence of your choice.":
        bonus = re.fullmatch(r"If you have both, (.+)", found[3])
        options = bonus and read_ability(bonus[1], context)
        if options and (does := as_steps(options)) and (both := re.findall(SOME, found[2])):
            face.triggers.append(Trigger("enters", does, when=_had_influence_before(letters("".join(both)), context)))
        else:
            context.unread.append(found[3])


def _had_influence_before(symbols: str, context: EternalContext) -> Node:
    """Return the rule, asked once the card is in play, that you had this influence without it."""
    return rule(f'can_cast("{symbols}{context.card.factions}")')


def _choices(line: str, context: EternalContext) -> list[InfluenceChoice]:
    if found := re.fullmatch(rf"Gain ({ONE}(?:, {ONE})*,? or {ONE})\.", line):
        return influence.in_deck_factions([InfluenceChoice(letter) for letter in letters(found[1])], context)
    vow = rf"You may discard a ({ONE} or {ONE}) sigil from your deck to gain an influence of that type[^.]*\."
    if found := re.fullmatch(vow, line):
        sigils = {letter: f'"{NAMES[letter]} Sigil"' for letter in sorted(letters(found[1]), key=LETTERS.index)}
        return [
            InfluenceChoice(key, f"in_deck({name})", f'search(1, {name}, to="graveyard")')
            for key, name in sigils.items()
        ]
    if re.fullmatch(r"Gain (?:an )?influence in a faction you don't (?:already )?have\.", line):
        is_full = any("If you do, gain an influence of your choice" in each for each in context.card.lines)
        if_full = f' or can_cast("{LETTERS}")' * is_full
        return [InfluenceChoice(letter, f'not can_cast("{letter}"){if_full}') for letter in LETTERS]
    found = re.fullmatch(r"(?:If (.+), g|G)ain an influence of your choice\.", line)
    when = found and (condition(found[1], context) if found[1] else "true")
    return [InfluenceChoice(letter, when) for letter in context.facts.factions] if when else []


def with_choices(card: Mode, choices: list[InfluenceChoice], context: EternalContext) -> Mode:
    """Return the power card with a mode for each choice. Played as itself, it makes the default choice."""
    effects, surge = replace(card.effects, modes=(), ways=()), context.announce(SURGED)
    modes = []
    for each in choices:
        when = all_of([effects.when, rule(each.when) if each.when != "true" else None])
        enters = [Trigger("enters", does) for does in [steps(each.then) + surge] if does]
        own = replace(effects, when=when, triggers=(*enters, *effects.triggers))
        modes.append(Mode(each.name, None, Cost.parse(f"1{each.symbols}"), card.tags, own))
    conditions = {each.when for each in choices}
    label = f" of {context.card.name}" if conditions != {"true"} else ""
    choose, provides = influence.by_default(choices, context, label), card.provides
    if any(each.then for each in choices):
        modes.append(Mode("no influence", None, Cost(1), card.tags, effects))
    if "conditional" not in context.card.tags and context.card.provides:  # in hand, can_pay counts it as any of them
        context.assume(_IN_A_START)
        choose, provides = steps(f'transform("{_CHOSEN}")') + choose, context.card.provides
        modes.append(Mode(_CHOSEN, None, Cost(1), card.tags, Effects(played_from=())))
    elif len(conditions) == 1:
        choose = guarded(choose, rule(*conditions))
    triggers = (Trigger("enters", choose), *card.effects.triggers)
    return replace(
        card, provides=provides, effects=replace(card.effects, triggers=triggers, modes=(*card.effects.modes, *modes))
    )
