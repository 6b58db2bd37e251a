"""Invented cards in the wording of Hearthstone or Gods Unchained, and positions to play them from."""

import json
import zlib
from collections import Counter

import deckodds
from pipeline.cards.games import GAMES
from pipeline.cards.load import load_deck
from pipeline.cards.text import as_read
from pipeline.engines.exact.budget import OutOfReach


def spell(name, text="", cost=0, **keys):
    card = {"dbfId": zlib.crc32(name.encode()), "name": name, "type": "SPELL", "cost": cost, "text": text}
    return card | {"collectible": True} | keys


def minion(name, text="", cost=0, tribe=None, **keys):
    mechanics = [word.upper() for word in ("Battlecry", "Deathrattle", "Combo", "Taunt") if word in text]
    own = {"type": "MINION", "attack": 1, "health": 3, "mechanics": mechanics} | ({"races": [tribe]} if tribe else {})
    return spell(name, text, cost, **own | keys)


def reading(card, game="hearthstone"):
    return GAMES[game].read_effects(GAMES[game].data.read_card(card).record)


class Table:
    """A turn that starts with just these cards. The deck holds those of `deck`, and is filled with a dead card."""

    def __init__(self, folder, game, filler, *, deck=(), turn=3, **places):
        cards = [*deck, *(card for each in places.values() for card in each)]
        copies = Counter(card["name"] for card in cards)
        copies[filler["name"]] += 30 - copies.total()
        data = folder / f"{zlib.crc32(repr(cards).encode())}.json"
        data.write_text(json.dumps(list({card["name"]: card for card in (*cards, filler)}.values())))
        self.game = game
        self.deck = load_deck("".join(f"{n} {name}\n" for name, n in copies.items()), game=game, cards=data)
        self.start = {"turn": turn, **{place: [card["name"] for card in each] for place, each in places.items()}}
        self.in_order = [f'card("{name}") and not using' for name in dict.fromkeys(self.start.get("hand", ()))]

    def __call__(self, measure, play=None, *, later=0, trials=40, **keys):
        """Return the mean of a measure when the last turn ends. By default the hand is played in order."""
        return self.by_turn(measure, play, later=later, trials=trials, **keys)[-1]

    def by_turn(self, measure, play=None, *, later=0, trials=40, **keys):
        keys |= {"turns": self.start["turn"] + later, "start": self.start, "measure": measure}
        keys["play"] = [*self.in_order, "using"] if play is None else play
        try:
            answer = deckodds.ask(self.deck, self.game, engine="exact", **keys)
        except OutOfReach:
            answer = deckodds.ask(self.deck, self.game, engine="simulate", trials=trials, **keys)
        return [round(turn.mean, 9) for turn in answer.turns[-1 - later :]]

    def read(self, name):
        """Return how a card is read in this deck."""
        return next(card.reading for card in as_read(self.deck).cards if card.name == name)

    def mana(self, play=None, *, later=0):
        """Return how much mana is left at the end of each turn."""
        return self.by_turn(" + ".join(f'can_cast("{n}")' for n in range(1, 14)), play, later=later)
