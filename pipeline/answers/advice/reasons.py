"""The one reason for a verdict, as a player would give it. Each figure in it is exact or was measured."""

from collections.abc import Iterator
from dataclasses import dataclass

from pipeline.answers.advice.deck_mana import EARLY_TURNS
from pipeline.answers.advice.hand_mana import HandMana
from pipeline.answers.advice.playtest import Sample
from pipeline.answers.advice.verdicts import Word
from pipeline.answers.advice.weighing import Weighed
from pipeline.answers.advice.wording import in_prose, so_many, spelt
from pipeline.answers.aims import Scale, spent_word
from pipeline.answers.figures import percent
from pipeline.answers.naming import joined, quoted
from pipeline.answers.sources.colours import Colours, name_of
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.rules.question import Question
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import Rule, Threshold
from pipeline.rules.words import roles_quoted

_AGAINST = {"redraw": "after a mulligan", "average": "for an average hand"}
_HELD_OR_PLAYED = ("hand", "play", "played")
_MOST_NAMED = 3
_A_QUICK_WIN = 3  # a hand that gets there by this turn, on average, is kept for that and not for its curve


@dataclass(frozen=True)
class Reasons:
    scenario: Scenario
    question: Question
    scale: Scale
    weighed: Weighed
    hand: HandMana  # the one that would be kept
    is_aim: bool

    def given_for(self, word: Word) -> str:
        _, rival = self.weighed.sides
        if rival and rival.action in ("replace", "swap") and word != "keep":
            fault = next(self._reasons_to_throw(rival.cards), "")
            return fault if fault and word == "close" else "; ".join(filter(None, [fault, self._comparison()]))
        if rival and rival.action == "average":
            return self._holds_the_goal() or next(self._needs(), "") or self._comparison()
        is_about_mana = self.is_aim or self.scenario.play is not None
        if word == "keep":
            merit = (
                (self._holds_the_goal() if not self.is_aim else "")
                or (is_about_mana and self._merit())
                or self._comparison()
            )
            main = self.is_aim and self.hand.missing_main_colour
            return f"{merit}, though {self._lacking(main)}" if main else merit
        faults = [*(self._faults() if is_about_mana else ()), *self._needs()]
        return next(iter(faults), "") or self._with_lands(self._comparison())

    def _faults(self) -> Iterator[str]:
        """Yield what is wrong with the hand's mana, the worst first."""
        hand, tag = self.hand, self.hand.deck.tag
        lands, others = len(hand.lands), len(hand.names) - len(hand.lands)
        if hand.deck.runs_on_lands and lands < 2:
            yield f"{so_many(lands, tag)}: {self._chance_to_have(lands + 2, 3)}"
        if hand.only_bounces:
            staying = [name for name in hand.deck.lands if not hand.deck.bounces(name)]
            yield f"no {tag} that can be played first: {percent(hand.chance(staying, 1, 3), 0)} to have one by turn 3"
        if not self.is_aim:
            yield from self._needs()
        elif lands > 4 and others < 3:
            yield f"{so_many(lands, tag)} and {'only ' * bool(others)}{so_many(others, 'spell')}"
        if (missing := next(iter(hand.missing_colours), None)) and 2 * len(missing[1]) >= len(hand.early_spells):
            yield self._lacking(missing[0])
        if self.is_aim and (main := hand.missing_main_colour):
            yield self._lacking(main)
        if self.is_aim and (late := self._lateness()):
            yield f"{so_many(lands, tag)} and {late}: {self._chance_to_have(3, 3)}" if lands == 2 else late
        dearest = max((hand.deck.cost(card.name) or 0 for card in hand.spells), default=0)
        if self.is_aim and not hand.deck.lands and 0 < dearest <= hand.deck.income(2):
            yield f"nothing that costs more than {dearest}; {self._comparison()}"
        if lands == 2 and hand.deck.runs_on_lands:
            wanted = 3 if hand.has_ramp else self._lands_for_most()
            yield f"{so_many(lands, tag)}: {self._chance_to_have(wanted, wanted)}"
        if missing and self.is_aim:
            yield self._lacking(missing[0])

    def _lands_for_most(self) -> int:
        """Return 4 if at least half the spells cost more than 3, and else 3."""
        costs = [self.hand.deck.cost(card.name) or 0 for card in self.hand.spells]
        return 3 + (bool(costs) and 2 * sum(cost > 3 for cost in costs) >= len(costs))

    def _chance_to_have(self, lands: int, turn: int, in_words: str = "") -> str:
        """Return a phrase such as "62% to have three by turn 3"."""
        chance = self.hand.chance(self.hand.deck.lands, lands - len(self.hand.lands), turn)
        diggers = joined([*map(quoted, dict.fromkeys(self.hand.diggers))])
        said = f"{percent(chance, 0)} to have {in_words or spelt(lands)} by turn {turn}"
        return f"{said}, not counting {diggers}" if diggers else said

    def _lacking(self, colours: Colours) -> str:
        """Return a phrase on a colour that the hand lacks, with the chance of drawing it."""
        hand, payment = self.hand, self.hand.deck.ruleset.payment
        assert payment
        chance = percent(hand.chance(hand.lands_giving(colours), 1, 3), 0)
        others = [name_of(each, payment) for each, _ in hand.missing_colours if each.isdisjoint(colours)]
        also = f", and no {' or '.join(others)} either" * bool(others)
        return f"no {name_of(colours, payment)} source: {chance} to have one by turn 3{also}"

    def _lateness(self) -> str:
        """Return the fault of a hand whose cards all come late, if they do."""
        hand = self.hand
        if (cost := hand.cheapest) is None or cost <= hand.deck.income(2):
            return ""
        turn = next((turn for turn in range(1, cost + 1) if hand.deck.income(turn) >= cost), 0)
        has_coin = hand.deck.ruleset.play.coin and hand.deck.seat == "second"
        if turn and hand.pays_as_printed and not has_coin:
            return f"nothing to {'cast' if hand.deck.ruleset.payment == 'mana' else 'play'} before turn {turn}"
        return f"nothing that costs less than {cost}"

    def _merit(self) -> str:
        """Return what speaks for keeping the hand, or "" if only the figures do."""
        hand, (kept, _) = self.hand, self.weighed.sides
        if self.scale.unit == "turn" and self.is_aim and self.scale.value(kept.probability) <= _A_QUICK_WIN:
            return ""
        turns = hand.plays[:3] if hand.plays[:3] == (1, 2, 3) else hand.plays
        plays = f"plays on turns {joined([*map(str, turns)])}" if turns[1:] else f"a play on turn {sum(turns)}"
        if not hand.deck.lands:
            return plays if turns[1:] else ""
        lands = so_many(len(hand.lands), hand.deck.tag)
        if turns and turns[0] < EARLY_TURNS:
            ramp = ", ramp" * (hand.has_ramp and len(hand.lands) < 3)
            is_short = len(hand.lands) == 1 or (len(hand.lands) == 2 and not ramp and not turns[2:])
            more = (
                f": {self._chance_to_have(len(hand.lands) + 1, 3, so_many(len(hand.lands) + 1, hand.deck.tag))}"
                if is_short and hand.deck.runs_on_lands
                else ""
            )
            return f"{lands}{ramp} and {plays}{more}"
        return self._with_lands(self._comparison())

    def _with_lands(self, figures: str) -> str:
        hand = self.hand
        if not hand.deck.lands or not self.is_aim:
            return figures
        others = so_many(len(hand.names) - len(hand.lands), "spell")
        return f"{so_many(len(hand.lands), hand.deck.tag)} and {others}: {figures}"

    def _reasons_to_throw(self, cards: tuple[str, ...]) -> Iterator[str]:
        """Yield the reasons to throw back these cards, the best first."""
        hand, deck = self.hand, self.hand.deck
        yield from (word for _, word, _ in self._shortfalls())
        if not self.scenario.play:
            return
        if late := self._lateness():
            yield late
        ink = sum(deck.tag in deck.cards[name].tags for name in hand.names if name in deck.cards)
        if deck.ruleset.play.ink and deck.tag and ink < 3:
            yield so_many(ink, f"{deck.tag} card")
        costs = [deck.cost(name) or 0 for name in cards]
        if min(costs) > deck.income(3):
            yield f"{'they cost' if cards[1:] else 'it costs'} {min(costs)}{' or more' * (max(costs) > min(costs))}"
        held = {deck.cost(name) for name in hand.names}
        if gap := next((turn for turn in (2, 1, 3) if deck.income(turn) not in held), 0):
            yield f"no {deck.income(gap)}-drop"

    def _needs(self) -> Iterator[str]:
        """Yield what the goal needs and the hand lacks.

        Played cards may find it, so under play the games give the chance.
        """
        for chance, word, wanted in self._shortfalls():
            by_draws = f"{percent(chance, 0)} to have {spelt(wanted)} by turn {self.scenario.last_turn}"
            yield f"{word}; {self._comparison()}" if self.scenario.play else f"{word}: {by_draws}"

    def _shortfalls(self) -> list[tuple[float, str, int]]:
        """Return what the goal needs and the hand lacks, with the chance of drawing it, the least likely first."""
        found = []
        for names, word, wanted in self._wanted():
            if (held := sum(name in names for name in self.hand.names)) < wanted:
                chance = self.hand.chance(names, wanted - held, self.scenario.last_turn)
                found.append((chance, so_many(held, word) if word.islower() else f"{spelt(held)} {word}", wanted))
        return sorted(found)

    def _holds_the_goal(self) -> str:
        """Return the reason for a hand that has all the cards that the goal needs."""
        wanted = [*self._wanted()]
        if not wanted or self._shortfalls():
            return ""
        held = [[name for name in self.hand.names if name in names] for names, _, _ in wanted]
        said = [
            in_prose(cards) if not word.islower() else so_many(len(cards), word) + f" ({in_prose(cards)})" * self.is_aim
            for cards, (_, word, _) in zip(held, wanted, strict=True)
        ]
        return f"it holds {joined(said)}" if not self.is_aim else joined(said)

    def _wanted(self) -> Iterator[tuple[set[str], str, int]]:
        """Yield the cards of each count that the goal needs, with a word for them and the number."""
        scenario = self.scenario
        goal = scenario.query.goals[-1] if scenario.query.goals else None
        for step in _conjuncts(goal, goal.steps[-1]) if goal else ():
            if step.need < 1 or any(term.source not in _HELD_OR_PLAYED or term.weight != 1 for term in step.terms):
                continue
            kinds = {scenario.play.cards[term.which].home if scenario.play else term.which for term in step.terms}
            names = {name for kind in kinds for name, copies in scenario.kinds[kind].cards if copies}
            if names and names <= self.hand.deck.cards.keys() and (word := self._word_for(names)):
                yield names, word, step.need

    def _word_for(self, names: set[str]) -> str:
        deck, ruleset, asked = self.hand.deck.listed, self.hand.deck.ruleset, self.question.asked.lower()
        cards = [card for card in deck.cards if card.count]
        sets = {tag: {c.name for c in cards if tag in c.tags} for card in cards for tag in card.tags if tag in asked}
        sets |= {word: {*role.names} for word, role in roles_quoted(deck, ruleset, self.question).items()}
        tag = next((word for word, members in sets.items() if members == names), "")
        return tag or " or ".join(map(quoted, sorted(names))) * (len(names) <= _MOST_NAMED)

    def _comparison(self) -> str:
        """Return the figure in which the two choices differ the most."""
        weighed, (kept, rival) = self.weighed, self.weighed.sides
        if not rival:
            return "no mulligan is left"
        throws = rival.action in ("replace", "swap") and rival.probability > kept.probability
        against = "if all are kept" if throws else _AGAINST.get(rival.action, "if any are thrown back")
        if weighed.kept and weighed.rival:
            own, other = (weighed.rival, weighed.kept) if throws else (weighed.kept, weighed.rival)
            if said := self._comparison_by_turn(own, other):
                return f"{said} {against}"
        scores = (rival, kept) if throws else (kept, rival)
        if self.scale.unit == "chance":
            own_odds, other_odds = (percent(each.probability, 1) for each in scores)
            return f"{own_odds} to {self._goal_verb} {self.scale.heading}, against {other_odds} {against}"
        figures = (f"{self.scale.value(each.probability):.2f}" for each in scores)
        return f"{self.scale.heading} {', against '.join(figures)} {against}"

    @property
    def _goal_verb(self) -> str:
        if self.is_aim and self.question.asked.startswith("powered("):
            return "power its attacker"
        return "win" if self.question.asked.strip() == "won" else "get there"

    def _comparison_by_turn(self, own: Sample, other: Sample) -> str:
        """Compare two samples on the turn that tells most, or return "" for a measure that has no words."""
        asked, turns = parse(Written(self.question.asked, "")), self.scenario.turns
        if own.counts.values and (asked.shape, asked.value, asked.parts) != ("call", "played_cost", ()):
            return ""
        pairs = [*zip(_means(own), _means(other), turns, strict=True)]
        sign = 1 if own.scores.mean() >= other.scores.mean() else -1
        last_agrees = own.counts.values and sign * (pairs[-1][0] - pairs[-1][1]) > 0
        pairs = pairs[-1:] if self.scale.unit == "chance" or last_agrees else pairs
        first, second, turn = max(pairs, key=lambda pair: sign * (pair[0] - pair[1]))
        if own.counts.values:
            spent = spent_word(self.hand.deck.ruleset)
            return f"{first:.1f} {spent} put to use by turn {turn}, against {second:.1f}"
        when = self.scale.heading if self.scale.unit == "chance" else f"by turn {turn}"
        return f"{percent(first, 0)} to {self._goal_verb} {when}, against {percent(second, 0)}"


def _means(sample: Sample) -> list[float]:
    counts = sample.counts
    totals = [sum(value * games for value, games in turn.items()) for turn in counts.values] or counts.hits
    return [total / counts.games for total in totals]


def _conjuncts(goal: Rule, step: Threshold) -> Iterator[Threshold]:
    """Yield the steps that must all hold for this step to hold."""
    if step.terms and all(source == "step" and weight == 1 for source, _, weight in step.terms):
        for term in step.terms if step.need == len(step.terms) else ():
            yield from _conjuncts(goal, goal.steps[term.which])
    else:
        yield step
