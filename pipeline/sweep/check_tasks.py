"""What a worker does for a check of many decks: deal a deck's lines, train one pilot, or play a deck's lines."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pipeline.answers.check import CheckRequest, Findings
from pipeline.answers.check.stages import deal_lines, play_lines, with_aim
from pipeline.answers.check.summary import DeckSummary, scenarios_to_train, summarize
from pipeline.answers.piloting.pilots import key_of, pilots_at_hand
from pipeline.engines.policy import Pilot
from pipeline.errors import InputError, RunError
from pipeline.notes import Note, collecting_unsaid
from pipeline.progress import Watch, on_one_core, watching
from pipeline.rules.scenario import Scenario

# A worker thread cannot be killed, so a driver in the same process stops its tasks through the watch of its run.
WATCHES: dict[str, Watch] = {}


class DealtDeck(NamedTuple):
    found: Findings
    to_train: dict[str, Scenario]  # by the pilot's key


class PlayedDeck(NamedTuple):
    found: Findings
    summary: DeckSummary


class Failed(NamedTuple):
    cause: str


def run_task(run: str, task: Callable[..., object], *arguments: Any) -> tuple[object, list[Note]]:
    """Return a task's outcome and its notes. Whatever goes wrong with one deck must not stop the others."""
    with collecting_unsaid() as notes, on_one_core(), watching(WATCHES.get(run)):
        try:
            return task(*arguments), notes
        except InputError as error:
            return Failed(error.headline), notes
        except RunError:
            raise
        except Exception as error:
            return Failed(f"deckodds failed on it ({type(error).__name__}: {error})."), notes


def deal_deck(request: CheckRequest) -> DealtDeck:
    found = deal_lines(request)
    if not (request.play and found.can_be_played):
        return DealtDeck(found, {})
    found = with_aim(found, request.aims)
    return DealtDeck(found, {key_of(scenario): scenario for scenario in scenarios_to_train(found)})


def play_deck(found: Findings, pilots: Mapping[str, Pilot], play: bool) -> PlayedDeck:
    """Finish a deck's check. Without `play`, only its figures are gathered."""
    with pilots_at_hand(pilots):
        if play:
            *_, found = play_lines(found)
        return PlayedDeck(found, summarize(found, play))
