"""Recognise text that can do nothing to your cards, power or influence in a game with no opposition."""

import re

from pipeline.cards.text.eternal.context import HEALED, EternalContext

ENEMY_CARDS = "The enemy has no cards in play or in its void for you to take."
HEALS = re.compile(
    r"(?:(?<!player )\bgains? |\band )\d+ Health\b(?: for each (?!enemy)(?P<each>[^.,]+)|(?! for| or ))", re.IGNORECASE
)

# Phrases that hold a verb of _ACTS without doing anything.
_HARMLESS = re.compile(
    r"\b(?:units|cards) you draw|you (?:haven't |have )?play(?:ed)? this|the next [\w ]+ you play"
    r"|can't be played (?:directly|fast|on @)|can be played fast|each time you (?:play|draw)"
    r"|(?:put )?a firebomb into their deck|reduce you below"
    r"|(?:enemy|cursed) (?:player|units?) can't [^.]*|they can't [^.]*|swap [^.]*Strength(?:/| and )Health"
    r"|\bplay (?:an?|two) (?:additional )?[+-][^.]*? on (?:(?! and )[^.,])*|\bplay a weapon (?:with|on) [^.,]*"
    r"|\bplay an? (?-i:[A-Z][\w' ]+) on @|can't lose Aegis|and each copy in its owner's hand, deck, and void"
    r"|transform (?:a|another) (?:unit|relic or site) into an? (?:\d+/\d+|Pig)"
    r"|put a unit into its owner's hand, then transform it"
    r"|(?:with|if @ has) (?:cost|Warp|Bond|Pledge|Destiny|Shift)\b|can't be (?!played)\w+|loses? (?:their|its) Regen"
    r"|shifted|\bbottom of (?:the|its|their)",
    re.IGNORECASE,
)
_ACTS = re.compile(
    r"\b(?:draws?|discards?|plays?|scout|plunder|creates?|sacrifices?|puts?|move|shuffle|swap|transform|invoke"
    r"|nightfall|night (?:falls|never|ends)|replenish|reduced?|free|loses?|spend|add|look at|bottom|rearrange|shift"
    r"|echo|destiny|warp|bond|pledge|inscribe|bargain|transmute|agenda|appears|you die|steal|copy|twist|spare)\b"
    r"|\bgain (?:\{|[^.]*\b(?:influence|power)\b(?<!\} influence))|[+-]\d+ (?:maximum )?power|power this turn"
    r"|\bcosts? (?:\d+ (?:less|more)|half as |less|is\b)|cost (?:you|less than)|\b(?:increase|double) [^.]*\bcosts?\b"
    r"|\bkill (?:all|each|everything)(?! (?:\w+ )?enemy)|(?:damage to|silence) each (?!enemy|attacking|cursed enemy)"
    r"|\bstun @|can't be played|this gets -1 health|maximum power by|its Entomb by \d|additional (?:turn|time(?! this))"
    r"|(?:each|all) (?:other )?units?(?: with(?:out)? \w+)? gets? -|can't use|(?:you|players|cards) can't (?!fly)"
    r"|\bpay \d+ less|effects again|repeat this|random skill|hand Revenge",
    re.IGNORECASE,
)
_ZONE = r"(?:hand|deck|void|Market)"
_OF_THE_ENEMY = re.compile(
    r"(?:you may )?(?:"
    r"(?:the )?(?:enemy|enemies|cursed player)\b|they (?!get)|their enemy|that unit's owner"
    r"|(?:cards|spells) can't leave the (?:enemy|cursed)|(?:make|have) the enemy"
    r"|(?:put|transform|increase|double|steal|(?:secretly )?choose|negate|silence|look at|kill|give)\b.*\benemy\b"
    r"|transform each other copy in their"
    rf"|(?:you )?(?:draw|play) (?:the top|a random card|a card(?: of your choice)? from|one of the top|a unit with)"
    rf"[^,]* (?:enemy(?: player)?(?:'s)?|their) {_ZONE}"
    r"|play .* (?:on|for) (?:an|each|two|a non-Stranger)\b.* enemy(?: unit)?\b|you steal (?:the enemy|their)"
    r")",
    re.IGNORECASE,
)
_ALSO_YOURS = re.compile(
    rf"\b(?:each player|either player|your {_ZONE}|yours|one of your|you draw|you play|or play|or draw|curse on it)\b"
)
_TAKES = re.compile(r"\b(?:draw|steal|play)\b", re.IGNORECASE)
# An enemy who does nothing still has a hand, a deck, a Market and power.
_GAINS_BY_IT = re.compile(
    r"(?:^|you |may )(?:(?:draw|play the top|play a card)\b[^.]*(?:enemy(?: player)?(?:'s)?|their) (?:hand|deck|Market)"
    r"|steal [^.]*(?:remaining power|from their hand))",
    re.IGNORECASE,
)
_ENEMY_TARGET = re.compile(
    r"(?<!player or )(?<!for )\b(?:an?|two|three) (?:[\w-]+,? ){0,3}enemy (?:fast )?"
    r"(?:unit|spell|relic|attachment|site|curse|weapon)s?\b(?! (?:dies|hits|attacks|goes))"
    r"|\b(?:attachment|relic) on (?:an|the) enemy|attacking enemy",
    re.IGNORECASE,
)
_ENEMY_EVENT = re.compile(
    r"(?:when |the first time |if |at the start of |at the end of )"
    r"(?:the enemy|an enemy|the cursed player|they\b|one of their|a unit goes to the enemy"
    r"|a unit or weapon goes to the enemy"
    r"|[^,]*(?:(?<!a card )on the enemy(?: player's)? turn|(?<!attacks or )blocks|(?:kills|steal)\b))",
    re.IGNORECASE,
)


def cannot_act(text: str, context: EternalContext) -> bool:
    """Return whether the text has none of the verbs that move cards, change costs or give power or influence."""
    is_heard = HEALED in context.facts.marks and HEALS.search(text)
    return not is_heard and not _ACTS.search(_HARMLESS.sub("", text))


def is_the_enemys(clause: str, context: EternalContext) -> bool:
    """Return whether a clause moves only the enemy's cards."""
    is_theirs = bool(_OF_THE_ENEMY.match(clause)) and not (_ALSO_YOURS.search(clause) or _GAINS_BY_IT.search(clause))
    if is_theirs and _TAKES.match(clause):
        context.assume(ENEMY_CARDS)
    return is_theirs


def needs_an_enemy_card(text: str) -> bool:
    return bool(_ENEMY_TARGET.search(text))


def waits_for_the_enemy(trigger: str) -> bool:
    """Return whether a trigger needs something that the enemy does or has. The enemy's turn itself does come."""
    return bool(_ENEMY_EVENT.match(trigger)) and not re.match(r"at the \w+ of the [\w' ]+ turn", trigger, re.IGNORECASE)
