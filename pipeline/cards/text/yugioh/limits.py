"""Read the sentences that limit how often a card's effects can be used."""

import re

from pipeline.cards.text.yugioh.model import EXTRA_NORMAL_SUMMON, ParsedAbility, ParsedCard, UseLimit
from pipeline.cards.text.yugioh.wording import NAME, matched

LIMIT = re.compile(
    rf"You can only (?:use|activate 1 {NAME}|Special Summon {NAME} once per \w+ this way|Special Summon "
    rf"1 {NAME} per \w+ this way)"
    r"|You can (?:use|activate) th\w+ effect [^;]*up to"
    rf"|You can activate up to \d {NAME}|\(You can only gain this effect once per turn"
)

_TIMES = {"twice": 2, "thrice": 3, "four times": 4}
_PER = r"per (?P<per>turn|Duel)"
_TAIL = r"(?:,? and only once that turn|, and cannot activate more than 1 in the same Chain| this way)?\.?"
_WHICH = r"(?P<which>this|the previous|the|the following|the preceding|these)"


def apply_limit(sentence: str, before: int, card: ParsedCard, *, is_followed: bool) -> bool:
    """Limit the abilities that the sentence means, and return whether it is understood.

    `before` is the number of effects that stand before the sentence.
    """
    effects = [each for each in card.abilities if each.sort == "activation" or (each.sort == "effect" and each.number)]
    if is_followed and not any(each.branch for each in effects if each.number == before):
        effects = [each for each in effects if each.number > before or "these effects" not in sentence]
    if sentence.startswith("("):
        _limit([each for each in card.abilities if each.number == before], EXTRA_NORMAL_SUMMON, "turn")
    elif found := matched(rf"You can only activate 1 {NAME} {_PER}{_TAIL}", sentence):
        card.activation_limits.append(UseLimit("activation", "duel" if found["per"] == "Duel" else "turn"))
    elif found := matched(rf"You can activate up to (\d) {NAME} per turn\.", sentence):
        card.activation_limits.append(UseLimit("activation", times=int(found[1])))
    elif found := matched(
        rf"You can (?:only )?(?:use|activate) th\w+ effect (?:of {NAME} )?(?:up to )?({'|'.join(_TIMES)}) per turn\.",
        sentence,
    ):
        for ability in _meant("this", before, effects):
            ability.limits = [*ability.limits, UseLimit(f"effect {before}", times=_TIMES[found[1]])]
    elif found := matched(rf"You can only Special Summon (?:1 )?{NAME} (?:once )?{_PER}{_TAIL}", sentence):
        procedures = [each for each in card.abilities if each.sort == "procedure"]
        _limit(procedures or _meant("this", before, effects), "own Special Summon", found["per"])
    elif found := matched(
        rf"You can only use (?:1 {NAME} effect|1 (?:of {_WHICH} )?effects? of {NAME}) {_PER}{_TAIL}", sentence
    ):
        _limit(_meant(found["which"], before, effects), "one effect", found["per"])
    elif found := matched(
        rf"You can only use (?:each (?:of )?)?(?:{_WHICH} )?effects? (?:of {NAME} )?once {_PER}{_TAIL}", sentence
    ):
        is_by_branch = found["which"] == "these"
        which = "the preceding" if "previous effects" in sentence else found["which"]
        for ability in _meant(which, before, effects):
            letter = chr(ord("a") + ability.branch - 1) if is_by_branch and ability.branch else ""
            _limit([ability], f"effect {ability.number}{letter}", found["per"])
    else:
        return False
    return True


def _meant(which: str | None, before: int, effects: list[ParsedAbility]) -> list[ParsedAbility]:
    if which in ("this", "the previous") or (
        which == "these" and any(each.branch for each in effects if each.number == before)
    ):
        return [each for each in effects if each.number == before]
    if which == "the following" or (which == "these" and any(each.number > before for each in effects)):
        return [each for each in effects if each.number > before]
    return [each for each in effects if which != "the preceding" or each.number <= before]


def _limit(abilities: list[ParsedAbility], key: str, per: str) -> None:
    for ability in abilities:
        ability.limits = [*dict.fromkeys([*ability.limits, UseLimit(key, "duel" if per == "Duel" else "turn")])]
