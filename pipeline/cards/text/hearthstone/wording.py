"""Split a card's text into abilities, each with its head and its sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pipeline.cards.text.hearthstone.dialect import Dialect
from pipeline.cards.text.hearthstone.inert import KEYWORD

PLAYED, STATIC, KEYWORD_ALONE = "played", "static", "keyword"  # the heads that are not printed
BONUS = (
    r"Combo|Outcast|Kindred|Finale|Quickdraw|Corrupt(?: Again)?|Forge|"
    r"Manathirst \(\d+\)|(?:Endlessly )?Infuse \([^)]+\)"
)

_ACTING = r"Tradeable|Miniaturize|Gigantify|Twinspell|Drinks|Echo|Soulless|Rewind|Titan|Colossal \+\d|Burn \d"
_EVENT = r"Battlecry|Deathrattle|Spellburst|Inspire|Frenzy|Overkill|Honorable Kill|Overheal|Combo|Ability"
_HEAD = (
    rf"(?:{_EVENT})(?:(?:,|,? and) (?:{_EVENT}))+|(?!Combo)(?:{_EVENT})|"
    r"Secret|(?:Repeatable |Side)?[Qq]uest(?:line)?|Start of Game"
)
_KEYWORD = re.compile(rf"({_ACTING}|{KEYWORD})(?:[.,]? (?=[A-Z(])|\.?$)")
_TRIGGER = re.compile(
    r"((?:After|Whenever|When|Each time|At the (?:start|end)(?: and end)? of(?! your next| your turns, reduce its))"
    r" .+?), (?![\w ]+, or )(.+)"
)
_OF_ITS_OWN = re.compile(r"(?:This )?[Cc]osts |Dormant for |Starts Dormant|While Dormant|Has |Can't ")
_BREAK = re.compile(
    r"""(?<=[.!]) +(?=[A-Z(])|(?<=[.!]["')]) +(?=[A-Z(])|"""
    rf"""(?<=[a-z)])(?<! and)(?<! gain) (?=(?:{_HEAD}|{BONUS}|Overload|Reward):)"""
)
_CLEANING = (
    (r"@ ?\(.*", ""),  # a tally that the client fills in
    (r"\|4\(\w+, ?(\w+)\)", r"\1"),
    (r" \(but not less than \(?1\)?\)", ", but not less than 1"),
    (r"(?<=[a-z]) \((?:wherever they are|targets [^)]*|but not[^)]*)\)", ""),
    (r"\. Each one (?=deals)", " that "),
    (r"Quickdraw or Combo: (.+)", r"Combo: \1 Quickdraw: \1"),
    (r"(in the opponent's hand on fire)\..*", r"\1."),
    (r"([Yy]our (Asteroids|Eruptions)\b.*Shuffle \d) of them", r"\1 \2"),
    (r"Your ([A-Z][\w ]+)s have \+1/\+1 this game\. Shuffle (\d) of them", r"Shuffle \2 copies of this"),
    (r"into your deck with permanently doubled Attack and Health", "into your deck"),
    (r"into your deck\. They're Summoned When Drawn", "into your deck that are Summoned When Drawn"),
    (r"into your deck\. When drawn, (summon [^.]+)", r"into your deck that \1 when drawn"),
    (r"(Give a minion [^.]+)\. When it dies, summon ([^.]+)\.", r'\1 and "Deathrattle: Summon \2."'),
    (r"(Give your minions [^.]+)\. They die at", r"\1, which die at"),
    (r"Deal 1 damage to all minions twice", "Deal 2 damage to all minions"),
    (r"Reduce the Cost and Attack of", "Reduce the Cost of"),
    (r"(?<=Mana Crystals\. )(In \d turns, gain \w+)\.", r"\1 Mana Crystals."),
    (r"At the end of each player's turn, give them a Coin", "At the end of your turn, get a Coin"),
    (r"but has Overload: ", "but has Overload "),
    (r"After ANY card is drawn", "After you draw a card"),
    (r"card you play from another class", "card from another class you play"),
    (r"card you've played from another class\.", "card from another class you've played this game."),
    (r"(?<=your turn, discard a )card", "random card"),
    (r"Start a three turn lunar cycle\. When the Full Moon rises,", "In 3 turns,"),
    (r" ?\(3 Drinks left!\)", " Drinks."),
    (r"Your opponent draws (\d) cards\. You get copies of them", r"Get \1 cards from your opponent's deck"),
    (r"Battlecry: Look at 3 cards(?: in your enemy's deck\. Pick one to put on top|\. Guess [^.]+ Health)\.", ""),
    (r"(Draw a card)(\. Deathrattle: Discard) it\.", r"\1, which this holds\2 the card that this holds."),
    (r"(Summon an? [^.]+)(\. Deathrattle: Destroy) it\.", r"\1, which this holds\2 the minion that this holds."),
    (
        r"(Destroy a friendly minion)\. Summon a copy of it at the end of your turns",
        r"\1, which this holds. At the end of your turn, summon a copy of the minion that this holds",
    ),
    (
        r"Summon a slightly cracked Egg\. \(Break (\d) times to hatch (.+)!\)",
        r"Summon a cracked Egg that hatches \2 after \1 breaks.",
    ),
    (r"^(Deal (\d) damage\. [^.]*)that many", r"\1\2"),
    (r"^(Deal (\d) damage\. [^.]*costs )that much", r"\1(\2)"),
    (r"(In \d turns, (summon [^.]+)\. If [^,]+, )summon them now", r"\1\2 instead"),
    (
        r"(a random (\w+) in your hand [^.]+\. If )it's the only one there, reduce its Cost",
        r"\1you're holding exactly one \2, reduce the Cost of \2s in your hand",
    ),
    (r"(If your deck has no (\w+), reduce the Cost of )any(?= in your hand)", r"\1\2"),
    (r"card you played this game (that didn't start in your deck)", r"card \1 you've played this game"),
    (
        r"If there is a card in your deck that didn't start there, draw it and gain",
        "Draw a card that didn't start in your deck. If you do, gain",
    ),
    (
        r"ALL cards in both players' decks that didn't start there",
        "all cards that didn't start in your deck in your deck",
    ),
    (r"(Draw a [A-Z]\w+)(\. Deathrattle: Swap places with) it\.", r"\1, which this holds\2 the card that this holds."),
    (
        r"(eat a minion in your deck)( and gain its stats\. Deathrattle: Add) them",
        r"\1, which this holds,\2 the cards that this holds",
    ),
    (r"(Discover a friendly \w+ that died this game)\. Resummon it", r"\1 to summon"),
    (r"(Discover an [\w ]+) to give to both players", r"\1"),
    # A blank has no Cost, so it does not matter that a random minion gets dearer.
    (r"(?<=-Cost minions\.) (?:It upgrades each turn\.|\(Cast \d spells to summon \d-Cost minions instead\.\))", ""),
    (r"Repeatable (?=Quest)", ""),
    (r"Repeatable this turn", "Echo"),
    (r"your Hero attacks", "your hero attacks"),
    (
        r"While building your deck, assemble a band of 3 cards\. Battlecry: Discover one!",
        "Battlecry: Discover a band member.",
    ),
    (r"\. The others get put on the bottom", ", the others go to the bottom"),
)


@dataclass
class PrintedAbility:
    head: str  # a keyword, the words of a trigger, or one of the unprinted heads
    sentences: list[str] = field(default_factory=list)
    printed: list[str] = field(default_factory=list)  # each sentence as the card has it

    @property
    def words(self) -> str:
        return " ".join(self.sentences)


def abilities_of(text: str, game: Dialect, *, is_played: bool) -> list[PrintedAbility]:
    """Split text into abilities. With `is_played`, text with no head is what the card does, as on a spell."""
    abilities: list[PrintedAbility] = []
    for printed in _sentences(text):
        words = game.reworded(printed)
        while found := _KEYWORD.match(words):
            abilities.append(PrintedAbility(KEYWORD_ALONE, [found[1]], [found[1]]))
            words, printed = words[found.end() :], printed.removeprefix(found[0])
        if not words:
            continue
        head, words = _head_of(words, abilities[-1].head if abilities else KEYWORD_ALONE, is_played)
        if head:
            abilities.append(PrintedAbility(head))
        abilities[-1].sentences.append(words)
        abilities[-1].printed.append(printed)
    return abilities


def _head_of(words: str, open_head: str, is_played: bool) -> tuple[str, str]:
    """Return the head of the ability that a sentence starts, or "" if it goes on with the open one."""
    if found := re.fullmatch(rf"({_HEAD}): ?(.*)", words):
        return found[1], found[2]
    if re.search("[Qq]uest|Secret", open_head) and not words.startswith("Overload"):
        return "", words
    if re.match(rf"(?:{BONUS}|Overload):|Choose (?:One|Twice|Thrice)", words):
        is_a_cost = re.search(r": (?:This )?[Cc]osts ", words)
        goes_on = open_head in (PLAYED, "Battlecry") and not words.startswith("Overload")
        return STATIC if is_a_cost else "" if goes_on else PLAYED, words
    if found := _TRIGGER.fullmatch(words):
        return found[1], found[2]
    if _OF_ITS_OWN.match(words):
        return STATIC, words
    if open_head in (KEYWORD_ALONE, STATIC):
        return PLAYED if is_played else STATIC, words
    return "", words


def _sentences(text: str) -> Iterator[str]:
    for pattern, replacement in _CLEANING:
        text = re.sub(pattern, replacement, text)
    start = 0
    for gap in _BREAK.finditer(text):
        so_far = text[start : gap.start()]
        if so_far.count('"') % 2 == 0 and so_far.count("(") == so_far.count(")"):
            yield so_far
            start = gap.end()
    if text[start:]:
        yield text[start:]
