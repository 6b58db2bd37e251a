"""A check of many decks as one page: their ranking, and inside it each deck's own page. No Altair is imported."""

import json
import zlib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pipeline.answers.figures import counted
from pipeline.answers.ranking import DeckRow, LeftOut, Metric
from pipeline.answers.seed_spread import PilotScore, pool_pilots
from pipeline.atomic import write_whole
from pipeline.notes import Note
from pipeline.report.charts.ranking import RANKING_CHARTS
from pipeline.report.page import DeckPage, render_page
from pipeline.report.ranking import ranking_content
from pipeline.report.seeds import seeds_content

ScoresByDeck = Mapping[str, Sequence[PilotScore]]


def write_decks_page(
    path: Path,
    metrics: Sequence[Metric],
    rows: Sequence[DeckRow],
    pages: Mapping[str, DeckPage],
    left_out: Sequence[LeftOut],
    spreads: Mapping[str, ScoresByDeck],
    command: str,
    notes: Sequence[Note],
    title: str = "",
) -> None:
    """Write the page. `pages` go by the deck's name, and `spreads` by a metric's key and then the deck's name."""
    seeds = [(metric.heading, _seeds_by_deck(rows, spreads.get(metric.key, {}))) for metric in metrics]
    data = {
        "ranking": ranking_content(metrics, rows),
        "pages": [_packed(pages[row.name]) if row.name in pages else None for row in rows],
        "seeds": [{"heading": heading, "decks": decks} for heading, decks in seeds if decks],
    }
    page = render_page(
        "many_decks.html",
        RANKING_CHARTS,
        data,
        title=title or f"Check of {counted(len(rows), 'deck')}",
        has_decks=bool(rows),
        left_out=left_out,
        most_pilots=max((len(deck["pilots"]) for _, decks in seeds for deck in decks), default=0),
        notes={note.text: note.level for note in notes},
        command=command,
    )
    write_whole(path, page)


def _seeds_by_deck(rows: Sequence[DeckRow], scores: ScoresByDeck) -> list[dict[str, Any]]:
    groups: dict[str, list[str]] = {}
    for row in rows:
        if row.name in scores:
            groups.setdefault(row.group, []).append(row.name)
    return [
        {"name": name} | seeds_content(scores[name], pooled.figure, pooled.game_sd, pooled.seed_sd)
        for names in groups.values()
        for name, pooled in zip(names, pool_pilots([scores[name] for name in names]), strict=True)
        if pooled
    ]


def _packed(page: DeckPage) -> str:
    """Compress a deck's page to about a tenth, so that a file of many can be mailed. The browser unpacks it."""
    return b64encode(zlib.compress(json.dumps(page, separators=(",", ":"), allow_nan=False).encode())).decode()
