"""Write the edited list as text, and choose the edits to keep when the player changes that text."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from pipeline.cards.deck import Card, Deck
from pipeline.cards.effect_keys import keys_of
from pipeline.cards.lists.write import new_list
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.service.page.edits import MEMBERSHIP_KEYS, Edit, card_named
from pipeline.service.page.pasted import PastedDeck, read_pasted


def present_text(text: str, ruleset: str | None, edits: Sequence[Edit]) -> str:
    """Return the list with its present cards, counts and commanders, in the first form that loses nothing of it."""
    moves = [{key: edit[key] for key in ("name", *MEMBERSHIP_KEYS) if key in edit} for edit in edits]
    if not (moves := [edit for edit in moves if len(edit) > 1]):
        return text
    pasted = read_pasted(text, ruleset, moves)
    if read_pasted(text, ruleset).is_deck_file:
        return pasted.text
    new = {fold(card.name) for edit in moves if edit.get("added") and (card := card_named(pasted.deck, edit["name"]))}
    for form in _forms(pasted.deck):
        with suppress(InputError):
            if _outline(read_pasted(form, ruleset).deck, new) == _outline(pasted.deck, new):
                return form
    return pasted.text


def game_export(deck: Deck) -> dict[str, str]:
    """Return the list as its game imports it, with what that form falls short of."""
    written = new_list(deck)
    return {"export": written.text, "shortfall": written.shortfall, "left_out": written.left_out}


def edits_kept(shown: str, text: str, ruleset: str | None, edits: Sequence[Edit]) -> list[Edit]:
    """Return the edits that go on from the list as it was `shown` to the new `text`.

    The text has the last word on which cards there are, and on each value that was changed in it.
    """
    new, old = read_pasted(text, ruleset).deck, None
    with suppress(InputError):
        old = read_pasted(shown, ruleset).deck
    kept: list[Edit] = []
    for edit in edits:
        was = old and card_named(old, edit["name"])
        if card := card_named(new, edit["name"]) or (was and card_named(new, was.name)):
            before, after = _values(was or card), _values(card)
            changed = {key for key in before | after if before.get(key) != after.get(key) and key not in card.lacks}
            keys = {key: value for key, value in edit.items() if key not in ("name", *MEMBERSHIP_KEYS, *changed)}
            keys |= {"filled": True} if edit.get("added") and card.lacks else {}
            kept += [{"name": card.name, **keys}] * bool(keys)
    return kept


def is_of_another_game(old: PastedDeck, text: str) -> bool:
    with suppress(InputError):
        game = read_pasted(text).deck.game
        return bool(game and old.deck.game and game != old.deck.game)
    return False


def ruleset_kept(old: PastedDeck, text: str) -> str | None:
    """Return the old list's ruleset if the text is mostly that list, and only its size would now suggest another."""
    new = read_pasted(text)
    if not (old.rules and new.rules) or old.rules.name == new.rules.name:
        return None
    kept = sum(card.count for card in new.deck.cards if card_named(old.deck, card.name))
    is_same = 2 * kept > max(old.deck.size, new.deck.size) and len(old.deck.commanders) == len(new.deck.commanders)
    return old.rules.name if is_same else None


def _values(card: Card) -> dict[str, Any]:
    keys = keys_of(card.own_effects)
    return keys | {"cost": card.cost, "provides": card.provides, "uses": card.own_effects.uses}


def _forms(deck: Deck) -> Iterator[str]:
    """Yield the game's own form, then that with the player's categories, and then a spreadsheet."""
    yield (written := new_list(deck).text)
    every = (*deck.cards, *deck.side)
    groups = {f"{card.count} {card.name}": ",".join(sorted(card.own_tags)).title() for card in every}
    yield "".join(f"{line} [{groups[line]}]\n" if groups.get(line) else f"{line}\n" for line in written.splitlines())
    sheet = io.StringIO()
    rows = [[c.count, c.name, c.cost or "", c.provides or "", "; ".join(sorted(c.own_tags))] for c in every if c.count]
    csv.writer(sheet, lineterminator="\n").writerows([["count", "name", "cost", "provides", "tags"], *rows])
    yield sheet.getvalue()


def _outline(deck: Deck, new: set[str]) -> Counter[object]:
    """Return what a text must keep of the cards that are in a game. A `new` card has only what its edit gives it."""

    def kept(card: Card) -> object:
        if fold(card.name) in new:
            return fold(card.name), card.count
        name = fold(card.text.in_data.name if card.text.in_data else card.name)
        tags = (card.tags | card.own_tags) - {name, fold(card.id or "")}  # those two only tell namesakes apart
        return name, card.count, card.zone, card.cost, card.provides, tags

    return Counter(map(kept, deck.in_game))
