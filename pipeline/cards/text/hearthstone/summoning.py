"""What counts as a summon: a spell that only summons needs a free place, and a transformed minion is not summoned."""

import re
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.board import TRANSFORMED
from pipeline.cards.text.hearthstone.clauses.making import A_SECOND_CLAUSE
from pipeline.cards.text.hearthstone.context import Context
from pipeline.cards.text.hearthstone.lines import counters_of, is_rewritten
from pipeline.cards.text.hearthstone.wording import BONUS
from pipeline.language import build

_CONDITION = re.compile(rf"^(?:(?:{BONUS}): |If [^,]+, |Spend \d+ Corpses to )")
_SUMMONS = re.compile(
    r"(?:summon|resurrect|raise|recruit|fill your board)\b|discover .*(?:to|and) summon\b", re.IGNORECASE
)
_PICKS = re.compile(r"(?:Choose|Discover) [^.]+\.")  # what the next sentence summons, or has attacked
# These speak only of the minions that are summoned, or of the spell's own price.
_ADDS_NOTHING = re.compile(
    r"\(|(?:give|make) (?:it|them|the copy)\b|they\b|it (?:attacks|takes)|(?:set|scramble) (?:its|their) stats|"
    r"repeat (?:this|for each)|(?:do it|cast this) again|with \+\d|\w+ \d+/\d+ \w+ instead",
    re.IGNORECASE,
)
_OF_THE_SUMMONED = re.compile(
    r'".*"|(?:,| and| then)+ (?:give (?:it|them)|trigger its|summon|deal \d+ damage to it|Freeze it|dies)\b'
)


def has_room(context: Context) -> str:
    return f"{context.game.board} - in_play({context.minion}) > 0"


def room_needed(sentences: list[str], context: Context) -> str:
    """Return the rule that the board has a free place, if these are a spell's words and do nothing but summon."""
    if context.kind != "spell" or not context.game.has_heroes:
        return ""
    said = [_CONDITION.sub("", words) for words in sentences]
    is_kept = said[0].startswith("Discover") and re.search(r"\d/\d+ cop", " ".join(said))  # it stays in the hand
    is_picked = said[1:] and _PICKS.fullmatch(said[0]) and re.search(r"\b(?:it|them)\b", said[1])
    if is_picked and _summons(said[1]) and not is_kept:
        del said[0]
    only_summons = _summons(said[0]) and all(_summons(words) or _ADDS_NOTHING.match(words) for words in said[1:])
    return has_room(context) * only_summons


def _summons(words: str) -> bool:
    rest = _OF_THE_SUMMONED.sub("", words)
    return bool(_SUMMONS.match(words)) and not (A_SECOND_CLAUSE.search(rest) or re.search("Dredge|opponent", rest))


def with_unheard_transformations(deck: Deck) -> Deck:
    """Make the triggers on a summon ignore a transformed minion, which enters play like any other here."""
    if TRANSFORMED not in counters_of((*deck.cards, *deck.side)):
        return deck
    is_summoned = build.negated(build.call("total", "that", build.call("counters", TRANSFORMED)))

    def deaf(card: Card) -> Card:
        triggers = tuple(
            replace(each, when=build.all_of([each.when, is_summoned])) if each.event == "enters" and each.of else each
            for each in card.effects.triggers
        )
        return card if is_rewritten(card) else replace(card, effects=replace(card.effects, triggers=triggers))

    return with_cards(deck, deaf)
