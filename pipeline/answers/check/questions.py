"""Which questions a check asks. They follow from the ruleset's data and the deck's tags, never from a game's name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pipeline.answers.check.lines import Line
from pipeline.answers.costs.deck_costs import AMOUNT, Wanted, rank
from pipeline.answers.costs.table import EFFORT
from pipeline.cards.deck import COMMANDER, Card, Deck
from pipeline.cards.games import type_tags
from pipeline.cards.missing import lacking
from pipeline.language.names import fold, quote
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.rules.question import AUTO, Question
from pipeline.rules.ruleset import Ruleset, resource_tag
from pipeline.rules.selectors import cost_number

FIRST_HAND, MULLIGANS, DRAWS, PRIZES = "First hand", "After mulligans", "Draws", "Prizes"
COLOURS, CURVE, LEADER = "Colours", "On curve", "Commander"

LAST_TURN = 20
TURNS_LATE = 2  # for a commander

_DROP_TURNS = (2, 3, 4, 5)
_MANA_TURNS = (3, 4, 5, 6)
_CHART_TURNS = 6
_MOST = 4  # tags, numbers of copies, costs or cards that get a line each
_MOST_SOUGHT = 2  # auto may take seconds over each, in each seat
_MAIN_EFFORT = 0.25  # of auto, for a line that is about more than mana


class Questions:
    def __init__(self, deck: Deck, ruleset: Ruleset) -> None:
        self._deck, self._ruleset = deck, ruleset
        self._drawn = [card for card in deck.cards if card.count]
        tag = resource_tag(ruleset)
        self._resource = tag if tag and self._can_count(tag) else None
        self._mulligan = self._usual_mulligan()
        self._playing = {"play": AUTO, "mulligan": self._mulligan, "effort": EFFORT}
        rule = parse(Written(ruleset.redeal_until or "True", "redeal_until"))
        self._redealt_for = [fold(node.value) for node in rule.walk() if node.shape == "text"]
        self._knows_costs = not lacking(deck, "cost") and any(card.cost for card in self._drawn)

    def dealt(self) -> list[Line]:
        """Those that need no play and no colours."""
        opening = [*self._redeal(), *self._first_hand()]
        kinds = [] if self._ruleset.payment else self._kinds_of_card()
        draws = list(self._tags(self._own_tags() or kinds))
        draws += [] if self._resource and self._ruleset.pays_with_sources else self._copies()
        return [*opening, *self._drops(), *self._cheap_cards(), *self._digging(draws), *draws, *self._prizes()]

    def colours(self, wanted: Sequence[Wanted]) -> list[Line]:
        """Each demand for a colour, on the first turn that a card makes it."""
        lines: dict[str, Line] = {}
        for each in wanted:
            for name, part in each.parts.items():
                if part.symbols and name not in lines:
                    goal, turns = f'can_pay("{name}")', max(each.turn, _CHART_TURNS)
                    line = _line(COLOURS, f"{name} by turn {each.turn}", turns, goal=goal, from_turn=1)
                    lines[name] = replace(line, turn=each.turn, cards=_names(each), curve=name, cost=part)
        payment = self._ruleset.payment or "mana"
        return sorted(
            lines.values(), key=lambda line: [rank(s, payment) for s in line.cost.symbols] if line.cost else []
        )

    def on_curve(self, wanted: Sequence[Wanted], played: bool) -> Iterator[Line]:
        for each in wanted:
            goal, keys = f'{"can_cast" if played else "can_pay"}("{each.cost}")', self._playing if played else {}
            line = _line(CURVE, f"{each.cost} on turn {each.turn}", each.turn, goal=goal, from_turn=each.turn, **keys)
            yield replace(line, cards=_names(each), cost=each.cost)

    def played(self) -> list[Line]:
        ruleset = self._ruleset
        if ruleset.payment is None:
            return list(self._finding()) if any(card.effects or card.fault for card in self._drawn) else []
        if ruleset.pays_with_sources:
            pays = self._resource and not lacking(self._deck, "provides") and any(c.provides for c in self._drawn)
            return [*self._commanders(), *self._mana()] if pays else []
        inks = ruleset.play.ink and (self._resource or not ruleset.play.ink.tag)
        return [*self._commanders(), *self._spending()] if self._knows_costs and (inks or ruleset.play.income) else []

    def _usual_mulligan(self) -> str | None:
        """Return how players treat a hand by its lands, and auto in a game without them.

        For a line about mana alone, auto would throw back hands that any player keeps.
        """
        ruleset, tag = self._ruleset, self._resource
        if ruleset.mulligan.mechanism != "redraw" or not tag:
            return None if ruleset.mulligan.mechanism == "none" else AUTO
        hand, redraws = ruleset.hand.first, ruleset.redraws("first")
        mean = hand * sum(card.count for card in self._drawn if tag in card.tags) / self._deck.size
        least, most = 2 if mean >= 2.1 else 1 if mean >= 1 else 0, min(hand, round(mean) + 2)
        times = sum(cards - under >= hand - 2 for cards, under in redraws)
        return f"mulligans < {times} and " * (times < len(redraws)) + f"not {least} <= count({quote(tag)}) <= {most}"

    def _can_count(self, tag: str) -> bool:
        unknown = lacking(self._deck, "tags") and tag in (*type_tags(self._deck.game), *self._deck.data_tags)
        named = not self._deck.data_tags and any(tag in card.own_tags for card in self._drawn)
        return (named or not unknown) and any(tag in (*card.tags, fold(card.name)) for card in self._drawn)

    def _redeal(self) -> Iterator[Line]:
        if self._ruleset.redeal_until:
            yield _line(FIRST_HAND, "A forced re-deal", 0, goal="redeals >= 1")
        for tag in self._redealt_for:
            if tag != self._resource and self._can_count(tag):
                yield _line(FIRST_HAND, f"Just one {tag} card", 0, goal=f"count({quote(tag)}) == 1")
                yield self._mean(tag)

    def _first_hand(self) -> Iterator[Line]:
        if not (tag := self._resource):
            return
        count, hand, guarantee = f"count({quote(tag)})", self._ruleset.hand.first, self._ruleset.mulligan.guarantee
        low, high = (min(guarantee.counts), max(guarantee.counts)) if guarantee else (2, max(2, hand - 2))
        if self._ruleset.pays_with_sources:
            yield _line(FIRST_HAND, f"Keepable: {low} to {high} {tag} cards", 0, goal=f"{low} <= {count} <= {high}")
            yield _line(FIRST_HAND, f"Fewer than {low}", 0, goal=f"{count} < {low}")
            yield replace(_line(FIRST_HAND, f"More than {high}", 0, goal=f"{count} > {high}"), brief=False)
        else:
            yield _line(FIRST_HAND, f"Under {hand // 2 + 1} {tag} cards", 0, goal=f"{count} <= {hand // 2}")
        yield self._mean(tag)

    def _mean(self, tag: str) -> Line:
        line = _line(FIRST_HAND, f"Mean of {tag} cards", 0, measure=f"count({quote(tag)})")
        return replace(line, brief=False, curve=f"{tag} cards")

    def _drops(self) -> Iterator[Line]:
        for turn in _DROP_TURNS if self._resource else ():
            label, goal = f"{turn} {self._resource} cards by turn {turn}", f"count({quote(self._resource or '')})"
            brief = turn in (_DROP_TURNS[1:] if self._ruleset.pays_with_sources else _DROP_TURNS[-1:])
            yield replace(self._mulliganed(label, turn, f"{goal} >= {turn}"), brief=brief)

    def _cheap_cards(self) -> Iterator[Line]:
        """Where the number to spend comes by itself or from any card, a card of each of the lowest costs."""
        unknown = lacking(self._deck, "cost")
        if self._ruleset.payment != "number" or not all(card.possible_costs for card in unknown):
            return
        unsure = {cost for card in unknown for cost in card.possible_costs}
        play = self._ruleset.play
        income = play.income.by_turn("first", LAST_TURN) if play.income else (0,) * (LAST_TURN + 1)
        ink = play.ink.by_turn("first", LAST_TURN) if play.ink else ()
        for cost in sorted({card.cost.number for card in self._drawn if card.cost} - {0, *unsure})[:_MOST]:
            if turn := next((t for t, gain in enumerate(income) if gain + sum(ink[: t + 1]) >= cost), None):
                yield self._mulliganed(f"A card of cost {cost} by turn {turn}", turn, f"has(cost == {cost})")

    def _digging(self, draws: Sequence[Line]) -> Iterator[Line]:
        """Where single cards are thrown back, a player looks for the one that matters."""
        for place, line in enumerate(draws if self._ruleset.mulligan.mechanism in ("swap", "replace") else ()):
            dug = self._mulliganed(line.label, line.turn, line.question.asked)
            yield replace(dug, cards=line.cards, brief=place < 2)

    def _mulliganed(self, label: str, turn: int, goal: str) -> Line:
        section = MULLIGANS if self._mulligan else DRAWS
        return _line(section, label, turn, goal=goal, from_turn=turn, mulligan=self._mulligan)

    def _own_tags(self) -> list[str]:
        """Beside card data, tags such as "starter" say what the user cares about."""
        copies = Counter(tag for card in self._drawn for tag in sorted(card.own_tags) * card.count)
        known = type_tags(self._deck.game) if self._ruleset.payment or self._deck.data_tags else ()
        return [tag for tag, _ in copies.most_common() if tag not in known and self._worth_asking(tag)][:_MOST]

    def _kinds_of_card(self) -> list[str]:
        """Those that the ruleset limits, and the broadest that the card data knows."""
        holders = {tag: {card.name for card in self._drawn if tag in card.tags} for tag in type_tags(self._deck.game)}
        broadest: list[str] = []
        for tag in sorted(holders, key=lambda tag: -len(holders[tag])):
            broadest += [] if any(holders[tag] <= holders[other] for other in broadest) else [tag]
        limited = [fold(limit.tag) for limit in self._ruleset.play.limits]
        return [tag for tag in dict.fromkeys([*limited, *broadest]) if self._worth_asking(tag)][:_MOST]

    def _worth_asking(self, tag: str) -> bool:
        """Not where the re-deal makes it certain."""
        wanted = [card for card in self._drawn if not card.tags.isdisjoint(self._redealt_for)]
        certain = wanted and all(tag in card.tags for card in wanted)
        return tag != self._resource and not certain and self._can_count(tag)

    def _tags(self, tags: Sequence[str]) -> Iterator[Line]:
        for tag in tags:
            copies = sum(card.count for card in self._drawn if tag in card.tags)
            yield self._drawing(f"Any {tag} card (of {copies})", tag)

    def _drawing(self, what: str, word: str) -> Line:
        line = _line(DRAWS, f"{what} by turn 1", _CHART_TURNS, goal=f"has({quote(word)})")
        return replace(line, turn=1, curve=what)

    def _one_of_each_count(self) -> list[Card]:
        """If there is one, a card that the re-deal does not look for, and so stands for most others of its count."""
        cards = [card for card in self._drawn if card.name not in self._deck.starts_in_hand and self._alone(card)]
        cards.sort(key=lambda card: not card.tags.isdisjoint(self._redealt_for))
        by_count = {card.count: card for card in reversed(cards)}
        return [by_count[count] for count in sorted(by_count)[:_MOST]]

    def _alone(self, card: Card) -> bool:
        """A name that is also a tag would match more cards."""
        return not any(fold(card.name) in other.tags for other in self._drawn if other is not card)

    def _copies(self) -> Iterator[Line]:
        for card in reversed(self._one_of_each_count()):
            yield replace(self._drawing(f"A {card.count}-of", card.name), cards=(card.name,))

    def _prizes(self) -> Iterator[Line]:
        for card in self._one_of_each_count() if self._ruleset.prizes else ():
            prized, copies = f"prized({quote(card.name)})", card.count
            lines = [_line(PRIZES, f"{'Any of a' if copies > 1 else 'A'} {copies}-of", 0, goal=f"{prized} >= 1")]
            if 1 < copies <= self._ruleset.prizes:
                line = _line(PRIZES, f"All of a {copies}-of", 0, goal=f"{prized} >= {copies}")
                lines.append(replace(line, brief=copies <= 3))
            yield from (replace(line, cards=(card.name,)) for line in lines)

    def _finding(self) -> Iterator[Line]:
        """Searches tell cards apart, so each is asked for by name: those of most copies that do nothing themselves."""
        cards = sorted((c for c in self._drawn if not c.effects and self._alone(c)), key=lambda card: -card.count)
        tags = {f"Any {tag} card": tag for tag in self._own_tags() if any(tag in card.tags for card in cards)}
        wanted, keys = tags or {card.name: card.name for card in cards}, self._playing | {"effort": _MAIN_EFFORT}
        for what, word in list(wanted.items())[:_MOST_SOUGHT]:
            yield _line(DRAWS, f"{what} by turn 1", 1, goal=f"has({quote(word)})", **keys)

    def _commanders(self) -> Iterator[Line]:
        partners, keys = len(self._deck.commanders) > 1, self._playing | {"soonest": True, "effort": _MAIN_EFFORT}
        for card in self._deck.commanders:
            if card.cost and (turn := max(1, cost_number(card.cost, self._ruleset.payment))) <= LAST_TURN:
                goal = f"played({quote(card.name if partners else COMMANDER)})"
                line = _line(LEADER, "", turn + TURNS_LATE, goal=goal, from_turn=1, **keys)
                for by in range(max(1, turn - 1), turn + TURNS_LATE + 1):
                    label, brief = f"Cast by turn {by}", by == turn or (by <= turn + 1 and not partners)
                    yield replace(line, label=label, turn=by, cards=(card.name,), curve=card.name, brief=brief)

    def _mana(self) -> Iterator[Line]:
        amount = AMOUNT[self._ruleset.payment or ""]
        for turn in _MANA_TURNS:
            keys = {"goal": f'can_cast("{turn}")', "from_turn": 1, **self._playing}
            line = _line(amount.capitalize(), f"{turn} {amount} by turn {turn}", turn, **keys)
            yield replace(line, curve=f"{turn} {amount}", brief=turn > _MANA_TURNS[0])

    def _spending(self) -> Iterator[Line]:
        keys = self._playing | {"measure": "played_cost()", "from_turn": 1, "effort": _MAIN_EFFORT}
        line = _line("Cost played", "", max(_MANA_TURNS), **keys)
        return (replace(line, label=f"Mean total by turn {turn}", turn=turn) for turn in _MANA_TURNS)


def _line(section: str, label: str, turns: int, **keys: Any) -> Line:
    return Line(section, label, Question.check({"turns": turns, **keys}, "question"), turns)


def _names(wanted: Wanted) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.name for card in wanted.cards))
