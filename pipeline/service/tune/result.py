"""The result of `tune`, with its verdict, tables and charts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.answers.aims import Aim, Scale
from pipeline.answers.figures import SIMULATED, Mean, Table, counted, percent
from pipeline.answers.gaps import gap_in_words, gap_shown, gap_unit, scale_content
from pipeline.answers.paired.scores import TIE
from pipeline.answers.tune.ranges import OTHER_SPELLS
from pipeline.answers.unread import Unread
from pipeline.cards.deck import Deck
from pipeline.cards.lists.write import write_list
from pipeline.errors import listing
from pipeline.notes import Note
from pipeline.service.result import Result, page_path, unread_content
from pipeline.service.tune.candidates import Candidate, Neighbour, changes_in_words

if TYPE_CHECKING:
    import altair

COST_SCALE = Scale("chance", 0, "score")


@dataclass(frozen=True)
class Tuning(Result):
    """The result of `tune`: the `best` list beside the `current` one, the runners-up, and the new `deck`."""

    best: Candidate
    current: Candidate
    runners_up: tuple[Candidate, ...]
    steps: tuple[Neighbour, ...]
    deck: Deck  # the best list
    proved: bool
    is_measure: bool
    reach: float | None  # as a chance
    lists: int | None  # that the ranges allow; None if they are too many to count
    lists_scored: int
    games: int
    trials: int  # the fresh games behind each figure, for each seat and cost; none if the figures are exact
    cut_short: bool  # by the limit on time
    at_range_end: tuple[str, ...]  # the names whose ranges may have stopped the search short
    assumptions: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    command: str = ""
    tags_changed: Mapping[str, int] = field(default_factory=dict)  # the best list's change in each tag of several cards
    unread: Unread | None = None  # None without play
    scale: Scale | None = None  # None for costs
    aim: Aim | None = None  # None where the user said what to score by
    cautions: tuple[str, ...] = ()  # what the score cannot see of the change
    advice: tuple[str, ...] = ()  # where the land table chose the list, what it says in place of the search
    is_advised: bool = False  # the land table's advice chose the best list, and not its score
    beside_check: tuple[str, ...] = ()  # for costs, how the score stands to a check of the colours
    is_spread: bool = False  # some varied tag has several cards, among which a fixed rule chooses

    @property
    def verdict(self) -> tuple[str, ...]:
        """The sentences that say what to change, what that gains, and how far it can be trusted."""
        unread = self.unread.headline("scores") if self.unread else []
        if self.advice:
            return (*[self._headline()] * bool(self.best.changes), *self.advice, *unread)
        return (
            self._headline(),
            *self._tag_remarks(),
            *self._reach_remarks(),
            *self._luck_remarks(),
            *self.cautions,
            *self._range_remarks(),
            *unread,
            self._method(),
            *self._proof_remarks(),
            *self.beside_check,
        )

    def tables(self) -> list[Table]:
        return [self._lists_table(), *([self._steps_table()] if self.steps else [])]

    def list_text(self) -> str:
        """Return the best list as text that its game imports."""
        return write_list(self.deck)

    def chart(self) -> "altair.TopLevelMixin":
        """Return an Altair chart of each list against the best, and of one copy more or fewer of each card."""
        from pipeline.report.tune import bar_charts

        return bar_charts(self._bars(), self._axis)

    def write_html(self, path: str | Path) -> None:
        """Write a page that works offline, with the change, the charts, the tables and the new list."""
        from pipeline.report.tune import write_tuning_page

        said = {"verdict": self.verdict, "assumptions": self.assumptions, "notes": self.notes, "command": self.command}
        content = {"name": self.deck.name, "tables": self.tables(), "list_text": self.list_text()}
        write_tuning_page(page_path(path), self._bars(), self._axis, said | content)

    def _lead(self) -> tuple[str, ...]:
        return self.verdict

    def _content(self) -> dict[str, Any]:
        return {
            "verdict": [*self.verdict],
            "best": self.best.to_dict(),
            "current": self.current.to_dict(),
            "proved": self.proved,
            "engine": "simulate" if self.trials else "exact",
            "runners_up": [each.to_dict() for each in self.runners_up],
            "steps": [{"name": name, "copies": copies} | to.to_dict() for name, copies, to in self.steps],
            **{key: getattr(self, key) for key in ("lists", "lists_scored", "games", "trials", "cut_short")},
            "scale": self.scale and scale_content(self.scale),
            "aim": self.aim and self.aim.content(),
            **unread_content(self.unread),
        }

    def _rows(self) -> Iterator[dict[str, Any]]:
        roles = {"best": [self.best], "current": [self.current], "runner-up": self.runners_up}
        for role, lists in (roles | {"step": [step.to for step in self.steps]}).items():
            for each in lists:
                yield {"role": role} | {key: value for key, value in each.to_dict().items() if key != "cards"}

    @property
    def _in_turns(self) -> bool:
        return self.scale is not None and self.scale.unit == "turn"

    @property
    def _is_chance(self) -> bool:
        return not (self.is_measure or self._in_turns)

    @property
    def _axis(self) -> str:
        return f"{'Turns sooner' if self._in_turns else 'Total' if self.is_measure else 'Points'} against the best list"

    def _score(self, each: Candidate) -> str:
        value = self.scale.value(each.score) if self.scale else each.score
        return SIMULATED * bool(self.trials) + (percent(value) if self._is_chance else f"{value:.3f}")

    @property
    def _scale(self) -> Scale:
        return self.scale or COST_SCALE

    def _margin(self, each: Candidate) -> str:
        return "".join(gap_shown(_around(0, each.margin), self._scale).partition(" ± ")[1:])

    def _headline(self) -> str:
        unit = f"{self._heading} " * (self._heading != "score")
        if not self.best.changes:
            lead = "Keep the list as it is" if self.proved else "No better list than the current one was found"
            return f"{lead}: {unit}{self._score(self.best)}."
        return f"{self.best.change}: {unit}{self._score(self.current)} to {self._score(self.best)}."

    def _tag_remarks(self) -> Iterator[str]:
        if OTHER_SPELLS in self.tags_changed:
            yield "The spells stand for any of average cost. deckodds worth helps to choose them."
        if tags := {tag: copies for tag, copies in self.tags_changed.items() if tag != OTHER_SPELLS}:
            change = changes_in_words(tags)
            yield f"That is {change}, spread by a fixed rule. To have the cards themselves chosen, name them."

    def _reach_remarks(self) -> Iterator[str]:
        if self.reach is None:
            return
        level, over = f"{100 * self.reach:g}%", self.best.score - self.reach
        counts = ", ".join(f"{count} {name}" for name, count in self.best.counts.items())
        if self.best.margin and abs(over) <= self.best.margin:
            yield f"With {counts} the score is too close to {level} to say that it reaches it. More trials would tell."
        elif over < -TIE:
            yield f"With {counts} the score falls short of {level}."
        elif self.at_range_end:
            yield f"The fewest copies in the ranges that reach {level}: {counts}."
        else:
            yield f"The fewest copies {'' if self.proved else 'found '}that reach {level}: {counts}."

    def _luck_remarks(self) -> Iterator[str]:
        if self.trials and self.best.changes:
            gain = gap_in_words(_around(self.current.behind, self.current.behind_margin), self._scale, signed=True)
            yield f"The change is worth {gain}{', which cannot be told from luck' * self.current.tied}."
        if tied := sum(each.tied for each in self.runners_up):
            which = f"{tied} of the {len(self.runners_up)} runners-up" if self.runners_up[1:] else "The runner-up"
            yield f"{which} {'cannot be told apart from it' if self.trials else 'scored the same'}."
        rivals = [self.current, *self.runners_up, *(step.to for step in self.steps)]
        if self.reach is None and (ahead := [each for each in rivals if each.behind < 0 and not each.tied]):
            better = min(ahead, key=lambda each: each.behind)
            if better is not self.current:
                yield f"Another list did better in the final scoring: {better.change}. A longer search would settle it."
            else:
                yield "The current list scores higher than that."

    def _range_remarks(self) -> Iterator[str]:
        if self.at_range_end and self.reach is None:
            yield f"At the end of its range: {listing(self.at_range_end)}. A wider range may hold a better list."
        elif self.at_range_end:
            yield f"At an edge of its range: {listing(self.at_range_end)}. Fewer copies were not tried, and may do."

    def _proof_remarks(self) -> Iterator[str]:
        if self.proved and self.is_spread:
            yield "That is the best by this score in these ranges, but no other choice among a tag's cards was tried."
        elif self.proved:
            yield "That is the best by this score in these ranges, which need not make it the best to play."

    def _method(self) -> str:
        every = f"the {self.lists:,}" if self.lists and self.lists < 10**12 else "very many"
        among = f"{self.lists_scored:,} of {every} lists"
        if self.lists_scored == self.lists:
            if self.proved:
                return f"Proved: each of the {counted(self.lists_scored, 'list')} was scored exactly."
            among = f"all {self.lists_scored:,} lists"
        elif self.proved:
            return f"Proved: {among} were scored exactly, and the others have more copies."
        lead = "Not proved, and the time ran out" if self.cut_short else "Not proved"
        if not self.trials:
            return f"{lead}: {among} were scored exactly."
        return (
            f"{lead}: {among} were compared on the same luck. The figures come from {self.trials:,} fresh games a "
            "seat, dealt after the winner was chosen; ± is a 95% interval."
        )

    def _lists_table(self) -> Table:
        others = [each for each in self.runners_up if each.changes]
        lists = [self.best, *others, *([self.current] if self.best.changes else [])]
        columns = {
            "list": [
                "advised" if self.is_advised else "best",
                *["other" if self.is_advised else "runner-up"] * len(others),
                "current",
            ][: len(lists)],
            self._heading: [self._score(each) + self._margin(each) for each in lists],
            self._gap_heading: ["", *(self._behind(each) for each in lists[1:])],
            "change": [each.change for each in lists],
        }
        return Table.of("The best lists", columns, ends_in_words=True, footnotes=self._footnotes(lists[1:]))

    def _steps_table(self) -> Table:
        columns = {
            "card": [changes_in_words({name: copies}) for name, copies, _ in self.steps],
            self._heading: [self._score(step.to) for step in self.steps],
            self._gap_heading: [self._behind(step.to) for step in self.steps],
            "cards that change": [changes_in_words(self._from_best(step.to)) for step in self.steps],
        }
        notes = self._footnotes([step.to for step in self.steps])
        return Table.of("One more or one fewer, from the best list", columns, ends_in_words=True, footnotes=notes)

    @property
    def _gap_heading(self) -> str:
        best = "the advised" if self.is_advised else "the best"
        return f"turns sooner than {best}" if self._in_turns else f"{gap_unit(self._scale)} against {best}".strip()

    @property
    def _heading(self) -> str:
        return self._scale.heading if self._in_turns or self._scale.is_tempo else "score"

    def _behind(self, each: Candidate) -> str:
        return "= " * bool(self.trials and each.tied) + gap_shown(
            _around(-each.behind, each.behind_margin), self._scale
        )

    def _footnotes(self, lists: list[Candidate]) -> list[str]:
        return (
            [f"= cannot be told apart from the {'advised' if self.is_advised else 'best'}."]
            if self.trials and any(each.tied for each in lists)
            else []
        )

    def _from_best(self, each: Candidate) -> dict[str, int]:
        names = dict.fromkeys([*self.best.changes, *each.changes])
        return {name: each.changes.get(name, 0) - self.best.changes.get(name, 0) for name in names}

    def _bars(self) -> dict[str, list[dict[str, Any]]]:
        """Return the bars of each chart by its title. A bar is one list's score against the best list's."""

        def bar(label: str, each: Candidate) -> dict[str, Any]:
            scale, margin = 100 if self._is_chance else 1, each.behind_margin or 0
            ends = {"low": -scale * (each.behind + margin), "high": -scale * (each.behind - margin)}
            tip = f"{label}: {self._score(each)} ({gap_shown(_around(-each.behind, margin), self._scale)})"
            return {"label": label, "value": -scale * each.behind, "tip": tip, **(ends if margin else {})}

        lists = {each.change: each for each in (self.best, *self.runners_up, self.current)}
        steps = {changes_in_words(self._from_best(step.to)): step.to for step in self.steps}
        charts = {"The best lists": lists, "One more or one fewer, from the best list": steps}
        return {title: [bar(*each) for each in bars.items()] for title, bars in charts.items() if bars}


def _around(gap: float, margin: float | None) -> Mean:
    return Mean(gap, gap - margin, gap + margin) if margin else Mean(gap)
