"""Tell, of words that no pattern reads, whether they could move a card or bind the player."""

import re

_MOVES = re.compile(
    r"\b(?:draws?|adds?|Summons?|Sets?|sends?|banish(?:es)?|destroys?|discards?|Tributes?|returns?|shuffles?|places?"
    r"|take (?:\d (?!damage)|any|up to)|excavates?|equips?|attach|put|pick|sending|banishing|discarding"
    r"|Tributing|destroying|shuffling|returning"
    r"|(?:is|are) (?:banished|destroyed|sent|returned|shuffled|Special Summoned)\b(?! by battle)|look at the top"
    r"|look at .* of your Deck|effect becomes? that|apply (?:that|the effect|it as|whichever)|field is treated as"
    r"|can activate|can be activated|skip|effect instead becomes|you win the Duel"
    r"|use this effect up to|activate both"
    r"|(?:entire|as \d) Tributes?|replace this effect|face-down [^.;]* to face-up"
    r"|removes? (?:[^.;]* )?from play|give control|control .* switch|(?:switch|shift) control|treated as \d)\b",
    re.IGNORECASE,
)
# These have a word of moving in them, and move nothing.
_IDLE = re.compile(
    r"for each monster Tributed to Special Summon this card"
    r"|(?:(?:[Yy]our|[Tt]heir|his/her) opponent|[Tt]hey) "
    r"(?:cannot(?![^.;,]* be Tributed)|can only|must(?! control))"
    r"[^.;]*?(?=, (?:also|otherwise|then|and if)|[.;]|$)"
    r"|your opponent's cards and effects cannot be activated"
    r"|[Nn]either player can (?:activate [^.;]*? in response to|target)[^.;]*?(?=, also|[.;]|$)"
    r"|[Pp]laces? (?:\d+|an?|that many|up to \d+) [\w .-]*?Counters?\b"
    r"|Banish any monster destroyed by battle with [^.;,]*"
    r"|change as many face-down [\w ]+ your opponent controls as possible to face-up [\w ]+, then your opponent "
    r"draws cards equal to the number of monsters changed face-up by this effect"
    r"|(?:[Aa]ny|[Aa]) monster destroyed by battle[^.;]*|\b(?:an?|\d|all|each|control|no|other|face-down) Set\b"
    r"|(?:was|is|that's|were|this|are) Set\b|Set (?:cards?|Spells?|monsters?)\b|Draw Phase"
    r"|(?:Fusion|Synchro|Xyz|Link) Summon(?! \d| using| this)|destroys? [^.;:,]*?by battle"
    r"|(?:Summon|activation)[^.;]* cannot be negated|negate the (?:Special )?Summon"
    r"|\d or more [^.;,]* are banished|take \d+ damage if [^.;]*|(?:it|this card) is not destroyed"
    r"|(?:Tribute|Ritual) Summoned|\bEquip (?:Spell|Card)s?\b|(?<=attack )the turn (?:it is|they are|this card is) "
    r"Special Summoned"
    r"|[Cc]ontrol of this [\w -]+ cannot switch|^Each time [^,:]*, (?=(?:immediately )?(?:you )?(?:gain|inflict))"
)
_RESTRICTS = re.compile(
    r"\b(?:you|players?) (?:cannot|can only|must)|\bneither player can|\bcannot (?:be activated|activate|be Tributed)"
    r"|(?<!cannot )\bnegate\b|(?<!cannot be )\bnegated\b|^Activate (?:this card|only|by)|can only be|\bskip\b"
    r"|cannot be (?:Normal|Special|Flip|Tribute|or|[ ,/])*Summoned|^Must |^Requires |cannot (?:Normal|Special) Summon"
    r"|cannot [\w ]+ or be Tributed|, nor (?:activate|Special|Normal)"
    r"|\bend (?:this|your|the) (?:turn|Main)|becomes the End Phase"
    r"|(?<!face-up on the field )to activate (?:and to resolve )?(?:this|either)|only once|up to twice|^including "
    r"|you lose the Duel|opponent (?:wins the Duel|chooses the effect)|cards cannot be",
    re.IGNORECASE,
)
# These restrict only battle, the opponent, or the Extra Deck.
_NO_RESTRICTION = re.compile(
    r"(?:you cannot|you can only|neither player can) (?:conduct|declare|attack|target)[^.;]*?(?=, also|, nor|[.;]|$)"
    r"|you cannot activate [^.;]* in the same Chain|skip (?:the|your next) Battle Phase|can only be used once per Chain"
    r"|(?:you cannot|neither player can|the player who Summoned it cannot) "
    r"(?:Special Summon(?: any| other)?(?: (?:\S+ )?monsters?)?"
    r"(?:, except [^.;]*?,)? from (?:the|your) Extra Deck|(?:Fusion|Synchro|Xyz|Link|Pendulum) "
    r"Summon)[^.;]*?(?=, also|[.;]|$)"
    r"|negate(?!d\b| its effects)[^.;]*(?:(?<!end of your )opponent|attack)[^.;]*|negated[^.;]*opponent[^.;]*"
    r"|(?<!end of your )opponent[^.;]* negated?|(?:can only|cannot) be used (?:as|for)[^.;]*",
    re.IGNORECASE,
)


def what_is_left(words: str) -> str:
    """Return the words without those that only sound as if they moved a card or bound the player."""
    return _IDLE.sub("", _NO_RESTRICTION.sub("", words))


def moves_cards(words: str) -> bool:
    return bool(_MOVES.search(what_is_left(words)) or re.search(r"the turn (?:it was|they were) Set", words))


def moves_own_cards(words: str) -> bool:
    """Return whether the words move a card that is not the opponent's."""
    is_theirs = "opponent" in words and not re.search(
        r"your (?!opponent)|\byou control|draw|Summon|this card|the field|each|both", words, re.IGNORECASE
    )
    return moves_cards(words) and not (is_theirs and ";" not in words.replace("opponent controls;", ""))


def only_restricts(words: str) -> bool:
    """Return whether every move that the words speak of is one that they forbid."""
    forbidden = r"(?:cannot|neither player can) [^.;,]*|must Set Spells before activating"
    return not moves_cards(re.sub(forbidden, "", words, flags=re.IGNORECASE))


def restricts(words: str) -> bool:
    return bool(_RESTRICTS.search(what_is_left(words)))


def is_idle(words: str) -> bool:
    return not moves_cards(words) and not restricts(words)
