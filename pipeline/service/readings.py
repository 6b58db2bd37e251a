"""Say in English what a card was read to do, without the steps that are only the reader's bookkeeping."""

import re

from pipeline.cards.deck import Card
from pipeline.language.cost import Cost
from pipeline.language.english import in_words

_ROOM = r'you have at most 4 "monster" cards in play'
_AFTER_IT = r'(?: if (?:you did|"go" was so))?(?=[,.])'
_BOOKKEEPING = re.compile(r'\bnote (?:"|as |\w+ as )|\bnoted\b|"DON!!" counter| times \(1 if | is such that ')
_GAMES_WITH_BOOKKEEPING = ("yugioh", "one_piece")
_SHORTER = {
    r'It can be played only if you have played no "normal summon" card this turn\. ?': "",
    r"It can be played\. It enters tapped\. It does not untap as your turn begins\. It stays in play\. ?": "",
    rf" (?:and|if) {_ROOM}(?! and)|{_ROOM} and ": "",
    r"It can be played only\. ?": "",
    rf', then note "[^"]* used"{_AFTER_IT}': "",
    r'"[^"]* used" was not noted this turn': "that effect is unused this turn",
    rf', then count [^,"]* as "\w+"{_AFTER_IT}': "",
    r'1 "[^"]+" card that is this card': "this card",
    r"(?:It can be played only if you can cast (\d+)\. )When played: pay \1, then": r"When played, for \1 more:",
    r', then get [^,.]*"Life taken" counters?[^,.]*': "",
}


def reading_in_words(card: Card, gives: Cost | None, game: str | None) -> str:
    """Return "" where there is nothing to tell. `gives` is what it provides only under play."""
    does = in_words(card.effects)
    if game in _GAMES_WITH_BOOKKEEPING and card.text.printed_text and not card.own_keys:
        for pattern, shorter in _SHORTER.items():
            does = re.sub(pattern, shorter, does)
        if _BOOKKEEPING.search(does):  # Such a reading makes no sense without its bookkeeping steps.
            does = f"What is printed: {' '.join(card.text.printed_text.split())}"
    said = " ".join(filter(None, [f"It provides {gives}." if gives else "", does.strip()]))
    if not (said or card.reading in ("part", "none")):
        return ""
    unread = f" Not read: {' '.join(card.text.unread)}" if card.text.unread else ""
    return (said or (f"It provides {card.provides}." if card.provides else "Nothing.")) + unread
