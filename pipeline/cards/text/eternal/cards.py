"""Put the lines of one card together as its effects."""

import re
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.text.eternal import idle, statics
from pipeline.cards.text.eternal.aims import NO_TARGET, OWN_UNIT, is_aimed_at_the_enemy, lacks_a_target, spell_targets
from pipeline.cards.text.eternal.context import (
    DISCOUNTS,
    HEALED,
    PUTS_CARDS,
    PUTS_POWER,
    READS_ATTACKS,
    EternalContext,
    PlayOption,
    PlayOptions,
    guarded,
    rule,
)
from pipeline.cards.text.eternal.face import EternalFace
from pipeline.cards.text.eternal.kinds import requiring_targets, with_rules_of_its_type
from pipeline.cards.text.eternal.lines import LABEL, add_line
from pipeline.cards.text.eternal.options import acts, as_steps, combined, joined
from pipeline.cards.text.eternal.overlooked import overlooked
from pipeline.cards.text.eternal.phrases import ATTACKED, ATTACKS
from pipeline.cards.text.eternal.power import read_power, with_choices
from pipeline.cards.text.eternal.printed import HURTS_THE_ENEMY, EternalCard
from pipeline.cards.text.eternal.sentences import DRAWBACK
from pipeline.cards.text.eternal.uses import USE, exhausted_without_tapping, is_ready
from pipeline.cards.text.eternal.warp import cheaper_on_top
from pipeline.language.abilities import Effects, Mode, Permit, Trigger, Use, Way
from pipeline.language.build import TRUE, all_of, total
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.printer import rule_text
from pipeline.language.steps import Steps, starts_with_price

_LONGEST = 1_000  # no real card comes near; the patterns are not meant for more
_APART = re.compile(
    r"Transmute|Shift|When |If @ is|At the (?:start|end) of your turn, if|You (?:may|can) .*@|@ (?:costs|has)|Free"
)
_BONUS = re.compile(r"Amplify|Decimate|Onslaught|Spark|Tribute|Mentor|Contract|\S+\}: (?!When|If @)")
_OPTIONAL = re.compile(r"(?:\S+: )?(?:Amplify|Spellcraft|Decimate|Contract|Mentor|Ultimate|Shift|Bargain|You may)")


class CardRead(NamedTuple):
    card: Mode
    acts: bool  # some of its text that acts was understood
    may_harm: bool


def read_card(context: EternalContext) -> CardRead:
    card, face = context.card, EternalFace()
    lines, choices = read_power(face, context) if "power" in card.tags else (_abilities(card), [])
    may_harm = False
    for line in lines:
        before = len(context.unread)
        # A spell's bonus needs the spell's target too.
        needs_a_target = "spell" in card.tags and _BONUS.match(line) and not idle.cannot_act(line, context)
        if needs_a_target and is_aimed_at_the_enemy(lines[0]):
            context.assume(NO_TARGET)
        elif len(line) > _LONGEST or (needs_a_target and lacks_a_target(lines[0])) or not add_line(line, face, context):
            context.unread[before:] = [line]
            may_harm |= bool(DRAWBACK.search(line)) and not (_OPTIONAL.match(line) or USE.fullmatch(line))
    if may_harm and "power" not in card.tags and any(_is_lasting_drawback(line, context) for line in lines):
        context.unread[:] = [line for line in lines if not idle.cannot_act(line, context)]
        face = EternalFace()
    _add_lifesteal(face, context)
    context.unread += overlooked(context)
    context.marks.update([READS_ATTACKS] * (ATTACKS in context.assumes))
    if face.attack and card.has_keyword("berserk"):
        context.unread.append("Berserk")
    if face.attack and face.ways:
        context.unread.append("Once it has emerged from a shift, it can attack.")
    effects = _effects(face, context)
    is_read = bool(effects or face.provides.symbols or face.tags or "power" in card.tags)
    if "spell" in card.tags:
        effects = requiring_targets(spell_targets(_own_text(card), context), effects)
    made = Mode(card.name, card.cost, face.provides, frozenset(face.tags), effects)
    made = replace(made, tags=made.tags | card.tags | context.tags_of(card))
    made = with_choices(made, choices, context) if choices else made
    effects = with_deck_rules(made.effects, card, context, provides=face.provides != Cost())
    return CardRead(replace(made, effects=effects), is_read, may_harm)


def token_of(card: EternalCard, context: EternalContext) -> Mode:
    """Read a card that another creates. Its unread text is reported under its own name."""
    inner = replace(context.about(card), unread=[])
    made = read_card(inner).card
    context.unread += [f"{card.name}: {each.replace('@', card.name)}" for each in inner.unread]
    own_name = {fold(card.name)} if "unit" not in card.tags or card.name == context.card.name else set()
    tags = made.tags | context.token_tags(card) | own_name
    return replace(made, tags=tags, provides=None if made.provides == Cost() else made.provides)


def with_deck_rules(effects: Effects, card: EternalCard, context: EternalContext, *, provides: bool = False) -> Effects:
    """Return a card's effects with the rules of its type, and with what other cards' discounts and counts need."""
    statics_in_play = [each for each in effects.statics if not (isinstance(each, Permit) and each.is_own)]
    lasts = provides or bool(effects.triggers or statics_in_play or effects.uses)
    effects = with_rules_of_its_type(effects, card, context, lasts=lasts)
    if "power" in card.tags:
        return _with_triggers(effects, statics.triggers_of_every_power(context))
    less = [rule('total("this", counters("discount"))')] * (DISCOUNTS in context.facts.marks)
    less += cheaper_on_top(effects, context)
    if less and card.cost and card.cost.number:
        return replace(effects, cheaper=total([*filter(None, [effects.cheaper]), *less]))
    return effects


def _with_triggers(effects: Effects, more: tuple[Trigger, ...]) -> Effects:
    modes = (replace(each, effects=_with_triggers(each.effects, more)) for each in effects.modes)
    return replace(effects, triggers=effects.triggers + more, modes=tuple(modes))


def _abilities(card: EternalCard) -> list[str]:
    """Return the card's abilities, one for each line.

    A spell's own lines are joined into one, since a line that is not understood may be a target or a price of the
    others.
    """
    if "spell" not in card.tags:
        return list(card.lines)
    return [*filter(None, [_own_text(card)]), *filter(_is_separate_ability, card.lines)]


def _own_text(spell: EternalCard) -> str:
    return " ".join(
        line if line.endswith((".", " or")) else f"{line}." for line in spell.lines if not _is_separate_ability(line)
    )


def _is_separate_ability(line: str) -> bool:
    return bool(statics.KEYWORDS.fullmatch(line) or LABEL.match(line) or _APART.match(line))


def _is_lasting_drawback(line: str, context: EternalContext) -> bool:
    """Return whether an unread line could take away what the card's other lines give."""
    is_bonus = re.match(r"Entomb|Infiltrate|Mastery|Renown|Onslaught|Spark|Tribute|When |\{", line)
    is_own = _OPTIONAL.match(line) or USE.fullmatch(line) or is_bonus
    return (
        line in context.unread and bool(DRAWBACK.search(line)) and not is_own and not statics.KEYWORDS.fullmatch(line)
    )


def _add_lifesteal(face: EternalFace, context: EternalContext) -> None:
    card = context.card
    if not card.has_keyword("lifesteal") or not (heals := context.announce(HEALED)):
        return
    if card.has("attacker") or card.needs_a_wielder:
        context.assume(ATTACKS)
        face.attack += heals
    elif HURTS_THE_ENEMY.search(" ".join(card.lines)):
        face.played = joined(face.played, [PlayOption(heals)]) or face.played


def _effects(face: EternalFace, context: EternalContext) -> Effects:
    card, played = context.card, face.played if acts(face.played) else [PlayOption()]
    if played[0].name.startswith(OWN_UNIT):
        played = [PlayOption(), *played]
    others = [*played[1:], *(combined(face.played[0], extra) for extra in face.extras)]
    others += [
        each._replace(needs=played[0].needs, price=played[0].price) for each in _declining_options(played[0].steps)
    ]
    first, triggers = played[0], list(face.triggers)
    if acts(played) and _runs_on_entering(played, face, context) and (does := as_steps(played)):
        triggers.insert(0, Trigger("enters", does))
        first, others = PlayOption(), list(face.extras)
    elif acts(played) and PUTS_CARDS in context.facts.marks and "spell" not in card.tags and (does := as_steps(played)):
        triggers.insert(0, Trigger("enters", does, when=rule("not was_cast")))
    # A face's price is that of its ways too, so one that they do not share is its first step.
    is_own_price = any(each.price[: len(first.price)] != first.price for each in others)
    fee = Cost() if card.cost is None else card.cost
    ways = [
        Way(
            each.name,
            Cost(fee.number + each.power, fee.symbols) if each.power else None,
            each.price if is_own_price else each.price[len(first.price) :],
            _not_as_a_price(each.steps),
            all_of([*face.when, *each.needs]) or (TRUE if first.needs else None),
        )
        for each in {each.name: each for each in others}.values()
    ]
    return Effects(
        does=first.price + first.steps if is_own_price else _not_as_a_price(first.steps),
        price=() if is_own_price else first.price,
        when=all_of([*face.when, *first.needs]),
        cheaper=total(face.cheaper) if face.cheaper else None,
        tapped=face.tapped,
        uses=(*face.uses, *_attack(face, context)),
        triggers=tuple(triggers),
        statics=tuple(face.statics),
        ways=(*ways, *face.ways),
        modes=tuple(face.modes),
    )


def _declining_options(does: Steps) -> PlayOptions:
    """Return an option that skips a Market swap or a Plunder. Written rules need it, as they never decline a step."""
    start = next((n for n, step in enumerate(does) if (step.verb, step.to) == ("discard", "exile")), None)
    if start is None:
        return []
    is_swap = any(step.source == "side" for step in does)
    start = next((n for n, step in enumerate(does[: start + 1]) if "may" in step.flags), None)
    made = [n for n, step in enumerate(does) if step.when and "plundered" in rule_text(step.when)]
    if start is None or not (is_swap or made):
        return []
    return [
        PlayOption(does[:start], name="no swap")
        if is_swap
        else PlayOption(does[:start] + does[made[-1] + 1 :], name="no plunder")
    ]


def _runs_on_entering(played: PlayOptions, face: EternalFace, context: EternalContext) -> bool:
    """Return whether a card's Summon must be compiled as a trigger.

    That is so if an effect may put the card into play, or if a search among its steps would cancel what it provides.
    """
    card = context.card
    searches = any((step.verb, step.source) == ("search", "deck") for each in played for step in each.steps)
    is_put = context.depth > 0 or ("power" in card.tags and PUTS_POWER in context.facts.marks)
    return "spell" not in card.tags and (is_put or (searches and face.provides != Cost()))


def _not_as_a_price(does: Steps) -> Steps:
    """Keep a leading discard from being taken for a price, since the card can be played with nothing to discard."""
    return guarded(does[:1], TRUE) + does[1:] if starts_with_price(does) else does


def _attack(face: EternalFace, context: EternalContext) -> tuple[Use, ...]:
    """Return the card's attack as a use, since Eternal's rulesets have no combat.

    A card with Maximum Power does not tap to attack, because a tapped card gives no power.
    """
    if not face.attack:
        return ()
    if context.card.needs_a_wielder:
        return (Use(does=face.attack, when=rule(ATTACKED), name="attack"),)
    taps, is_shifted = not face.provides.number, rule('not paid("shift")') if face.ways else None
    does = face.attack + exhausted_without_tapping(face, context)
    return (Use(does=does, when=all_of([is_ready(context), is_shifted]), taps=taps, repeats=taps, name="attack"),)
