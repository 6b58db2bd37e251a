"""Which game a list is for, and which rulesets are likely to go with a deck."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.cards.data.index import Index, downloaded
from pipeline.cards.deck import Deck
from pipeline.cards.entry import MAIN, Entry
from pipeline.cards.games import GAMES, Format, Game, PlainGame, game_named
from pipeline.errors import InputError

_FEWEST_NAMES = 5  # games share a few, such as Fireball
_SHARE_KNOWN = 0.6  # the data may be older than the deck
_COMMANDER_DECK = 100


class Guess(NamedTuple):
    names: tuple[str, ...]  # built-in rulesets, the likeliest first
    sure: bool  # whether the first is certain
    why: str  # the reason, as a clause


def data_that_knows(entries: Sequence[Entry]) -> Index | None:
    """Return the downloaded data of the one game that has most of these names."""
    names = {entry.name for entry in entries if entry.zone == MAIN and not entry.written_out}
    enough = max(_FEWEST_NAMES, _SHARE_KNOWN * len(names))
    if len(names) < enough:
        return None
    knowing, unusable = [], []
    for game in GAMES.values():
        try:
            index = downloaded(game.key)
            if index and sum(bool(game.data.find(index, Entry(name, 1))) for name in names) >= enough:
                knowing.append(index)
        except InputError as error:
            unusable.append(error)
    if unusable and not knowing:  # one game's damaged data must not stop another's deck, but this may be its own
        raise unusable[0]
    return knowing[0] if len(knowing) == 1 else None


def likely_rulesets(deck: Deck) -> Guess:
    commanders = sum(card.count for card in deck.commanders)
    games = [GAMES[deck.game]] if deck.game in GAMES else list(GAMES.values())
    led = _names([each for game in games for each in game.formats if each.commanders], deck.size)
    if commanders and led:
        why = f"it has {deck.size + commanders} cards with a commander"
        return Guess(led, deck.size + commanders == _COMMANDER_DECK, why)
    if known := game_named(deck.game):
        return _guess_for_game(known, deck, commanders)
    if alike := games_alike(deck):
        formats = [each for game in alike for each in game.formats]
        why = f"its cards look like those of {' or '.join(game.title for game in alike)}"
        return Guess(_names(formats, deck.size) or _names(formats), False, why)
    # The narrower a format's sizes, the more it means that the deck fits.
    formats = [each for game in games for each in game.formats]
    formats.sort(key=lambda each: (each.sizes.start != deck.size, len(each.sizes)))
    return Guess(_names(formats, deck.size), False, f"it has {deck.size} card{'s' * (deck.size != 1)} to draw from")


def unsure_ruleset(deck: Deck, place: str, key: str, options: Sequence[str] = ()) -> InputError:
    """Return the error for a list that does not tell its ruleset. `key` is the argument or key that would name it."""
    likely = likely_rulesets(deck).names
    remedy = f"Name its ruleset, likely {' or '.join(likely)}." if likely else 'Name one of "deckodds list".'
    return InputError("does not tell which ruleset it is for.", remedy, field=key, place=place, options=options)


def _guess_for_game(game: Game | PlainGame, deck: Deck, commanders: int) -> Guess:
    """Guess the ruleset of a deck whose game is known.

    It is sure unless the deck hints at a commander that does not fit.
    """
    fitting = [each for each in game.formats if deck.size in each.sizes]
    hinted = [each for each in (game.formats if commanders else fitting) if each.commanders]
    why = f"it is a list for {game.title}"
    if hinted:
        why += f" with {deck.size} cards to draw from, and {'a' if commanders else 'no'} commander"
    return Guess(_names([*hinted, *fitting, game.formats[0]]), not hinted, why)


def _names(formats: Sequence[Format], size: int | None = None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.ruleset for each in formats if size is None or size in each.sizes))


def games_alike(deck: Deck) -> list[Game]:
    """Return the games whose lists have such names as this deck has."""
    names = [card.name for card in deck.cards]
    return [game for game in GAMES.values() if game.telltale and any(map(game.telltale.search, names))]
