"""Which questions a check asks. They follow from the ruleset's data and the deck's tags, never from a game's name."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.answers.check.lines import Line, line
from pipeline.answers.costs.deck_costs import AMOUNT, Wanted
from pipeline.cards.deck import COMMANDER, Card, Deck
from pipeline.cards.games import type_tags
from pipeline.cards.missing import lacking
from pipeline.cards.names import fold
from pipeline.rules.question import AUTO
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.selectors import cost_number

OPENING, DROPS, CURVE, COLOURS = "The first hand", "Drops", "On curve", "Colours"
DRAWS, PRIZES, PLAYED = "Draws", "Prizes", "Played"

_DROP_TURNS = (2, 3, 4, 5)
_MANA_TURNS = (3, 4, 5, 6)
_LAST_TURN = 20
_MOST_TAGS, _MOST_COUNTS, _MOST_COSTS = 4, 4, 4


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


class Questions:
    def __init__(self, deck: Deck, ruleset: Ruleset) -> None:
        self._deck, self._ruleset = deck, ruleset
        self._drawn = [card for card in deck.cards if card.count]
        self._mulligan = None if ruleset.mulligan.mechanism == "none" else AUTO
        tag = ruleset.play.free_tag or (ruleset.play.ink and ruleset.play.ink.tag)
        # What is put down once a turn to pay for the rest: lands, power, or cards that can be ink.
        self.resource = tag if tag and self._can_count(fold(tag)) else None

    def dealt(self) -> list[Line]:
        """Those that need no play and no colours."""
        lines = [*self._redeal(), *self._first_hand(), *self._drops(), *self._cheap_cards()]
        if not (self.resource and self._ruleset.pays_with_sources):
            lines += [*self._tags(DRAWS), *self._copies(DRAWS)]
        return [*lines, *self._prizes()]

    def on_curve(self, wanted: Sequence[Wanted]) -> Iterator[Line]:
        for each in wanted:
            if each.turn <= _LAST_TURN:
                label = f"{each.cost} by turn {each.turn}"
                asked = line(CURVE, label, each.turn, goal=f'can_pay("{each.cost}")', from_turn=each.turn)
                yield replace(asked, cards=tuple(card.name for card in each.cards))

    def colours(self, wanted: Sequence[Wanted]) -> Iterator[Line]:
        """Each colour's demand, on the first turn that a card makes it."""
        soonest: dict[str, Wanted] = {}
        for each in wanted:
            for name, part in each.parts.items():
                if part.symbols and each.turn <= _LAST_TURN:
                    soonest.setdefault(name, each)
        for name, each in soonest.items():
            asked = line(COLOURS, f"{name} by turn {each.turn}", each.turn, goal=f'can_pay("{name}")')
            yield replace(asked, cards=tuple(card.name for card in each.cards))

    def played(self) -> list[Line]:
        ruleset = self._ruleset
        if ruleset.payment is None:
            acting = any(card.effects for card in self._drawn)
            lines = [*self._tags(PLAYED)] or [*self._copies(PLAYED)]
            return [self._with_play(each) for each in lines if acting]
        if lacking(self._deck, "cost") or not (self.resource or ruleset.play.income or ruleset.play.ink):
            return []
        return [*self._commanders(), *(self._mana() if ruleset.pays_with_sources else self._spending())]

    def cast(self, wanted: Wanted) -> Line:
        goal, turn = f'can_cast("{wanted.cost}")', wanted.turn
        asked = self._with_play(line(PLAYED, f"{wanted.cost} on turn {turn}", turn, goal=goal, from_turn=turn))
        return replace(asked, cards=tuple(card.name for card in wanted.cards))

    def _with_play(self, asked: Line) -> Line:
        return replace(asked, question=asked.question.changed(play=AUTO, mulligan=self._mulligan))

    def _can_count(self, tag: str) -> bool:
        unknown = lacking(self._deck, "tags") and tag in type_tags(self._deck.game)
        return not unknown and any(tag in card.tags for card in self._drawn)

    def _redeal(self) -> Iterator[Line]:
        if self._ruleset.redeal_until:
            yield line(OPENING, "A forced re-deal", 0, goal="redeals >= 1")

    def _first_hand(self) -> Iterator[Line]:
        if not (tag := self.resource):
            return
        count, hand, guarantee = f"count({quoted(tag)})", self._ruleset.hand.first, self._ruleset.mulligan.guarantee
        low, high = (min(guarantee.counts), max(guarantee.counts)) if guarantee else (2, max(2, hand - 2))
        if self._ruleset.pays_with_sources:
            yield line(OPENING, f"Keepable: {low} to {high} {tag} cards", 0, goal=f"{low} <= {count} <= {high}")
            yield line(OPENING, f"Too few: under {low}", 0, goal=f"{count} < {low}")
            yield line(OPENING, f"Too many: over {high}", 0, goal=f"{count} > {high}")
        yield replace(line(OPENING, f"Mean number of {tag} cards", 0, measure=count), brief=False)

    def _drops(self) -> Iterator[Line]:
        for turn in _DROP_TURNS if self.resource else ():
            label, goal = (
                f"{turn} {self.resource} cards by turn {turn}",
                f"count({quoted(self.resource or '')}) >= {turn}",
            )
            yield line(DROPS, label, turn, goal=goal, from_turn=turn, mulligan=None)

    def _cheap_cards(self) -> Iterator[Line]:
        """Where the number to spend comes by itself, a card for each of the first turns."""
        play = self._ruleset.play
        if self._ruleset.payment != "number" or lacking(self._deck, "cost"):
            return
        costs = sorted({card.cost.number for card in self._drawn if card.cost and card.cost.number})
        income = play.income.by_turn("first", _LAST_TURN) if play.income else (0,) * (_LAST_TURN + 1)
        ink = play.ink.by_turn("first", _LAST_TURN) if play.ink else ()
        for cost in costs[:_MOST_COSTS]:
            turn = next((t for t, gain in enumerate(income) if gain + sum(ink[: t + 1]) >= cost), None)
            if turn:
                yield line(CURVE, f"A {cost}-cost card by turn {turn}", turn, goal=f"has(cost == {cost})")

    def _tags(self, section: str) -> Iterator[Line]:
        tags = self._own_tags() or self._kinds_of_card()
        for tag in tags[:_MOST_TAGS]:
            copies = sum(card.count for card in self._drawn if tag in card.tags)
            yield line(section, f"Any {tag} ({copies} cards) by turn 1", 1, goal=f"has({quoted(tag)})")

    def _own_tags(self) -> list[str]:
        if self._deck.data_tags:
            return []
        copies = Counter(tag for card in self._drawn for tag in sorted(card.tags) * card.count)
        return [tag for tag, _ in copies.most_common() if self._worth_asking(tag)]

    def _kinds_of_card(self) -> list[str]:
        """Those that the ruleset limits, and the broadest that the card data knows."""
        if self._ruleset.payment:
            return []
        holders = {tag: {card for card in self._drawn if tag in card.tags} for tag in type_tags(self._deck.game)}
        broadest = [tag for tag, cards in holders.items() if not any(cards < others for others in holders.values())]
        limited = [fold(limit.tag) for limit in self._ruleset.play.limits]
        return [tag for tag in dict.fromkeys([*limited, *broadest]) if self._worth_asking(tag)]

    def _worth_asking(self, tag: str) -> bool:
        settled = tag == self.resource or self._ruleset.redeal_until == f"has({quoted(tag)})"
        return not settled and self._can_count(tag)

    def _one_of_each_count(self) -> list[Card]:
        by_count = {card.count: card for card in reversed(self._drawn)}
        return [by_count[count] for count in sorted(by_count)[:_MOST_COUNTS]]

    def _copies(self, section: str) -> Iterator[Line]:
        for card in reversed(self._one_of_each_count()):
            asked = line(section, f"A {card.count}-of by turn 1", 1, goal=f"has({quoted(card.name)})")
            yield replace(asked, cards=(card.name,))

    def _prizes(self) -> Iterator[Line]:
        for card in self._one_of_each_count() if self._ruleset.prizes else ():
            prized, copies = f"prized({quoted(card.name)})", card.count
            lines = [line(PRIZES, f"{'Any' if copies > 1 else 'All'} of a {copies}-of", 0, goal=f"{prized} >= 1")]
            if 1 < copies <= self._ruleset.prizes:
                lines.append(line(PRIZES, f"All of a {copies}-of", 0, goal=f"{prized} >= {copies}"))
            yield from (replace(each, cards=(card.name,)) for each in lines)

    def _commanders(self) -> Iterator[Line]:
        for card in self._deck.commanders:
            if card.cost and (turn := max(1, cost_number(card.cost, self._ruleset.payment))) <= _LAST_TURN:
                word = quoted(card.name if self._deck.commanders[1:] else COMMANDER)
                asked = self._with_play(line(PLAYED, "", turn + 2, goal=f"played({word})", from_turn=1))
                for by in range(max(1, turn - 1), turn + 3):
                    yield replace(asked, label=f"Commander by turn {by}", turn=by, cards=(card.name,))

    def _mana(self) -> Iterator[Line]:
        for turn in _MANA_TURNS:
            label = f"{turn} {AMOUNT[self._ruleset.payment or '']} by turn {turn}"
            yield self._with_play(line(PLAYED, label, turn, goal=f'can_cast("{turn}")', from_turn=1))

    def _spending(self) -> Iterator[Line]:
        asked = self._with_play(line(PLAYED, "", max(_MANA_TURNS), measure="played_cost()", from_turn=1))
        return (replace(asked, label=f"Mean cost put into play by turn {turn}", turn=turn) for turn in _MANA_TURNS)
