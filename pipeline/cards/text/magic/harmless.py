"""Text that is known to leave the player's own cards and mana alone. Any other text is taken to bear on them.

Conditions and amounts do nothing, and are dropped. So are the phrases that are known to be harmless though they hold
a word that may not be, such as "exile target creature". Every word that is left must be one of combat, life or grammar.
"""

import re

_KEYWORDS = (
    "flying|trample|vigilance|haste|flash|reach|first strike|double strike|lifelink|defender|deathtouch|menace|fear"
    "|indestructible|hexproof|shroud|prowess|devoid|changeling|infect|wither|shadow|exalted|horsemanship|flanking"
    r"|banding|intimidate|skulk|\w+walk|battle cry|melee|mentor|training|evolve|dethrone|provoke|unleash|riot|decayed"
    "|bushido|rampage|toxic|poisonous|afflict|annihilator|renown|ward|protection"
)
_ONLY_PRINTED = (
    "partner|friends forever|choose a background|doctor's companion|split second|totem armor|umbra armor|soulbond"
    r"|living weapon|job select|for mirrodin!|ascend|start your engines!|station|ingest|enlist|sunburst|extort|bargain"
    "|equip|crew|saddle|reconfigure|kicker|multikicker|outlast|bloodthirst|modular|graft|fabricate|afterlife|mobilize"
    "|tribute|amplify|backup|level up|fortify|absorb|frenzy|entwine|escalate"
)
_KEYWORD = re.compile(
    rf"(?:{_KEYWORDS}|{_ONLY_PRINTED})(?: [\w -]*?)?(?: ?\{{.*\}})?|enchant [\w ,'-]+|gift an? [\w ]+"
    r"|level \d+(?:-\d+|\+)|station \d+\+|[\d*]+/[\d*]+",
    re.IGNORECASE,
)
_NOT_ALONE = re.compile(r"partner with|(?:flash|trample|reach|fear|shadow) \w", re.IGNORECASE)

_REST = r"(?:(?! and (?:you|\w+s? (?:a|an|it|that|target|the top|your|~)\b)| then | you (?:may|gain|draw))[^.,;\"•])*"
_OF_OTHERS = r"(?:your opponents control|an opponent controls|you don't control|(?:target|that|defending) \w+ controls)"
_TARGET = r"(?:(?:up to \w+|any number of|another|other|two|three|x|each of) )*target"
_NOT_YOURS = r"(?![^.]*\b(?:you control|you own|your graveyard))"
_IT = r"(?:it|them|that \w+|those \w+|enchanted \w+)"
_PLAYERS = (
    r"(?:(?:each|target|an|that) opponent|your opponents|(?:target|defending|enchanted) players?|each other player)"
)

# What hits every creature hits your mana creatures too.
_HURTS = re.compile(
    rf"damage[^.]* (?:to|and) each (?:[\w-]+ ){{0,2}}creature\b(?! {_OF_OTHERS}| with flying| blocking)"
    r"|(?:^|[.,•] )(?:(?!target|opponent|don't|attacking|blocking|enchanted|equipped|that|those|~)[^.,])*"
    r"(?:\bget|each [^.,]* gets) [-+]\w+/-[1-9X]|-1 counters? on each (?:other )?creature[.,]"
    r"|unless you (?!control)|\bhave [^.]*haste|n't untap during their",
    re.IGNORECASE,
)
_CAUSE = re.compile(
    r"(?:^|(?<=[.,•—] )|(?<=[\"])|(?<=then ))"
    r"(?:when|whenever|at the beginning of|if|as long as|as ~ enters|during|for each|at end of)\b[^,.\"]*,",
    re.IGNORECASE,
)
_INERT = re.compile(
    rf"\b(?:if|as long as|unless|for each|where x is|equal to|activate)\b{_REST}"
    r"|\bmana values?(?: less than or| greater than or)?"
    r"|\b(?:you|they) (?:don't )?controls?\b|\bdo this only[^.]*|~ enters(?: tapped)?|until ~ leaves the battlefield",
    re.IGNORECASE,
)
_PHRASES = re.compile(
    "|".join(
        [
            rf"\b{_PLAYERS} (?!controls|draws|takes|adds|untaps|may (?:draw|put|cast|play)|searches|returns|puts"
            r"|shuffles)"
            rf"\w+(?:(?!\byou\b)[^.\"•])*",
            rf"\b(?:destroy|exile|tap|goad|detain|gain control of) {_TARGET}{_NOT_YOURS} {_REST}",
            rf"\b(?:destroy|exile|tap) (?:all|each) [\w ]*?(?:{_OF_OTHERS}|(?:attacking|blocking) creatures"
            r"|with flying)",
            rf"\bcounter {_TARGET} {_REST}|\btap enchanted creature|\b(?:destroy|exile) enchanted creature",
            rf"\breturn {_TARGET}{_NOT_YOURS} (?:(?!card)[^.])*? to (?:its owner's|their owners?'s?) hands?",
            rf"\bput {_TARGET}{_NOT_YOURS} (?:(?!card)[^.])*? (?:of|into) its owner's library(?: \w+ from the top)?",
            r"\b(?:put|distribute|remove|with|move|double the number of) [\w ]*?[-+]\w+/[-+]\w+ counters?",
            r"\b(?:put|remove|with) [\w ]*? counters? (?:on|from) (?:~|it)|\ba loyalty counter on it"
            r"|\bgets? [\w ]*(?:poison"
            r"|experience) counters?",
            r"\bcreates? [^.]*?(?:creature|Food|Role|Equipment) tokens?|\bsacrifice ~|\bexile ~(?! from)|\bdestroy ~",
            r"\bcan't (?:attack|block|be (?:blocked|countered|regenerated|prevented|the target|0)|gain life)",
            r"\b(?:it's|they're|that's) still (?:a )?(?:\w+ )?\w+|\bmay pay\b|\buntap ~|\btap ~|\bno maximum hand size",
            r"\b(?:~|it|that \w+|they|enchanted \w+) do(?:es)?n't untap during [\w' ]+ untap steps?",
            r"\bits activated abilities can't be activated|\bof (?:spells or abilities|abilities|spells)",
            r"\blook at target (?:player|opponent)'s hand|\byou choose [^.]* from (?:it|among them)",
            r"\b(?:an additional|this) combat phase|\bwin the game|\bcan be your commander",
            r"\buntap target attacking creature|\bremove [^.]* from combat|\bchange the target of [^.]*"
            r"|\bgains control of all creatures they own",
            r"\b(?:sacrifice|exile) (?:it|them|the tokens?|th(?:at|ose) tokens?) at (?:the beginning of the next"
            r"|end of) [\w ]+",
            r"\bchoose (?:one|two|one or both|one or more|a color|a creature type|an opponent|a player)\b",
        ]
    ),
    re.IGNORECASE,
)
_TYPE = "(?:artifact|creature|enchantment|planeswalker|land|battle|spell|(?:activated |triggered )ability)s?"
_LISTS = re.compile(rf"({_TYPE}), (?:or |and )?(?=(?:non\w+ )?{_TYPE}\b(?! you control))")
# These are harmless only where the line has named someone else's card or another player.
_OF_A_TARGET = re.compile(
    r"\b(?:that player|its controller|that \w+'s controller|they|the player|its owner) (?!returns|draws|adds"
    r"|untaps|[^.]*battlefield)"
    rf"\w+(?:(?!\byou\b)[^.\"•])*|\b(?:destroy|exile|tap) {_IT}(?: instead)?|\bloses? all (?:other )?abilities"
    r"|^you control enchanted \w+",
    re.IGNORECASE,
)
_NAMES_A_TARGET = re.compile(r"target|opponent|enchanted|damage to a|blocks|blocked|defending", re.IGNORECASE)
_NAMES_ANYONE = re.compile(
    r"each player|(?<!to )\ba player|any player|\w you control(?! gets?| deals)|you own", re.IGNORECASE
)

_WORDS = frozenset(
    re.findall(
        r"[a-z']+",
        rf"""{_KEYWORDS}
        a an the and or of to on in at by with without from into as than that that's this those these it it's its they
        them their they're you your each all any other another both either one two three four five six seven eight
        nine ten twenty x up more less fewer least most many much half twice double plus minus rounded down only no not
        is are be was were isn't aren't doesn't don't has have had may must can able do does though instead then also
        still until end next turn turns combat step beginning time once except among divided way same new base total
        addition types type color colors chosen choice choose named number amount random would so otherwise but
        target targets creature creatures artifact artifacts enchantment enchantments planeswalker planeswalkers
        permanent permanents battle token tokens player players opponent opponents controller source sources legendary
        nonlegendary nontoken noncreature nonartifact nonblack nonwhite nonblue nonred nongreen non multicolored snow
        monocolored white blue black red green colorless enchanted equipped attached attach unattach tapped untapped
        get gets gain gains lose loses become becomes life damage deal deals dealt prevent prevented power toughness
        attack attacks attacking block blocks blocking blocked unblocked blockers fight fights regenerate assign assigns
        switch enters enter alone itself additional instants sorceries everything ability triggers
        monstrosity adapt bolster support amass
        entered commander didn't weren't defending onto gained share goad bands emblem change name for
        exert suspect endures goaded flip coin win under control controls s her his him he she greater greatest""",
    )
)
_PROPER = re.compile(
    r"(?<![.:•—\"] )(?<!^)(?<!\")\b[A-Z][\w'-]*|\b[A-Z][\w-]+(?= (?:creatures?|you control|get|have|and [A-Z]))"
    r"|\b[IVX]+\b|\{[^}]*\}|\b\w+walk\b"
)


def is_harmless_keyword(line: str) -> bool:
    line = re.sub(r"^\d+\+ \| |(?<=\w)—.*", "", line)  # a price that may be declined
    parts = [line] if line.startswith(("Enchant ", "Protection ")) else re.split(r"[,;] (?!(?:and )?from)", line)
    return all(_KEYWORD.fullmatch(part) and not _NOT_ALONE.match(part) for part in parts)


def is_about_others(effect: str) -> bool:
    """Then "its controller" and "that player" need not be you."""
    return bool(_NAMES_A_TARGET.search(effect) and not _NAMES_ANYONE.search(effect))


def is_harmless(effect: str, *, is_optional: bool) -> bool:
    """Of an ability's sentences, without its cost. One that is optional does no harm by only destroying."""
    if is_optional:
        effect = re.sub(rf"\b(?:[Dd]estroy|[Ee]xile) (?:all|each) {_REST}", "~", _LISTS.sub(r"\1 or ", effect))
    elif _HURTS.search(effect):
        return False
    effect = _LISTS.sub(r"\1 or ", effect)
    has_target = is_about_others(effect)
    if "ain control of" in effect:
        effect = re.sub(rf"\b[Uu]ntap {_IT}", "", effect)
    effect = re.sub(r"\b[A-Z][\w-]+s(?=(?: and \w+)? you control)", "creatures", re.sub(r'"[^":]*: ', '"', effect))
    effect = _PHRASES.sub("~", _CAUSE.sub("~,", effect))
    effect = _OF_A_TARGET.sub("~", effect) if has_target else effect
    effect = _PROPER.sub("~", _INERT.sub("~", effect))
    return _WORDS.issuperset(re.findall(r"[a-z][a-z']*", effect.lower().replace("'s ", " ")))
