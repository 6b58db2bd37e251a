"""Advice as tables for the terminal."""

from collections.abc import Mapping

from pipeline.answers.advice.guide import Guide
from pipeline.answers.advice.pages import Entry
from pipeline.answers.advice.ranking import Ranking
from pipeline.answers.figures import percent
from pipeline.answers.naming import quoted
from pipeline.cli.question_options import print_sentences
from pipeline.cli.tables import print_table

_MOST_LINES = 30


def _print_gains(odds: Mapping[str, float]) -> None:
    rows = [
        [name.replace("_", " "), percent(chance), "" if name == "best" else f"{_behind(odds['best'], chance)} points"]
        for name, chance in odds.items()
    ]
    print_table(["mulligan", "odds", "best gains"], rows)


def print_guide(guide: Guide) -> None:
    """The first page always; later ones while the guide stays short."""
    if guide.odds:
        _print_gains(guide.odds)
    pages, room = guide.pages, _MOST_LINES
    for page in pages:
        title = f"After redraw {page.mulligans}" if page.mulligans else "The first hand"
        if page is not pages[0]:
            title += f" ({percent(page.chance)} of games)"
            if sum(len(entry.hands) for entry in page.entries) > room:
                print(f"\n{title}: add --mulligans {page.mulligans} to see it.")
                break
        print(f"\n{title}: follow the first line that fits.")
        rows = [row for entry in page.entries[:_MOST_LINES] for row in _rows(entry)]
        print_table(["hand", "what to do", "how often", "odds after", "from hand to hand"], rows, left=2)
        if rest := page.entries[_MOST_LINES:]:
            share = percent(sum(entry.chance for entry in rest), 1)
            print(f"{len(rest)} more lines cover the other {share} of hands: see --json, or ask with --hand.")
        room -= len(rows)
    print_sentences(f"{word}: {meaning}." for word, meaning in guide.legend.items())


def print_ranking(ranking: Ranking) -> None:
    best = ranking.options[0].probability
    rows = [[each.advice, percent(each.probability), _behind(best, each.probability)] for each in ranking.options]
    print_table(["choice", "odds", "points lost"], rows)
    for names in ranking.alike:
        print_sentences([f"Alike to this goal, so one may stand for another: {', '.join(map(quoted, names))}."])


def _rows(entry: Entry) -> list[list[str]]:
    low, high = percent(entry.lowest, 1), percent(entry.highest, 1)
    figures = [percent(entry.chance, 1), percent(entry.probability, 1), "" if low == high else f"{low} to {high}"]
    return [[entry.hands[0], entry.advice, *figures], *([f"  or {hand}", "", "", "", ""] for hand in entry.hands[1:])]


def _behind(best: float, other: float) -> str:
    return f"{100 * max(best - other, 0):.2f}"
