"""Judge a clause that no pattern reads: it changes nothing that is played, it cannot be done, or it stays unread."""

import re

from pipeline.cards.text.yugioh.idleness import is_idle, what_is_left
from pipeline.cards.text.yugioh.model import Clause, ImpossibleError, Move, UnreadError, acts, moves_in
from pipeline.cards.text.yugioh.nouns import AS_MANY_AS_THEIRS, EXTRA_FRAMES
from pipeline.cards.text.yugioh.restrictions import DURATION
from pipeline.cards.text.yugioh.scene import Scene

_ONLY_THEIRS = re.compile(
    r"opponent's (?:entire )?(?:hand|Deck|Extra Deck)|of their Deck"
    r"|^[Yy]our opponent (?:draws|gains|takes|discards|loses|pays|sends .* Deck)"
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
    r"|can attack|for each|^every "
)
_OUT_OF_REACH = re.compile(
    rf"^(?!.* or )[^.]*Special Summon 1 [^,]*(?:{EXTRA_FRAMES}) Monster from your Extra Deck"
    r"|^equip 1 [^,]* from your Extra Deck to|all other monsters in this card's column"
    r"|^choose (?:the )?1 [\w -]+ your opponent controls"
    rf"|^(?i:draw|excavate) cards(?: from the top of your Deck)?,? {AS_MANY_AS_THEIRS}$"
)
_NO_CARD_TO_NEGATE = re.compile(r"negate the effects of (?!all )[\w -]+ your opponent controls")
_MORE_OF_A_NOUN = re.compile(r"\d Levels? (?:higher|lower)|with |whose |including ")
_LEVELS_IN_HAND = re.compile(r"reduce the Levels? of [^.]* hand")  # they tell how many Tributes a Summon needs


# Such a clause can always be done, so it bars neither the activation nor the clauses that follow it.
_ALWAYS_POSSIBLE = re.compile(
    r"(?:you |each player |your opponent )?gains? \d+ LP|inflict \d+ damage to your opponent|it is safe"
    r"|(?:this card|it|that target|th(?:at|e targeted) monster) gains \d+ (?:ATK|DEF)(?:/DEF| and DEF)?"
    r"|(?:this card|it) cannot be destroyed by (?:battle|card effects|battle or card effects)"
    r"|increase (?:or (?:decrease|reduce) )?(?:its|that target's) Level(?:/Rank)? by \d"
    r"|the next battle or effect damage you take will become 0",
    re.IGNORECASE,
)
_NEEDS_A_CHOICE = re.compile(
    r"^(?i:select|choose)|face-down|Counter|coin|control of|\bdeclare\b(?! an attack| attacks)"
)
_NOTHING_TO_CHANGE = re.compile(
    r"(?:(?:negate|change|halve) (?:the \w+ of )?)?all [\w -]+ your opponent (?:currently )?controls", re.IGNORECASE
)


def read_aside(words: str, scene: Scene) -> list[Clause]:
    if _OUT_OF_REACH.search(words) or _NO_CARD_TO_NEGATE.match(words):
        raise ImpossibleError
    if _MORE_OF_A_NOUN.match(words) or _LEVELS_IN_HAND.search(words):
        raise UnreadError
    is_an_afterthought = scene.is_last and any(not each.is_cost for each in scene.clauses)
    if _NOTHING_TO_CHANGE.match(words) and acts(scene.clauses) and all(each.is_cost for each in scene.clauses):
        raise ImpossibleError
    core = " ".join(re.sub(DURATION, " ", what_is_left(words), flags=re.IGNORECASE).split()).strip(" ,")
    if (not scene.is_cost and not core) or re.match(r"(?:this turn, )?your opponent's [^,]* cannot", words):
        scene.is_unsure |= not is_an_afterthought and bool(re.search("[Nn]egate|Counter", words))
        return [Clause(None)]
    if re.search(r" to your opponent's field| and all ", words):
        raise UnreadError
    if not _OWN_CARDS.search(words):
        if _THEIR_CARD.search(words) and not _NEEDS_NO_CARD.search(words):
            raise ImpossibleError
        is_theirs = scene.is_about_theirs and re.search(r"\b(?:it|them|they|that|their)\b", words)
        if _ONLY_THEIRS.search(words) or is_theirs:
            return _about_their_cards(words, scene)
    if scene.is_cost or not is_idle(words) or _NEEDS_A_CHOICE.search(words):
        raise UnreadError
    may_have_left = "this card" in words.lower() and any(map(_may_take_itself, moves_in(scene.clauses)))
    scene.is_unsure |= not (is_an_afterthought or (_ALWAYS_POSSIBLE.fullmatch(core) and not may_have_left))
    return [Clause(None)]


def _may_take_itself(move: Move) -> bool:
    return move.cards.pointer == "this" or ("play" in move.cards.zones and not move.cards.other)


def _about_their_cards(words: str, scene: Scene) -> list[Clause]:
    if re.search(r"\b(?:Summon|add|Set)\b", words):
        raise UnreadError
    scene.last, scene.is_about_itself, scene.is_about_theirs = None, False, True
    return [Clause(None)]
