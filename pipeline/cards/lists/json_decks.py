"""Decks saved as JSON: Moxfield, Archidekt, MTGJSON, Scryfall, Tabletop Simulator, SWUDB and others like them."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from pipeline.cards.deck import COMMANDER, Origin
from pipeline.cards.entry import COMPANION, MAIN, MAYBEBOARD, SIDEBOARD, TOKENS, DeckList, Entry
from pipeline.cards.lists import categories, exact, star_wars
from pipeline.cards.lists.headings import POKEMON_TYPES, zone_named
from pipeline.cards.lists.lines import ListText, leading_count, visible
from pipeline.cards.lists.printings import exporting_game, read_card, without_finish
from pipeline.cards.lists.sideboard import WITH_COMMANDER
from pipeline.errors import InputError, listing, nearest
from pipeline.language.names import fold
from pipeline.notes import inform

_START = re.compile(r'[\s\ufeff]*(?:\{|\[\s*[{"\]])')
_JSON_LINES = re.compile(r'\{".*\}\n\{"')
_EXPORTS_KEY = re.compile(r'"(?:mainboard|boards|oracleCard|card_digest|ObjectStates|deck)"\s*:', re.I)
_OUR_KEYS = {"size", "list", "blank_copies", "set_aside", "starts_in_hand"}
_SHARED_KEYS = {"cards", "commanders", "description", "tags"}
_COUNT_KEYS = ("quantity", "count", "qty", "copies", "amount")
_COUNT = re.compile(r"\s*x?([0-9]{1,12})(?:\.0{1,2})?x?\s*", re.I)
_MOST_CARDS = 5_000
_EXPORT = "Export the deck again, as text if you can."

Shape = Callable[[Any, ListText], DeckList]


def is_export(text: str) -> bool:
    """Return whether text is JSON that a site exported, and not a deckodds deck file."""
    if not _START.match(text):
        return False
    try:
        content = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        return bool(_EXPORTS_KEY.search(text) or _JSON_LINES.match(text))
    if isinstance(content, list) or _shape(_unwrapped(content)):
        return True
    misspelt = len(content) <= 2 and all(nearest(key, _OUR_KEYS | _SHARED_KEYS) for key in content)
    return not (misspelt or content.keys() & _OUR_KEYS or 2 * len(content.keys() & _SHARED_KEYS) >= len(content))


def read(source: ListText) -> DeckList | None:
    if not _START.match(source.text):
        return None
    if _JSON_LINES.match(source.text):
        raise _no_deck(source)
    try:
        content = _unwrapped(json.loads(source.text.lstrip("\ufeff")))
        if shape := _shape(content):
            return _with_authors_tags(shape(content, source), content)
    except json.JSONDecodeError as error:
        if not _EXPORTS_KEY.search(source.text) and not re.match(r'\s*[{\[]\s*["{]', source.text):
            return None
        raise source.fault(f"is JSON that is cut short or damaged ({error.msg}).", _EXPORT, error.lineno) from None
    except InputError:
        raise
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError):
        raise source.fault("is JSON in which a part of the deck is missing or has another form.", _EXPORT) from None
    if isinstance(content, list) and content and isinstance(content[0], dict) and _shape(content[0]):
        raise source.fault(f"holds {len(content)} decks.", "Keep one.")
    raise _no_deck(source)


def _with_authors_tags(listed: DeckList, content: Any) -> DeckList:
    """Add the tags that Moxfield keeps beside the boards, by the cards' names, as categories."""
    given = content.get("authorTags") if isinstance(content, dict) else None
    if not isinstance(given, dict):
        return listed
    tags = {fold(name): categories.named(names) for name, names in given.items() if isinstance(names, list)}
    entries = (replace(entry, categories=tags.get(fold(entry.name), entry.categories)) for entry in listed.entries)
    return replace(listed, entries=tuple(entries))


def _no_deck(source: ListText) -> InputError:
    remedy = "Export the deck as text, or, if this is card data, give it as cards."
    return InputError("is JSON, but no deck in a known form.", remedy, place=source.place, options=["cards"])


def _unwrapped(content: Any) -> Any:
    """Return the deck itself, since MTGJSON and many APIs put it under one key or in an array."""
    if isinstance(content, list) and len(content) == 1 and isinstance(content[0], dict) and _shape(content[0]):
        return content[0]
    if isinstance(content, dict) and not _shape(content) and not content.keys() & {"cards", *_OUR_KEYS}:
        return next((content[key] for key in ("data", "deck", "decklist") if _shape(content.get(key))), content)
    return content


def _shape(content: Any) -> Shape | None:
    if isinstance(content, list):
        is_card = (isinstance(card, str) or (isinstance(card, dict) and _count_key(card)) for card in content)
        return _flat if content and all(is_card) else None
    if not isinstance(content, dict) or content.keys() & _OUR_KEYS:
        return None
    if exact.KEY in content:
        return exact.read
    if "ObjectStates" in content:
        return _tabletop
    if isinstance(content.get("entries"), dict):
        return _scryfall
    if isinstance(content.get("boards"), dict):
        return _moxfield
    if isinstance(cards := content.get("cards"), list):
        return _archidekt if any(isinstance(card, dict) and "card" in card for card in cards) else None
    return _boards if any(zone_named(key) == MAIN and _is_board(value) for key, value in content.items()) else None


def _flat(cards: list[Any], source: ListText) -> DeckList:
    """Read an array of cards. Tabletop Simulator's importers take one id for each copy, after a line about the site."""
    cards = [card for card in cards if not (isinstance(card, str) and card.lower().startswith("exported from"))]
    return _boards({MAIN: cards}, source)


def _moxfield(deck: dict[str, Any], source: ListText) -> DeckList:
    return _boards({key: board["cards"] for key, board in deck["boards"].items()}, source, "magic")


def _scryfall(deck: dict[str, Any], source: ListText) -> DeckList:
    def card(entry: dict[str, Any]) -> dict[str, Any] | None:
        if entry.get("card_digest"):
            return {"count": entry["count"], "name": entry["card_digest"]["name"]}
        typed = leading_count(text := entry["raw_text"].strip())  # a card that Scryfall did not find, or no card
        is_card = text and not text.startswith(("//", "#"))
        return {"count": entry["count"], "name": typed[2] if typed else text} if is_card else None

    boards = {key: [found for entry in entries if (found := card(entry))] for key, entries in deck["entries"].items()}
    return _boards(boards, source, "magic")


def _archidekt(deck: dict[str, Any], source: ListText) -> DeckList:
    left_out = {fold(group["name"]) for group in deck.get("categories") or () if not group.get("includedInDeck", True)}
    boards: dict[str, list[Any]] = {MAIN: []}
    for card in deck["cards"]:
        groups = [fold(group) for group in card.get("categories") or ()]
        zone = next((group for group in groups if group in (COMMANDER, COMPANION, SIDEBOARD, MAYBEBOARD)), MAIN)
        if zone == MAIN and groups and groups[0] in left_out:  # the first category decides
            zone = MAYBEBOARD
        if not card.get("deletedAt"):
            boards.setdefault(zone, []).append(card)
    return _boards(boards, source, "magic")


def _tabletop(save: dict[str, Any], source: ListText) -> DeckList:
    """Read a save of Tabletop Simulator. Piles on a table have no roles, so the largest is the deck."""
    piles = sorted(_piles(save["ObjectStates"]), key=len, reverse=True)
    if not piles or not all(piles[0]):
        raise source.fault("is from Tabletop Simulator, but its cards have no names.", "Export the deck as text.")
    deck, *others = piles
    if others and len(others[0]) == len(deck):
        raise source.fault("holds several decks of Tabletop Simulator.", "Save one deck alone, as an object.")
    boards = {MAIN: deck}
    if len(rest := [pile for pile in others if len(deck) + len(pile) == WITH_COMMANDER and len(pile) <= 2]) == 1:
        boards[COMMANDER] = rest[0]
    if outside := [name for pile in others if pile is not boards.get(COMMANDER) for name in pile if name]:
        boards["outside"] = outside
    if others:
        inform(f"{source.place}: the largest of {len(piles)} piles is read as the deck.")
    return _boards(boards, source)


def _piles(objects: list[dict[str, Any]]) -> Iterator[list[str]]:
    for thing in objects:
        kind = thing.get("Name", "")
        if kind.startswith(("Deck", "Card")):
            cards = thing.get("ContainedObjects", [{}]) if kind.startswith("Deck") else [thing]
            # Importers add the type and the cost on further lines, with marks such as [b].
            yield [re.sub(r"\[/?\w{1,6}\]", "", card.get("Nickname", "")).strip().partition("\n")[0] for card in cards]
        else:
            yield from _piles(thing.get("ContainedObjects", []))


def _boards(deck: dict[str, Any], source: ListText, game: str | None = None) -> DeckList:
    """Read an object with a key for each zone. Where the site is known, an unknown key is a pile outside the deck."""
    boards = {key: _cards(board) for key, board in deck.items() if _is_board(board, zone_named(key, source.game))}
    if sum(map(len, boards.values())) > _MOST_CARDS:
        raise source.fault(f"is past the limit of {_MOST_CARDS:,} entries.", "Check that it is one deck.")
    zones = {key: zone for key in boards if (zone := zone_named(key, source.game) or (game and fold(key)[:40]))}
    if unread := [key[:40] for key, cards in boards.items() if key not in zones and any(map(_count_key, cards))]:
        inform(f"{source.place}: the cards under these keys are not read: {listing(unread)}.")
    game = game or _game_of(deck, [card for key in zones for card in boards[key]])
    entries = [_entry(card, key, zone, game, source) for key, zone in zones.items() for card in boards[key]]
    title = deck["metadata"].get("name") if isinstance(deck.get("metadata"), dict) else None
    return DeckList(tuple(entries), game, origin=Origin(title=title if isinstance(title, str) else ""))


def _is_board(board: Any, zone: str | None = MAIN) -> bool:
    if isinstance(board, dict):
        counted = all(
            _count_key(card) if isinstance(card, dict) else _COUNT.fullmatch(str(card)) or type(card) is int
            for card in board.values()
        )
        return bool(board) and (counted or (zone != MAIN and bool(_count_key(board))))
    return isinstance(board, list) or (isinstance(board, str) and bool(board) and zone == COMMANDER)


def _cards(board: Any) -> list[dict[str, Any]]:
    """Return the cards of a list of cards or of names, of a map of names to cards or to counts, or of one card."""
    if isinstance(board, dict) and not _count_key(board):
        return [{"name": key} | (card if isinstance(card, dict) else {"count": card}) for key, card in board.items()]
    cards = board if isinstance(board, list) else [board]
    return [card if isinstance(card, dict) else {"name": card, "count": 1} for card in cards]


def _count_key(card: dict[str, Any]) -> str | None:
    return next((key for wanted in _COUNT_KEYS for key in card if key.lower() == wanted), None)


def _game_of(deck: dict[str, Any], cards: list[dict[str, Any]]) -> str | None:
    if "pokemon" in deck:
        return "pokemon"
    if {"leader", "base"} <= deck.keys() and any(star_wars.ID.fullmatch(str(card.get("id"))) for card in cards):
        return star_wars.GAME
    if "extra" in deck and cards and all(type(card.get("name")) is int for card in cards):
        return "yugioh"
    if "mainBoard" in deck or "publicUrl" in deck or any("uuid" in card or "boardType" in card for card in cards):
        return "magic"
    return exporting_game([str(_name(card))[:300] for card in cards])


def _name(card: dict[str, Any]) -> Any:
    inner = card["card"] if isinstance(card.get("card"), dict) else card
    inner = {key.lower().replace("_", ""): value for key, value in inner.get("oracleCard", inner).items()}
    return next((inner[key] for key in ("name", "cardname", "card", "id") if inner.get(key)), None)


def _entry(card: dict[str, Any], key: str, zone: str, game: str | None, source: ListText) -> Entry:
    name, count_key = _name(card), _count_key(card)
    if type(name) not in (str, int) or not (
        name := " ".join(visible(str(name)[:300].encode(errors="replace").decode()).split())
    ):
        raise source.fault(f'a card under "{key[:40]}" has no name.', _EXPORT)
    count = card[count_key] if count_key else "missing" if zone == MAIN else 1
    if not (found := _COUNT.fullmatch(str(count))):
        raise source.fault(f'the count of "{name[:60]}" is "{str(count)[:20]}".', "Write a whole number, 0 or more.")
    if game == "yugioh":
        return Entry(name, int(found[1]), zone, id=name)
    if game == "pokemon" and card.get("set") and card.get("number"):
        name = f"{name} {str(card['set']).upper()[:20]} {str(card['number'])[:20]}"
    entry = read_card(name, int(found[1]), game) if game else Entry(without_finish(name), int(found[1]))
    if kind := POKEMON_TYPES.get(fold(key)):
        entry = replace(entry, labels=frozenset({kind}), by_id=kind == "pokemon" and entry.id is not None)
    if star_wars.GAME in (game, source.game) and star_wars.ID.fullmatch(str(card.get("id"))):
        entry = replace(entry, printed=card["id"])
    if isinstance(groups := card.get("categories"), list):
        entry = replace(entry, categories=categories.named(groups))
    return replace(entry, zone=TOKENS if _is_token(card) else zone)


def _is_token(card: dict[str, Any]) -> bool:
    inner = card["card"] if isinstance(card.get("card"), dict) else card
    inner = inner.get("oracleCard", inner)
    return inner.get("isToken") is True or inner.get("layout") in ("token", "double_faced_token", "emblem")
