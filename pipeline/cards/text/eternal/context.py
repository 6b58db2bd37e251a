"""The facts about its deck that a card is read with, and what reading it collects."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pipeline.cards.deck import OF_TYPE
from pipeline.cards.text.eternal.printed import LETTERS, EternalCard
from pipeline.language.abilities import Effects, Mode, Trigger
from pipeline.language.build import all_of
from pipeline.language.cost import Cost
from pipeline.language.names import NOTE
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.step_parser import parse_steps
from pipeline.language.steps import Steps

# Each mark is something that one card does, and that changes how the others in its deck are read.
# A card "hears" an event if it triggers on it or counts it.
HEARS_DRAWS, HEARS_LOSSES, DISCOUNTS, WARPS = "hears draws", "hears losses", "discounts", "warps"
PUTS_POWER, PUTS_CARDS, LOSES_CARDS, DECIMATES = "puts power", "puts cards", "loses cards", "decimates"
GRANTS_WARP, WARPS_POWER, DISCOUNTS_THE_TOP = "grants Warp", "warps power", "discounts a card that is warped"
SWAPS, COPIES_THE_MARKET = "swaps with the Market", "copies a card of the Market"
VOIDBOUND, GIVES_CHARGE = "voidbound", "gives charge"
HEARS_SPELLS, HEARS_WEAPONS, EXHAUSTS, HURTS_UNITS = "hears spells", "hears weapons", "exhausts", "hurts units"
READS_ATTACKS, ASKS_IF_HEALED, GIVES_CARDS = "reads attacks", "asks if healed", "gives the enemy cards"
HEARS_DRAWN_RELICS = "hears that a relic is drawn"
DISCOUNTS_THE_DECK = "discounts cards in the deck"
EXHAUSTS_ITSELF, LASTING_WEAPON = "exhausts itself", "has a relic weapon that works from play"
COUNTS_DRAWS, MORE_POWER_IF = "counts draws", "has Maximum Power on a condition"
# The engine has no event for these, so `announce` signals them.
HEALED, SURGED, SCOUTED, AMPLIFIED = "gained Health", "gained influence", "scouted", "amplified"
ENEMY_DREW = "made the enemy draw"

MAY_DECLINE = "A card that another card plays for free may be declined."


@dataclass(frozen=True)
class EternalDeckFacts:
    """What the reader knows of the whole deck.

    It holds no counts, so that a card is read the same however its copies are varied.
    """

    factions: str = LETTERS
    faction_sets: tuple[str, ...] = tuple(LETTERS)  # the factions of each card that is not power
    unit_types: tuple[str, ...] = ()
    most_health: int = 0  # the highest Health of its units, and of those that its cards name
    marks: frozenset[str] = frozenset()  # the marks of all its cards
    traits: frozenset[str] = frozenset()  # every word that its cards' effects quote


class PlayOption(NamedTuple):
    """One way to carry out some text. Of several, the first is taken unless the player names another."""

    steps: Steps = ()
    needs: tuple[Node, ...] = ()  # the conditions for beginning it
    name: str = ""
    price: Steps = ()
    power: int = 0  # the power that it costs


PlayOptions = list[PlayOption]


def rule(text: str) -> Node:
    return parse(Written(text, "a card's text", "deck", from_data=True))


def steps(text: str) -> Steps:
    return parse_steps(Written(text, "a card's text", "deck", from_data=True)) if text else ()


def guarded(some: Steps, *conditions: Node | None) -> Steps:
    return tuple(replace(step, when=all_of([*conditions, step.when])) for step in some)


@dataclass
class EternalContext:
    card: EternalCard
    facts: EternalDeckFacts
    token_of: Callable[[EternalCard, "EternalContext"], Mode]  # reads a card that this one creates
    depth: int = 0  # how many cards have led to this one, each by creating or playing the next
    tokens: dict[str, Mode] = field(default_factory=dict)
    marks: set[str] = field(default_factory=set)
    assumes: dict[str, None] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)

    def assume(self, sentence: str) -> None:
        self.assumes[sentence] = None

    def about(self, card: EternalCard) -> "EternalContext":
        """Return the context for a card that this one creates or plays. Both collect into the same containers."""
        return replace(self, card=card, depth=self.depth + 1)

    def tags_of(self, card: EternalCard) -> frozenset[str]:
        """Return the traits of a card that something in the deck asks for."""
        return frozenset(filter(card.has, self.facts.traits))

    def token_tags(self, card: EternalCard) -> frozenset[str]:
        return card.tags | self.tags_of(card) | {each + OF_TYPE for each in card.subtypes} | {"token"}

    def emblem(self, name: str, effects: Effects, provides: Cost | None = None) -> str:
        """Add a created card that other cards can select only by its name, and return that name."""
        self.tokens[name] = Mode(name, None, provides, frozenset({"emblem", "token"}), effects)
        return name

    def note(self, what: str) -> str:
        """Add an emblem that does nothing but enter play, so that cards can trigger on it or count it.

        Return its name.
        """
        return self.emblem(NOTE + what, Effects())

    def announce(self, what: str, times: int | str = 1) -> Steps:
        """Return the steps that signal an event which the engine lacks, if a card in the deck listens for it."""
        return steps(f'create({times}, "{self.note(what)}")') if what in self.facts.marks else ()

    def enemy_draws(self, cards: int | str) -> Steps:
        """Return the steps that signal the enemy's drawing more cards than that of their turn."""
        self.marks.add(GIVES_CARDS)
        return self.announce(ENEMY_DREW, cards)

    def sizes_asked_for(self) -> list[int]:
        """Return each Strength or Health at which something in the deck begins to treat a unit differently."""
        bounds = (re.fullmatch(r"(?:strength|health) (\d+) or (less|more)", each) for each in self.facts.traits)
        return sorted({int(found[1]) + (found[2] == "less") for found in bounds if found})

    def hears_drawn(self, selector: str) -> None:
        """Record that the card triggers on draws of such cards. An empty selector stands for any card."""
        self.marks.add(HEARS_DRAWS)
        self.marks.update([HEARS_DRAWN_RELICS] * bool(re.search(r'^$|"relic"|not |cost|faction', selector)))

    def drew(self, pointer: str = "it") -> Steps:
        """Return the steps after a card comes to the hand from anywhere but the top. In Eternal that is a draw too."""
        if HEARS_DRAWS not in self.facts.marks:
            return ()
        count = f'add_counters(total("{pointer}", 1), "drawn", on="you"); ' * (COUNTS_DRAWS in self.facts.marks)
        return steps(f'{count}signal("added", on="{pointer}")')

    def drew_from_deck(self) -> Steps:
        """Return the steps after a card is taken out of the deck, where its cost may have been reduced."""
        return self.drew() + steps('signal("moved", on="it")') * (DISCOUNTS_THE_DECK in self.facts.marks)

    def lose_at_the_end(self, how: str) -> Steps:
        """Return the steps by which the cards just taken are "discarded", "sacrificed" or "killed" as the turn ends."""
        self.marks.update([LOSES_CARDS] * (how != "discarded"))
        if how == "sacrificed" or HEARS_LOSSES not in self.facts.marks:  # a move that waits is heard as a sacrifice
            return steps('move(on="it", later=true)')
        where = ', from="play", destroy=true' * (how == "killed")
        loses = steps(f'discard(all, counters("{how}") >= 1{where}); move_itself(to="exile")')
        name = self.emblem(f"{how} as the turn ends", Effects(triggers=(Trigger("end", loses),)))
        return steps(f'add_counters(1, "{how}", on="it"); create(1, "{name}", when=did)')
