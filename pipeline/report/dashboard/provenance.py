"""What a reader needs to run an experiment again: its command, its decks and its questions."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl
import yaml

from pipeline.arguments import command_line
from pipeline.cards.effect_forms import EffectLine
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.store.manifest import Manifest
from pipeline.store.old_formats import arguments_in


class QuestionText(NamedTuple):
    sentence: str  # for the caption of a saved chart
    measure: str  # its rule, or nothing for a goal
    has_start: bool


def command_to_reproduce(
    manifest: Manifest, tolerances: Sequence[float], folder: Path, reach: float | None = None
) -> str:
    """Return a command with the page's own settings. It names a new folder, as the old one has nothing left to do."""
    arguments = dict(manifest.get("arguments") or arguments_in(manifest["command"]))
    own = {"report.tolerances": f"[{','.join(f'{points:.12g}' for points in tolerances)}]"}
    if reach is not None:
        own["report.reach"] = f"{reach:.12g}"
    overrides = [word for word in arguments.pop("overrides") if word.lstrip("+").split("=")[0] not in own]
    overrides += [f"{key}={value}" for key, value in own.items()]
    return command_line("sweep", *overrides, **arguments | {"out": f"results/{folder.resolve().name}_again"})


def deck_files(scenarios: pl.DataFrame) -> dict[str, str]:
    """Return, by name, a deck file for each deck's first variant under each ruleset. Equal files are given once."""
    files: dict[tuple[str, str], str] = {}
    firsts = scenarios.filter(pl.col("variant") == pl.first("variant").over("deck", "ruleset"))
    for (deck, variant, ruleset), rows in firsts.group_by("deck", "variant", "ruleset", maintain_order=True):
        # Only a question that plays the cards keeps their effects, so the fullest is the one to show.
        resolved = max((json.loads(each).get("deck", {}) for each in rows["definition"]), key=lambda it: len(str(it)))
        name = deck + (f", with {variant}" if variant else "")
        if resolved:
            taken = name in files.values()
            files.setdefault((deck, _deck_file(resolved)), f"{name}, under {ruleset}" if taken else name)
    return {name: text for (_, text), name in files.items()}


def _deck_file(resolved: dict[str, Any]) -> str:
    commanders, side = resolved.get("commanders", []), resolved.get("side", [])
    keys = {
        "size": sum(card["count"] for card in resolved["cards"]) + resolved["blanks"],
        "blank_copies": resolved["blank_copies"],
        "starts_in_hand": resolved.get("starts_in_hand"),
        "commanders": [card["name"] for card in commanders],
        # Only a list can put cards where a search finds them. Their lines below have no count, and so describe them.
        "list": "\n".join(["Sideboard", *(f"{card['count']} {card['name']}" for card in side)]) if side else None,
    }
    cards = [*resolved["cards"], *commanders, *(card | {"count": None} for card in side)]
    cards = _with_tags_for_effects(cards, resolved.get("aliases", {}))
    lines = [f"{key}: {_one_line(value)}" for key, value in _without_empty(keys).items()] + ["cards:"] * bool(cards)
    lines += [f"  - {_one_line(_card_keys(card))}" for card in cards]
    if others := {key: resolved[key] for key in sorted(resolved.keys() - {*keys, "cards", "blanks", "side"})}:
        lines.append(f"# From card data, which this file cannot stand in for: {json.dumps(others, ensure_ascii=False)}")
    return "\n".join(lines) + "\n"


def _with_tags_for_effects(cards: list[dict[str, Any]], aliases: dict[str, list[str]]) -> list[dict[str, Any]]:
    """Add tags for the other names and the absent words that effects use, which a deck file would refuse."""
    named = {word for card in cards for word in _words_in(card)}
    tagged = []
    for card in cards:
        others = [alias for alias, names in aliases.items() if alias in named and card["name"] in names]
        tagged.append(card | {"tags": [*card.get("tags", []), *others]})
    faces = [face for card in tagged for face in (card, *card.get("modes", []))]
    lacking = named - {card["name"] for card in cards} - {tag for face in faces for tag in face.get("tags", [])}
    return tagged + [{"name": "not in this deck", "count": 0, "tags": sorted(lacking)}] * bool(lacking)


def _words_in(card: dict[str, Any]) -> set[str]:
    """Return the names and tags in the effects of a card and of its modes."""
    keys = {key: value for key, value in _card_keys(card).items() if key != "count"}
    try:
        return {fold(node.value) for node in EffectLine.check(keys, "definition").effects.quoted()}
    except InputError:  # another release wrote it, and its figures must still be shown
        return set()


def _card_keys(card: dict[str, Any]) -> dict[str, Any]:
    keys = _without_empty({"name": card["name"], "count": card["count"]} | card)
    keys |= {"from": card["from"]} if "from" in card else {}  # an empty list is not its default
    return keys | ({"allows": dict(card["allows"])} if "allows" in card else {})


def _one_line(value: Any) -> str:
    style = '"' if isinstance(value, str) else None  # the only one that keeps line breaks on one line
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 10**6, "default_style": style}
    return str(yaml.safe_dump([value], default_flow_style=True, **options)).strip()[1:-1]


def _without_empty(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value not in (None, [])}


def questions_of(scenarios: pl.DataFrame) -> dict[int, QuestionText]:
    """Return the question of each position in words."""
    rows = scenarios.select("position", "definition", "first_turn", "last_turn", "must_last").iter_rows()
    return {
        position: _question_text(json.loads(definition).get("question", {}), *turns)
        for position, definition, *turns in rows
    }


def _question_text(question: dict[str, Any], first_turn: int, last_turn: int, must_last: bool) -> QuestionText:
    goal, measure, given = (" ".join((question.get(key) or "").split()) for key in ("goal", "measure", "given"))
    when = "on turn" if must_last else "by turn"
    parts = [
        f"Measure: {measure} on turns {first_turn} to {last_turn}" if measure else f"Goal: {goal} {when} {last_turn}"
    ]
    if given:
        parts.append(f"given {given}")
    if start := question.get("start"):
        named = {"graveyard" if place == "gone" else place: cards for place, cards in start.items()}
        places = (f"{place}: {', '.join(cards)}" for place, cards in named.items() if isinstance(cards, list) and cards)
        parts.append(f"from a known start on turn {start.get('turn', first_turn)} ({'; '.join(places) or 'no cards'})")
    return QuestionText(", ".join(parts) + ".", measure, bool(start))
