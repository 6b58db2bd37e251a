"""Where the cards are, and how one moves. Only the places and the kinds that something asks about are followed.

By kind: `hand`, `played`, `deck` (its shuffled middle), `under`, `gone`, `prized`, `side`, `command`, `looking`,
`this_turn` and `used`. Of the copies in play, `old` ones were there when the turn began, and `ready_old` and
`ready_new` ones may still be used. In order, as numbered piles: `top`, the cards `chosen` for the top, and the `queue`
of cards whose `enters` must run, or `dies` if the number of kinds is added. `unseen` cards have left the middle, but
are drawn from it only when that matters.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from pipeline.engines.exact.budget import OutOfReach
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import Rows, equal_rows, every_rule
from pipeline.engines.exact.play.mana import Numbers, Pool
from pipeline.engines.exact.states import Counts, Mask, States
from pipeline.engines.policy import NO_CARD
from pipeline.rules.play import Mana, Place, Play, Step
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule

Pile = tuple[int, ...]

EMPTY = 0  # the number of the pile with no cards
COLUMNS: dict[Place, str] = {"play": "played", "prizes": "prized"}  # where a column is not named for its place

_STATES_PER_STAGE = 1_500  # a stage of one state takes as long as this many more states do


class Piles:
    """Gives each ordered pile of cards a number, so that it takes one column however high it is."""

    def __init__(self) -> None:
        self._piles: list[Pile] = [()]
        self._numbers: dict[Pile, int] = {(): EMPTY}

    def __getitem__(self, number: int) -> Pile:
        return self._piles[number]

    def number(self, pile: Pile) -> int:
        if pile not in self._numbers:
            if len(self._piles) > np.iinfo(np.int16).max:
                raise OutOfReach("This question is past the exact engine's limit on orders of cards.", "Simulate it.")
            self._numbers[pile] = len(self._piles)
            self._piles.append(pile)
        return self._numbers[pile]

    def each(self, read: Callable[..., object], piles: Counts, *more: Numbers) -> Numbers:
        """`read` of each state's pile and further numbers, called once for all states that agree in them."""
        if not len(piles):
            return np.array([read((), *(0 for _ in more))])[:0]
        standing, which = equal_rows(piles, *more)
        cases = zip(*(column[standing].tolist() for column in (piles, *more)), strict=True)
        return np.array([read(self._piles[pile], *rest) for pile, *rest in cases])[which]

    def first(self, piles: Counts) -> Numbers:
        return self.each(lambda pile: pile[0] if pile else NO_CARD, piles)

    def without_first(self, piles: Counts) -> Numbers:
        return self.each(lambda pile: self.number(pile[1:]), piles)

    def with_last(self, piles: Counts, kinds: Numbers) -> Numbers:
        return self.each(lambda pile, kind: self.number(pile if kind == NO_CARD else (*pile, kind)), piles, kinds)

    def joined(self, upper: Counts, lower: Counts) -> Numbers:
        return self.each(lambda pile, other: self.number(pile + self._piles[other]), upper, lower)


class Board:
    def __init__(self, graph: Graph, scenario: Scenario, play: Play) -> None:
        self.graph, self.scenario, self.play = graph, scenario, play
        self.kinds, self.pool, self.piles = len(scenario.kinds), Pool(play, scenario.counts), Piles()
        self.symbols = max(self.kinds, len(play.actions)) + 1  # the columns of a PlayPolicy
        self.steps = list(play.steps())
        self.rules = list(dict.fromkeys(every_rule((play, scenario.query))))
        self.read = {term.source for rule in self.rules for term in rule.terms()}
        self.homes = np.array([card.home for card in play.cards], np.intp)
        self.has_use = self.mask(action.kind for action in play.actions if action.using and not action.repeats)
        self._needs_untapped = self.mask(action.kind for action in play.actions if action.taps)
        self._has_enters = self.mask(kind for kind, card in enumerate(play.cards) if card.enters)
        self.has_dies = self.mask(kind for kind, card in enumerate(play.cards) if card.dies)
        self._followed = self._kinds_followed()

    def mask(self, kinds: Iterable[int]) -> Mask:
        return self.by_kind(list(kinds)) > 0

    def by_kind(self, cards: Sequence[int]) -> Rows:
        return np.bincount(np.array(cards, np.intp), minlength=self.kinds)

    def may_leave_unseen(self, place: str) -> bool:
        """True if nothing can tell which cards went to this place, short of searching the deck."""
        return not self.play.best and "deck" not in self.read and not self._followed[place].any()

    def set_up(self, states: States) -> States:
        """Adds to the hand, the middle and the cards under it all else that this game needs."""
        play, start, none = self.play, self.scenario.deal.start, self.by_kind([])
        verbs = {step.verb for step in self.steps}
        columns: dict[str, Numbers | int] = {name: none for name, kinds in self._followed.items() if kinds.any()}
        columns |= {"played": self.by_kind(start.played if start else ()), "pool": np.zeros(len(self.pool.sets))}
        columns |= {"top": self.piles.number(start.top if start else ()), "mana": 0, "unseen": 0, "turn": 0}
        optional: list[tuple[str, Numbers | int, object]] = [
            ("gone", self.by_kind(start.gone if start else ()), "gone" in columns),
            ("side", self.by_kind(play.side), any(step.source == "side" for step in self.steps)),
            ("command", self.by_kind(play.commanders), play.commanders),
            ("ready_old", none, self.has_use.any()),
            ("ready_new", none, self.has_use.any()),
            ("plays", np.zeros(len(play.limits)), play.limits),
            ("ink", play.ink.already if play.ink else 0, play.ink),
            ("queue", EMPTY, self._has_enters.any() or self.has_dies.any()),
            ("created", 0, "create" in verbs),
        ]
        columns |= {name: value for name, value, needed in optional if needed}
        tiled = {name: np.broadcast_to(value, (len(states), *np.shape(value))) for name, value in columns.items()}
        states = states.without(*{"mulligans", "redeals"} - self.read)
        return states.having(**tiled, hand=states["hand"] + self.by_kind(play.coin))

    def merge(self, *parts: States) -> States:
        self.graph.budget.spend(_STATES_PER_STAGE, 1)
        return self.graph.merge(*parts)

    def join(self, parts: Sequence[States]) -> States:
        """As `merge`, but a lone part is left as it is."""
        filled = [part for part in parts if len(part)] or parts[:1]
        return self.merge(*filled) if len(filled) > 1 else filled[0]

    def forget(self, states: States) -> States:
        partly = [name for name, kinds in self._followed.items() if name in states.columns and not kinds.all()]
        return states.having(**{name: states[name] * self._followed[name] for name in partly})

    def as_read(self, states: States) -> States:
        """The states as rules read them."""
        if "cast" in self.read:
            states = states.having(cast=np.column_stack([self.pool.can_pay(states, cost) for cost in self.play.casts]))
        return states.having(deck=self._whole_deck(states)) if "deck" in self.read else states

    def holds(self, states: States, rule: Rule) -> Mask:
        return np.full(len(states), rule == ALWAYS) if rule in (ALWAYS, NEVER) else self.value(states, rule) >= 0

    def value(self, states: States, rule: Rule) -> Numbers:
        return (self.as_read(states) if rule.uses("cast") or rule.uses("deck") else states).value(rule)

    def standing_for(self, states: States, picked: Rows, or_idle: bool = True) -> Mask:
        """For each state, the columns of a policy that mean what was picked: kinds that are idle mean each other."""
        same = np.zeros((len(states), self.symbols), bool)
        same[np.arange(len(states)), picked] = True
        if or_idle and "idle" in states.columns:
            idle, kinds = states["idle"] > 0, same[:, : self.kinds]
            kinds |= idle & (idle & kinds).any(axis=1, keepdims=True)
        return same

    def reveal(self, states: States, weights: Numbers) -> tuple[States, Rows]:
        """A random card that the player sees. A policy is told, so these states must be merged before the next."""
        states, kinds = states.pick(weights)
        return replace(states, seen=self.standing_for(states, kinds)) if self.play.best else states, kinds

    def has_deck(self, states: States) -> Mask:
        cards = states["deck"].sum(axis=1) - states["unseen"] + states["under"].sum(axis=1)
        has: Mask = (cards > 0) | (states["top"] != EMPTY)
        return has

    def off_top(self, states: States) -> tuple[States, Rows]:
        states = self._with_middle(states)
        if not states["top"].any():
            drawn, kinds = self.reveal(states, states["deck"])
            drawn.add("deck", kinds, -1)
            return drawn, kinds
        known = self.piles.first(states["top"])[:, None]
        drawn, kinds = self.reveal(states, np.where(known == NO_CARD, states["deck"], known == np.arange(self.kinds)))
        drawn.add("deck", kinds, np.where(drawn["top"] == EMPTY, -1, 0))
        return drawn.having(top=self.piles.without_first(drawn["top"])), kinds

    def off_top_unseen(self, states: States) -> States:
        states = self._with_middle(states)
        unseen = states["unseen"] + (states["top"] == EMPTY)
        return states.having(unseen=unseen, top=self.piles.without_first(states["top"]))

    def shuffle(self, states: States) -> States:
        """Afterwards the middle is the whole deck, and holds no card that has left it."""
        done = []
        while states["unseen"].any():
            states, known = states.split(states["unseen"] > 0)
            done.append(known)
            states, kinds = states.pick(states["deck"])
            states.add("deck", kinds, -1)
            states = self.merge(states.having(unseen=states["unseen"] - 1))
        states = self.join([*done, states])
        return states.having(deck=self._whole_deck(states), under=np.zeros_like(states["under"]), top=EMPTY)

    def remove(self, states: States, kinds: Rows, column: str) -> tuple[States, Rows]:
        """One card leaves this place; and the kind that it then is."""
        if column != "played":
            return states.plus(column, kinds, -1), kinds
        if "old" in states.columns:
            # An old copy goes before a new one, and of those, one that cannot be used before one that can.
            rows = np.arange(len(states))
            old, played = states["old"][rows, kinds], states["played"][rows, kinds]
            if "ready_old" in states.columns:
                only_ready = np.where(old > 0, states["ready_old"][rows, kinds] == old, False)
                states = states.plus("ready_old", kinds, -1 * only_ready)
                states = states.plus("ready_new", kinds, -1 * (states["ready_new"][rows, kinds] == played))
            states = states.plus("old", kinds, -1 * (old > 0))
        return states.plus("played", kinds, -1), self.homes[kinds]

    def put(self, states: States, kinds: Rows, place: Place) -> States:
        """Cards for the deck wait under it, and cards for the top among the `chosen`, until their step ends."""
        if place == "top":
            return states.having(chosen=self.piles.with_last(states["chosen"], kinds))
        if place in ("play", "play tapped"):
            return self.enter(states, kinds, self.enter_tapped(states, kinds) | (place == "play tapped"))
        return states.plus("under" if place == "deck" else COLUMNS.get(place, place), kinds)

    def enter_tapped(self, states: States, kinds: Rows) -> Mask:
        tapped = np.zeros(len(states), bool)
        for kind in np.flatnonzero(np.bincount(kinds)).tolist():
            tapped |= (kinds == kind) & self.holds(states, self.play.cards[kind].tapped)
        return tapped

    def enter(self, states: States, kinds: Rows, tapped: Mask) -> States:
        states = self.pool.give(states, kinds, ~tapped).plus("played", kinds)
        states = states.plus("ready_new", kinds, self.has_use[kinds] & ~(tapped & self._needs_untapped[kinds]))
        return self._set_off(states, kinds, self._has_enters[kinds])

    def die(self, states: States, kinds: Rows) -> States:
        """These cards are going from play to the gone."""
        return self._set_off(states, kinds + self.kinds, self.has_dies[kinds])

    def _set_off(self, states: States, triggers: Rows, where: Mask) -> States:
        if not where.any():
            return states
        return states.having(queue=self.piles.with_last(states["queue"], np.where(where, triggers, NO_CARD)))

    def _with_middle(self, states: States) -> States:
        """Where the top and the middle are used up, the cards under become the middle."""
        dry = (states["deck"].sum(axis=1) == states["unseen"]) & (states["top"] == EMPTY)
        if not dry.any():
            return states
        deck, under = np.where(dry[:, None], states["under"], states["deck"]), states["under"] * ~dry[:, None]
        return states.having(deck=deck, under=under, unseen=states["unseen"] * ~dry)

    def _whole_deck(self, states: States) -> Numbers:
        top = self.piles.each(self.by_kind, states["top"]) if states["top"].any() else 0
        return states["deck"] + states["under"] + top

    def _kinds_followed(self) -> dict[str, Mask]:
        followed = {name: self.mask([]) for name in ("played", "gone", "prized", "old", "this_turn", "used")}
        for source, kind, _ in (term for rule in self.rules for term in rule.terms() if term.source in followed):
            followed[source][kind] = True
        for step in filter(chooses_cards, self.steps):
            if (column := COLUMNS.get(step.source, step.source)) in followed:
                followed[column] |= self.mask(step.matches)
        followed["old"] |= self.has_use
        followed["played"] |= followed["old"] | self.play.best  # the spots of best show the whole board
        followed["played"] |= self.mask(action.kind for action in self.play.actions if action.repeats)
        followed["played"] |= [card.gives != Mana() or bool(card.allows) for card in self.play.cards]
        return followed


def chooses_cards(step: Step) -> bool:
    return step.verb in ("draw_matching", "search", "look", "discard", "put")
