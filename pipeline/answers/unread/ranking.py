"""List the cards whose unread text could change an answer, and say so in a headline and a table."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pipeline.answers.figures import Table
from pipeline.answers.naming import quoted
from pipeline.answers.unread.bearing import Bearing
from pipeline.answers.unread.topics import may_be_a_drawback
from pipeline.cards.blanks import NO_DATA
from pipeline.cards.deck import LEADER, Card, Deck
from pipeline.cards.entry import COMPANION
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.notes import Note
from pipeline.rules.game_cards import GameCards
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset

_MOST_ROWS = 8
_NO_COST = "Its cost is not known, so it is never played."
_NO_TEXT = "Its whole text."
_SETTING = {"turn", "player", "cost"}  # no card changes these


class UnreadCard(NamedTuple):
    name: str
    text: str


class Unread(tuple[UnreadCard, ...]):
    """The cards whose unread text could change an answer, the likeliest first."""

    only_helps: bool  # there are some, and they can only raise the true figure

    def __new__(cls, cards: Iterable[UnreadCard] = (), only_helps: bool = False) -> "Unread":
        self = super().__new__(cls, cards)
        self.only_helps = only_helps and bool(self)
        return self

    @property
    def remark(self) -> str:
        """A clause to stand beside a figure."""
        more = f" and {len(self) - 1} more card{'s' * (len(self) > 2)}" if self[1:] else ""
        return f"some text of {quoted(self[0].name)}{more} was not read" if self else ""

    def headline(self, figures: str = "figure") -> list[str]:
        """Return the sentence that follows an answer's figures, if anything is unread."""
        effect = "higher" if self.only_helps else "higher or lower"
        return [f"The true {figures} may be {effect}: {self.remark}."] * bool(self)

    def tables(self) -> list[Table]:
        rows, rest = [list(card) for card in self[:_MOST_ROWS]], len(self) - _MOST_ROWS
        more = [Note("info", f"The data of this answer has {rest} more.", ("json",))] * (rest > 0)
        title = "Not read, the likeliest to matter first"
        return [Table(title, ["card", "text"], rows, ends_in_words=True, footnotes=more)] * bool(self)

    def content(self) -> list[dict[str, str]]:
        return [card._asdict() for card in self]


NOTHING_UNREAD = Unread()


def _unread_text(card: Card) -> tuple[str, ...]:
    """Return the sentences of a card that are not played. A card that the user described has none."""
    if card.reading == "unknown":
        return card.text.unread or (NO_DATA,) * bool(card.lacks)
    sentences = card.text.unread or (_NO_TEXT,) * (card.reading in ("part", "none"))
    return (_NO_COST,) * ("cost" in card.lacks) + sentences


def unread_of(deck: Deck, ruleset: Ruleset, questions: Iterable[Question]) -> Unread:
    """Return what could change the answer to any of these questions. One without play reads no text."""
    if not (played := [question for question in dict.fromkeys(questions) if question.play is not None]):
        return NOTHING_UNREAD
    game = GameCards(deck, ruleset, played[0].model_copy(update={"start": None}))
    cards = {card.name: card for card in _in_the_game(game) if _unread_text(card)}
    texts, weights = {name: _unread_text(card) for name, card in cards.items()}, Counter[str]()
    for question in played if cards else ():
        bearing = Bearing(game, ruleset, question, texts)
        weights.update({name: bearing.weight(card) for name, card in cards.items()})
    names = sorted((name for name in cards if weights[name]), key=lambda name: (-weights[name], name))
    only_helps = all(map(_more_is_better, played)) and not any(_may_harm(cards[name], deck) for name in names)
    return Unread((UnreadCard(name, " ".join(texts[name])) for name in names), only_helps)


def _in_the_game(game: GameCards) -> Iterator[Card]:
    """Return the deck's cards, after those that start beside it and those of the side that a step can fetch."""
    at_hand = [card for card in game.deck.side if card.zone in (COMPANION, LEADER)]
    return (card for card in (*at_hand, *game.beside, *game.deck.cards) if card.count)


def _may_harm(card: Card, deck: Deck) -> bool:
    """Return whether a card's unread text may be a drawback.

    Magic's reader tells all its drawbacks. In other games the words are a further sign.
    """
    if deck.game != "magic" and card.reading != "unknown":
        return card.text.may_harm or not card.text.unread or may_be_a_drawback(card.text.unread)
    return card.text.may_harm


def _more_is_better(question: Question) -> bool:
    """Return whether a further ability can only raise the answer. Written rules may use one badly."""
    chooses = question.plays_auto or question.plays_best
    return chooses and question.given is None and _rises(parse(Written(question.asked, "")))


def _rises(node: Node) -> bool:
    """Return whether a rule has no upper limit on anything that cards can change."""
    if node.shape == "call" or node.words() <= _SETTING:
        return True
    if node.shape == "compare":
        signs = set(node.value.split())
        if len(node.parts) > 2 or not signs < {">", ">=", "<", "<="}:
            return False
        more, less = node.parts if signs < {">", ">="} else reversed(node.parts)
        return _rises(more) and less.words() <= _SETTING
    return node.shape not in ("not", "minus") and all(map(_rises, node.parts))
