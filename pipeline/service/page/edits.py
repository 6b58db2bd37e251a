"""Check a player's edits of single cards, and write a list with its edits as a deck file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from pipeline.cards.deck import MOST_CARDS, Card, Deck
from pipeline.cards.deck_file import DeckFile
from pipeline.cards.effect_forms import EffectLine
from pipeline.cards.games import GAMES
from pipeline.cards.roles import ROLE_WORDS
from pipeline.cards.source import text_source
from pipeline.errors import InputError
from pipeline.files.yaml_text import parse_yaml
from pipeline.language.cost import parse_cost
from pipeline.language.names import fold
from pipeline.rules.ruleset import Ruleset

LIST_NAME = "your list"

# A card's line of a deck file, with `uses` for all of its uses, and these further keys:
#   added: it is a new card, and has only what the edit gives it.   found: it is a new card, and is looked up.
#   labels, unlabels: tags to give it and to take from it.          commander: whether it is one.
#   filled: the player has described it, so it has no type or mana but what is told.
Edit = Mapping[str, Any]

MEMBERSHIP_KEYS = ("count", "added", "found", "commander")  # these say which cards there are, and not what they do
EFFECT_KEYS = ("does", "enters", "dies", "when", "tapped", "leaves", "triggers", "uses")

_NOT_LINE_KEYS = ("name", "labels", "unlabels", "filled", *MEMBERSHIP_KEYS)


def card_named(deck: Deck, name: str) -> Card | None:
    """Return the card that an edit is of, which the edit may call by its id or by a name that it had."""
    word, cards = fold(name), (*deck.cards, *deck.commanders, *deck.side)
    found = [card for card in cards if fold(card.name) == word] or [card for card in cards if word in card.aliases]
    return found[0] if found else None


def faults_in(edit: Edit) -> Iterator[tuple[str, InputError]]:
    """Yield each key of an edit that is wrong whatever the deck is, with its fault."""
    if isinstance(edit.get("count"), str):
        cause = "that is no number of copies." if edit["count"] else "it is empty."
        yield "count", InputError(cause, f"Type a whole number from 0 to {MOST_CARDS:,}.")
    for key in ("cost", "provides", *EFFECT_KEYS):
        try:
            if key in edit:
                _check_key(edit, key)
        except InputError as error:
            yield key, error


def check_values(edit: Edit) -> None:
    """Raise if an edit has a bad value. A syntax error in an effect passes, as it stops only a played question."""
    for key, error in faults_in(edit):
        if error.text is None:
            label = {"count": "Copies", "cost": "Cost", "provides": "Provides"}.get(key, "What it does")
            raise InputError(error.cause, error.remedy, field="edits", place=f"{label} of {edit['name']}")


def _check_key(edit: Edit, key: str) -> None:
    for cost in [use.get("cost") for use in edit[key]] if key == "uses" else [edit[key]] * (key not in EFFECT_KEYS):
        if cost is not None:
            parse_cost(str(cost))
    _ = EffectLine.check({"name": edit["name"]} | _line_keys({key: edit[key]}), "").effects


def filled_in(edit: Edit, deck: Deck, rules: Ruleset | None) -> Edit:
    """Return the edit with "none" for what a filled card still lacks, but for a spell's cost or a land's mana."""
    if not (edit.get("filled") and (card := card_named(deck, edit["name"]))):
        return edit
    is_source = deck.game in GAMES and GAMES[deck.game].source_type in card.tags
    facts: dict[str, Any] = {"tags": sorted(card.tags)}
    if is_source or card.provides or not (rules and rules.payment):
        facts["cost"] = None
    if not is_source:
        facts["provides"] = None
    return {**edit, **{fact: value for fact, value in facts.items() if fact in card.lacks}}


def with_edits(text: str, edits: Sequence[Edit], size: int | None) -> str:
    """Return a deck file that holds the list, or the list's own deck file with the edits made."""
    source = text_source(text, LIST_NAME)
    file: Any = parse_yaml(source.text, source.place) if source.is_deck_file else {"list": source.text.rstrip() + "\n"}
    checked = DeckFile.check(file, source.place)
    keys: dict[str, Any] = {"cards": [dict(line) for line in file.get("cards") or ()], "counts": dict(checked.counts)}
    for key in ("tags", "without_tags"):
        keys[key] = {tag: list(names) for tag, names in getattr(checked, key).items()}
    keys |= {key: list(getattr(checked, key)) for key in ("look_up", "commanders", "not_commanders")}
    for edit in edits:
        _edit_line(keys, edit)
        _edit_tags(keys, edit)
    _keep_emptied_roles(keys, edits)
    kept = {key: value for key, value in (file | keys).items() if value or key not in keys}
    return as_yaml(kept | ({} if size is None else {"size": size}))


def _edit_line(file: dict[str, Any], edit: Edit) -> None:
    name, keys = edit["name"], _line_keys(edit)
    own = [line for line in file["cards"] if fold(str(line["name"])) == fold(name)]
    if not own and (keys or edit.get("added")):
        file["cards"] += (own := [{"name": name} | ({"count": 0} if edit.get("added") else {})])
    for line in own:
        line |= keys
    if edit.get("found"):
        file["look_up"].append(name)
    if "commander" in edit:
        for key, holds in (("commanders", edit["commander"]), ("not_commanders", not edit["commander"])):
            file[key] = _without(file[key], name) + [name] * holds
    if "count" in edit or edit.get("commander"):
        file["counts"] = {each: count for each, count in file["counts"].items() if fold(each) != fold(name)}
    if "count" in edit and not edit.get("commander"):
        counted = [line for line in own if line.get("count") is not None]
        holder, key = (counted[0], "count") if len(counted) == 1 else (file["counts"], name)
        holder[key] = edit["count"]


def _line_keys(edit: Edit) -> dict[str, Any]:
    """Return the edit's keys as a deck file's line has them, dropping any trigger or use that has no steps."""
    keys = {key: value for key, value in edit.items() if key not in _NOT_LINE_KEYS}
    if "triggers" in keys:
        keys["triggers"] = [each for each in keys["triggers"] if each.get("does")]
    if "uses" in keys:
        uses = [each for each in keys.pop("uses") if each.get("does") or each.get("price")]
        keys |= {"use": uses[0] if uses else None, "other_uses": uses[1:]}
    return keys


def _edit_tags(file: dict[str, Any], edit: Edit) -> None:
    name = edit["name"]
    if "tags" in edit:
        file["tags"] = {tag: _without(names, name) for tag, names in file["tags"].items()}
    for tag in edit.get("labels", ()):
        file["tags"].setdefault(tag, []).append(name)
        if tag in file["without_tags"]:
            file["without_tags"][tag] = _without(file["without_tags"][tag], name)
    for tag in edit.get("unlabels", ()):
        file["without_tags"].setdefault(tag, []).append(name)


def _keep_emptied_roles(file: dict[str, Any], edits: Sequence[Edit]) -> None:
    """Add a card with no copies to hold each role that the player emptied, or its cards would be proposed again."""
    given, taken = ({tag for edit in edits for tag in edit.get(key, ())} for key in ("labels", "unlabels"))
    for role in sorted((taken - given) & ROLE_WORDS):
        file["cards"].append({"name": role_placeholder(role), "count": 0, "tags": [role]})


def role_placeholder(role: str) -> str:
    return f"(no {role})"


def _without(names: Sequence[str], name: str) -> list[str]:
    return [each for each in names if fold(each) != fold(name)]


def as_yaml(content: Mapping[str, Any]) -> str:
    return yaml.dump(dict(content), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        """Write a list as a literal block. Rare line breaks need double quotes, or YAML would fold them."""
        rare = any(mark in value for mark in "\x85\u2028\u2029")
        tag = "tag:yaml.org,2002:int" if re.fullmatch("0|[1-9][0-9]{0,3}", value) else tag
        return super().represent_scalar(tag, value, '"' if rare else "|" if "\n" in value else style)

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        """Write each card on one line."""
        return super().represent_mapping(tag, mapping, flow_style or {"name", "count"} <= mapping.keys())
