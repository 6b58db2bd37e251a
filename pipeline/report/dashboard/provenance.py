"""What a reader needs to run an experiment again: its command, its decks and its questions."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import polars as pl
import yaml

from pipeline.arguments import command_line, flag_of
from pipeline.store.manifest import Manifest

_TOLERANCES = "report.tolerances"


def command_to_reproduce(manifest: Manifest, tolerances: Sequence[float], folder: Path) -> str:
    """With the page's own tolerances, and into a new folder: in the old one a sweep would find nothing to do."""
    arguments = dict(manifest.get("arguments") or _arguments_in(manifest["command"]))
    overrides = [word for word in arguments.pop("overrides") if word.lstrip("+").split("=")[0] != _TOLERANCES]
    overrides.append(f"{_TOLERANCES}=[{','.join(f'{points:.12g}' for points in tolerances)}]")
    return command_line("sweep", *overrides, **arguments | {"out": f"results/{folder.resolve().name}_again"})


def _arguments_in(command: str) -> dict[str, Any]:
    """Release 0.1.0 kept only the command."""
    arguments: dict[str, Any] = {"overrides": []}
    names = {flag_of(name): name for name in ("config_dir", "cards", "out")}
    for word in shlex.split(command)[2:]:
        flag, _, value = word.partition("=")
        if flag in names:
            arguments[names[flag]] = value
        else:
            arguments["overrides"].append(word)
    return arguments


def deck_files(scenarios: pl.DataFrame) -> dict[str, str]:
    """By name, a deck file for each deck's first row under each ruleset, unless an earlier one is the same."""
    firsts = scenarios.unique(["deck", "ruleset"], keep="first", maintain_order=True)
    files: dict[tuple[str, str], str] = {}
    for deck, variant, ruleset, definition in firsts.select("deck", "variant", "ruleset", "definition").iter_rows():
        if resolved := json.loads(definition).get("deck"):
            name = deck + (f", with {variant}" if variant else "")
            files.setdefault(
                (deck, _deck_file(resolved)), f"{name}, under {ruleset}" if name in files.values() else name
            )
    return {name: text for (_, text), name in files.items()}


def _deck_file(resolved: dict[str, Any]) -> str:
    lines = [{"name": card["name"], "count": card["count"]} | _filled(card) for card in resolved["cards"]]
    size = sum(line["count"] for line in lines) + resolved["blanks"]
    others = {key: value for key, value in _filled(resolved).items() if key not in ("cards", "blanks")}
    head = yaml.safe_dump({"size": size} | others, sort_keys=False, allow_unicode=True)
    flow = (
        yaml.safe_dump(line, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6)
        for line in lines
    )
    return head + "cards:\n" * bool(lines) + "".join(f"  - {line}" for line in flow)


def _filled(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value not in (None, [])}


def what_is_asked(definition: str, turn: int) -> str:
    """The goal, the turn and the condition, for the caption of a saved chart."""
    question = json.loads(definition).get("question", {})
    rules = {key: " ".join(str(question[key]).split()) for key in ("goal", "given") if key in question}
    given = f", given {rules['given']}" if "given" in rules else ""
    return f"Goal: {rules.get('goal', 'met')} by turn {turn}{given}."
