"""Download a game's card data and keep it as an index in the user's cache."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pipeline.cards.data.index import Index, index_path
from pipeline.cards.data.read import index_cards, read_card_data
from pipeline.cards.data.web import Web
from pipeline.cards.games import DOWNLOADS, GAMES
from pipeline.errors import InputError, RunError, suggest

ADDRESSES = {
    "eternal": "https://eternalwarcry.com/content/cards/eternal-cards.json",
    "gods_unchained": "https://api.godsunchained.com/v0/proto",
    "hearthstone": "https://api.hearthstonejson.com/v1/latest/enUS/cards.collectible.json",
    "magic": "https://api.scryfall.com/bulk-data",
}

_PER_PAGE = 1_000
_MOST_PAGES = 500


def update(game: str, web: Web) -> Index:
    if game not in DOWNLOADS:
        remedy = "Give your own CSV with --cards FILE." if game in GAMES else suggest(game, DOWNLOADS)
        raise InputError(f'There is no card data to download for "{game}". {remedy}')
    try:
        with TemporaryDirectory(prefix="deckodds-") as folder:
            index = _download(game, web, Path(folder) / "download")
        if index.game != game or not index.size:
            raise RunError(f"{ADDRESSES[game]}: holds no cards of this game.")
    except (RunError, InputError) as error:
        raise RunError(
            f"{error} The card data is as it was. Try again later, or give a file of it with --cards FILE."
        ) from None
    index.save(index_path(game))
    return index


def _download(game: str, web: Web, scratch: Path) -> Index:
    url = ADDRESSES[game]
    try:
        if game == "gods_unchained":
            return index_cards(_every_page(url, web, scratch), url)
        if game == "magic":
            url = _oracle_cards(_json(url, web, scratch))
    except (KeyError, TypeError, AttributeError, StopIteration, json.JSONDecodeError, UnicodeDecodeError):
        raise RunError(f"{url}: the answer is not of the expected form.") from None
    web.fetch(url, scratch)
    return read_card_data(scratch, url)


def _oracle_cards(listing: Any) -> str:
    entry = next(entry for entry in listing["data"] if entry["type"] == "oracle_cards")
    return str(entry.get("jsonl_download_uri") or entry["download_uri"])


def _every_page(url: str, web: Web, scratch: Path) -> list[Any]:
    """The server may give smaller pages than were asked for, so go by its total."""
    cards: dict[Any, Any] = {}
    for number in range(1, _MOST_PAGES + 1):
        page = _json(f"{url}?page={number}&perPage={_PER_PAGE}", web, scratch)
        before = len(cards)
        cards |= {card["id"]: card for card in page["records"] or []}
        if len(cards) >= page["total"]:
            return list(cards.values())
        if len(cards) == before:
            break
    raise RunError(f"{url}: gave only {len(cards):,} of its {page['total']:,} cards.")


def _json(url: str, web: Web, scratch: Path) -> Any:
    web.fetch(url, scratch)
    return json.loads(scratch.read_bytes())
