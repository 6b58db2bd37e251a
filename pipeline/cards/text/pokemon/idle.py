"""Tell whether a sentence that was not understood could act in a game with no opposition, and whether it could harm."""

import re

_THEIRS = r"(?:your opponent(?:'s)?|the Attacking Pokemon)"
# This matches text that waits for something that an idle opponent never does.
_NEVER = re.compile(
    r"(?:damaged|Knocked Out) by (?:damage from )?(?:an? |your )?(?:opponent's )?attack|Knocked Out by damage"
    r"|Knocked Out during your opponent's last turn|(?:^|, )(?:whenever|when|if) your opponent (?:plays|attaches|flips)"
    r"|^(?:during|until the end of|at the end of) your opponent's next turn|your opponent (?:announces|tries to)"
    r"|^(?:[^.:]*[Rr]ule: )?when [^,.]* (?:is|has been) Knocked Out, your opponent takes|face-down Prize card during"
    r"|your opponent's (?:Active )?Pokemon is Knocked Out|^if you healed any|discarded by an effect of an attack"
    r"|your opponent(?:'s)? [^.]*attack[^.]* as this attack|^choose [^.]*attack [^.]*your opponent's"
    r"|^your opponent reveals their hand(?![^.]*\bdraws?\b)|(?:^|, )whenever your opponent's|^your opponent can't"
    r"|, your opponent can't",
    re.IGNORECASE,
)
_CONDITION = re.compile(
    r"^(?:(?:if|as long as|for each|when(?:ever)?|once|at the end|as often|during|before)\b[^,]*, (?:and )?)+", re.I
)
_COUNTING = re.compile(r"\b(?:for each|times the (?:number|amount)|equal to)\b[^,]*", re.I)
_MOVING = re.compile(
    r"\b(?:search|look|reveal|shuffle|put|discard(?! pile)|attach|move|return|switch|play|take|exchange|remove|choose"
    r"|rearrange|trade|replace|flip over|turn (?=\d|all)|place|swap|combine)(?:e?s)?\b",
    re.IGNORECASE,
)
_COUNTERS = re.compile(
    r"\b(?:put|place|move|remove|take)s?\b"
    r" (?:(?!Energy|card|hand|Pokemon)[^,])*?(?:damage|counters?|Special Conditions?|markers?)",
    re.I,
)
_THINGS = r"cards?|Energy|Tools?|Stadium|deck|hand|discard pile|Bench\b|Lost Zone|Prizes?|Evolution"
_MINE = r"\b(?:your(?! opponent| next turn| turn| last turn| first turn| choice)|this Pokemon|this card|players?)\b"
_ALWAYS = re.compile(
    r"(?<!opponent's )\bturn ends\b|take another turn|\bprovides?\b|counts as [^,]*Energy|\bLost Zone instead"
    r"|this (?:Pokemon|card) is Knocked Out$"
    r"|Knock Out this Pokemon|this Pokemon (?:is|are) Knocked Out|\bKnock Out (?:1|each|all) of your (?!opp)"
    r"|setting up to play"
    r"|Energy (?:cards? )?attached to [^,]* (?:is|are|becomes?) \w+ Energy|\bwin (?:this|the) game|may have up to"
    r"|play (?:2|3|an additional|another)|as (?:if it were|an? [^,]*Energy card)",
    re.IGNORECASE,
)
_RULES = re.compile(
    r"\b(?:[Dd]evol(?:ve|ving)|[Ee]vol(?:ve|ving)|attack cost|[Rr]etreat|costs?\b[^,]*(?:less|more|for)|[Ii]gnore all"
    r"|(?:can|may) (?:also )?(?:use|be used|attack)"
    r"|as (?:the effect of )?this attack|(?:[Tt]his|[Yy]our) Pokemon can't attack (?:unless|if)|no Abilities"
    r"|loses? (?:any|all) Abilit|no effect|Poke-(?:Power|Bod)|Pokemon Powers|can't (?:play|put|have|be put|attach)"
    r"|up to \d Pokemon on|pays?\b)",
)
_JOINT = (
    r"(?:,? and(?: then)?|, then,?|, or|;) "
    r"(?=(?:if you|you|remove|this|draw|search|shuffle|put|discard|attach|move|return|switch|take)\b)"
)
_DRAWBACK = re.compile(
    r"\b(?:can't|cannot|only|must|instead|unless|before|nothing|ends|Knock|discard(?! pile)|Lost Zone|bottom|no Abilit"
    r"|more\b(?! damage)|now (?:Asleep|Confused|Paralyzed)|into your deck|no effect|don't|doesn't)",
    re.IGNORECASE,
)
_HINDRANCE = re.compile(
    r"this attack does nothing|this Pokemon (?:can't|is now (?:\w+ and )?(?:Asleep|Confused|Paralyzed))|^You can't"
    r"|(?:can|may) (?:use|play) this \w+ only|can't be used|your Pokemon can't|in order to use|Active Pokemon are now"
    r"|use this attack only|both Active Pokemon",
    re.IGNORECASE,
)


def never_happens(text: str) -> bool:
    return bool(_NEVER.search(text))


def can_act(sentence: str) -> bool:
    """Return whether a sentence could move your cards, or change what you can pay for or play. A doubt is a yes."""
    if never_happens(sentence):
        return False
    said = _CONDITION.sub("", sentence.strip("(). "))
    if _ALWAYS.search(said) or re.match(r"(?i)(?:you may )?choose [^,]*\bof your (?!opponent)", said):
        return True
    return any(_clause_can_act(_COUNTING.sub("", clause)) for clause in re.split(_JOINT, said))


def may_harm(sentence: str) -> bool:
    """Return whether a sentence that can act may be a cost, a condition or a drawback."""
    return bool(_DRAWBACK.search(sentence))


def hinders(sentence: str) -> bool:
    """Return whether a sentence that does nothing by itself limits the rest of its ability."""
    return bool(_HINDRANCE.search(sentence)) and not never_happens(sentence)


def _clause_can_act(clause: str) -> bool:
    is_theirs = re.match(rf"(?:you may )?(?:have |make )?(?:{_THEIRS}|they|he or she|their)\b", clause, re.IGNORECASE)
    if is_theirs and not re.search(r"\b(?:your (?:deck|hand|Bench|discard)|you draw)", clause):
        return False
    if re.search(r"\bdraws?\b", clause, re.IGNORECASE):
        return True
    only_theirs = re.search(rf"{_THEIRS}|\btheir\b", clause, re.IGNORECASE) and not re.search(_MINE, clause, re.I)
    if re.match(r"(?:Tera: )?(?:prevent|heal)\b", clause, re.IGNORECASE) or (only_theirs and "Stadium" not in clause):
        return False
    if _RULES.search(clause):
        return True
    clause = _COUNTERS.sub("", clause)
    if not (verb := _MOVING.search(clause)):
        return False
    rest = clause[verb.end() :]
    moves_pokemon = re.match(r"(?i)shuffle|put|discard|switch|return|move|search|replace|exchange|attach", verb[0])
    return bool(re.search(_THINGS, rest) or (moves_pokemon and re.search(r"Pokemon|\b(?:it|them|those)\b", rest)))
