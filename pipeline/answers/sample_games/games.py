"""Deal sample games, and tell them line by line."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from pipeline.answers.aims import spent_word
from pipeline.answers.sample_games.piles import Piles
from pipeline.answers.sample_games.teller import Teller
from pipeline.answers.sample_games.words import PLAIN, WORDS
from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import as_played
from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate import SampleGame, one_by_one
from pipeline.language.english import number_in_words
from pipeline.rules.question import Question, StartingPoint
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario

MOST_GAMES = 100

_SPENDING = "played_cost()"


@dataclass(frozen=True)
class NarrationContext:
    """What the telling of a game needs and a scenario does not keep."""

    start: StartingPoint | None = None  # the question's start, which has the names of its cards
    game: str | None = None  # the game whose words are used
    cards: Sequence[Card] = ()  # some words depend on these cards' tags and text
    beside: Sequence[Card] = ()  # the commanders and leaders
    measure: str = "the measure"  # in words

    @classmethod
    def of(cls, deck: Deck, ruleset: Ruleset, question: Question) -> "NarrationContext":
        deck = deck if question.play is None else as_played(deck)
        measure = number_in_words(question.measure) if question.measure else ""
        if question.measure == _SPENDING:
            measure = f"the {spent_word(ruleset)} put to use so far"
        return cls(question.start, ruleset.game, (*deck.side, *deck.cards), (*deck.commanders, *deck.leaders), measure)


def tell_games(
    scenario: Scenario, games: int, policy: Policy | Pilot | None = None, setting: NarrationContext | None = None
) -> list[list[str]]:
    """Deal sample games, and return the lines of each."""
    return [
        list(_lines(teller)) for teller, _ in islice(tellers(scenario, policy, setting or NarrationContext()), games)
    ]


def tellers(
    scenario: Scenario,
    policy: Policy | Pilot | None,
    setting: NarrationContext,
    *,
    watched: bool = False,
    deal: int = 0,
) -> Iterator[tuple[Teller, SampleGame]]:
    """Yield sample games without end, each with its teller."""
    chance, words = random.Random(scenario.id), WORDS.get(setting.game or "", PLAIN)
    listed = {card.name: card for card in setting.cards}
    for game in one_by_one(scenario, policy, watched=watched, deal=deal):
        yield Teller(Piles(scenario, chance, words, listed), setting.start, game.events, setting.measure), game


def _lines(teller: Teller) -> Iterator[str]:
    for part in teller.parts():
        yield from filter(None, (*part.summary, part.said))
        yield from (f"    ({reason})" for reason in part.reasons)
