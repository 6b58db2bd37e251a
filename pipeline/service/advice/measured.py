"""The measured guide for a deck's aim, in a sentence and a table."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from pipeline.answers.advice.deck_mana import FOR_AN_EARLY_BODY
from pipeline.answers.advice.measured_guide import CardAdvice, CountAdvice, MeasuredGuide
from pipeline.answers.advice.verdicts import CARD_FEWER_MARGINS, margin_of, size_in_words
from pipeline.answers.figures import Table, percent
from pipeline.answers.lands.counting import plural
from pipeline.answers.naming import BLANK, joined, quoted
from pipeline.service.advice.seat import SeatAdvice

_COUNT_VERDICTS = {"keep": "keep", "close": "depends on the hand", "mulligan": "mulligan"}
_CARD_VERDICTS = {"keep": "keep", "close": "either way", "mulligan": "throw back"}
_RAMP = {None: "", True: " with ramp", False: " with no ramp"}
_EARLY_PLAYS = (
    "A goldfish cannot see the board that an early play wins, so a rule of thumb favours cheap cards, by up to "
    f"{FOR_AN_EARLY_BODY:.0%} of the score."
)
_MOST_EXCEPTIONS, _DEAREST_ANSWER = 4, 3


@dataclass(frozen=True)
class MeasuredGuideAdvice(SeatAdvice):
    advice: MeasuredGuide

    @property
    def choices(self) -> dict[str, float]:
        guide = self.advice
        rival = {"a mulligan" if guide.counts else "an average hand": guide.rival.mean} if guide.rival else {}
        counts = {f"keep {_count_label(each)}": each.kept.mean for each in guide.counts}
        return counts | rival | {card.name: card.gain.mean for card in guide.cards}

    @property
    def headline(self) -> str:
        guide = self.advice
        if guide.counts:
            kept, close = (self._hands(word) for word in ("keep", "close"))
            good = f" The good cards are {joined([quoted(name) or BLANK for name in guide.good_cards])}."
            said = f"Keep {kept}." + f" With {close} it depends on the rest." * bool(close)
            unsettled = f"The number of {self._counted} does not settle it: name the hand."
            return (said if kept else unsettled) + good * bool(guide.good_cards)
        if guide.rival:
            shown = self.scale.shown(guide.rival)
            said = f"gets there {self.scale.heading} in {shown} of games"
            said = said if self.scale.unit == "chance" else f"has a {self.scale.heading} of {shown}"
            return f"There is no mulligan to take. An average hand {said}."
        return self._cards_to_keep

    def content(self) -> dict[str, Any]:
        guide = self.advice
        counts = [asdict(each) | {"kept": self._worth(each.kept)} for each in guide.counts]
        found = {
            "counted": guide.counted,
            "good_cards": [*guide.good_cards],
            "counts": counts,
            "cards": [*map(asdict, self._cards)],
        }
        rival = guide.rival and self._worth(guide.rival)
        return super().content() | {"engine": "simulate", "guide": found | {"rival": rival}}

    def tables(self) -> Iterator[Table]:
        guide, scale = self.advice, self.scale
        if guide.counts:
            rows = [
                [_count_label(each), _what_to_do(each), percent(each.chance, 1), scale.shown(each.kept)]
                for each in guide.counts
            ]
            rows += [["a mulligan", "", "", scale.shown(guide.rival)]] if guide.rival else []
            header = [self._counted, "what to do", "how often", scale.heading]
            ramp = ["Ramp is a card that gives more mana, and costs 2 or less."] * any(
                e.with_ramp for e in guide.counts
            )
            notes = [*ramp, *self._rule_of_thumb_notes]
            yield Table(self._title("simulated, with 95% intervals"), header, rows, left=2, footnotes=notes)
        if guide.cards:
            names = {word: [_marked(card) for card in self._cards if card.verdict == word] for word in _CARD_VERDICTS}
            rows = [[said, ", ".join(names[word])] for word, said in _CARD_VERDICTS.items() if names[word]]
            unseen = ["* acts on an opponent, which a goldfish cannot value: keep it where the matchup asks for it."]
            unseen *= any(_marked(card) != quoted(card.name) for card in guide.cards)
            unseen.append("This is for an average hand. Beside other cards a card may go either way, so name the hand.")
            unseen += [_EARLY_PLAYS] * any(card.by_rule_of_thumb for card in guide.cards)
            title = self._title("simulated, with each card kept and thrown back in the same games")
            yield Table(title, ["what to do", "cards, the best first"], rows, True, footnotes=unseen)

    @property
    def _rule_of_thumb_notes(self) -> list[str]:
        rival, scale = self.advice.rival, self.scale
        if not (rival and any(each.by_rule_of_thumb for each in self.advice.counts)):
            return []
        most = size_in_words(CARD_FEWER_MARGINS * margin_of(scale, rival.mean, is_aim=True), scale, rival.mean)
        return [f"* A rule of thumb, which outweighs up to {most}: a goldfish punishes no stumble, flood or lost card."]

    @property
    def _counted(self) -> str:
        return plural(self.advice.counted)

    @property
    def _cards(self) -> list[CardAdvice]:
        return sorted(self.advice.cards, key=lambda card: -card.gain.mean)

    def _hands(self, verdict: str) -> str:
        """Return the hands with this verdict, as in "3 or 4 lands, or 2 with ramp"."""
        counts = self.advice.counts
        mixed = {each.least for each in counts if each.verdict != verdict}
        chosen = [each for each in counts if each.verdict == verdict]
        whole = _runs([*{each.least: each for each in chosen if each.least not in mixed}.values()])
        parts = [(str(each.least), _RAMP[each.with_ramp]) for each in chosen if each.least in mixed]
        if not (parts := [(whole, "")] * bool(whole) + parts):
            return ""
        counted = self.advice.counted if parts[0][0] == "1" else self._counted
        return ", or ".join([f"{parts[0][0]} {counted}{parts[0][1]}", *map("".join, parts[1:])])

    @property
    def _cards_to_keep(self) -> str:
        def exceptions(limit: int) -> tuple[list[str], list[str]]:
            cheap = [card for card in self._cards if card.cost is not None and card.cost <= limit]
            more = [quoted(card.name) for card in self._cards if card.verdict == "keep" and card not in cheap]
            return [quoted(card.name) for card in cheap if card.verdict == "mulligan"], more

        costs = sorted({card.cost for card in self._cards if card.cost is not None and card.verdict == "keep"})
        if not costs:
            return "No card is clearly worth keeping."
        limit = min(costs, key=lambda limit: sum(map(len, exceptions(limit))))
        fewer, more = exceptions(limit)
        if len(fewer) + len(more) > _MOST_EXCEPTIONS:
            return f"Keep most cards that cost {limit} or less, as the table says."
        but = f", but not {joined(fewer)}" * bool(fewer) + f", and also {joined(more)}" * bool(more)
        return f"Keep the cards that cost {limit} or less{but}."


def _what_to_do(count: CountAdvice) -> str:
    return _COUNT_VERDICTS[count.verdict] + "*" * count.by_rule_of_thumb


def _marked(card: CardAdvice) -> str:
    is_answer = card.acts_on_opponent and card.verdict != "keep" and (card.cost or 0) <= _DEAREST_ANSWER
    return quoted(card.name) + "*" * is_answer


def _count_label(count: CountAdvice) -> str:
    return str(count.least) + " or more" * (count.least < count.most) + _RAMP[count.with_ramp]


def _runs(counts: list[CountAdvice]) -> str:
    """Return counts as "2 to 4", "1 or 5" or "3 or more"."""
    runs: list[list[CountAdvice]] = []
    for count in counts:
        runs += [[]] if not runs or runs[-1][-1].most + 1 < count.least else []
        runs[-1].append(count)
    said = []
    for first, last in ((run[0], run[-1]) for run in runs):
        joint = " or " if last.most == first.least + 1 else " to "
        ending = " or more" if last.least < last.most else f"{joint}{last.most}" * (first is not last)
        said.append(f"{first.least}{ending}")
    return " or ".join(said)
