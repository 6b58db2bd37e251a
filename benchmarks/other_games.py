"""How much of real lists is read in the games other than Magic, and how long each game's own question takes."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.magic_lists import evenly_spaced
from benchmarks.options import Options
from benchmarks.running import empty_cache, run, run_afresh, widest_margin
from benchmarks.table import Row, skipped
from benchmarks.waits import Attempt, wait_row
from pipeline.cards.data.index import index_path
from pipeline.cards.data.read import read_card_data
from pipeline.cards.deck import Card, Deck
from pipeline.cards.load import load_deck
from pipeline.cards.text import as_read
from pipeline.cards.text.hearthstone.outside import RANDOM_CARD
from pipeline.errors import InputError
from pipeline.language.names import quote
from pipeline.notes import silenced

_LEAST_SHARE = {
    "pokemon": 0.95,
    "eternal": 0.95,
    "yugioh": 0.85,
    "hearthstone": 0.85,
    "one_piece": 0.85,
    "lorcana": 0.85,
}
_LISTS = 3  # of each game that are timed, unless another number is asked for
_MOST_SECONDS, _MOST_POINTS = 20, 1.0
_TURNS = {"pokemon": 3, "yugioh": 1, "one_piece": 3, "gods_unchained": 7}
_NO_MULLIGAN_CHOICE = ("pokemon", "yugioh")
_LAST_TURN = 6  # in the other games, and the most that the card which is asked for costs


def measure(options: Options) -> Iterator[Row]:
    if not options.games:
        yield skipped("Real lists of the other games", "--game NAME DATA LIST...")
        return
    # This caches the kernels, which no card data changes.
    run("odds", "three_pots", "--ruleset=yugioh", "--goal=True", "--turns=1", "--play=True", "--trials=1")
    for game, data, *lists in options.games:
        with empty_cache():
            read_card_data(Path(data)).save(index_path(game))
            decks = {path: _load(path, game) for path in map(Path, lists)}
            yield _share(game, list(decks.values()))
            whole = [(path, deck) for path, deck in decks.items() if deck.data_tags]
            yield from (_wait(game, path, deck) for path, deck in evenly_spaced(whole, options.most or _LISTS))


def _load(path: Path, game: str) -> Deck:
    try:
        with silenced():
            return as_read(load_deck(path, game=game))
    except InputError as error:
        raise SystemExit(str(error)) from None


def _share(game: str, decks: Sequence[Deck]) -> Row:
    """Leave out plain cards, those with no data, and those whose only unread text makes a random card."""
    every = [card for deck in decks for card in (*deck.in_game, *(deck.side if game == "eternal" else ()))]
    cards = [card for card in every if card.text.unread != (RANDOM_CARD,)]
    makers = sum(card.count for card in every) - sum(card.count for card in cards)
    whole, acting, unknown = (
        sum(card.count for card in cards if card.reading in readings)
        for readings in (["whole"], ["whole", "part", "none"], ["unknown"])
    )
    name, least = f"Acting copies read whole, {len(decks)} lists of {game}", _LEAST_SHARE.get(game)
    measured = (
        f"{whole} of {acting}, {whole / max(acting, 1):.1%}; {unknown} lack data"
        + f"; {makers} are random" * bool(makers)
    )
    return Row(name, measured, f"{least:.0%}", whole >= least * acting > 0) if least else Row(name, measured)


def _wait(game: str, path: Path, deck: Deck) -> Row:
    goal, target = _goal(game, deck), f"{_MOST_SECONDS} s, {_MOST_POINTS:g} point"
    name, turns = f"  {path.stem}: {goal}"[:58], _TURNS.get(game, _LAST_TURN)
    mulligan = [] if game in _NO_MULLIGAN_CHOICE else ["--mulligan=auto"]

    def attempt() -> Attempt:
        question = (f"--goal={goal}", f"--turns={turns}", "--play=auto", *mulligan)
        done = run_afresh("odds", path, f"--ruleset={game}", *question, "--json")
        results = json.loads(done.output)["results"]
        points = widest_margin(results)
        measured = f"{done.seconds:.1f} s, within {points:.2f}; {results[0]['answer']:.0%} by turn {turns}"
        return Attempt(measured, [(done.seconds, _MOST_SECONDS)], points <= _MOST_POINTS)

    return wait_row(name, target, attempt)


def _goal(game: str, deck: Deck) -> str:
    """Return the game's own question, about a card that a player of the list might ask it of."""
    cards = [card for card in deck.cards if card.count]
    if game == "pokemon":
        pokemon = [card for card in cards if "pokemon" in card.tags]
        key = max(
            pokemon, key=lambda card: (card.name.endswith((" ex", " VSTAR")), card.count, "basic" not in card.tags)
        )
        return f"powered({quote(key.name)})"
    if game == "yugioh":
        return (
            f"has({quote(max((card for card in cards if 'monster' in card.tags), key=lambda card: card.count).name)})"
        )
    most = 5 if game == "one_piece" else _LAST_TURN
    key = max((card for card in cards if _cost(card) <= most), key=lambda card: (_cost(card), card.count))
    return f"played({quote(key.name)})"


def _cost(card: Card) -> int:
    return card.cost.number if card.cost else 0
