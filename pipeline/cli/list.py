"""deckodds list: the decks, rulesets, questions and experiments that have a name."""

import argparse
from pathlib import Path

from pipeline.cli.tables import print_json, print_table
from pipeline.errors import InputError
from pipeline.files.catalog import YAML_SUFFIXES, named_files
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml

GROUPS = ("deck", "ruleset", "question", "experiment")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config-dir", type=Path, metavar="DIR", help="also list your own files")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    found = {
        f"{group}s": {name: _description(path) for name, path in named_files(group, args.config_dir).items()}
        for group in GROUPS
    }
    if args.json:
        print_json(found)
        return
    width = max(len(name) for named in found.values() for name in named)
    for group, named in found.items():
        print_table([group.capitalize(), ""], [[f"  {name:{width}}", text] for name, text in named.items()], left=2)
        print()


def _description(path: Path) -> str:
    if path.suffix not in YAML_SUFFIXES:
        return "An exported list."
    try:
        content = parse_yaml(read_text(path), str(path))
    except InputError as error:
        return f"Cannot be read. {error}"
    return " ".join(str(content.get("description") or "").split()) if isinstance(content, dict) else ""
