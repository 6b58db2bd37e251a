"""The words of the rule language: one record for each, with its spelling, its argument and what it reads."""

from typing import Literal, NamedTuple

# "cards" is a selector, "roles" are several selectors, and the others are quoted text.
Argument = Literal["cards", "roles", "cost", "mode", "counter"]


class Tally(NamedTuple):
    """A count, for each kind of card, of how often an event has happened to it."""

    name: str
    event: str
    of_this_turn: bool = False  # else it is of the whole game


class Word(NamedTuple):
    name: str
    english: str  # for a count of cards, a clause in which {} stands for them; else the name of the number, or a clause
    argument: Argument | None = None  # None for a word that has no parentheses
    may_be_empty: bool = False  # with no argument it is of any card, or of any mode
    reads: tuple[str | Tally, ...] = ()  # the zones, tallies or numbers whose sum it is
    where: str = ""  # for a count of cards, the words that follow "the number of cards"
    is_condition: bool = False
    denied: str = ""  # the clause for when it is false or 0, where it is no count of cards
    affirmed: str = ""  # the clause for a number that stands as a condition


def _count(name: str, english: str, where: str, *reads: str | Tally) -> Word:
    return Word(name, english, "cards", may_be_empty=True, reads=reads, where=where)


def _number(name: str, english: str, is_condition: bool = False, denied: str = "", affirmed: str = "") -> Word:
    return Word(name, english, reads=(name,), is_condition=is_condition, denied=denied, affirmed=affirmed)


# Only the casts of spells that do not stay in play are read from this, so `played` counts no card twice.
CASTS = Tally("casts", "cast")

WORDS = {
    word.name: word
    for word in (
        Word("count", "you have {}", "cards", reads=("hand", "play"), where="you have"),
        Word("has", "you have {}", "cards", reads=("hand", "play"), where="you have", is_condition=True),
        Word(
            "has_each",
            "you have a different card for each of: {}",
            "roles",
            is_condition=True,
            denied="you lack a different card for each of: {}",
        ),
        Word("distinct", "the number of different {} you have", "cards", may_be_empty=True),
        Word("kept", "you have kept {} so far", "cards", reads=("kept",), where="kept so far"),
        _count("in_hand", "you have {} in hand", "in hand", "hand"),
        _count("in_play", "you have {} in play", "in play", "play"),
        _count("in_deck", "you have {} in the deck", "in the deck", "deck"),
        _count("in_graveyard", "you have {} in the graveyard", "in the graveyard", "graveyard"),
        _count("in_exile", "you have {} in exile", "in exile", "exile"),
        _count("gone", "you have {} among the cards that are gone", "gone", "graveyard", "exile"),
        _count("prized", "you have {} among the prizes", "among the prizes", "prized"),
        _count("since_last_turn", "you have had {} in play since last turn", "in play since last turn", "old"),
        _count("played", "you have played {}", "played", "play", CASTS),
        _count("this_turn", "you have played {} this turn", "played this turn", Tally("this_turn", "played", True)),
        _count("used", "you have used {} this turn", "used this turn", Tally("used", "used", True)),
        _count("drawn", "you have drawn {}", "drawn", Tally("drawn", "drawn")),
        Word("played_cost", "the total cost of the {} played", "cards", may_be_empty=True, reads=("play", CASTS)),
        Word("can_pay", "your sources cover {}", "cost", is_condition=True, denied="your sources do not cover {}"),
        Word("can_cast", "you can cast {}", "cost", is_condition=True, denied="you cannot cast {}"),
        Word("card", "the card {}", "cards", reads=("card",), is_condition=True),
        Word("source", "the card at work {}", "cards", is_condition=True),
        Word(
            "mode", "it is played in {}", "mode", may_be_empty=True, is_condition=True, denied="it is not played in {}"
        ),
        Word("using", "it is a use of a card in play", is_condition=True, denied="it is not a use of a card in play"),
        Word("cost", "the cost"),
        Word("player", "your seat"),
        _number("turn", "the turn"),
        _number("mulligans", "the number of mulligans"),
        _number("redeals", "the number of re-deals"),
        _number("life", "your life"),
        _number("damage", "the life that your opponents have lost"),
        _number("opponents_out", "the number of opponents who have lost"),
        _number("won", "you have won", is_condition=True, denied="you have not won"),
        # These three stand only in a card's own abilities.
        Word(
            "counters",
            "the number of {} counters on it",
            "counter",
            reads=("counters",),
            affirmed="it has a {} counter",
            denied="it has no {} counter",
        ),
        _number(
            "just_entered", "it entered play this turn", is_condition=True, denied="it did not enter play this turn"
        ),
        _number("did", "the number of cards that the step before moved", affirmed="you did", denied="you did not"),
    )
}

TALLIES = {each.name: each for word in WORDS.values() for each in word.reads if isinstance(each, Tally)}
# The numbers of a game that belong to no kind of card.
NUMBERS = tuple(word.name for word in WORDS.values() if word.reads and word.argument is None)
