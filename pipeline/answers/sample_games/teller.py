"""Tell a sample game passage by passage: its opening, its turns and what came of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.answers.sample_games.actions import ACTIONS, PARTS_OF_ACTIONS, PHASES, tell_action, tell_phase, tell_steps
from pipeline.answers.sample_games.piles import Piles, names_of
from pipeline.answers.sample_games.reasons import tell_reason, without_reasons
from pipeline.answers.sample_games.standing import LifeAndBoard
from pipeline.engines.exact import NamedCard
from pipeline.engines.simulate import LogEvent, What
from pipeline.rules.play import Instructions, Play
from pipeline.rules.question import StartingPoint
from pipeline.rules.scenario import Replace, Swap

_LISTED = {
    What.THROWN: "thrown back",
    What.OFFERED: "replaced by",
    What.UNDER: "put under the deck",
    What.PRIZED: "set aside as prizes",
}
_SAID = {
    What.NOT_GIVEN: "the question's condition does not hold, so this game is not counted",
    What.CUT_SHORT: "  stopped at the limit of actions in a turn",
    What.LOST: "  the game is lost",
    What.TOO_LONG: "the rest is too long to tell",
    What.EXTRA_TURN: "an extra turn",
}
_AFTER_A_TURN = (What.TURN, What.EXTRA_TURN, What.THEIR_TURN, What.NOT_GIVEN)
_ENDS = (What.MET, What.LOST, What.TOO_LONG)


class Passage(NamedTuple):
    """One thing that happened. The verdict at the end, and a turn's summary, have no events."""

    said: str = ""  # indented within a turn, and empty if there is nothing to tell
    reasons: tuple[str, ...] = ()
    events: Sequence[LogEvent] = ()
    place: int = -1  # the index of its last event in the game's log
    does: Instructions = ()  # the steps that its events come from
    thrown: tuple[int, ...] = ()  # the slots of the opening hand whose cards wait to be replaced
    summary: tuple[str, ...] = ()  # how things stand as a turn ends, for a reader who sees no table


class Teller:
    """The narrator of one sample game. `measure` is the question's measure in words."""

    def __init__(self, piles: Piles, start: StartingPoint | None, events: Sequence[LogEvent], measure: str) -> None:
        self.piles, self.scenario, self._events, self._measure = piles, piles.scenario, events, measure
        play = self.scenario.play
        self.standing = LifeAndBoard(piles, play, events) if play and play.life else None
        self.seen: set[str] = set()  # names offered so far, under swap
        self.gaps: list[int] = []  # slots that wait for a replacement
        self.turn = self._measured = 0
        self._measures_left = sum(event.what == What.MEASURED for event in events)
        self.running: Instructions = ()  # the steps of the latest action, which triggers may interrupt
        self.does: Instructions = ()  # the steps of the latest action or trigger
        if start and self.scenario.deal.start:
            self.piles.lay_out(self.scenario.deal.start, start)

    def parts(self) -> Iterator[Passage]:
        """Yield the game's passages. While one is at hand, `piles` and `standing` are as it leaves them."""
        places = [place for place, event in enumerate(self._events) if event.what not in (What.WEIGHED, What.SURE)]
        events, reasons = without_reasons(self._events)
        told, standing, is_untold = 0, self.standing, False
        for line in _grouped_by_line(events):
            head, *rest = line
            if head.what in _AFTER_A_TURN:
                yield from [Passage(summary=tuple(standing.lines()))] if standing and is_untold else ()
                is_untold = head.what == What.EXTRA_TURN or (head.what == What.TURN and head.detail > 0)
            self._name_moving_cards(line)
            said = "".join(self._lines(head, rest))
            if standing:
                standing.follow(line)
            first, told = told, told + len(line)
            weighed = (reason for place in range(first, told) for reason in reasons.get(place, ()))
            why = [tell_reason(self.piles, reason, self.does, self.turn) for reason in weighed]
            does = self.does if head.what in ACTIONS else ()
            yield Passage(said, tuple(why), line, places[told - 1], does, tuple(self.gaps))
        if standing and is_untold and events[-1].what not in _ENDS:
            yield Passage(summary=tuple(standing.lines()))
        if not {What.MET, What.MEASURED, What.NOT_GIVEN, What.TOO_LONG} & {event.what for event in events}:
            when = "on" if self.scenario.query.must_last else "by"
            yield Passage(f"goal not met {when} turn {self.scenario.last_turn}")

    def _name_moving_cards(self, events: Sequence[LogEvent]) -> None:
        """Give each card that moves its name while its pile is known, whether it is told of or not."""
        for event in events:
            if event.what == What.SHUFFLED:
                self.piles.shuffle()
            elif event.what == What.MOVED:
                self.piles.card(event)

    def _lines(self, head: LogEvent, parts: Sequence[LogEvent]) -> Iterator[str]:
        if head.what in ACTIONS and self.scenario.play:
            yield from self._action(self.scenario.play, head, parts)
        elif head.what in PHASES:
            yield from tell_phase(self.piles, head, parts)
        elif head.what in PARTS_OF_ACTIONS and self.scenario.play:
            said = "; ".join(tell_steps(self.piles, [head, *parts]))
            yield from ["  " * bool(self.turn) + said] * bool(said)
        elif head.what == What.THEIR_TURN:
            yield "an opponent's turn"
        elif head.what == What.TURN:
            self.turn, drawn = head.detail, self._draws(parts)
            yield from [f"turn {head.detail}" + (f": {drawn}" if drawn else "")] * bool(head.detail)
        elif head.what == What.DRAW_STEP:
            yield from [f"  {drawn}"] if (drawn := self._draws(parts)) else []
        elif head.what in _LISTED:
            yield f"{_LISTED[head.what]}: {names_of([self._in_opening(event) for event in (head, *parts)])}"
        elif head.what != What.BODY:
            yield self._line(head, parts)

    def _action(self, play: Play, head: LogEvent, parts: Sequence[LogEvent]) -> Iterator[str]:
        if head.what in (What.PLAYED, What.USED, What.COPIED):
            self.running = play.actions[head.detail].steps
        self.does = play.listeners[head.detail].steps if head.what == What.TRIGGERED else self.running
        return tell_action(self.piles, play, head, parts, self.does)

    def _draws(self, events: Sequence[LogEvent]) -> str:
        """Tell the draws with which a played turn begins."""
        drawn = [self.piles.card(event) for event in events if event.what == What.MOVED and event.to == "hand"]
        return f"drew {names_of(drawn)}" if drawn else ""

    def _line(self, head: LogEvent, parts: Sequence[LogEvent]) -> str:
        piles, indent = self.piles, "  " * bool(self.scenario.play and self.turn)
        match head.what:
            case What.DEALT:
                for event in (head, *parts):
                    piles["hand"].append(self._offer(event))
                piles["first"] = list(piles["hand"])
                return f"opening hand: {names_of(piles['hand'])}"
            case What.REDEALT:
                return f"dealt again {'once' if head.detail == 1 else f'{head.detail} times'}, as the rules require"
            case What.REDRAWN:
                piles.gather()
                return "took a mulligan"
            case What.SETTLED:
                piles["deck"] = list(piles.cards)
                for card in [] if self.scenario.deal.draws_from_full_deck else piles["hand"] + piles["under"]:
                    piles["deck"].remove(card)
                return f"kept: {names_of(piles['hand']) or 'no cards'}"
            case What.DRAWN:
                return f"turn {head.detail}: drew {names_of([self._draw(event) for event in (head, *parts)])}"
            case What.MET:
                return f"{indent}goal met on turn {head.detail}" if head.detail > 0 else "goal met before turn 1"
            case What.MEASURED:
                is_new, self._measured = head.detail != self._measured, head.detail
                self._measures_left -= 1
                return f"{indent}{self._measure} is {head.detail}" * (is_new or not self._measures_left)
        return _SAID[head.what]

    def _in_opening(self, event: LogEvent) -> NamedCard:
        piles, hand = self.piles, self.piles["hand"]
        if event.what == What.THROWN:
            self.gaps.append(event.detail)
            piles["thrown"].append(hand[event.detail])
            return hand[event.detail]
        if event.what == What.OFFERED:
            card = hand[self.gaps.pop(0)] = self._offer(event)
            return card
        if event.what == What.PRIZED:
            return piles.shift("deck", "prizes", event.kind)
        return piles.shift("thrown" if isinstance(self.scenario.mulligan, Replace) else "hand", "under", event.kind)

    def _offer(self, event: LogEvent) -> NamedCard:
        piles = self.piles
        if not isinstance(rules := self.scenario.mulligan, Swap):
            return piles.take(piles["deck"], event.kind)
        if event.detail >= 0:
            return piles["first" if rules.bars_offered and piles["first"] else "hand"][event.detail]
        card = piles.take([card for card in piles.cards if card[1] not in self.seen], event.kind)
        self.seen.add(card[1])
        return card

    def _draw(self, event: LogEvent) -> NamedCard:
        """Name a card that is drawn without play, where the known top and the cards under come up in order."""
        piles = self.piles
        place = next(place for place in ("top", "deck", "under") if piles[place])
        piles["hand"].append(piles.take(piles["deck"], event.kind) if place == "deck" else piles[place].pop(0))
        return piles["hand"][-1]


def _grouped_by_line(events: Sequence[LogEvent]) -> list[list[LogEvent]]:
    """Group the events of each line: an action with what it did, a turn with its draws, or several cards in a row."""
    lines: list[list[LogEvent]] = []
    for event in events:
        head = lines[-1][0] if lines else None
        if head and (
            (head.what in (*ACTIONS, *PHASES, *PARTS_OF_ACTIONS) and event.what in PARTS_OF_ACTIONS)
            or (head.what in (What.TURN, What.DRAW_STEP) and event.what in (What.DRAW_STEP, What.MOVED, What.SHUFFLED))
            or (head.what == event.what and event.what in (What.DEALT, *_LISTED))
            or (head.what == event.what == What.DRAWN and head.detail == event.detail)
        ):
            lines[-1].append(event)
        else:
            lines.append([event])
    return lines
