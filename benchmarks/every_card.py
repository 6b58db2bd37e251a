"""Play every card of Magic's data in a random deck, and find those that crash, hang or lose a card."""

import os
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import get_context
from multiprocessing.connection import Connection
from queue import SimpleQueue

from benchmarks.magic_lists import evenly_spaced
from benchmarks.table import Row
from pipeline.answers.prepare import prepare
from pipeline.answers.sample_games import NarrationContext, tell_games
from pipeline.cards.data.index import Index
from pipeline.cards.load import load_deck
from pipeline.cards.text import seated
from pipeline.engines.simulate import LogEvent, What, sample_games, warm_up
from pipeline.notes import silenced
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset
from pipeline.rules.scenario import Scenario

_BATCH, _GAMES, _MOST_SECONDS = 40, 4, 60
_LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_EVERYTHING = {"goal": "won", "play": "using or mode() or true"}
_IN_THE_DECK, _PASSING = ("deck", "top", "under"), ("stack", "seen", "chosen")
_ENDS = (What.MET, What.LOST, What.TOO_LONG)

Failure = tuple[Sequence[str], str]  # the fewest cards that were found to fail together, and how


def play_every_card(index: Index, most: int | None) -> Iterator[Row]:
    names = sorted({record.name for record in index.records.values() if not record.zone} - {*_LANDS})
    random.Random(0).shuffle(names)
    batches = evenly_spaced([names[first : first + _BATCH] for first in range(0, len(names), _BATCH)], most)
    warm_up(play=True)
    cores, idle = os.cpu_count() or 1, SimpleQueue[_Subprocess]()
    processes = [_Subprocess() for _ in range(cores)]

    def failures_in(batch: Sequence[str]) -> list[Failure]:
        process = idle.get()
        try:
            return process.failures(batch)
        finally:
            idle.put(process)

    for each in processes:
        idle.put(each)
    failed = 0
    with ThreadPoolExecutor(cores) as threads:
        for cards, fault in (failure for found in threads.map(failures_in, batches) for failure in found):
            failed += 1
            yield Row(f"  {'; '.join(cards)}", fault)
    for each in processes:
        each.stop()
    name = f"{sum(map(len, batches)):,} cards played: a crash, a hang or a lost card"
    yield Row(name, str(failed), "0", not failed)


class _Subprocess:
    """A process that plays batches of cards. It is replaced if it hangs or dies."""

    def __init__(self) -> None:
        self._start()

    def failures(self, names: Sequence[str]) -> list[Failure]:
        """Halve a batch that fails, down to single cards if they fail alone."""
        if not (fault := self._fault(names)):
            return []
        halves = [names[: len(names) // 2], names[len(names) // 2 :]] if names[1:] else []
        return [failure for half in halves for failure in self.failures(half)] or [(names, fault)]

    def stop(self) -> None:
        self._process.kill()
        self._process.join()

    def _start(self) -> None:
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()

    def _fault(self, names: Sequence[str]) -> str:
        self._pipe.send(names)
        try:
            if self._pipe.poll(_MOST_SECONDS):
                return str(self._pipe.recv())
            fault = f"no end within {_MOST_SECONDS} s"
        except (EOFError, ConnectionError):
            fault = "the process died"
        self.stop()
        self._start()
        return fault


def _serve(pipe: Connection) -> None:
    while True:
        names = pipe.recv()
        try:
            with silenced():
                pipe.send(next(_faults(names), ""))
        except Exception as error:
            pipe.send(f"{type(error).__name__}: {str(error).partition(chr(10))[0]}")


def _faults(names: Sequence[str]) -> Iterator[str]:
    """Play ordinary games, and games against a table in which all the cards are in hand and there is mana for them."""
    lines = [*(f"1x {name}" for name in names), *(f"8 {land}" for land in _LANDS)]
    deck = load_deck("Deck\n" + "\n".join(lines) + "\n", game="magic")
    held = [card.name for card in deck.cards if card.name not in _LANDS]
    start = {"turn": 5, "hand": held, "played": dict.fromkeys(_LANDS, 4)}
    for name, keys in {"magic": {"turns": 12}, "magic_commander": {"turns": 14, "start": start}}.items():
        ruleset, question = load_ruleset(name), Question.check(_EVERYTHING | keys, "question")
        scenario = prepare(seated(deck, first_draws=ruleset.first_draws), ruleset, question, "first")
        yield from filter(None, (lost_card(scenario, game) for game in sample_games(scenario, _GAMES)))
        tell_games(scenario, _GAMES, setting=NarrationContext(question.start))


def lost_card(scenario: Scenario, events: Sequence[LogEvent]) -> str:
    """Follow each card through a game with no mulligan, and say where one is not accounted for, if anywhere."""
    start, play = scenario.deal.start, scenario.play
    assert play
    hand, board = (len(start.hand), len(start.played)) if start else (scenario.deal.hand, 0)
    sizes = Counter(deck=scenario.size - hand - board, hand=hand, play=board, command=len(play.commanders))
    sizes["side"], places, made = len(play.side), dict[int, str](), set[int]()
    for event in (event for event in events if event.what == What.MOVED):
        source, to = ("deck" if zone in _IN_THE_DECK else str(zone) for zone in (event.source, event.to))
        name = scenario.kinds[event.kind].cards[0][0]
        sizes.update({to: 1})
        sizes.subtract({source: 1})
        if places.pop(event.row, source) != source or (source != "nowhere" and sizes[source] < 0):
            return f"{name} left a zone that it was not in: {source}"
        if source == "nowhere":
            made.add(event.row)
        if to == "nowhere" and event.row not in made:
            return f"{name} ceased to exist"
        if to not in ("deck", "nowhere"):
            places[event.row] = to
    stuck = [zone for zone in _PASSING if sizes[zone]]
    return f"a card was left in {stuck[0]}" if stuck and not any(event.what in _ENDS for event in events) else ""
