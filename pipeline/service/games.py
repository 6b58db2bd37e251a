"""Sample games, step by step, with the table after each step."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Unpack

from pipeline.answers.aims import quick_effort
from pipeline.answers.assumptions import assumptions
from pipeline.answers.evaluate import policy_for
from pipeline.answers.piloting.pilots import left_to_a_pilot
from pipeline.answers.prepare import prepare
from pipeline.answers.sample_games import MOST_GAMES, GameStep, NarrationContext, ShownGame, show_games
from pipeline.answers.sample_games.faces import CardFace, printed
from pipeline.answers.sample_games.table import TableCard, names_on
from pipeline.answers.sample_games.zones import ORDER, TableLayout, layout_of
from pipeline.arguments import checked_seed, one_of, whole_number
from pipeline.cards.deck import Deck
from pipeline.engines.exact import OutOfReach
from pipeline.engines.policy import Pilot, Policy
from pipeline.errors import InputError
from pipeline.notes import Note
from pipeline.progress import Watch, report_progress
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Seat
from pipeline.rules.scenario import Scenario
from pipeline.service.aims import Aim, questions_or_aim
from pipeline.service.inputs import NameOrPath, QuestionOptions, deck_and_ruleset, request

__all__ = ["SampleGames", "sample_games"]


@dataclass(frozen=True)
class SampleGames:
    games: tuple[ShownGame, ...]
    question: Question
    aim: Aim | None  # if no question was given
    layout: TableLayout
    measure: str  # in words, or empty for a goal
    cards: Mapping[str, CardFace]
    assumptions: tuple[str, ...]
    notes: tuple[Note, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """Return the games as JSON data. `zones` and `cards` hold only what these games show."""
        steps, layout = [step for game in self.games for step in game.steps], self.layout
        is_played = self.question.play is not None
        used = {key for step in steps for key in step.table.zones} | {*(layout.always if is_played else ["hand"])}
        names = {name for step in steps for zone in step.table.zones.values() for name in names_on(zone)}
        names |= {name for step in steps for name in step.cards}
        return {
            "aim": self.aim.content() if self.aim else None,
            "is_played": is_played,
            "zones": [{"key": key, "title": layout.titles[key]} for key in ORDER if key in used],
            "words": {"deck": layout.deck, "resource": layout.resource, "measure": self.measure},
            "cards": {name: self.cards.get(name, CardFace())._asdict() for name in sorted(names)},
            "games": [game._asdict() | {"steps": [*map(_step_content, game.steps)]} for game in self.games],
            "assumptions": [*self.assumptions],
            "notes": [note.to_dict() for note in self.notes],
        }


def sample_games(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
    *,
    seat: Seat = "first",
    games: int = 20,
    seed: int = 0,
    deal: int = 0,
    watch: Watch | None = None,
    on_first: Callable[[SampleGames], None] | None = None,
    **options: Unpack[QuestionOptions],
) -> SampleGames:
    """Play games for a question, or else for the deck's aim. No odds are worked out.

    Another `deal` gives other games by the same pilot. `on_first` is given the first game as soon as it is played.
    """
    with request(deck, watch, options, QuestionOptions) as notes:
        seat, games = one_of(seat, "seat", SEATS), whole_number(games, "games", 1, MOST_GAMES)
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        (asked, *others), aim = questions_or_aim(cards, rules, question, options)
        if others:
            raise InputError("Sample games tell of one goal.", "Ask for one.", field="goal")
        if aim and options.get("effort") is None:
            asked = asked.changed(effort=min(asked.effort, quick_effort(cards, rules, aim)))
        seed = checked_seed(seed)
        scenario, policy = _with_policy(prepare(cards, rules, asked, seat, seed), asked.effort, seed)
        setting, lasting = NarrationContext.of(cards, rules, asked), [asked.asked] * scenario.query.must_last
        faces = {card.name: printed(card) for card in setting.cards}
        assumed = tuple(assumptions(cards, rules, asked, seat, must_last=lasting))
        found = SampleGames((), asked, aim, layout_of(rules.game), setting.measure, faces, assumed)
        for game in islice(show_games(as_scored(scenario), policy, setting, checked_seed(deal)), games):
            found = replace(found, games=(*found.games, game), notes=tuple(notes))
            if on_first and len(found.games) == 1:
                on_first(found)
            report_progress("games", len(found.games), games)
        return found


def _with_policy(scenario: Scenario, effort: float, seed: int) -> tuple[Scenario, Policy | Pilot | None]:
    """Return the scenario with its policy. A learned mulligan stands in for a best one that is out of reach."""
    try:
        return scenario, policy_for(scenario)
    except OutOfReach as error:
        if error.field != "mulligan":
            raise
    return (learned := left_to_a_pilot(scenario, effort, seed)), policy_for(learned)


def _step_content(step: GameStep) -> dict[str, Any]:
    table = step.table
    zones = {key: [*map(_card_content, pieces)] for key, pieces in table.zones.items()}
    return step._asdict() | {"table": table._asdict() | {"zones": zones, "mana": table.mana and table.mana._asdict()}}


def _card_content(piece: TableCard) -> dict[str, Any]:
    """Return only the fields that are set, since most cards are just a name."""
    keys = piece._asdict() | {"attached": [*map(_card_content, piece.attached)]}
    return {key: value for key, value in keys.items() if value}
