"""Which cards, events and colours can matter in a played game. All else is compiled away, so more cards are alike."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_

from pipeline.cards.deck import COMMANDER
from pipeline.rules.game_cards import GameCards
from pipeline.rules.moves import ZoneMove, moves_of_steps, moves_of_the_card, moves_of_the_turn
from pipeline.rules.play import Action, InPlay, Listener, Play
from pipeline.rules.scope import Reach
from pipeline.rules.thresholds import Source

# The events that a move raises, by where it is from and to. None stands for any other zone.
_RAISED: dict[tuple[Source | None, Source | None], str] = {
    (None, "play"): "enters",
    ("play", None): "leaves",
    ("play", "graveyard"): "dies",
    ("deck", "hand"): "drawn",
    ("hand", "graveyard"): "discarded",
}
# Once one of these can run, any card is taken to get anywhere.
_UNTRACKED_VERBS = ("move", "permit", "copy", "become", "animate", "signal", "dig", "grant")


def reach_of(play: Play, game: GameCards, actions: Sequence[Action]) -> Reach:
    """Follow these actions, and the triggers that they set off, from the cards that a game starts with."""
    found, everything = _Reached(play, game), Reach(frozenset(range(len(play.cards))))
    if play.bench:
        return everything
    moves, before = set(moves_of_the_turn(play)), -1
    abilities: list[Action | Listener] = [*actions, *play.listeners]
    while before < (before := found.size + len(moves)):
        waiting = []
        for ability in abilities:
            if found.begins(ability):
                if getattr(ability, "helpers", None):
                    return everything
                if any(
                    step.verb in _UNTRACKED_VERBS or (step.on not in (None, "this") and step.to)
                    for step in ability.steps
                ):
                    return everything
                moves.update(moves_of_steps(ability, play))
                moves.update(moves_of_the_card(ability) if isinstance(ability, Action) else ())
            else:
                waiting.append(ability)
        abilities = waiting
        for move in moves:
            found.follow(move)
        if any(_moves_cards(card, kind, found) for kind, card in enumerate(play.cards)):
            return everything
    return found.reach()


def _moves_cards(card: InPlay, kind: int, found: "_Reached") -> bool:
    """Return whether a kind can take cards from one zone to another without a step: by its body, or by dying."""
    return card.body is not None and (
        found.has(kind, "play") or (card.body.dredge > 0 and found.has(kind, "graveyard"))
    )


def colours_of(play: Play, reach: Reach) -> str:
    """Return the letters of the colours that are both asked for and given. No others need a bit."""
    faces = reach.in_play | reach.played
    prices = [*play.casts, *(action.price for action in play.actions if action.becomes in faces)]
    prices += [step.price for step in play.steps()]
    gifts = [*(play.cards[position].gives for position in faces), *(step.mana for step in play.steps())]
    gifts += [mana for action in play.actions if action.helpers for _, mana in action.helpers.gives]
    wanted = reduce(or_, (symbol for price in prices for way in price for symbol in way.symbols), 0)
    given = reduce(or_, (symbol for gift in gifts for symbol in gift.symbols), 0) & ~play.restricted
    return "".join(letter for bit, letter in enumerate(play.letters) if (wanted & given) >> bit & 1)


class _Reached:
    """The positions that are so far known to get to each zone, and those to which each event can happen."""

    def __init__(self, play: Play, game: GameCards) -> None:
        self._play = play
        dealt = {position for position, card in enumerate(game.cards) if card.count}
        self._zones: dict[Source, set[int]] = defaultdict(set, deck={*dealt}, prized={*dealt}, side={*play.side})
        self._zones["hand"] = {*dealt, *play.coin}
        self._zones["command"] = {n for n, card in enumerate(game.cards) if card.zone == COMMANDER}
        self._events: dict[str, set[int]] = {event: set() for event in ("played", "cast", "used", *_RAISED.values())}
        if start := game.start:
            self._zones.update(play={*start.played}, graveyard={*start.graveyard}, exile={*start.exile})
            self._events["cast"].update(start.casts)

    @property
    def size(self) -> int:
        return sum(map(len, (*self._zones.values(), *self._events.values())))

    def has(self, kind: int, zone: Source) -> bool:
        return kind in self._zones[zone]

    def begins(self, ability: Action | Listener) -> bool:
        """Return whether an ability can happen. If it is an action, record the events that it raises."""
        if isinstance(ability, Listener):
            return self._is_set_off(ability)
        if ability.kind not in self._zones[ability.zone]:
            return False
        for event in ["used"] if ability.using or ability.is_ability else ["played", *["cast"] * ability.is_cast]:
            self._events[event].add(ability.becomes)
        return True

    def follow(self, move: ZoneMove) -> None:
        moving = move.kinds if move.source is None else move.kinds & self._zones[move.source]
        arriving = {self._play.cards[kind].home if move.becomes is None else move.becomes for kind in moving}
        self._zones[move.to] |= arriving
        if move.source == move.to and moving & self._events["enters"]:  # it may enter transformed
            self._events["enters"] |= arriving
        for (source, to), event in _RAISED.items():
            if move.source != move.to and source in (None, move.source) and to in (None, move.to):
                self._events[event] |= arriving if to == "play" else moving

    def reach(self) -> Reach:
        events = {event: frozenset(cards) for event, cards in self._events.items()}
        zones = {zone: frozenset(cards) for zone, cards in self._zones.items() if zone != "side"}
        return Reach(events["played"].union(*zones.values()), zones, events)

    def _is_set_off(self, listener: Listener) -> bool:
        there = self._events.get(listener.event)  # a point in the turn, or any other event, is taken to happen
        if listener.of is None:
            return there is None or listener.kind in there
        happens = there is None or not there.isdisjoint(listener.of)
        return happens and listener.kind in self._zones[listener.zone]
