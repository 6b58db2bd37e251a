"""Compose one checked config from conf/ and the overrides, with Hydra's errors in the user's words.

Hydra's public API cannot put the user's folder first, so this file, and no other, uses its internals.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.core_plugins.file_config_source import FileConfigSource
from hydra._internal.utils import create_config_search_path
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override
from hydra.core.plugins import Plugins
from hydra.errors import HydraException, MissingConfigException
from hydra.plugins.config_source import ConfigResult
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import ConfigAttributeError, ConfigKeyError, OmegaConfBaseException

from pipeline.arguments import refuse_dotted_thousands
from pipeline.errors import InputError, suggest
from pipeline.files.catalog import BUILT_IN, YAML_SUFFIXES, named_files
from pipeline.files.deck_files import is_many
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml
from pipeline.rules.question import load_question
from pipeline.sweep.config import CLUSTER_KEYS, Cluster, Config, ReportSettings

DEFAULT_STUDY = "gods_unchained"
OWN_LISTS = "decks"  # the experiment's name where the command line gives the whole grid

_GLOBAL = "# @package _global_"
_GROUPS = ("experiment", "cluster")
_MAPPINGS = ("vary", "mulligans", "plays", "questions")
_LISTS = ("decks", "rulesets", "questions", "seats", "grids", "trials", "report.tolerances")
_COUNTS = ("trials", "iterations", "pilots", "seed")
_KEYS = [
    "experiment",
    *Config.model_fields,
    *(f"cluster.{key}" for key in Cluster.model_fields),
    *(f"report.{key}" for key in ReportSettings.model_fields),
]


def compose(overrides: Sequence[str] = (), config_dir: Path | None = None) -> tuple[str, Config]:
    """Return the experiment's name and its config."""
    choices = {group: named_files(group, config_dir) for group in _GROUPS}
    _check_root(config_dir)
    overrides = list(map(_with_paths_quoted, overrides))
    parsed = list(map(_parse, overrides))
    for override in parsed:
        _check(override, choices)
    composed = _load(overrides, config_dir)
    name = str(composed.hydra.runtime.choices.get("experiment"))
    _check_choice("experiment", name, choices)
    if name == DEFAULT_STUDY and _brings_own_lists({each.key_or_group: each.value() for each in parsed}, config_dir):
        name, composed = OWN_LISTS, _load(["~experiment", *overrides], config_dir)
    # The config is never resolved, or a shared file could copy ${oc.env:SECRET} into the results.
    content = cast(dict[str, Any], OmegaConf.to_container(composed, resolve=False))
    del content["hydra"]
    if content.get("trials") is None:  # the default depends on the grid
        content.pop("trials", None)
    return name, Config.check(content, f"experiment {name}")


def _brings_own_lists(given: dict[str, Any], config_dir: Path | None) -> bool:
    """Return whether the overrides are a grid of their own, rather than changes to the default study."""
    if "experiment" in given or "decks" not in given:
        return False
    decks, questions = _words(given["decks"]), given.get("questions")
    if any(is_many(place, config_dir) for place in decks):
        return True
    if questions and "rulesets" not in given and not set(decks) & set(named_files("deck", config_dir)):
        return True
    with suppress(InputError):  # the grid will name the fault
        return any(load_question(name, config_dir).plays_auto for name in _words(questions))
    return False


def _words(value: Any) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value]) if isinstance(each, str | int)]


def _with_paths_quoted(text: str) -> str:
    """Quote the paths in a list of decks that Hydra would refuse bare, such as ~/decks or josé/burn (1).txt."""
    match = re.fullmatch(r"""((?:\+?grids\.\d+\.)?decks=)(?:\[([^"']*)\]|([^"',\[][^"',]*))""", text)
    if not match or not re.search(r"[^\w\s,./\\*?:+-]", paths := match[2] or match[3] or "", re.ASCII):
        return text
    return match[1] + "[" + ",".join(f'"{path.strip()}"' for path in paths.split(",")) + "]"


def _check_root(config_dir: Path | None) -> None:
    """Refuse another program's config.yaml in the user's folder, since Hydra would start from it."""
    for path in [config_dir / f"config{suffix}" for suffix in YAML_SUFFIXES] if config_dir else []:
        if path.is_file() and "experiment:" not in read_text(path):
            raise InputError(
                "would replace the config.yaml of deckodds, but chooses no experiment.",
                f"Put a sweep's keys in {path.parent / 'experiment' / 'NAME.yaml'}, and move this file away.",
                place=str(path),
            )


def _parse(text: str) -> Override:
    try:
        return OverridesParser.create().parse_overrides([text])[0]
    except (HydraException, ValueError, RecursionError):
        raise InputError(
            f'"{text[:200]}" is not an override that Hydra can read.',
            "Write key=value or 'key=[a,b]', and give text with punctuation or accents quotes of its own.",
            field="overrides",
            details=["For example: 'decks=[\"josé/deck (1).txt\"]'"],
        ) from None


def _check(override: Override, choices: dict[str, dict[str, Path]]) -> None:
    key, text = override.get_key_element().lstrip("+~"), str(override.input_line)[:200]
    if key not in _KEYS and key.partition(".")[0] not in ("grids", *_MAPPINGS):
        raise InputError(f'unknown key "{key}".', suggest(key, _KEYS), field=key, place=text)
    if override.is_sweep_override():
        remedy = "Run one at a time." if key in _GROUPS else f"Write a list in brackets: '{key}=[a,b]'."
        raise InputError("holds several values.", remedy, field=key, place=text)
    if key in _COUNTS:
        try:
            refuse_dotted_thousands(str(override.input_line))  # Hydra has already made it a float
        except InputError as error:
            raise error.within(text, key) from None
    if override.is_add() and key in _LISTS:
        remedy = f"Give the whole list: '{key}=[a,b]'."
        raise InputError("+ does not add to a list, but replaces it.", remedy, field=key, place=text)
    if key in _GROUPS:
        if override.is_add() or override.is_delete():
            raise InputError(f"there is always one {key}.", f"Choose it with {key}=NAME.", field=key, place=text)
        _check_choice(key, str(override.value()), choices)


def _check_choice(group: str, name: str, choices: dict[str, dict[str, Path]]) -> None:
    if name not in choices[group]:
        raise InputError(
            f'There is no {group} named "{name[:200]}".',
            f"{suggest(Path(name).stem, choices[group])} Your own go in {group}/NAME.yaml under config_dir.",
            field=group,
            options=["config_dir"],
        )


def _load(overrides: list[str], config_dir: Path | None) -> DictConfig:
    """Compose as hydra.compose does, but with the user's folder first, and without Hydra's global state."""
    Plugins.instance().register(TextSource)
    search_path = create_config_search_path(f"{TextSource.scheme()}://{BUILT_IN}")
    if config_dir is not None:
        search_path.prepend("user", f"{TextSource.scheme()}://{config_dir.absolute()}")
    try:
        return ConfigLoaderImpl(search_path).load_configuration("config", overrides, RunMode.RUN, from_shell=False)
    except MissingConfigException as error:
        group, _, name = str(error.missing_cfg_file).rpartition("/")
        known = suggest(name, named_files(group, config_dir))
        raise InputError(f'A "defaults" list names {error.missing_cfg_file}, which does not exist.', known) from None
    except InputError:
        raise
    except (HydraException, ValueError, RecursionError) as error:
        raise _explained(error) from None


def _explained(error: BaseException) -> InputError:
    cause = error.__cause__ or error
    if isinstance(cause, ConfigAttributeError | ConfigKeyError):
        key = str(cause.full_key)
        for kind, keys in CLUSTER_KEYS.items():
            if key.removeprefix("cluster.") in keys:
                remedy = f"Add cluster={kind}, or remove it."
                return InputError(f"{key} is a key of cluster={kind} only.", remedy, field=key)
        mapping = key.partition(".")[0]
        clear = f" To replace the whole mapping, put {mapping}=null before it." if mapping in _MAPPINGS else ""
        return InputError(
            f'"{key}" is not in the experiment.', f"To add it, start the override with +.{clear}", field=key
        )
    detail = (str(cause) or type(cause).__name__).splitlines()[0].rstrip(".")
    return InputError(f"Hydra cannot compose the experiment: {detail}.", 'Check the overrides and any "defaults" list.')


class TextSource(FileConfigSource):
    """A source that reads Hydra's files as users' files are read: in any encoding, and with 007 left as text."""

    @staticmethod
    def scheme() -> str:
        return "deckodds"

    def is_config(self, config_path: str) -> bool:
        return self._file(config_path).is_file()

    def load_config(self, config_path: str) -> ConfigResult:
        path = self._file(config_path)
        text = read_text(path)
        content = parse_yaml(text, str(path))
        if not isinstance(content, dict):
            raise InputError("is not a mapping.", "Write lines of the form key: value.", place=str(path))
        try:
            header = self._get_header_dict(text)
            config = OmegaConf.create(content)
        except OmegaConfBaseException as error:
            cause = 'Hydra cannot read a "${" that is not closed.'
            raise InputError(cause, "Remove it.", place=f"{path}, {error.full_key}") from None
        except ValueError:
            raise InputError(
                'Hydra cannot read its "# @" line.', f'Write it as "{_GLOBAL}".', place=str(path)
            ) from None
        # An experiment's keys belong nowhere but at the top level, so its header may be left out.
        if config_path.startswith("experiment/") and header["package"] is None:
            header["package"] = "_global_"
        return ConfigResult(config=config, path=self.full_path(), provider=self.provider, header=header)

    def _file(self, config_path: str) -> Path:
        stem = config_path.removesuffix(".yaml")
        paths = [Path(self.path, stem + suffix) for suffix in YAML_SUFFIXES]
        return next((path for path in paths if path.is_file()), paths[0])
