"""Sample games told card by card, so that a user can see what their rules do.

The kernel deals kinds of card. The cards of a kind are alike to every rule, so each is given one of the names that
its kind has in that place, at random.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from pipeline.answers.naming import counted, named_cards, quoted
from pipeline.engines.exact import NamedCard
from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate import Event, What, sample_games
from pipeline.language.names import fold
from pipeline.rules.question import StartingPoint
from pipeline.rules.scenario import Replace, Scenario, Start, Swap

MOST_GAMES = 100

_LISTED = {What.THROWN: "thrown back", What.OFFERED: "replaced by", What.UNDER: "put under", What.PRIZED: "prizes"}
_SAID = {
    What.NOT_GIVEN: "given does not hold, so this game is not counted",
    What.CUT_SHORT: "  stopped at the limit of actions in a turn",
    What.TOO_LONG: "the rest is too long to tell",
}
_ACTIONS = {What.PLAYED: "played {}", What.USED: "used {}", What.ENTERS: "{} entered", What.INKED: "inked {}"}
_PARTS_OF_ACTIONS = (What.PAID, What.MOVED, What.ADDED, What.SHUFFLED)
_PUT = {
    "hand": "into the hand",
    "play": "into play",
    "play tapped": "into play tapped",
    "top": "on top",
    "under": "under the deck",
    "deck": "into the deck",
    "gone": "away",
}
_MOVES = {
    ("deck", "hand"): "drew {}",
    ("deck", "gone"): "milled {}",
    ("deck", "seen"): "looked at {}",
    ("seen", "hand"): "took {}",
    ("hand", "gone"): "discarded {}",
    ("play", "gone"): "{} left play",
    ("play", "hand"): "returned {} to the hand",
    ("gone", "hand"): "took back {}",
    ("prizes", "hand"): "took {} from the prizes",
    ("side", "hand"): "took {} from the side",
    ("new", "hand"): "got {}",
    ("new", "play"): "made {}",
}


def tell_games(
    scenario: Scenario, games: int, policy: Policy | None = None, start: StartingPoint | None = None
) -> list[list[str]]:
    """`start` is the question's, which knows the names of the cards that the scenario has as kinds."""
    chance = random.Random(scenario.id)
    return [list(_Game(scenario, chance, start).tell(events)) for events in sample_games(scenario, games, policy)]


class _Game:
    def __init__(self, scenario: Scenario, chance: random.Random, start: StartingPoint | None) -> None:
        self.scenario, self.chance = scenario, chance
        self.cards = named_cards(scenario)
        self.piles: dict[str, list[NamedCard]] = defaultdict(list, deck=list(self.cards))
        self.seen: set[str] = set()  # names offered so far, under swap
        self.gaps: list[int] = []  # slots that wait for a replacement
        self.turn = 0
        if start and scenario.deal.start:
            self._lay_out(scenario.deal.start, start)

    def tell(self, events: Sequence[Event]) -> Iterator[str]:
        for head, *parts in _with_their_parts(events):
            if head.what in _ACTIONS:
                said = list(self._action(head, parts))
                if head.what != What.ENTERS or len(said) > 1:  # landfall runs on every land, mostly to no effect
                    yield "  " + "; ".join(said)
            elif head.what == What.TURN:
                self.turn = head.detail
                drawn = _names([self._move(event) for event in parts if event.what == What.DRAWN])
                yield from [f"turn {head.detail}" + (f": drew {drawn}" if drawn else "")] * bool(head.detail)
            elif head.what in _LISTED:
                yield f"{_LISTED[head.what]}: {_names([self._in_opening(event) for event in (head, *parts)])}"
            else:
                yield self._line(head, parts)
        ended = {What.MET, What.MEASURED, What.NOT_GIVEN, What.TOO_LONG} & {event.what for event in events}
        when = "on" if self.scenario.query.must_last else "by"
        yield from [] if ended else [f"goal not met {when} turn {self.scenario.last_turn}"]

    def _lay_out(self, kinds: Start, names: StartingPoint) -> None:
        places = {"hand": kinds.hand, "play": kinds.played, "gone": kinds.gone, "top": kinds.top, "under": kinds.under}
        named = names.places | {"play": names.played, "hand": names.hand + names.played * (not kinds.played)}
        deck = self.piles["deck"]
        for place, held in places.items():
            wanted = [fold(name).strip("()") for name in named[place]]
            for kind in held:
                card = max((card for card in deck if card[0] == kind), key=lambda card: _folded(card) in wanted)
                wanted = [name for n, name in enumerate(wanted) if name != _folded(card) or name in wanted[:n]]
                self.piles[place].append(deck.pop(deck.index(card)))

    def _line(self, head: Event, parts: Sequence[Event]) -> str:
        indent = "  " * bool(self.scenario.play and self.turn)
        match head.what:
            case What.DEALT:
                for event in (head, *parts):
                    self.piles["hand"].append(self._offer(event))
                self.piles["first"] = list(self.piles["hand"])
                return f"shown: {_names(self.piles['hand'])}"
            case What.REDEALT:
                return f"dealt again {'once' if head.detail == 1 else f'{head.detail} times'}, as the ruleset requires"
            case What.REDRAWN:
                self.piles = defaultdict(list, deck=list(self.cards))
                return "thrown back: the whole hand"
            case What.SETTLED:
                self.piles["deck"] = list(self.cards)
                for card in [] if self.scenario.deal.draws_from_full_deck else self.piles["hand"] + self.piles["under"]:
                    self.piles["deck"].remove(card)
                return f"kept: {_names(self.piles['hand']) or 'no cards'}"
            case What.DRAWN:
                return f"turn {head.detail}: drew {_names([self._draw(event) for event in (head, *parts)])}"
            case What.MOVED:
                return "; ".join(self._moves([head, *parts]))
            case What.MET:
                return f"{indent}goal met on turn {head.detail}"
            case What.MEASURED:
                return f"{indent}measure: {head.detail}"
        return _SAID[head.what]

    def _in_opening(self, event: Event) -> NamedCard:
        hand = self.piles["hand"]
        if event.what == What.THROWN:
            self.gaps.append(event.detail)
            self.piles["thrown"].append(hand[event.detail])
            return hand[event.detail]
        if event.what == What.OFFERED:
            card = hand[self.gaps.pop(0)] = self._offer(event)
            return card
        if event.what == What.PRIZED:
            return self._shift("deck", "prizes", event.kind)
        return self._shift("thrown" if isinstance(self.scenario.mulligan, Replace) else "hand", "under", event.kind)

    def _offer(self, event: Event) -> NamedCard:
        if not isinstance(rules := self.scenario.mulligan, Swap):
            return self._take(self.piles["deck"], event.kind)
        if event.detail >= 0:
            return self.piles["first" if rules.bars_offered and self.piles["first"] else "hand"][event.detail]
        card = self._take([card for card in self.cards if card[1] not in self.seen], event.kind)
        self.seen.add(card[1])
        return card

    def _draw(self, event: Event) -> NamedCard:
        """Without play, the known top and the cards under come up in order."""
        place = next(place for place in ("top", "deck", "under") if self.piles[place])
        return self._take(self.piles["deck"], event.kind) if place == "deck" else self.piles[place].pop(0)

    def _action(self, head: Event, parts: Sequence[Event]) -> Iterator[str]:
        assert self.scenario.play
        paid = [event for event in parts if event.what == What.PAID]
        steps = [event for event in parts if event.what != What.PAID]
        price = ", ".join(f"{e.detail}{'' if e.kind == NO_CARD else f' from {self._name(e.kind)}'}" for e in paid)
        name, how = self._name(head.kind), ""
        if head.what == What.INKED:
            name = _names([self._move(head)])
        elif head.what == What.PLAYED:
            entering, mode = steps.pop(0), self.scenario.play.actions[head.detail].mode
            name = _names([self._move(entering)])
            how = (f" by {mode}" if mode else "") + " tapped" * (entering.to == "play tapped")
        said = "{} died" if head.what == What.ENTERS and head.detail else _ACTIONS[head.what]
        yield said.format(name) + how + (f", paying {price}" if price else "")
        yield from self._moves(steps)

    def _moves(self, events: Sequence[Event]) -> Iterator[str]:
        searching = False  # a search shuffles just before it takes
        for (what, source, to), run in groupby(events, key=lambda e: (e.what, _in_deck(e.source), e.to)):
            if what == What.SHUFFLED:
                self.piles["deck"] += self.piles.pop("top", []) + self.piles.pop("under", [])
            elif what == What.ADDED:
                if added := sum(event.detail for event in run):
                    yield f"added {added} mana"
            else:
                usual = _MOVES.get((source, str(to)), f"put {{}} {_PUT.get(str(to), '')}")
                found = f"found {{}}{'' if to == 'hand' else ', ' + _PUT.get(str(to), '')}"
                cards = [quoted(self._move(event)[1]) for event in run]
                phrase = found if searching and source == "deck" and to != "seen" else usual
                yield phrase.format(counted(cards) if len(cards) > len(set(cards)) else ", ".join(cards))
            searching = what == What.SHUFFLED

    def _move(self, event: Event) -> NamedCard:
        source, to = str(event.source), str(event.to).removesuffix(" tapped")
        if source == "deck" and not self.piles["deck"]:
            self.piles["deck"] = self.piles.pop("under")
        if source in ("new", "commanders", "side"):
            self.piles[source].append((event.kind, self.scenario.kinds[event.kind].cards[0][0]))
        return self._shift(source, to, event.kind)

    def _name(self, kind: int) -> str:
        """Of a card in play, or of one that has just left."""
        held = [name for each, name in self.piles["play"] + self.piles["gone"][::-1] if each == kind]
        return quoted(next(iter(held), self.scenario.kinds[kind].cards[0][0]))

    def _shift(self, source: str, to: str, kind: int) -> NamedCard:
        self.piles[to].append(card := self._take(self.piles[source], kind))
        return card

    def _take(self, pile: list[NamedCard], kind: int) -> NamedCard:
        return pile.pop(self.chance.choice([place for place, card in enumerate(pile) if card[0] == kind]))


def _with_their_parts(events: Sequence[Event]) -> list[list[Event]]:
    """The events of each line: an action with what it did, a turn with its draws, or several cards in a row."""
    lines: list[list[Event]] = []
    for event in events:
        head = lines[-1][0] if lines else None
        if head and (
            (head.what in _ACTIONS and event.what in _PARTS_OF_ACTIONS)
            or (head.what == What.TURN and event.what in (What.DRAWN, What.SHUFFLED))
            or (head.what == event.what and event.what in (What.DEALT, *_LISTED))
            or (head.what == event.what == What.DRAWN and head.detail == event.detail)
        ):
            lines[-1].append(event)
        else:
            lines.append([event])
    return lines


def _names(cards: Sequence[NamedCard]) -> str:
    return ", ".join(quoted(name) for _, name in cards)


def _folded(card: NamedCard) -> str:
    return fold(card[1]).strip("()")


def _in_deck(place: str | None) -> str:
    return "deck" if place in ("top", "under") else str(place)
