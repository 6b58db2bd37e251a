"""Sample games told card by card, so that a user can see what their rules do.

The kernel deals kinds of card. The cards of a kind are alike to every rule, so each is given one of the names that
its kind has left, at random.
"""

import random
from itertools import groupby

from pipeline.answers.naming import named_cards, quoted
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Event, What, sample_games
from pipeline.errors import InputError
from pipeline.rules.scenario import Scenario, Swap

MOST_STORIES = 100

_LISTED = {
    What.THROWN: "thrown back",
    What.OFFERED: "replaced by",
    What.UNDER: "put under",
    What.PRIZED: "prizes",
}


def stories(scenario: Scenario, games: int) -> list[list[str]]:
    if not 1 <= games <= MOST_STORIES:
        raise InputError(f"--explain is {games}. Ask for 1 game or more, up to the limit of {MOST_STORIES}.")
    policy = solve(scenario).policy if scenario.wants_best else None
    chance = random.Random(scenario.id)
    return [_Story(scenario, chance).tell(events) for events in sample_games(scenario, games, policy)]


class _Story:
    def __init__(self, scenario: Scenario, chance: random.Random) -> None:
        self.scenario, self.chance = scenario, chance
        self.cards = [(kind, quoted(name)) for kind, name in named_cards(scenario)]
        self.deck = list(self.cards)
        self.hand: list[tuple[int, str]] = []
        self.first: list[tuple[int, str]] = []
        self.under: list[tuple[int, str]] = []
        self.seen: set[str] = set()
        self.gaps: list[int] = []  # slots that wait for a replacement

    def tell(self, events: list[Event]) -> list[str]:
        lines = []
        for what, run in groupby(events, key=lambda event: event.what):
            if what == What.DEALT:
                lines.append("shown: " + ", ".join(map(self._deal, run)))
            elif what in _LISTED:
                lines.append(f"{_LISTED[what]}: " + ", ".join(map(self._move, run)))
            else:
                lines += map(self._line, run)
        happened = {event.what for event in events}
        return lines if What.MET in happened or What.NOT_GIVEN in happened else [*lines, "goal never met"]

    def _deal(self, event: Event) -> str:
        self.hand.append(self._offer(event))
        self.first = list(self.hand)
        return self.hand[-1][1]

    def _move(self, event: Event) -> str:
        if event.what == What.THROWN:
            self.gaps.append(event.detail)
            return self.hand[event.detail][1]
        if event.what == What.OFFERED:
            card = self.hand[self.gaps.pop(0)] = self._offer(event)
        elif event.what == What.UNDER:
            self.under.append(card := self._take(self.hand, event.kind))
        else:
            card = self._take(self.deck, event.kind)
        return card[1]

    def _line(self, event: Event) -> str:
        match event.what:
            case What.REDEALT:
                return (
                    f"dealt again {'once' if event.detail == 1 else f'{event.detail} times'}, as the ruleset requires"
                )
            case What.REDRAWN:
                self.deck, self.hand, self.under = list(self.cards), [], []
                return "thrown back: the whole hand"
            case What.SETTLED:
                self.deck = list(self.cards)
                for card in [] if self.scenario.deal.draws_from_full_deck else self.hand + self.under:
                    self.deck.remove(card)
                return "kept: " + (", ".join(name for _, name in self.hand) or "no cards")
            case What.DRAWN:
                _, name = self._take(self.deck, event.kind) if self.deck else self.under.pop(0)
                return f"turn {event.detail}: drew {name}"
            case What.MET:
                return f"goal met on turn {event.detail}"
        return "given does not hold, so this game is not counted"

    def _offer(self, event: Event) -> tuple[int, str]:
        if not isinstance(rules := self.scenario.mulligan, Swap):
            return self._take(self.deck, event.kind)
        if event.detail >= 0:
            return (self.first if rules.bars_offered else self.hand)[event.detail]
        card = self._take([card for card in self.cards if card[1] not in self.seen], event.kind)
        self.seen.add(card[1])
        return card

    def _take(self, pile: list[tuple[int, str]], kind: int) -> tuple[int, str]:
        return pile.pop(self.chance.choice([place for place, card in enumerate(pile) if card[0] == kind]))
