"""Give names to the cards of a sample game, and follow them from pile to pile.

The kernels deal kinds of card. The cards of a kind are alike to every rule, so each is given one of the names that its
kind has in that place, at random.
"""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence

from pipeline.answers.naming import named_cards, quoted
from pipeline.answers.sample_games.words import Words
from pipeline.cards.deck import Card
from pipeline.cards.text.hearthstone.heroes import HERO
from pipeline.engines.exact import NamedCard
from pipeline.engines.log import LogEvent
from pipeline.language.names import NOTE, fold
from pipeline.language.words import DECAY, GROWTH
from pipeline.rules.faces import has_body
from pipeline.rules.piles import needs_bodies
from pipeline.rules.question import StartingPoint
from pipeline.rules.scenario import Scenario, Start

_WHERE_CARDS_ACT = ("play", "graveyard", "exile", "hand")  # of those that a start or the opening has placed
_BOOKKEEPING = (NOTE, "effect of ")  # how the names of created cards begin that are no cards to a player
_REAL_EMBLEM = "emblem of "
_USUAL_COUNTERS = (GROWTH, DECAY, "loyalty", "lore", "energy")


class Piles(defaultdict[str, list[NamedCard]]):
    """The named cards in each place of one sample game."""

    def __init__(self, scenario: Scenario, chance: random.Random, words: Words, listed: Mapping[str, Card]) -> None:
        super().__init__(list)
        self.words, self.listed = words, listed
        self.scenario, self.chance, self.cards = scenario, chance, named_cards(scenario)
        self.by_row: dict[int, NamedCard] = {}
        self.board: dict[int, NamedCard] = {}  # by row; a start's cards are in the pile "play" until they are met
        self.gather()

    def gather(self) -> None:
        """Put every card back into the deck."""
        self.clear()
        self["deck"] = list(self.cards)

    def lay_out(self, kinds: Start, names: StartingPoint) -> None:
        """Deal a start's cards, each under the name that the question gave it."""
        places = {"hand": kinds.hand, "play": kinds.played, "graveyard": kinds.graveyard, "exile": kinds.exile}
        named = {"hand": names.hand + names.played * (not self.scenario.play), "play": names.played}
        named |= {"graveyard": names.gone + names.played, "exile": names.exile, "top": names.top, "under": names.under}
        deck = self["deck"]
        for place, held in (places | {"top": kinds.top, "under": kinds.under}).items():
            wanted = [fold(name).strip("()") for name in named[place]]
            for kind in held:
                card = max((card for card in deck if card[0] == kind), key=lambda card: _folded(card) in wanted)
                wanted = [name for n, name in enumerate(wanted) if name != _folded(card) or name in wanted[:n]]
                self[place].append(deck.pop(deck.index(card)))

    def take(self, pile: list[NamedCard], kind: int) -> NamedCard:
        """Remove a random card of this kind from the pile, and return it."""
        return pile.pop(self.chance.choice([place for place, card in enumerate(pile) if card[0] == kind]))

    def shift(self, source: str, to: str, kind: int) -> NamedCard:
        self[to].append(card := self.take(self[source], kind))
        return card

    def card(self, event: LogEvent) -> NamedCard:
        """Return the card that a played game tells of. A row keeps the name that it is given when it is first met."""
        own = event.kind, self.scenario.kinds[event.kind].cards[0][0]
        if event.source == "nowhere":  # a token may have the row of an earlier one
            self.by_row[event.row] = own
        elif event.row not in self.by_row:
            places = [event.source] if event.source else _WHERE_CARDS_ACT
            pile = next((self[place] for place in places if any(kind == event.kind for kind, _ in self[place])), None)
            # One from beside the deck is in no pile, and has a kind of its own.
            self.by_row[event.row] = self.take(pile, event.kind) if pile else own
            if pile is self["play"]:
                self.board[event.row] = self.by_row[event.row]
        known = self.by_row[event.row]
        return known if known[0] == event.kind else own  # it has become a copy of another card

    def name(self, event: LogEvent) -> str:
        return self.as_told(self.card(event)[1])

    def as_told(self, name: str) -> str:
        """Return a card's name for a sentence.

        A bookkeeping card is told as an effect of the card that it is named after.
        """
        if not self.is_bookkeeping(name):
            return quoted(name)
        if name == HERO:
            return name.lower()
        owners = [each for each in self.listed if each in name and not self.is_bookkeeping(each)]
        return f"the effect of {quoted(max(owners, key=len))}" if owners else "an earlier effect"

    def is_note(self, event: LogEvent) -> bool:
        return self.is_bookkeeping(self.scenario.kinds[event.kind].cards[0][0])

    def is_bookkeeping(self, name: str) -> bool:
        """Return whether a card of this name is made up by a card's reading, and is no card to a player."""
        card = self.listed.get(name)
        is_made_up = card is not None and not card.count and "emblem" in card.tags and card.reading == "whole"
        return name.startswith(_BOOKKEEPING) or name == HERO or (is_made_up and not name.startswith(_REAL_EMBLEM))

    def is_summoning_sick(self, name: str) -> bool:
        """Return whether a game without bodies has this card enter tapped only because it is a new creature."""
        card, play = self.listed.get(name), self.scenario.play
        return bool(card and play and has_body(card) and card.effects.tapped is None and not needs_bodies(play))

    def is_a_counter(self, sort: str) -> bool:
        """Return whether a player sees counters of this sort. A reading may keep its books with others."""
        texts = [card.text.printed_text.lower() for card in self.listed.values()]
        is_written = not any(texts) or any(card.own_keys - {"provides"} for card in self.listed.values())
        return is_written or sort in _USUAL_COUNTERS or any(f"{sort} counter" in text for text in texts)

    def by_tag(self, event: LogEvent, phrases: Mapping[str, str]) -> str:
        """Return the phrase of the first tag that the card has, or "" if it has none of them."""
        card = self.listed.get(self.card(event)[1])
        return next((phrase for tag, phrase in phrases.items() if card and tag in card.tags), "")

    def shows_its_faces(self, event: LogEvent) -> bool:
        """Return whether a player sees this card change face. A reading may give a card faces that only it knows."""
        card = self.listed.get(self.card(event)[1])
        if not card or not self.words.back_face or "modes" in card.own_keys:
            return True
        return any(mode.name == self.words.back_face for mode in card.effects.modes)

    def shuffle(self) -> None:
        """Put the known top and bottom cards back into the shuffled deck."""
        self["deck"] += self.pop("top", []) + self.pop("under", [])


def names_of(cards: Sequence[NamedCard]) -> str:
    return ", ".join(quoted(name) for _, name in cards)


def _folded(card: NamedCard) -> str:
    return fold(card[1]).strip("()")
