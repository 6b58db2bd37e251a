"""Find text that is normally ignored, but counts as unread in a deck with a card that would notice it."""

import re
from collections.abc import Callable

from pipeline.cards.text.eternal import idle
from pipeline.cards.text.eternal.context import (
    EXHAUSTS,
    EXHAUSTS_ITSELF,
    GIVES_CARDS,
    GRANTS_WARP,
    HEALED,
    HEARS_DRAWN_RELICS,
    HEARS_SPELLS,
    HEARS_WEAPONS,
    HURTS_UNITS,
    LOSES_CARDS,
    READS_ATTACKS,
    WARPS,
    EternalContext,
)

_Test = Callable[[EternalContext], bool]
_GRANTS = r"\b(?:[Gg]ives?|gets?|gain|have|has|Empower:|Ally:|Summon:|Renown:|Tribute:|Onslaught:) [^.]*"
_PLAYS = r"(?<!They )(?<!When you )\b[Pp]lay "
_SKILL = r"^(?:[\w ]+, )*"
_NOT_THE_ENEMYS = r"(?![^.]*\benemy (?:unit|relic))"


def _with(*marks: str) -> _Test:
    return lambda context: context.facts.marks.issuperset(marks)


def _sees_weapons(context: EternalContext) -> bool:
    return _with(HEARS_WEAPONS)(context) or ("weapon" in context.facts.traits and _with(LOSES_CARDS)(context))


def _exhausts(context: EternalContext) -> bool:
    return bool(context.facts.marks & {EXHAUSTS, EXHAUSTS_ITSELF})


def _is_a_hurt_unit(context: EternalContext) -> bool:
    return "unit" in context.card.tags and _with(HURTS_UNITS)(context)


def _spares_a_unit(context: EternalContext) -> bool:
    """Return whether some unit could live through the deck's damage, so that more of it would matter."""
    return _with(HURTS_UNITS)(context) and context.facts.most_health >= min(context.sizes_asked_for(), default=0)


_NOTICED_BY: dict[str, _Test] = {
    _PLAYS + r"(?:an?|two) (?:additional )?(?:\+[^.]*? on |weapon (?:with|on) |[A-Z][\w' ]+ on @)": _sees_weapons,
    r"\bExalted\b": lambda context: _with(LOSES_CARDS)(context) and _sees_weapons(context),
    _PLAYS + r"(?:an? )?[A-Z][\w' ]+ on (?:@|one of your)": _with(HEARS_SPELLS),
    r"\b[Rr]eady (?:your|one of your|an?|another|each|it|him|her|them|@)(?!\w)" + _NOT_THE_ENEMYS: _exhausts,
    r"[Rr]eady (?:your|one of your|@)[^|]*attack again": _with(READS_ATTACKS),
    _GRANTS + r"\b(?:Charge|Berserk)\b|\bgo(?:es)? Berserk": _with(READS_ATTACKS),
    _GRANTS + r"\bLifesteal\b|^Lifesteal (?:while|and)|gain (?:Health equal|(?:that much|its) Health)": _with(HEALED),
    r"\b(?:becomes?|(?:wielder|unit) is) (?:an? )?[A-Z]": lambda context: any(
        each.endswith(" type") for each in context.facts.traits
    ),
    _SKILL + r"(?:Charge|Berserk)\b": lambda context: context.card.needs_a_wielder and _with(READS_ATTACKS)(context),
    _SKILL + r"Lifesteal\b": lambda context: "relic" in context.card.tags and _with(HEALED)(context),
    r"end of each turn, draw each non-weapon relic": _with(HEARS_DRAWN_RELICS),
    r"in your hand costs? \d|while it's in your hand": _with(WARPS),
    r"^Transmute|\bInscribe\b": _with(GRANTS_WARP),
    r"draws their second card": _with(GIVES_CARDS),
    r"[Ii]nvulnerable to (?:\w+ )?damage|can't (?:die|take damage)": _with(HURTS_UNITS),
    r"[Yy]our spells deal \+": _spares_a_unit,
    _SKILL + r"Regen\b": _is_a_hurt_unit,
    r"^(?:@ has )?(?:\+\d+/\+\d+|(?:\+?Strength/)?\+?Health) (?:for|equal|while)": _is_a_hurt_unit,
}


def overlooked(context: EternalContext) -> list[str]:
    """Return the card's sentences that do something which is not played, and which a card in this deck would notice."""
    patterns = [pattern for pattern, can_tell in _NOTICED_BY.items() if can_tell(context)]
    lines = (line for line in context.card.lines if not idle.needs_an_enemy_card(line))
    sentences = (each for line in lines for each in re.split(r"(?<=\.) (?!It gets Charge)", line))
    return [each for each in sentences if any(re.search(pattern, _without_what_is_read(each)) for pattern in patterns)]


def _without_what_is_read(line: str) -> str:
    """Remove the mentions of Charge that are played: on a unit that is created with it, or that gets it as it comes
    from the void.
    """
    return re.sub(r"(?<=from your void)(?:\. It gets| and give (?:it|them)) Charge| with (?:\w+ and )?Charge", "", line)
