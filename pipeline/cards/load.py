"""Load what the user names as a Deck, with a note wherever the reading may not be what the player expects."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path

from pipeline.cards import lists
from pipeline.cards.data.index import Index, downloaded
from pipeline.cards.data.read import read_card_data
from pipeline.cards.deck import COMMANDER, MOST_CARDS, Card, Deck
from pipeline.cards.deck_file import DeckFile, apply_file, set_cards_aside, starting_in_hand
from pipeline.cards.drafts import DraftCard, draft_cards
from pipeline.cards.entry import MAIN, DeckList
from pipeline.cards.games import GAMES, Game, type_tags
from pipeline.cards.guess import data_that_knows
from pipeline.cards.land_costs import clear_land_costs
from pipeline.cards.missing import quoted_names
from pipeline.cards.searches import as_searcher, resolve_searches
from pipeline.cards.source import DeckSource, open_list, open_source
from pipeline.cards.swaps import CardFinder, apply_swaps
from pipeline.cards.tagging import Tags, apply_tags
from pipeline.cards.text.library import Library, library_for
from pipeline.cards.text.targets import Targets
from pipeline.cards.zilliax import is_zilliax, price_zilliax
from pipeline.errors import InputError
from pipeline.files.yaml_text import parse_yaml
from pipeline.language.names import fold
from pipeline.notes import collecting, inform, warn

_Drawn = list[tuple[DraftCard, Card]]


def load_deck(
    source: str | Path | DeckSource,
    *,
    game: str | None = None,
    cards: Path | None = None,
    config_dir: Path | None = None,
    size: int | None = None,
    set_aside: Sequence[str] = (),
    swap: Sequence[str] = (),
    tags: Tags | None = None,
) -> Deck:
    """Read a deck from a name, a path, a deck code, "-" for standard input, or text that holds a line break.

    `game` picks the downloaded card data, unless the list shows its own game. `cards` is data to use instead.
    With None the card data may tell the game; "" is for a ruleset that has no game, and asks for no such guess.
    Each `swap` is made before any card is read, and `tags` are given to the list that results.
    """
    with collecting() as notes:
        opened = source if isinstance(source, DeckSource) else open_source(source, config_dir)
        aside = [set_aside] if isinstance(set_aside, str) else set_aside
        deck = _load(opened, game, cards, config_dir, size, aside, swap, tags or {})
    return replace(deck, notes=tuple(notes))


def _load(
    opened: DeckSource,
    key: str | None,
    cards: Path | None,
    config_dir: Path | None,
    size: int | None,
    set_aside: Sequence[str],
    swaps: Sequence[str],
    tags: Tags,
) -> Deck:
    place = opened.place
    file = DeckFile.check(parse_yaml(opened.text, place), place) if opened.is_deck_file else DeckFile()
    listed, key, index = _list_and_data(opened, file, key, cards)
    game = GAMES.get(key or "")
    drafts = draft_cards(listed, game, index, place, look_up_all=cards is not None)
    if key == "hearthstone":
        price_zilliax(drafts, listed.origin)
    finder = CardFinder(drafts, key, index)
    for name in file.look_up:
        finder.bring(name, place)
    apply_file(drafts, file, place)
    clear_land_costs(drafts, key, {fold(line.name) for line in file.cards}, place)
    set_cards_aside(drafts, [*file.set_aside, *set_aside], place)
    size = file.size if size is None else size
    counts = [draft.count for draft in drafts if draft.zone == MAIN]
    if listed.doubt and size is None and sum(counts) > listed.doubt.most_drawn:
        raise listed.doubt.error.within(field="deck")
    blanks = apply_swaps(finder, swaps, _blanks(counts, size, place))
    apply_tags(drafts, tags)
    index, main = finder.index, [draft for draft in drafts if draft.zone == MAIN]
    data_of = GAMES.get(index.game or "") if index else None
    data_tags = frozenset(index.tags if index else ())
    every = _with_effects(drafts, library_for(key, config_dir), data_of, data_tags)
    drawn = resolve_searches([card for card in every if card.zone == MAIN])
    side = tuple(card for card in every if card.zone != MAIN)
    held = [(draft, card) for draft, card in zip(main, drawn, strict=True) if card.count]
    _warn_of_readings(held, data_of, () if index else type_tags(key), place, look_up_all=cards is not None)
    if data_of and cards is None:
        _warn_of_bare_lines(main, drawn, place)
    if game:
        _tell_of_missing_data(held, game, index, place, code=listed.ids)
    starting = [*starting_in_hand(drafts, file.starts_in_hand, place), *_starting_by_data(held, data_of, place)]
    return Deck(
        name=opened.name,
        cards=drawn,
        blanks=blanks,
        blank_copies=file.blank_copies,
        side=side,
        data_tags=data_tags,
        game=key,
        description=file.description,
        commanders=tuple(card for card in side if card.zone == COMMANDER),
        starts_in_hand=tuple(dict.fromkeys(starting)),
        origin=listed.origin,
    )


def _with_effects(
    drafts: list[DraftCard], library: Library, data_of: Game | None, data_tags: frozenset[str]
) -> list[Card]:
    cards = [draft.card(library.text_of(draft, data_of)) for draft in drafts]
    if data_of and data_of.key == "eternal":
        cards = [as_searcher(card, draft.record) for card, draft in zip(cards, drafts, strict=True)]
    if not (game := data_of or library.game):
        return cards
    known = [(card, draft.record) for card, draft in zip(cards, drafts, strict=True)]
    return Targets(known, game, data_tags, library.tags).settled()


def _list_and_data(
    opened: DeckSource, file: DeckFile, key: str | None, cards: Path | None
) -> tuple[DeckList, str | None, Index | None]:
    """Read the list, and return it with its game and its card data.

    The list is read in the way of its game, which the list itself may have to tell.
    """
    index = None if cards is None else read_card_data(Path(cards))
    if key is None and index:
        key = index.game
    listed = _read(opened, file, key)
    if index and index.game and listed.game not in (None, index.game):
        cause = f"is card data for {index.game}, but {opened.place} is for {listed.game}."
        raise InputError(cause, "Name other data.", place=str(cards), field="cards")
    if key is None and not listed.game and not index and (index := data_that_knows(listed.entries)):
        key, listed = index.game, _read(opened, file, index.game)
    key = listed.game or key or None
    if not index and key in GAMES and any(not entry.written_out for entry in listed.entries):
        index = downloaded(key)
    return listed, key, index


def _read(opened: DeckSource, file: DeckFile, game: str | None) -> DeckList:
    if not opened.is_deck_file:
        return lists.read_list(opened.text, opened.place, game)
    if file.list is None:
        return DeckList(file.written_out)
    export = open_list(file.list, opened)
    listed = lists.read_list(export.text, export.place, game)
    names = {fold(entry.name) for entry in listed.entries if entry.zone == MAIN}
    for entry in file.written_out:
        if fold(entry.name) in names:
            cause = f'"{entry.name}" has a count here and in the list.'
            raise InputError(cause, "Remove it here, and change the list.", place=opened.place, field="deck")
    return replace(listed, entries=listed.entries + file.written_out)


def _blanks(counts: Sequence[int], size: int | None, place: str) -> int:
    listed = sum(counts)
    if (most := max(listed, size or 0)) > MOST_CARDS:
        cause = f"{most:,} cards is past the limit of {MOST_CARDS:,}."
        raise InputError(cause, "Check the size and the counts.", place=place, field="deck")
    if size is not None and size < max(listed, 1):
        cause = f"the size is {size}, but {listed} cards are listed."
        raise InputError(cause, "Raise the size, or leave it out.", place=place, field="size")
    if not counts and size is None:
        raise InputError("has no cards to draw.", "List some in the main deck.", place=place, field="deck")
    return 0 if size is None else size - listed


def _starting_by_data(held: _Drawn, game: Game | None, place: str) -> list[str]:
    tag = game.starts_in_hand if game else ""
    read = [(draft.record, card) for draft, card in held if draft.record and not draft.written_out]
    if starting := [card for record, card in read if tag in card.tags and tag in record.facts.get("tags", ())]:
        inform(f"{place}: a {tag} starts in the hand: {quoted_names(starting)}.")
    return [card.name for card in starting]


def _tell_of_missing_data(held: _Drawn, game: Game, index: Index | None, place: str, code: Sequence[str]) -> None:
    """Add a note where a lack of data changes an answer in silence, or leaves numbers for names.

    Any other lack stops a rule that needs the data.
    """
    run = f'run "{game.update_command}"'
    unknown = [card for draft, card in held if not draft.record and not draft.written_out]
    ids = {card.id for card in unknown}
    if twins := [card for card in unknown if ids & {*game.data.next_ids(card.id or "")}]:
        warn(f"{place}: {quoted_names(twins)} are counted apart, but look like artworks of one card. To tell, {run}.")
    gains = ["to name them"] * any(card.name == card.id for card in unknown)
    gains += [f"to start any {game.starts_in_hand} in the hand"] * bool(unknown and game.starts_in_hand)
    if index and code and all(map(index.by_id, code)):  # so the names beside it are in another language
        run = "give the deck code alone"
    if gains:
        which = quoted_names(unknown, 5) if index else "these cards"
        inform(f"{place}: there is no card data for {which}. {' and '.join(gains).capitalize()}, {run}.")


def _warn_of_readings(
    held: _Drawn, game: Game | None, unchecked: Sequence[str], place: str, *, look_up_all: bool
) -> None:
    """Warn of cards that may be read otherwise than the player expects.

    `unchecked` are the game's type tags, where there is no card data to say which cards have them.
    """
    records = {card.name: draft.record for draft, card in held if draft.record and "provides" not in draft.facts}
    cautions = [
        (
            "not in the card data, so taken to have no cost and to provide nothing",
            [card for draft, card in held if look_up_all and draft.written_out and not (draft.record or draft.facts)],
        ),
        (
            'the tags on these cards\' lines replace their types in the card data (the key "tags" at the top adds)',
            [card for draft, card in held if _lost_its_types(draft, card)],
        ),
        *(game.data.cautions([card for _, card in held], records) if game else []),
        (
            "the cost is that of its modules, which the list does not name (give its cost in a deck file)",
            [card for draft, card in held if is_zilliax(draft) and "cost" in card.lacks],
        ),
        (
            "there is no card data, so a type that other cards' lines give is not counted for these",
            _untyped(held, unchecked),
        ),
    ]
    for caution, cards in cautions:
        if cards:
            warn(f"{place}: {caution}: {quoted_names(cards)}.")


def _warn_of_bare_lines(drafts: list[DraftCard], cards: Sequence[Card], place: str) -> None:
    """Warn of cards that a deck file adds by name alone, since such a Forest is easily taken for a land."""
    bare = [draft.written_out and not (draft.facts or draft.labels or draft.effect_keys) for draft in drafts]
    if names := quoted_names(compress(cards, bare)):
        warn(f"{place}: added cards are not looked up, so these have no cost or type, and provide nothing: {names}.")


def _untyped(held: _Drawn, unchecked: Sequence[str]) -> list[Card]:
    """Return the cards of unknown type, if other cards' lines give a type and there is no card data.

    Lines that mend a few cards of the data must not pass for all the lands once the data is gone.
    """
    by_lines = {tag for draft, _ in held for tag in draft.facts.get("tags", ()) if tag in unchecked}
    by_lines -= {tag for draft, _ in held for tag in draft.labels}
    return [card for _, card in held if by_lines and "tags" in card.lacks]


def _lost_its_types(draft: DraftCard, card: Card) -> bool:
    """Return whether a card's own tags replaced all its types, as when a land's line says tags: [key]."""
    types = draft.record.facts.get("tags") if draft.record else None
    return bool(types and "tags" in draft.facts and not types & card.tags)
