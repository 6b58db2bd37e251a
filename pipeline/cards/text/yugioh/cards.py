"""Read a whole card: group its sentences into effects, limits and rules about the card itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from pipeline.cards.text.yugioh.abilities import is_ruled_out, read_abilities
from pipeline.cards.text.yugioh.assumptions import (
    EXTRA_DECK,
    LATE_TO_HEAR,
    NEVER_FIELDED,
    NO_ATTACK,
    NO_SETTING,
    SHARED_LIMIT,
)
from pipeline.cards.text.yugioh.card_rules import read_rule
from pipeline.cards.text.yugioh.idleness import is_idle, moves_cards, only_restricts, restricts
from pipeline.cards.text.yugioh.limits import LIMIT, apply_limit
from pipeline.cards.text.yugioh.model import (
    Clause,
    Either,
    Noting,
    OneMoreSummon,
    ParsedAbility,
    ParsedCard,
    listens_from_the_gy,
)
from pipeline.cards.text.yugioh.nouns import EXTRA_FRAMES
from pipeline.cards.text.yugioh.restating import restated
from pipeline.cards.text.yugioh.traits import FACE_DOWN, MONSTER, STAYING, Profile
from pipeline.cards.text.yugioh.wording import sentences_of, shown
from pipeline.language.build import all_of, negated, quoted, word
from pipeline.language.names import NOTE

_STARTS_AN_EFFECT = re.compile(
    r"[:;]|^You can (?!only)|^(?:If|When|During|Once per turn|While)\b[^.]*, you can (?!only)"
)
_OLD_TRIGGER = re.compile(
    r"(?:When|If) this card is |(?:During|Once per turn, during) (?:your|the|each of your) (?:End|Standby) Phases?, "
    r"|If [^.]*, destroy this card\.$"
)
_GOES_ON = re.compile(
    r"^(?:Then|Also|Otherwise|If you do|If you cannot|When you do|After choosing|The Set |It |Its |They |That |Those "
    r"|Their |These |The selected |(?!If)\w+ (?:it|them) |For the rest of|This turn|Until the end)"
    r"|this way|this effect|\bthat (?:monster|card|target|Token|Set)|this card's effects|End Phase of this turn"
    r"|(?:you activate|after) this card|this card's activation|the Summoned monster",
)
_AS_MATERIAL = re.compile(rf"(?:An?|The) [^.,]*(?:{EXTRA_FRAMES}) Monster that (?:has|was|used?) [^.]*this card")
_NO_ACTIVATION = re.compile(r"this card (?:from|in|is in) (?:your|the) GY|^If this (?:Set )?card")
_RIDER = re.compile(
    r"You can also|Then|Also|Otherwise|(?:If|When) you do[,:]|(?:If|When) Summoned this way"
    r"|During the End Phase of this turn|During the End Phase, [^:;]*by this effect|If [^:;]*, you can also [^:;]*$"
)
_HARMS = re.compile(
    r"\b(?:destroy|banish|send|discard|(?<!less )Tribute|return|shuffle)\b|is destroyed|control of|instead becomes"
    r"|(?:controller|player)[^.]* (?:banishes|discards|sends)|any card sent to the GY is banished",
    re.IGNORECASE,
)
# A sentence that begins so never applies, since nothing attacks and no monster is face-down.
_NEVER_APPLIES = re.compile(
    r"FLIP|(?:If|When) this card is (?:flipped face-up|Flip Summoned)[:,]"
    r"|(?:If|When|At the|After|Before)(?![^:]*(?:effect|End Phase|Standby| or (?:if|when|is) |did not))"
    r"[^:,]*(?:attack|[Bb]attle(?! position| Phase)|[Dd]amage)"
)
_OF_THE_EXTRA_DECK = re.compile(rf"(?<!non-)\b(?:{EXTRA_FRAMES})\b|(?:equip|Summon) [^.;]*Extra Deck")
_BINDING_ACTIVATION = re.compile(
    r"Special Summon this card[^.]* as an? (?:Normal|Effect) Monster"
    r"|When this card is activated: (?![^;]*[Yy]ou can )[^.]*;"
)
_TO_THEIR_FIELD = re.compile(
    r"by Tributing .*(?:they control|in your opponent's Monster Zone)"
    r"|^You can conduct Tribute Summons [^.]* and 1 card your opponent controls to the GY instead of Tributing"
)  # as a Kaiju is Summoned
_SOONER = re.compile(
    r"(?:If [^:;]+, y|Y)ou can activate this card (?:from your hand|the turn it was Set)(?:,? by paying [\w ]+ LP)?\."
)
_THAT_WAY = re.compile("(?:If|When) Summoned this way")
TREATED_AS = re.compile(
    r"\([Tt]his (?:Special Summon )?is treated as a "
    r'(?:(Ritual Summon)|Special Summon (?:by|with) [^")]*"([^"]+)")[^)]*\)'
)
_PENDULUM = "Its Pendulum Effect, Pendulum Summons, and that it goes to the Extra Deck from the field."


@dataclass
class _Effect:
    words: str
    riders: list[str]

    @property
    def text(self) -> str:
        return " ".join([self.words, *self.riders])


def read_card(profile: Profile) -> ParsedCard:
    card, text = ParsedCard(profile), profile.text
    if "pendulum monster" in profile.tags:
        text = re.split(r"\[ ?(?:Monster Effect|Flavor Text) ?\]", text)[-1]
        card.unread.append(_PENDULUM)
    if "normal monster" in profile.tags:  # its text is a story
        return card
    name = profile.record.name if profile.record else profile.name
    sentences = restated(sentences_of(text, name), card)
    effects, limits = _grouped(sentences, card)
    activation = next((each for each in effects if _is_spent(card) and not _NO_ACTIVATION.search(each.words)), None)
    for number, effect in enumerate(effects, 1):
        _read_effect(effect, number, card, is_activation=effect is activation)
    for sentence, before in limits:
        if not apply_limit(sentence, before, card, is_followed=before < len(effects)):
            card.abilities = []
            card.unread.append(shown(sentence))
    card.unread += [found[0] for found in TREATED_AS.finditer(text) if card.abilities]
    _withdraw(card, effects, [each for each in card.abilities if _could_repeat(each)])
    if card.skipped_activation and card.abilities:  # it moves no card, but would bring this one to the GY
        card.unread.append(card.skipped_activation)
    card.may_harm |= any(map(_BINDING_ACTIVATION.match, card.unread)) and bool(profile.tags & STAYING)
    if card.may_harm:
        _withdraw(card, effects, card.abilities)  # no benefit is played without its drawback
        card.without_tributes, card.marked_locks, card.assumes = None, [], [NEVER_FIELDED]
    if card.is_read and card.in_battle:
        card.unread = [each for each in card.unread if each not in card.in_battle]
        card.assumes.append(NO_ATTACK)
    if not (card.skipped_activation or card.abilities) and all(map(_SOONER.fullmatch, card.unread)):
        card.unread = []  # it may be activated sooner, but never can be
    card.only_hinders = bool(card.unread) and not card.is_read and all(map(only_restricts, card.unread))
    card.abilities = _with_branches_joined(card.abilities, profile.name)
    card.assumes += _assumptions(card)
    return card


def _withdraw(card: ParsedCard, effects: list[_Effect], abilities: list[ParsedAbility]) -> None:
    """Leave the effects unread that these abilities stand for."""
    numbers = {each.number for each in abilities}
    texts = (shown(effect.text) for number, effect in enumerate(effects, 1) if number in numbers)
    card.unread = [*dict.fromkeys([*card.unread, *texts])]
    card.abilities = [each for each in card.abilities if each.number not in numbers]


def _could_repeat(ability: ParsedAbility) -> bool:
    """Return whether it lacks the limit that would stop it from being offered again and again."""
    gains_a_summon = not ability.event and any(isinstance(each, OneMoreSummon) for each in ability.actions())
    return (ability.targets_its_subject or (gains_a_summon and ability.sort == "effect")) and not (
        ability.limits or ability.once_a_copy
    )


def _assumptions(card: ParsedCard) -> Iterator[str]:
    if any(each.once_a_copy and each.zone != "play" and not each.limits for each in card.abilities):
        yield SHARED_LIMIT
    if any(map(listens_from_the_gy, card.abilities)):
        yield LATE_TO_HEAR
    rules = [*(each.when for each in card.abilities), *(m.cards.selector for a in card.abilities for m in a.moves())]
    if any(quoted(FACE_DOWN) in rule.walk() for rule in rules if rule):
        yield NO_SETTING


def _grouped(sentences: list[str], card: ParsedCard) -> tuple[list[_Effect], list[tuple[str, int]]]:
    """Return the effects, and each limit with the number of effects that stand before it."""
    effects: list[_Effect] = []
    limits: list[tuple[str, int]] = []
    for_all: list[str] = []  # the locks that each of the effects brings
    is_spent = _is_spent(card)
    for sentence in _without_gifts(sentences):
        if found := re.search(r"(?<=effects), but (you can only use [^;.]*)", sentence):
            limits.append((f"Y{found[1][1:]}.".replace("each effect", "each of these effects"), len(effects) + 1))
        if found := re.fullmatch(r"(You can only use .*), and (cannot .* either effect\.)", sentence):
            limits.append((found[1], len(effects)))
            for_all.append(f"You {found[2]}")
            continue
        if LIMIT.match(sentence):
            limit, _, sentence = sentence.partition(", also ")
            limits.append((limit, len(effects)))
        if "this card's effects" in sentence and re.match("[Yy]ou cannot", sentence) and not is_idle(sentence):
            for_all.append(sentence)
            continue
        if not sentence or _AS_MATERIAL.match(sentence) or read_rule(sentence, card):
            continue
        is_new = bool(_STARTS_AN_EFFECT.search(sentence) or _OLD_TRIGGER.match(sentence))
        is_first = is_spent and not effects and not re.match(r"Activate (?:this card )?only|\(", sentence)
        if is_first or (is_new and not _is_a_rider(sentence)):
            effects.append(_Effect(sentence, []))
        elif is_idle(sentence) and not (is_spent and re.match(r"Select|Choose|Change", sentence)):
            continue
        elif effects and (is_spent or _GOES_ON.search(sentence)):
            for effect in _meant_by(sentence, effects):
                effect.riders.append(sentence)
        elif not is_ruled_out(sentence, card):
            _leave_unread(sentence, card, is_optional=False)
    for effect in effects:
        effect.riders += for_all
    return effects, limits


def _without_gifts(sentences: list[str]) -> Iterator[str]:
    """Leave out a Summon that Tributes the opponent's monsters, with what follows from it."""
    for before, sentence in pairwise(["", *sentences]):
        if not (_TO_THEIR_FIELD.search(sentence) or (_TO_THEIR_FIELD.search(before) and _THAT_WAY.match(sentence))):
            yield sentence


def _is_a_rider(sentence: str) -> bool:
    """Return whether a sentence that looks like an effect only goes on with the one before."""
    return bool(_RIDER.match(sentence)) or (" instead" in sentence and not re.search("would|[:;]", sentence))


def _is_spent(card: ParsedCard) -> bool:
    return not card.profile.tags & {MONSTER, *STAYING}


def _meant_by(rider: str, effects: list[_Effect]) -> list[_Effect]:
    if "this card's effects" in rider:
        return effects
    return effects[:1] if "you activate this card" in rider else effects[-1:]


def _read_effect(effect: _Effect, number: int, card: ParsedCard, *, is_activation: bool) -> None:
    words = f"{effect.words}\n{' '.join(effect.riders)}" if effect.riders else effect.words
    abilities, is_whole, is_understood, needs_an_attack = read_abilities(
        words, number, card, may_be_activation=is_activation
    )
    card.in_battle += [shown(effect.text)] * (needs_an_attack and not is_whole)
    if is_activation and not (abilities or is_understood) and is_whole:
        card.skipped_activation = shown(effect.text)
    if _is_spent(card) and any(each.sort != "activation" and each.zone == "play" for each in abilities):
        abilities, is_whole = [], False
    card.abilities += abilities
    is_optional = is_activation or bool(re.search(r"(?:[Yy]ou|Its owner) can (?!only)", effect.words))
    is_binding = not (abilities or is_optional) and restricts(effect.words) and not is_ruled_out(effect.words, card)
    if not is_whole or is_binding:
        _leave_unread(effect.text, card, is_optional=is_optional)
    speaks_of_it = _OF_THE_EXTRA_DECK.search(re.sub(r"cannot[^.]*", "", effect.text))
    if speaks_of_it and moves_cards(effect.text.partition(":")[2] or effect.text):
        card.assumes.append(EXTRA_DECK)


def _leave_unread(words: str, card: ParsedCard, *, is_optional: bool) -> None:
    card.unread.append(shown(words))
    is_optional &= not (_is_spent(card) and card.abilities and not re.search("[:;]|this card", words))  # it goes on
    is_a_drawback = restricts(words) or _HARMS.search(words.partition(": ")[2] or words)
    card.may_harm |= bool(is_a_drawback) and not is_optional and not _NEVER_APPLIES.match(words)


def _with_branches_joined(abilities: list[ParsedAbility], name: str) -> list[ParsedAbility]:
    """Make one trigger of the effects that a trigger lets its player choose among."""
    joined = []
    for ability in abilities:
        key = ability.number, ability.event, ability.zone
        mates = [each for each in abilities if (each.number, each.event, each.zone) == key]
        if not (ability.event and ability.branch) or len(mates) == 1:
            joined.append(ability)
        elif ability is mates[0] and any(each.limits != ability.limits for each in mates):
            branches = [_limited(each, name) for each in mates]
            joined.append(replace(ability, clauses=[Clause(Either(branches))], when=None, limits=[]))
        elif ability is mates[0]:
            branches = [[Clause(None, each.when), *each.clauses] for each in mates]
            joined.append(replace(ability, clauses=[Clause(Either(branches))], when=None))
    return joined


def _limited(branch: ParsedAbility, name: str) -> list[Clause]:
    """Return the clauses of a choice that can be taken once a turn, whatever other choice was."""
    note = f"{NOTE}{name}, {branch.limits[0].key} used"
    is_open = all_of([branch.when, negated(word("entered_now", note))])
    return [Clause(None, is_open), *branch.clauses, Clause(Noting(note), follows=False)]
