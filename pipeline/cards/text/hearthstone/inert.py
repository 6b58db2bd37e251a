"""Tell the text that cannot move a card, change a cost or make mana, such as stats, damage and healing."""

import re

KEYWORD = (
    r"Taunt|Rush|Charge|Divine Shield|Lifesteal|Stealth|(?:Mega-)?Windfury|Poisonous|Reborn|Elusive|Magnetic|Immune|"
    r"(?:\w+ )?Spell Damage \+\d|Starship Piece|Fabled\+?|(?:Death Knight|Demon Hunter|\w+) Tourist"
)
_MAY_ACT = re.compile(
    r"\b(?:dr[ae]w|deck|hands?\b|mana\b|costs?\b|overload|dredge|discover|discard|gets?\b(?! [+-])|coins?\b|add|"
    r"summon|res(?:ummon|urrect)|return|shuffle|equips?\b|transform|cop(?:y|ies)|(?:re)?casts?\b|repeat|trigger|"
    r"excavate|recruit\b|quest|reward|imbue|replace|craft|fill|reopen|invoke|twice|hero power|temporary|dormant|"
    r"awaken|put\b|destroy|dies?\b|play\b|upgrade|advance|battlecries|dark gift|corpse|swap (?:places|this)|again|"
    r"void|foresee|obliterate|delve|pull|take an extra|effects combined|gains an? (?:bonus|extra) effect|titan|infuse|"
    r"deathrattles|gains? (?:the|its|a) deathrattle|drinks?\b|raise|launch|turn into|split into|replay|fight|on fire|"
    r"damage to this minion|another card|keep all|all minions reborn|soulless)",
    re.IGNORECASE,
)
# These hold such a word, and still move no card of yours.
_HARMLESS = re.compile(
    r"in your (?:hand|deck)(?:,? (?:and |or )?(?:deck|battlefield))*|give all copies of|(?:your )?hand size|"
    r"(?:equal to|by) (?:its|their|the \w+'s) Costs?|(?:\d|odd|even)-Cost|that costs? \(\d+\) or|"
    r"for (?:each|every) [\w' -]+|, twice|Hero Power (?:deals|also Freezes|can target)|destroy the enemy hero|"
    r"destroy (?:(?:all|an?|two|the|\d|random|other|damaged|lowest|highest|Attack|Health|left|right|-most|and) )*"
    r"(?:enemy|your opponent's)|destroy all minions that your opponent|destroy any minion damaged|"
    r"put (?:an enemy )?to sleep|spend (?:up to )?[\d, or]+ Corpses?|gets? double|give any in hand|triggers on launch|"
    r"(?:your opponent|the enemy|your enemy|each player)'s (?:hand|deck)(?=$| [+-])|"
    r"the next \w+ you (?:play|summon|cast)(?: this turn)? (?=gains|has|immediately attacks)",
    re.IGNORECASE,
)
_STARTS = re.compile(
    rf"(?:also |then |and |randomly )?(?:{KEYWORD}|[+-]\d|deals?|gives?|gains?|restore|heal|freeze|silence|set|double|"
    r"change|swap|has|have|attacks?|force|take control|steal|adapt|can't|cannot|can only attack|lose|make|remove|"
    r"(?:it|they|this|your|enemy|all|each|adjacent|other|friendly|undamaged|minions?|whenever|after|with)\b|destroy|"
    r"choose (?:to gain|the target|an enemy$|\d minions$)|the next|for the (?:next|rest)|in \d turns|excess|spend|"
    r"triggers on launch|throw|shoot|fire|damages|doesn't|50%|always|only you|(?:reduce|increase) the attack|"
    r"reduce the health|warning|a random|another|target|select|confuse|fully|switch|hide|two|put .+ to sleep)",
    re.IGNORECASE,
)


# Whole clauses that touch only the opponent's cards, stats, or the waking of a Dormant minion.
_IDLE = re.compile(
    r"eat a minion in the enemy's deck to gain [+\d/]+|Any that (?:were already Frozen take|can't fit give) [\w +/]+|"
    r"Enemy cards that didn't start in their deck cost \(\d\) more|Lasts \d (?:enemy )?turns|"
    r"reduce the Cost of a minion in your opponent's hand by \(\d\)|"
    r"Trap \d random cards? in your opponent's hand[\w ]*|"
    r"Until the start of your next turn, the enemy hero can't be healed|The highest Attack(?: instead)?|"
    r"At the end of your next turn, give your minions [+\d/]+|gain \+\d Attack \(even while in hand or deck\)|"
    r"swap this minion's Attack and Health|destroy the lowest-Cost card in your opponent's hand|"
    r"(?:also )?(?:destroy a random neighbor|damage its neighbors)|shuffle theirs into their deck|"
    r"While you have exactly 1 minion in play, its Attack and Health are \d+|put a copy into the other player.s hand|"
    r"Repeat for Blood and \+1 Durability|gain Lifesteal, Reborn, or Rush respectively|repeat for each(?=$)|"
    r"destroy him and cut their Health in half|summon every minion killed by this weapon|upgrade your Eruptions|"
    r"Increase your maximum hand size to \d+|Give the copy Taunt|"
    r"Your Asteroids deal \d more damage this game|The first time you cast a spell, gain [+\d/]+|"
    r"Trigger your Sizzling Cinders' Deathrattles|this awakens|awaken(?: 1 turn sooner)?|"
    r"Make one Dormant for \d turns|Choose to spend [\d, or]+ Corpses to gain that many stats",
    re.IGNORECASE,
)


def may_act(words: str) -> bool:
    return bool(_MAY_ACT.search(_HARMLESS.sub("", words)))


def is_inert(words: str) -> bool:
    """Return whether the words move no card. Unknown words may mean anything, as "Craft a custom location" does."""
    return bool(_IDLE.fullmatch(words) or (_STARTS.match(words) and not may_act(words)))
