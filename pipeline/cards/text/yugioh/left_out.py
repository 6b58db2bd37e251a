"""Find the sentences that move no card and are not played, in a deck where they could change what another does."""

import re
from collections.abc import Callable, Iterator

from pipeline.cards.text.yugioh.facts import DeckFacts, is_flip
from pipeline.cards.text.yugioh.model import Cards, Printed, Ritual, moves_in
from pipeline.cards.text.yugioh.traits import ATTRIBUTES, MONSTER, NOT_DESTROYED, RACES, TREATED_AS_WHILE
from pipeline.cards.text.yugioh.wording import sentences_of, shown
from pipeline.language.nodes import Node

_Test = Callable[[str, Printed, DeckFacts], bool]

_LEVEL_OF_TRIBUTES = 5
_OUT_OF_PLAY = re.compile(
    r"[Mm]aterial|Synchro Summon|(?:Fusion|Synchro|Xyz|Link) Monster|opponent(?: currently)? controls"
    r"|opponent's (?:monster|turn)|Battle Phase only"
)
_ON_ITSELF = re.compile(
    r"^Cannot|^Unaffected|this (?:face-up )?card(?: on the field)? (?:would|cannot|is unaffected)", re.I
)


def left_out(card: Printed, facts: DeckFacts) -> Iterator[str]:
    if not card.is_read:
        return
    text = re.split(r"\[ ?Monster Effect ?\]", card.profile.text)[-1]
    for sentence in sentences_of(text, card.profile.name):
        is_known = any(shown(sentence) in each for each in card.unread) or TREATED_AS_WHILE.search(shown(sentence))
        if is_known or _OUT_OF_PLAY.search(re.sub(r"(?:you|You) cannot .*", "", sentence)):
            continue
        said = re.sub(r"\([^)]*/Level [^)]*\)", "", sentence)  # without what describes a Token
        if any(re.search(pattern, said) and matters(sentence, card, facts) for pattern, matters in _KINDS):
            yield shown(sentence)


def _asked_on_the_field(facts: DeckFacts) -> Iterator[str]:
    """Yield the traits by which effects and conditions tell cards on the field apart."""
    selectors: list[Node] = []
    for ability in (each for card in facts.cards for each in card.abilities):
        selectors += [move.cards.selector for move in ability.moves() if "play" in move.cards.zones]
        rules = filter(None, [ability.when, *(clause.when for clause in ability.clauses)])
        selectors += [part for rule in rules for part in rule.walk() if part.value == "in_play"]
    return (part.value for selector in selectors for part in selector.walk() if part.shape == "text")


def _goes_by_levels(_: str, __: Printed, facts: DeckFacts) -> bool:
    actions = (action for card in facts.cards for each in card.abilities for action in each.actions())
    is_asked = any(each.startswith("level ") for each in _asked_on_the_field(facts))
    return is_asked or any(isinstance(each, Ritual) for each in actions)


def _goes_by_traits(sentence: str, _: Printed, facts: DeckFacts) -> bool:
    said = {each.lower() for each in re.findall(rf"{RACES}|{ATTRIBUTES}|Tuner|Toon", sentence.rpartition(";")[2])}
    said |= {*RACES.lower().split("|")} if "Type" in sentence else set()
    said |= {*ATTRIBUTES.lower().split("|")} if "same" in sentence and "Attribute" in sentence else set()
    return bool(said & {*_asked_on_the_field(facts)})


def _goes_by_names(_: str, card: Printed, facts: DeckFacts) -> bool:
    asked = {*_asked_on_the_field(facts)}
    return any(each.profile.name in asked for each in facts.cards if each is not card)


def _destroys(sentence: str, card: Printed, facts: DeckFacts) -> bool:
    if _ON_ITSELF.search(sentence) and NOT_DESTROYED in card.tags:
        return False
    names = [f"named {shown(each)}" for each in re.findall(r'"([^"]+)"[^,;:]* (?:would|cannot) be destroyed', sentence)]
    safe = (
        [card] if _ON_ITSELF.search(sentence) else [each for each in facts.cards if all(map(each.profile.has, names))]
    )
    return any(move.way == "destroy" and _is_on_the_field(move.cards) for each in safe for move in facts.moves_of(each))


def _is_on_the_field(cards: Cards) -> bool:
    return "play" in cards.zones or cards.pointer == "this"


def _targets(_: str, __: Printed, facts: DeckFacts) -> bool:
    clauses = [clause for card in facts.cards for each in card.abilities for clause in each.clauses]
    targets = (each for clause in clauses for each in moves_in([clause]) if clause.is_needed or each.way == "choose")
    return any(each.cards.zones for each in targets)


def _turns_something(sentence: str, card: Printed, facts: DeckFacts) -> bool:
    """A card that turns itself face-down can be flipped again, and its lock ends."""
    if re.search("[Cc]hange (?:the battle position of )?this card", sentence):
        return is_flip(card) or bool(card.locks)
    return any(map(is_flip, facts.cards))


def _could_waive_tributes(_: str, card: Printed, facts: DeckFacts) -> bool:
    """An effect's Normal Summon is always paid for by Level."""
    summons = [move for each in card.abilities for move in each.moves() if move.way == "normal summon"]
    waived = (
        each
        for each in facts.cards
        if each.profile.level >= _LEVEL_OF_TRIBUTES and facts.without_tributes(each) is not None
    )
    return any(each.profile.may_match(move.cards.selector) for each in waived for move in summons)


def _could_set_a_monster(_: str, card: Printed, facts: DeckFacts) -> bool:
    """Only Spells and Traps are Set, though the words may allow any card."""
    moves = (move for each in card.abilities for move in each.moves() if move.way == "set" and move.cards.zones)
    return any(MONSTER in each.profile.tags for move in moves for each in facts.matching(move.cards.selector))


_BY_OWN_EFFECT = r"(?:by (?:battle or (?:by )?)?(?:an? )?(?:card|monster|Spell/Trap) effect|(?=[,.]))"
_KINDS: tuple[tuple[str, _Test], ...] = (
    (r"reduce the Levels? of [^.]* hands?\b", lambda *_: True),
    (
        r"(?i:increase|reduce|decrease)[^.;]* Levels?\b|Levels?\b[^.;]* becomes?\b|becomes? [^.;]*Level"
        r"|make [^.;]*Level",
        _goes_by_levels,
    ),
    (
        rf"(?:becomes?|is also|treated as|treat (?:it|this card) as) (?:an? )?(?:{RACES}|{ATTRIBUTES}|Tuner|Toon)"
        r"|(?:Type|Attribute)[^.;]* becomes?|becomes the same Type",
        _goes_by_traits,
    ),
    (r"name becomes", _goes_by_names),
    (
        rf"(?:cannot|would) be (?:targeted or )?destroyed ?{_BY_OWN_EFFECT}|naffected by (?:other )?cards?'? effects",
        _destroys,
    ),
    (r"[Cc]hange [^.;]*(?:to face-down|battle position)|face-down [^.]*; change", _turns_something),
    (r"[Nn]either player can target", _targets),
    (r"Normal Summon 1 ", _could_waive_tributes),
    (r"\bcard\b[^.]*\bSet (?:it|that)|\bSet 1 [^.;]*\bcard\b", _could_set_a_monster),
)
