"""Read a deck from pasted text and a player's edits. Nothing here takes a path, so pasted text opens no file."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pipeline.arguments import one_of
from pipeline.cards.deck import COMMANDER, Deck
from pipeline.cards.games import GAMES
from pipeline.cards.guess import Guess, games_alike, likely_rulesets
from pipeline.cards.load import load_deck
from pipeline.cards.source import text_source
from pipeline.cards.text import with_cards
from pipeline.errors import InputError
from pipeline.files.catalog import find, named_files
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml
from pipeline.language.names import fold
from pipeline.notes import Note, silenced
from pipeline.rules.question import load_question
from pipeline.rules.ruleset import SEATS, Ruleset, load_ruleset
from pipeline.service.decks import describe
from pipeline.service.page.edits import LIST_NAME, Edit, card_named, check_values, filled_in, with_edits


@dataclass(frozen=True)
class PastedDeck:
    deck: Deck
    rules: Ruleset | None
    text: str  # with the edits, so that a command which reads it has this very deck
    is_deck_file: bool

    @property
    def ruleset(self) -> str:
        if self.rules is None:
            raise InputError("The list does not tell which game it is for.", "Choose its ruleset.", field="ruleset")
        return self.rules.name

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON of `describe`, with what the page needs to offer the right controls."""
        deck, rules = self.deck, self.rules
        unknown = [card.name for card in deck.cards if card.count and card.lacks]
        games = [GAMES[deck.game]] if deck.game in GAMES else games_alike(deck)
        # A syntax error in an effect stops only a played question, so the page can still show the card to correct.
        shown = with_cards(deck, lambda card: replace(card, fault=None))
        return describe(shown, rules.name if rules else None).to_dict() | {
            "unknown": unknown,
            "downloads": {game.key: game.title for game in games if unknown},
            "hand": {seat: rules.hand[seat] if rules else 0 for seat in SEATS},
            "mulligan": rules.mulligan.mechanism if rules else "none",
            "has_sources": bool(rules and rules.pays_with_sources),
        }


def read_pasted(
    text: str, ruleset: str | None = None, edits: Sequence[Edit] = (), size: int | None = None
) -> PastedDeck:
    """Return the edited deck under a built-in `ruleset`. Without one the likeliest is taken, and a note says so."""
    for edit in edits:
        check_values(edit)
    pasted = _read(text, ruleset, edits, size)
    completed = [filled_in(edit, pasted.deck, pasted.rules) for edit in edits]
    return pasted if completed == list(edits) else _read(text, ruleset, completed, size)


def _read(text: str, ruleset: str | None, edits: Sequence[Edit], size: int | None) -> PastedDeck:
    rules = None if ruleset is None else load_ruleset(one_of(ruleset, "ruleset", named_files("ruleset")))
    source = text_source(with_edits(text, edits, size) if edits or size is not None else text, LIST_NAME)
    deck = load_deck(source, game=None if rules is None else rules.game or "")
    if rules is None and (guess := _guess(text, edits, size, deck)).names:
        rules = load_ruleset(guess.names[0])
        if deck.game != rules.game:
            deck = load_deck(source, game=rules.game or "")
        said = f"The ruleset is {'' if guess.sure else 'only guessed to be '}{rules.name}, as {guess.why}."
        note = Note("info" if guess.sure else "warning", f"{said} Choose another if that is wrong.", ("ruleset",))
        deck = replace(deck, notes=(note, *deck.notes))
    _check_tags(deck, edits)
    return PastedDeck(deck, rules, source.text, source.is_deck_file)


def _guess(text: str, edits: Sequence[Edit], size: int | None, edited: Deck) -> Guess:
    """Guess the ruleset from the counts as they were pasted, since a deck is a card short or over while edited."""
    if size is None and any("count" in edit for edit in edits) and not any("commander" in edit for edit in edits):
        with suppress(InputError), silenced():
            if (guess := likely_rulesets(load_deck(text_source(text, LIST_NAME)))).names:
                return guess
    return likely_rulesets(edited)


def _check_tags(deck: Deck, edits: Sequence[Edit]) -> None:
    """Raise if an edit drops a tag that the list's own text gives, which a card's line cannot take away."""
    for edit in (edit for edit in edits if "tags" in edit):
        card, kept = card_named(deck, edit["name"]), {COMMANDER, *map(fold, [*edit["tags"], *edit.get("labels", ())])}
        if card and (left := card.tags - kept):
            cause = f'The list itself gives "{edit["name"]}" the tag "{min(left)}".'
            raise InputError(cause, "Keep the tag, or remove it in the list's text.", field="tags")


def examples() -> list[dict[str, Any]]:
    """Return each deck of the built-in experiments, with a ruleset and a question that it has there."""
    found: dict[str, dict[str, Any]] = {}
    for grid in _grids():
        for name in grid["decks"]:
            if name not in found:
                text = read_text(find("deck", name))
                question = load_question(grid["questions"][0]).model_dump(exclude_none=True, exclude={"description"})
                about = {"name": name, "description": parse_yaml(text, name).get("description", "")}
                ruleset = min(grid["rulesets"], key=len)  # a variant adds to the name of the game's own
                found[name] = about | {"text": text, "ruleset": ruleset, "question": question}
    return list(found.values())


def _grids() -> Iterator[Mapping[str, Any]]:
    for name, path in named_files("experiment").items():
        experiment = parse_yaml(read_text(path), name)
        for grid in (experiment | each for each in experiment.get("grids") or [{}]):
            # An experiment may also write its decks or questions out, under labels.
            axes = [grid.get(axis) for axis in ("decks", "rulesets", "questions")]
            if all(isinstance(axis, list) and axis and all(isinstance(name, str) for name in axis) for axis in axes):
                yield grid
