"""The advice on one hand: its verdict in a sentence, and its choices in a table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from pipeline.answers.advice.judging import HandVerdict
from pipeline.answers.advice.one_hand import HandOption, Ranking
from pipeline.answers.advice.wording import in_prose
from pipeline.answers.figures import Table
from pipeline.answers.naming import capitalised, joined, quoted
from pipeline.answers.piloting.summary import LOWER_BOUND
from pipeline.service.advice.seat import SeatAdvice

_MOST_OPTIONS = 6  # exact options that are shown


@dataclass(frozen=True)
class HandAdvice(SeatAdvice):
    advice: Ranking
    verdict: HandVerdict
    hand: tuple[str, ...]
    is_aim: bool

    @property
    def is_learned(self) -> bool:
        return self.advice.games > 0 and not self.is_aim and not self.verdict.by_rule

    @property
    def choices(self) -> dict[str, float]:
        return {option.advice: option.probability for option in self.advice.options}

    @property
    def headline(self) -> str:
        verdict = self.verdict
        return " ".join(filter(None, [f"{self._call}: {verdict.reason}.", self._next_step, verdict.remark]))

    @property
    def given_up(self) -> tuple[str, ...]:
        """The cards that go back or under one by one, if the advice is followed."""
        if thrown := self._best("replace", "swap"):
            return thrown.cards * (self.verdict.word != "keep")
        return self._under * (self.verdict.word != "mulligan")

    def content(self) -> dict[str, Any]:
        verdict, ranking = self.verdict, self.advice
        engine = {"engine": "simulate"} if ranking.games else {}
        said = {"verdict": verdict.word, "reason": verdict.reason, "remark": verdict.remark, "by_rule": verdict.by_rule}
        said["by_rule_of_thumb"] = verdict.by_rule_of_thumb
        cards = {
            "put_under": [*self._under],
            "throw_back": [*self.given_up] if self._best("replace", "swap") else [],
            "start_with": next(iter(verdict.starts), None),
        }
        options = [asdict(e) | {"cards": [*e.cards], "worth": self._worth(e.score)} for e in ranking.options]
        figures = {"gap": verdict.gap and asdict(verdict.gap), "options": options, "games": ranking.games}
        bound = {"lower_bound": True} if self.is_learned else {}
        return super().content() | engine | bound | said | cards | figures | {"alike": ranking.alike}

    def tables(self) -> Iterator[Table]:
        ranking, scale = self.advice, self.scale
        if not ranking.options:
            return
        best = max(self.choices.values())
        lost = {"chance": "points lost", "total": "lost", "turn": "turns lost"}[scale.unit]
        figure = scale.heading if (self.is_aim and scale.unit != "chance") or scale.unit == "turn" else self._figure
        options = ranking.options
        if self.is_aim:
            options = [e for n, e in enumerate(options) if n < _MOST_OPTIONS or e is self._best(e.action)]
        if ranking.games:
            how = f"simulated, {self._when}, with 95% intervals" + f"; {LOWER_BOUND}" * self.is_learned
            rows = [[each.advice, scale.shown(each.score), self._behind(best, each.probability)] for each in options]
        else:
            how = f"exact, {self._when}"
            rows = [[e.advice, self._shown(e.probability), self._behind(best, e.probability)] for e in options]
        alike = "Alike to this question, so one may stand for another: "
        footnotes = [f"{alike}{', '.join(map(quoted, names))}." for names in ranking.alike if not self.is_aim]
        yield Table(self._title(how), ["choice", figure, lost], rows, footnotes=footnotes)

    def _best(self, *actions: str) -> HandOption | None:
        return next((each for each in self.advice.options if each.action in actions), None)

    @property
    def _under(self) -> tuple[str, ...]:
        kept = self._best("keep")
        return kept.cards if kept and not self._best("average") else ()

    @property
    def _call(self) -> str:
        word, thrown = self.verdict.word, self._best("replace", "swap")
        if self._best("average") and (gap := self.verdict.gap):
            is_clear = abs(gap.mean) > 1e-9 and (gap.low is None or gap.high is None or gap.low * gap.high > 0)
            rating = "about average" if not is_clear else "above average" if gap.mean > 0 else "below average"
            return f"No mulligan to take, and this hand is {rating}"
        close = "A judgement call" if self.verdict.by_rule_of_thumb else "Too close to call"
        if not thrown:
            return {"keep": "Keep", "mulligan": "Mulligan", "close": close}[word]
        if word == "keep":
            return "Keep all"
        action = thrown.advice if thrown.action == "swap" else f"throw back {self._thrown_in_words(thrown)}"
        return capitalised(action) if word == "mulligan" else f"{close} whether to {action}"

    def _thrown_in_words(self, option: HandOption) -> str:
        staying = [*(Counter(self.hand) - Counter(option.cards)).elements()]
        if len(staying) + len(option.cards) == len(self.hand) and len(staying) < len(option.cards) - 1:
            return "all" + f" but {in_prose(staying)}" * bool(staying)
        copies = Counter(option.cards).items()
        return joined([f"{count} " * (self.hand.count(name) > 1) + quoted(name) for name, count in copies])

    @property
    def _next_step(self) -> str:
        """The sentence on what is left to do with a hand that is kept."""
        kept = self._best("keep")
        if not kept or not kept.cards or self.verdict.word == "mulligan":
            return ""
        if self._best("average"):
            return f"Start with {' or '.join(map(quoted, self.verdict.starts))}."
        return f"{'If you keep, put' if self.verdict.word == 'close' else 'Put'} {in_prose(kept.cards)} under."
