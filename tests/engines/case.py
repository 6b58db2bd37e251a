"""One deck, ruleset, question and seat, written briefly, and the two engines' answers to it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pipeline.answers.prepare import prepare
from pipeline.cards.deck import COMMANDER, Card, Deck
from pipeline.cards.deck_file import CardLine
from pipeline.cards.effect_keys import keys_of
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError
from pipeline.language.cost import Cost
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, load_ruleset

CONF = Path(__file__).parents[2] / "conf"


@dataclass(frozen=True)
class WrittenCard(Card):
    """A card that keeps the keys of its effects as they were written, for the oracle to read."""

    keys: dict = field(default_factory=dict, compare=False, repr=False)


def card(name, count=1, tags="", cost=None, provides=None, **effects):
    """`effects` are written as in a deck file: does="draw(1)", use={"cost": 2, "does": ...}, modes=[{...}]."""
    cost, provides = (None if text is None else Cost.parse(str(text)) for text in (cost, provides))
    facts = name, count, cost, provides, frozenset(tags.split())
    if not effects:
        return Card(*facts)
    return WrittenCard(*facts, effects=CardLine.check({"name": name} | effects, name).effects, keys=effects)


def deck(*cards, size=None, blank_copies=1, commanders=(), side=(), starts_in_hand=()):
    """`commanders` and `side` are further cards, which `size` does not count. `starts_in_hand` has names."""
    blanks = 0 if size is None else size - sum(each.count for each in cards)
    leaders = tuple(replace(each, zone=COMMANDER, tags=each.tags | {COMMANDER}) for each in commanders)
    beside = leaders + tuple(replace(each, zone="sideboard") for each in side)
    return Deck("test", cards, blanks, blank_copies, beside, commanders=leaders, starts_in_hand=tuple(starts_in_hand))


def ruleset(hand=2, mulligan=None, **keys):
    usual = {"name": "test", "deck_size": 30, "first_draws": True}
    return Ruleset.check(usual | {"hand": hand, "mulligan": mulligan or {"mechanism": "none"}} | keys, "ruleset")


def ask(deck, ruleset, goal=None, turns=2, seat="first", **keys):
    """`ruleset` may be the name of one that is shipped. Without a goal, give a measure."""
    ruleset = load_ruleset(ruleset, CONF) if isinstance(ruleset, str) else ruleset
    return Case(deck, ruleset, Question.check({"goal": goal, "turns": turns} | keys, "question"), seat)


@dataclass(frozen=True, repr=False)
class Case:
    deck: Deck
    ruleset: Ruleset
    question: Question
    seat: str

    @property
    def is_best(self):
        return self.question.mulligans_best or self.question.plays_best

    def but(self, **keys):
        return replace(self, question=self.question.changed(**keys))

    def scenario(self, seed=0, on_turn=False):
        scenario = prepare(self.deck, self.ruleset, self.question, self.seat, seed)
        scenario = as_scored(scenario) if self.is_best else scenario  # also in a seat that has no choice to make
        return replace(scenario, query=replace(scenario.query, on_turn=on_turn))

    def as_scored(self):
        """The same case, asked on the last turn alone if its goal must last."""
        with suppress(InputError):
            if (scenario := self.scenario()).query.must_last:
                return self.but(from_turn=scenario.last_turn)
        return self

    def exact(self):
        return list(solve(self.scenario()).probabilities)

    def dealer(self, seed=0, on_turn=False):
        scenario = self.scenario(seed, on_turn)
        return Dealer(scenario, solve(scenario).policy if scenario.uses_policy else None)

    def __repr__(self):
        """Python that builds the case again, so that a failure can be pasted into a test."""
        return (
            f"ask({_deck_text(self.deck)},\n"
            f"    ruleset(**{self.ruleset.model_dump(exclude_unset=True, exclude={'name', 'deck_size'})}),\n"
            f"    seat={self.seat!r}, **{self.question.model_dump(exclude_defaults=True)})"
        )


def _deck_text(deck):
    parts = [*map(_card_text, deck.cards), f"size={deck.size}", f"blank_copies={deck.blank_copies}"]
    beside = {"commanders": deck.commanders, "side": [card for card in deck.side if card.zone != COMMANDER]}
    parts += [f"{key}=[{', '.join(map(_card_text, cards))}]" for key, cards in beside.items() if cards]
    parts += [f"starts_in_hand={deck.starts_in_hand}"] * bool(deck.starts_in_hand)
    return f"deck({', '.join(parts)})"


def _card_text(card):
    facts = card.name, card.count, " ".join(sorted(card.tags)), *(c and str(c) for c in (card.cost, card.provides))
    keys = dict(getattr(card, "keys", None) or keys_of(card.effects))
    origins = [f"**{ {'from': keys.pop('from')} }"] if "from" in keys else []
    effects = [f"{key}={value!r}" for key, value in keys.items()]
    return f"card({', '.join([*map(repr, facts), *effects, *origins])})"
