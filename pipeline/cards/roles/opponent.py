"""What a card does to an opponent. No goldfish plays that, so only its printed text tells."""

import re
from collections.abc import Collection

from pipeline.cards.deck import Card, Deck
from pipeline.cards.roles.role import by_cost, printed
from pipeline.cards.roles.yugioh_text import is_hand_trap
from pipeline.language.names import fold

_REMINDER = re.compile(r" ?\([^()]*\)")
_PERMANENT = r"(?:creature|artifact|enchantment|planeswalker|permanent)s?\b(?! (?:cards?|spells?|or \w+ cards?)\b)"
_NOT_YOURS = r"(?![^.,]* (?:you (?:control|own)|cards?\b))"
_CHOSEN = r"(?:up to \w+ |any number of |another |other |x |two |three |four |six )*(?:target|all|each)"
_SOME = rf"{_CHOSEN} (?:[\w/,-]+ ){{0,4}}?{_PERMANENT}"
_HURT = rf"(?:any (?:other )?target|{_CHOSEN} (?:(?!player)[\w-]+ ){{0,3}}?(?:creature|planeswalker))"
_MINION = r"(?:minions?|creatures?|enem(?:y(?! hero| god)|ies)|characters?)"
_OTHERS = r"(?:(?!friendly|your\b|this\b)[\w'-]+ ){0,4}?"

_REMOVAL = {
    "magic": (
        rf"destroy {_SOME}{_NOT_YOURS}|destroy (?:the rest|the chosen|that creature)|exile that creature\.",
        rf"(?:exile|airbend) {_SOME}{_NOT_YOURS}"
        r"(?![^.]*(?:, then |\. (?:if you do, |at the [\w ]+, )?)return (?:it|that card|those|them|the exiled))",
        rf"deals? [^.]*damage[^.]* to {_HURT}(?! you control)|damage divided (?:as you choose|evenly)",
        r"(?:target|all|each|other) (?:[\w-]+ )*creatures? (?!you control)(?:[\w']+ )*?gets? [+-][\dx]+/-[1-9x]",
        r"creatures (?:your opponents control|that aren't [\w ]+) get -\d+/-[1-9]",
        r"enchanted creature gets [+-]\d+/-[2-9]",
        r"-1/-1 counters? on (?:up to \w+ )?(?:target|each) (?:other )?creature(?! you control)",
        r"choose target (?:creature|permanent)[^\n]* damage to that (?:creature|permanent)",
        r"\bfights? (?:up to \w+ |another )?target",
        rf"return {_SOME}{_NOT_YOURS}[^.]* to (?:its|their) owners?'s? hand",
        r"(?:opponent|(?:each|target|that) (?:other )?player)(?: who \w+)? (?:chooses [^.]*)?sacrifices (?!a land)",
        rf"owner of {_SOME}[^.]* (?:shuffles|puts) it|put {_SOME}{_NOT_YOURS}[^.]* (?:on top|on the bottom|into its)",
        rf"target {_PERMANENT}'s owner (?:shuffles|puts)|gain control of {_SOME}(?![^.]*until end of turn)",
        r"enchanted \w+ (?:can't attack|doesn't untap|[^.]*loses all (?:other )?(?:card types and )?abilities)",
        r"you control enchanted|exile target spell or permanent|(?:destroy|exile) target (?:nonbasic )?land\b(?! card)",
    ),
    "hearthstone": (
        rf"(?:destroy|transform|take control of|devour|obliterate) {_OTHERS}{_MINION}\b(?! in your)",
        r"deal \d+ damage(?:\.|,|$| twice| and | randomly| split)",
        rf"deal [^.]*damage[^.]* to {_OTHERS}{_MINION}\b",
        r"(?:return|shuffle|put) [^.]*enemy (?:minion|creature)",
    ),
    "lorcana": (
        r"banish (?:chosen|all|each|up to \w+ chosen) (?:[\w-]+ ){0,2}?(?:character|item|location)s?\b(?! of yours)",
        r"(?:deal|put|move up to) (?:\d+ )?damage[^.]* (?:to|on) (?:another )?(?:chosen|each|all) (?![^.]*of yours)",
        r"(?:return|put|shuffle) (?:chosen|all|an?|up to \w+ chosen) [^.]*(?:to|into|of) their players?'s? ",
        r"opponent chooses and banishes",
    ),
    "one_piece": (
        r"(?:k\.o\.|trash|return|place|add) (?:up to \d+|all) of your opponent's (?:[\w{}-]+ )*?(?:characters|stages)",
        r"(?:k\.o\.|return|place) (?:up to \d+|all) characters?\b(?! card)",
    ),
    "eternal": (
        rf"(?:kill|transform) {_OTHERS}(?:unit|relic|attachment|site)s?\b(?! of yours| in your)",
        r"deal \d+ damage(?:\.|,|$| and )|\bkiller\b",
        rf"deal [^.]*damage[^.]* to {_OTHERS}(?:units?|enem(?:y(?! player)|ies))\b(?! of yours)",
        r"(?:put|return) [^.]*enemy (?:unit|relic)[^.]* (?:hand|deck)|enemy player (?:must )?sacrifices?",
        rf"give {_OTHERS}units? -\d+/-[1-9]|permanently stun",
    ),
}
_REMOVAL["gods_unchained"] = _REMOVAL["hearthstone"]
_REMOVES = {game: re.compile("|".join(patterns)) for game, patterns in _REMOVAL.items()}
_HINDERS = re.compile(
    r"counter (?:target|that|all|it\b|up to)|\bnegate|(?:change|choose new) (?:the )?targets? (?:of|for) target"
    r"|(?:opponent|(?:target|that|each) player)[^.]* (?:discards?|reveals (?:their|his or her) hand)\b"
    r"|(?:opponents?|players?|enemy \w+) (?:can't|cannot)|opponents?'?s? [^.]*costs? \S+ more|spells cost \S+ more"
    r"|(?:gains?|have|has|gets [^.]* and gains?) (?:[\w ,]+ and )?(?:hexproof|shroud|indestructible|protection from)"
    r"|phases? out|prevent (?:all|the next)|regenerate target|exile [^.]*(?:player's|opponent's|all|a) graveyards?"
    r"|\btap (?:up to \w+ )?target|\bgoad|can't attack you|\b(?:steal|silence|freeze|stun)\b|^secret:|\[counter\]"
    r"|opposing character|your opponent(?:'s (?:\w+ ){0,2}?(?:characters?|pok.mon|field|gy|hand)| controls)"
)
_HELPS_TO_WIN = re.compile(r"damage|create|\bgets?\b|\bdraw|search|\badd\b|\bwin\b|loses?\b|battlefield(?! with)")
_NEEDS_A_BODY = re.compile(
    r"(?:give|target|choose) (?:an? |one of your )?(?:friendly |enemy )?(?:minion|creature|units?)\b(?! in| card)"
    r"|[^.]*\benemy (?:minion|creature|unit)\b"
)


def removal(deck: Deck) -> list[Card]:
    removes = _REMOVES.get(deck.game or "")
    spells = (card for card in deck.cards if card.cost)
    return sorted((card for card in spells if removes and removes.search(rules_text(card))), key=by_cost)


def acts_on_opponent(card: Card) -> bool:
    """Return whether a goldfish cannot see a card's worth: removal, a counter, discard, protection or a hand trap."""
    if not {"removal", "hand trap"}.isdisjoint(card.tags | card.own_tags):
        return True
    text = rules_text(card)
    return bool(_HINDERS.search(text)) or is_hand_trap(card) or any(each.search(text) for each in _REMOVES.values())


def waits_for_a_board(card: Card, spent: Collection[str]) -> bool:
    """Return whether a card is a spell, by one of the tags `spent`, with nothing to do on an empty board."""
    is_a_spell = not card.tags.isdisjoint(map(fold, spent))
    return is_a_spell and (acts_on_opponent(card) or bool(_NEEDS_A_BODY.match(rules_text(card))))


def only_hinders(card: Card) -> bool:
    """Return whether a card is no threat and only hinders an opponent, so that it wins no goldfish game."""
    text, is_a_threat = rules_text(card), not card.tags.isdisjoint(("creature", "planeswalker", "land"))
    return not is_a_threat and bool(_HINDERS.search(text)) and not _HELPS_TO_WIN.search(text)


def rules_text(card: Card) -> str:
    """Return a card's printed text in lower case, without reminder text."""
    return _REMINDER.sub("", printed(card)).lower().replace("’", "'")
