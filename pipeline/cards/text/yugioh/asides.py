"""Judge a clause that no pattern reads: it changes nothing that is played, it cannot be done, or it stays unread."""

import re
from dataclasses import replace

from pipeline.cards.text.yugioh.idleness import is_idle, what_is_left
from pipeline.cards.text.yugioh.model import Clause, ImpossibleError, Move, UnreadError, acts, moves_in
from pipeline.cards.text.yugioh.nouns import EXTRA_FRAMES, read_cards
from pipeline.cards.text.yugioh.restrictions import DURATION
from pipeline.cards.text.yugioh.scene import Scene
from pipeline.cards.text.yugioh.traits import MONSTER, STAYING

_ONLY_THEIRS = re.compile(
    r"opponent's (?:entire )?(?:hand|Deck|Extra Deck)|of their Deck"
    r"|^your opponent (?:draws|gains|takes|discards|loses|pays|sends .* Deck)"
)
_OWN_CARDS = re.compile(
    r"\byour (?!opponent)|(?<!^)\byou (?!can )|^you (?!can |banish)|this card|\bboth\b|\beach\b|\beither\b"
    r"|(?<!they )\bdraw\b",
    re.IGNORECASE,
)
_THEIR_CARD = re.compile(
    r"your opponent (?:currently )?controls|\bthey control"
    r"|opponent's (?:monster|card|GY|field|Spell)(?!\S* (?:or )?effect)"
)
_NEEDS_NO_CARD = re.compile(
    r"^(?:all |your opponent|inflict|this turn|for the rest|if )|unaffected by|cannot be (?:destroyed|targeted)"
    r"|can attack|for each"
)
_OUT_OF_REACH = re.compile(
    rf"^(?!.* or )[^.]*Special Summon 1 [^,]*(?:{EXTRA_FRAMES}) Monster from your Extra Deck"
    r"|^equip 1 [^,]* from your Extra Deck to|all other monsters in this card's column"
)
_NAMES_A_CARD = re.compile(r"(?<!by )(?<!with )(?<!Level )\b\d (?:\S+ ){0,6}?(?:[Mm]onster|card)|Position card")
_NEEDS_SOMETHING = re.compile(
    r"\b\d (?!damage|Level)(?!until)|face-down|Counter|coin|\bdie\b|control of|\bdeclare\b(?! an attack| attacks)"
    r"|Position card"
)
_CHANGED = re.compile(
    r"(?:(?:increase|reduce|decrease|double|change|make) (?:the [\w/ ]+? of )?(?=all )|(?!this|for |until|if |during))"
    r"(?:all |each )?(?:of )?(?:the )?(?P<what>[^,]*?[Mm]onsters?) (?:that )?(?:currently )?"
    r"(?P<where>you (?:currently )?control|on (?:the|your) field|your opponent (?:currently )?controls)"
    r"(?: (?:gains?|loses?|becomes?|by|to)\b|$)",
    re.IGNORECASE,
)
_NOTHING_TO_CHANGE = re.compile(
    r"(?:negate|change|halve) (?:the \w+ of )?all [\w -]+ your opponent (?:currently )?controls"
    r"|the monster Special Summoned by this card's effect"
)
_NO_CARD_TO_NEGATE = re.compile(r"negate the effects of (?!all )[\w -]+ your opponent controls")
_MORE_OF_A_NOUN = re.compile(r"\d Levels? (?:higher|lower)|with |whose |including ")
_LEVELS_IN_HAND = re.compile(r"reduce the Levels? of [^.]* hand")  # they tell how many Tributes a Summon needs
_COUNTED = re.compile(r"(?:for each|x the number of) (?P<what>.+?)(?: with a different name)?(?:,? until .*)?$")


def read_aside(words: str, scene: Scene) -> list[Clause]:
    if _OUT_OF_REACH.search(words):
        raise ImpossibleError
    if _MORE_OF_A_NOUN.match(words) or _LEVELS_IN_HAND.search(words):
        raise UnreadError
    if _spends_levels(words, scene):
        raise UnreadError
    if _NO_CARD_TO_NEGATE.match(words):
        raise ImpossibleError
    if _is_the_sole_effect(scene) and _NOTHING_TO_CHANGE.match(words):
        raise ImpossibleError
    if not scene.is_cost and not re.sub(DURATION, "", what_is_left(words), flags=re.IGNORECASE).strip(" ,"):
        return [Clause(None)]
    if re.match(r"(?:this turn, )?your opponent's [^,]* cannot", words):
        return [Clause(None)]
    if re.search(r" to your opponent's field| and all ", words):
        raise UnreadError
    if _is_the_sole_effect(scene) and re.match(
        r"this card(?: gains| loses| can|'s) |\w+ (?:the \w+ of )?this card", words
    ):
        for move in moves_in(scene.clauses):  # the card must still be there
            move.cards = replace(move.cards, other=move.cards.other or move.cards.zones == ("play",))
    if is_idle(words) and (needed := _what_it_applies_to(words, scene)):
        return [Clause(Move(read_cards(f"1 {needed}", seen=True), "choose"))]
    if not _OWN_CARDS.search(words):
        if _THEIR_CARD.search(words) and not _NEEDS_NO_CARD.search(words):
            raise ImpossibleError
        if _ONLY_THEIRS.search(words) or (
            scene.is_about_theirs and re.search(r"\b(?:it|them|they|that|their)\b", words)
        ):
            return _about_their_cards(words, scene)
    if scene.is_cost or not is_idle(words) or _has_a_need(words, scene):
        raise UnreadError
    return [Clause(None)]


def _spends_levels(words: str, scene: Scene) -> bool:
    """Levels are not played, so a target that pays with the Level that it was chosen for could pay without end."""
    traits = (part.value for move in moves_in(scene.targets) for part in move.cards.selector.walk())
    is_payment = re.match(r"reduce [^,]*Level", words) and not scene.is_last
    return bool(is_payment) and any(each.startswith("level ") for each in traits)


def _is_the_sole_effect(scene: Scene) -> bool:
    """Return whether the clause at hand comes right after a cost that moves a card, or is a Spell's or Trap's first."""
    is_spent = not scene.card.profile.tags & {MONSTER, *STAYING} and not scene.own_zones
    return not scene.is_cost and (is_spent or acts(scene.clauses)) and all(each.is_cost for each in scene.clauses)


def _what_it_applies_to(words: str, scene: Scene) -> str | None:
    """Return the cards without which an effect that moves nothing cannot be activated, if its cost moves a card."""
    if not _is_the_sole_effect(scene) or scene.targets:
        return None
    if not re.match("gain|inflict", words, re.IGNORECASE) and (found := _CHANGED.match(words)):
        return f"{found['what']} {found['where'].replace('currently ', '')}"
    if re.match(r"(?:change|increase|reduce|double) .*you (?:currently )?control", words):
        raise UnreadError
    found = _COUNTED.search(words)
    is_there = found and re.search(r"controls?$|on the field$", found["what"])
    return found["what"].replace("currently ", "") if found and is_there else None


def _about_their_cards(words: str, scene: Scene) -> list[Clause]:
    if re.search(r"\b(?:Summon|add|Set)\b", words):
        raise UnreadError
    scene.last, scene.is_about_itself, scene.is_about_theirs = None, False, True
    return [Clause(None)]


def _has_a_need(words: str, scene: Scene) -> bool:
    """Return whether the words may ask for something, without which the effect could not be activated or go on."""
    if re.search(r"^select|^choose|loses? exactly", words, re.IGNORECASE):
        return True
    is_an_afterthought = scene.is_last and acts([each for each in scene.clauses if not each.is_cost])
    changes_figures = re.search(r"\bby \d|gains?\b|Level", words) and (
        is_an_afterthought or not _NAMES_A_CARD.search(words)
    )
    return bool(_NEEDS_SOMETHING.search(words)) and not (
        changes_figures or (scene.is_last and "battle position" in words)
    )
