"""Judge whether unread text could be a cost, a condition or a drawback of the rest. In doubt, it could."""

import re

from pipeline.cards.text.magic.wording import unmasked

_CAUSE = re.compile(r"(?:^|(?<=\. ))(?:when|whenever|at the beginning of)\b[^,.]*,", re.IGNORECASE)
# What is said of an opponent, what may be declined, and what is in quotes cannot harm the card's owner.
_NO_HARM = re.compile(
    r'"[^"]*"|\byou may (?:(?!if you don)[^.])*(?:\. (?:if|when) you do,[^.]*)?'
    r"|(?<!graveyards )\bcan't (?:be (?:blocked|countered|regenerated|prevented|the target)|block)"
    r"|(?<!you and )(?:(?:each|target|an|that) opponent|defending player|your opponents)(?: controls?)? (?!gains)"
    r"(?:(?!\byou\b)[^.])*"
    r"|(?:destroy|exile|tap|return) (?:up to \w+ |another |other )*target(?:(?!\byou (?:control|own))[^.,])*(?=[.,]|$)"
    r"|\bexile (?:the top|cards from the top)|\breturn ~ from your graveyard to your hand"
    r"|\b(?:triggers|do this) only once each turn|\bremove those counters(?![^.]*transform)",
    re.IGNORECASE,
)
_HARM = re.compile(
    r"\b(?:sacrifices?|discards?|skips?|destroy|exiles?|can't|don't untap|doesn't untap|loses?|unless|phases? out"
    r"|isn't a creature|tap (?:~|it|all|enchanted)|enters? tapped|stun|remove|gains? control|damage to (?:you"
    r"|each(?! opponent)|~|itself)"
    r"|gains? (?:\w+ )?life(?<!you gain life)(?<=s life)|prevent|only|shuffles? (?:~|it)|end the turn)\b"
    r"|(?:to|into|of) (?:its|their) owner|return ~|[-+]\w+/-[1-9X]|-[1-9X]/[-+]|costs? [^.]*more"
    r"|\bcounter that spell|~ would enter|gains \w+ life"
    r"|additional cost|^(?:echo|cumulative upkeep|fading|vanishing|phasing|champion|epic|decayed|spree|tiered"
    r"|enchant)\b",
    re.IGNORECASE,
)
# These harm the card's owner though they speak of an opponent, or stand in quotes.
_HARM_ALL_THE_SAME = re.compile(
    r"enters under the control of|gains control of ~|\bno more than (?!\w+ creatures? can (?:block|attack you))"
    r"|(?<!except )\b(?:it's|~ is) an? (?:land|artifact|enchantment)\b(?! creature|[^.]* in addition)"
    r"|(?:~|you control) would deal [^.,]*, instead (?![^.]*\bdeals\b)|damage equal to [^.]* to each (?!opponent)"
    r"|each player's life total becomes|(?:^|nonbasic )lands are (?![^.]*(?:in addition|still lands))"
    r'|"At the beginning of [^"]*, (?:sacrifice|exile) ~|gains? decayed',
    re.IGNORECASE,
)
_HANGS_ON = re.compile(
    r"\bactivate\b|\b(?:it's|they're) (?:an?|not|no longer) (?![^.]*in addition)|"
    r"\b(?:instead|targets?|otherwise|pay|spend|X|the rest|(?:put|return) (?:it|them|that|those|the exiled)|rather)\b",
    re.IGNORECASE,
)
_BARS_CASTING = re.compile(
    r"cast ~ only|can't (?:cast|play) ~|additional cost to cast ~, (?!you may)|spend only", re.IGNORECASE
)
_ONLY_ENDS_IT = re.compile(
    r"(?:sacrifice|exile|return) (?:~|it\b)|^(?:echo|cumulative|fading|vanishing)|can't attack", re.IGNORECASE
)


def is_drawback(line: str) -> bool:
    """Return whether leaving a whole ability out could make the rest of its card better than it is."""
    if re.match(r'[^:."•]+: |[\w -]+\w—(?<!upkeep—)(?<!Echo—)', line):  # it need not be paid for
        return False
    return bars_casting(line) or _harms(_CAUSE.sub("", line))


def could_spoil(sentences: str) -> bool:
    """Return whether the last sentences of an ability could take anything from those before them."""
    return bool(_HANGS_ON.search(sentences)) or _harms(sentences)


def _harms(text: str) -> bool:
    return bool(_HARM.search(_NO_HARM.sub("", text)) or _HARM_ALL_THE_SAME.search(unmasked(text)))


def bars_casting(line: str) -> bool:
    return bool(_BARS_CASTING.search(line)) or line in ("Spree", "Tiered")


def picks_whom_it_attacks(line: str) -> bool:
    """Return whether the card attacks a player at random, which is a drawback only among several opponents."""
    return bool(re.search(r"\bat random\b.* attacks? that player", line))


def only_ends_it(line: str) -> bool:
    """Return whether a drawback only removes the card or stops its attack, so that its entering still counts."""
    return bool(_ONLY_ENDS_IT.search(line)) and not line.startswith(("When ~ enters", "If ~ would", "As "))
