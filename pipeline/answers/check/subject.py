"""A deck under its ruleset, with what several parts of a check need to know of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pipeline.answers.aims import usual_mulligan
from pipeline.answers.evaluate import evaluate
from pipeline.answers.lands import land_tag
from pipeline.answers.lands.counting import plural
from pipeline.answers.measures import measured
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Card, Deck
from pipeline.cards.games import type_tags
from pipeline.cards.missing import lacking
from pipeline.cards.roles import Role, roles_of
from pipeline.cards.roles.role import KEY_CARD
from pipeline.language.names import fold, quote
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat, resource_tag

LAST_TURN = 20

_CHEAP = 3  # a player who mulligans for the curve keeps cards of this cost or less


class PageMulligan(NamedTuple):
    """The one way in which all the lines of a check mulligan."""

    keys: Mapping[str, Any]  # of a question
    words: str


@dataclass(frozen=True)
class Subject:
    deck: Deck
    ruleset: Ruleset

    @cached_property
    def drawn(self) -> list[Card]:
        return [card for card in self.deck.cards if card.count]

    @cached_property
    def resource(self) -> str | None:
        """The tag of its lands, power or inkable cards, if it is known which cards have it."""
        tag = resource_tag(self.ruleset)
        return tag if tag and self.can_count(tag) else None

    @property
    def knows_costs(self) -> bool:
        return bool(self.ruleset.payment and not lacking(self.deck, "cost") and any(card.cost for card in self.drawn))

    @cached_property
    def roles(self) -> Mapping[str, Role]:
        return roles_of(self.deck)

    @property
    def resources(self) -> str:
        """Such as "lands" or "inkable cards"."""
        return plural(self.resource) if self.resource and self.ruleset.play.free_tag else f"{self.resource} cards"

    @property
    def resource_count(self) -> int:
        return sum(self.tagged(self.resource or "").values())

    @property
    def has_lands(self) -> bool:
        """Whether cards of the deck pay for the others, and it is known which they are."""
        return bool(self.resource) and self.ruleset.pays_with_sources

    @property
    def has_tagged_lands(self) -> bool:
        """Whether its lands have the tag by which they are played. A card that is only named "land" can be counted."""
        return self.has_lands and any(land_tag(self.ruleset) in card.tags for card in self.drawn)

    @property
    def can_pay(self) -> bool:
        """Whether a played game has anything to pay with."""
        play = self.ruleset.play
        if self.ruleset.pays_with_sources:
            return self.has_lands and not lacking(self.deck, "provides") and any(c.provides for c in self.drawn)
        return bool(play.income or (play.ink and (self.resource or not play.ink.tag)))

    @cached_property
    def kept_lands(self) -> range | None:
        """The numbers of lands with which the usual mulligan keeps a first hand, where it goes by them."""
        if not (self.has_tagged_lands and self.ruleset.mulligan.mechanism == "redraw"):
            return None
        keys = {"measure": f"count({quote(self.resource or '')})", "given": "mulligans == 0", "turns": 0}
        question = Question.check(keys | usual_mulligan(self.deck, self.ruleset), "question")
        scenario = prepare(self.deck, self.ruleset, question, "first")
        [chances] = measured(evaluate(scenario), [scenario]).distributions
        counts = [count for count, chance in chances.items() if chance]
        return range(min(counts), max(counts) + 1)

    @cached_property
    def mulligan(self) -> PageMulligan:
        mechanism = self.ruleset.mulligan.mechanism
        if kept := self.kept_lands:
            words = f"The mulligan keeps a first hand with {kept[0]} to {kept[-1]}"
            why = ", and is so strict because the first is free" * (self.ruleset.mulligan.free == 1)
            return PageMulligan(usual_mulligan(self.deck, self.ruleset), f"{words} {self.resources}{why}.")
        most = max(_CHEAP, self.income("first")[2])
        if mechanism == "none" or not (self.knows_costs and self.ruleset.payment == "number"):
            but = ", but where a line says so" * (mechanism != "redraw")
            return PageMulligan({}, f"No mulligan is taken{but}." * (mechanism != "none"))
        cheap, which = f"cost <= {most}", f"cards that cost {most} or less"
        if (key := self.roles.get(KEY_CARD)) and key.basis == "tagged":
            cheap, which = f"{cheap} or {quote(KEY_CARD)}", f"{which}, or key cards"
        if mechanism == "redraw":
            rule = f"mulligans == 0 and count({cheap}) < 2"
            return PageMulligan({"mulligan": rule}, f"The mulligan keeps a first hand with two {which}.")
        return PageMulligan(
            {"mulligan": f"not card({cheap})"}, f"The mulligan keeps only {which}, and a key card for its own line."
        )

    def mulligan_keeping(self, name: str) -> Mapping[str, Any]:
        """Return the keys of the page's mulligan, but where cards go back singly, with this card kept."""
        keys = self.mulligan.keys
        if keys and self.ruleset.mulligan.mechanism in ("swap", "replace"):
            return {"mulligan": f"{keys['mulligan']} and not card({quote(name)})"}
        return keys

    @cached_property
    def own_tags(self) -> list[str]:
        """The user's tags that are neither types nor roles, the commonest first."""
        copies = Counter(tag for card in self.drawn for tag in sorted(card.own_tags) * card.count)
        types = type_tags(self.deck.game) if self.ruleset.payment or self.deck.data_tags else ()
        taken = {*types, self.resource, f"{self.resource}s", self.ruleset.play.active}
        roles = [set(role.names) for role in self.roles.values() if role.basis == "tagged"]
        return [tag for tag, _ in copies.most_common() if tag not in taken and set(self.tagged(tag)) not in roles]

    def tagged(self, tag: str) -> dict[str, int]:
        """Return the copies of each card that a rule which quotes this word selects."""
        return {card.name: card.count for card in self.drawn if tag in (fold(card.name), *card.tags, *card.own_tags)}

    def can_count(self, tag: str) -> bool:
        deck = self.deck
        unknown = lacking(deck, "tags") and tag in (*type_tags(deck.game), *deck.data_tags)
        named = not deck.data_tags and any(tag in card.own_tags for card in self.drawn)
        return bool((named or not unknown) and self.tagged(tag))

    def is_alone(self, card: Card) -> bool:
        """Return whether its name selects no other card, as one that is also a tag would."""
        return not any(fold(card.name) in other.tags for other in self.drawn if other is not card)

    def income(self, seat: Seat) -> list[int]:
        """Return what there is to spend on each turn from 0, if no land or ink is missed and nothing ramps."""
        play = self.ruleset.play
        if self.ruleset.pays_with_sources:
            return list(range(LAST_TURN + 1))
        given = play.income.by_turn(seat, LAST_TURN) if play.income else (0,) * (LAST_TURN + 1)
        ink = play.ink.by_turn(seat, LAST_TURN) if play.ink else ()
        return [gain + sum(ink[: turn + 1]) for turn, gain in enumerate(given)]

    def turn_for(self, cost: int) -> int | None:
        """Return the first turn on which the first seat can pay so much, or has all that it will ever have."""
        income = self.income("first")
        return next((turn for turn, most in enumerate(income) if most and most >= min(cost, income[-1])), None)
