"""From conf/ and the overrides to one checked config, with Hydra's errors in the user's words."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override
from hydra.core.plugins import Plugins
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import ConfigAttributeError, ConfigKeyError

from pipeline.errors import InputError, suggest
from pipeline.files.catalog import BUILT_IN, YAML_SUFFIXES, named_files
from pipeline.files.text import read_text
from pipeline.sweep.config import CLUSTER_KEYS, Cluster, Config, Report, refuse_dotted_thousands
from pipeline.sweep.source import TextSource

_GROUPS = ("experiment", "cluster")
_MAPPINGS = ("vary", "mulligans")
_LISTS = ("decks", "rulesets", "questions", "seats", "grids", "trials", "report.tolerances")
_COUNTS = ("trials", "iterations", "seed")
_KEYS = [
    "experiment",
    *Config.model_fields,
    *(f"cluster.{key}" for key in Cluster.model_fields),
    *(f"report.{key}" for key in Report.model_fields),
]


def compose(overrides: Sequence[str] = (), config_dir: Path | None = None) -> tuple[str, Config]:
    """The experiment's name, and its config."""
    if isinstance(overrides, str):
        raise InputError(f'The overrides must be a list, with one key=value in each entry: ["{overrides}"].')
    choices = {group: named_files(group, config_dir) for group in _GROUPS}
    _check_root(config_dir)
    for text in overrides:
        if not isinstance(text, str):
            raise InputError(f"The override {text!r} is not text. Write each as one string, key=value.")
        _check(_parse(text), choices)
    composed = _load(list(overrides), config_dir)
    name = str(composed.hydra.runtime.choices.get("experiment"))
    _check_choice("experiment", name, choices)
    # Never resolved, or a shared file could copy ${oc.env:SECRET} into the results.
    content = cast(dict[str, Any], OmegaConf.to_container(composed, resolve=False))
    del content["hydra"]
    return name, Config.check(content, f"experiment {name}")


def _check_root(config_dir: Path | None) -> None:
    """Hydra would start from a config.yaml in the user's folder, which may well be another program's."""
    for path in [config_dir / f"config{suffix}" for suffix in YAML_SUFFIXES] if config_dir else []:
        if path.is_file() and "experiment:" not in read_text(path):
            raise InputError(
                f"{path}: would replace the config.yaml of deckodds, but chooses no experiment. "
                f"Put a sweep's keys in {path.parent / 'experiment' / 'NAME.yaml'}, and move this file away."
            )


def _parse(text: str) -> Override:
    try:
        return OverridesParser.create().parse_overrides([text])[0]
    except (HydraException, ValueError, RecursionError):
        raise InputError(
            f"\"{text[:200]}\" is not an override that Hydra can read. Write key=value or 'key=[a,b]', and put text "
            "that holds punctuation or accents in quotes of its own: 'decks=[\"josé/deck (1).txt\"]'."
        ) from None


def _check(override: Override, choices: dict[str, dict[str, Path]]) -> None:
    key, text = override.get_key_element().lstrip("+~"), str(override.input_line)[:200]
    if key not in _KEYS and key.partition(".")[0] not in ("grids", *_MAPPINGS):
        raise InputError(f'{text}: unknown key "{key}". {suggest(key, _KEYS)}')
    if override.is_sweep_override():
        remedy = "Run one at a time." if key in _GROUPS else f"Write a list in brackets: '{key}=[a,b]'."
        raise InputError(f"{text}: holds several values. {remedy}")
    if key in _COUNTS:
        try:
            refuse_dotted_thousands(str(override.input_line))  # Hydra has already made it a float
        except InputError as error:
            raise InputError(f"{text}: {error}") from None
    if override.is_add() and key in _LISTS:
        raise InputError(f"{text}: + does not add to a list, but replaces it. Give the whole list: '{key}=[a,b]'.")
    if key in _GROUPS:
        if override.is_add() or override.is_delete():
            raise InputError(f"{text}: there is always one {key}. Choose it with {key}=NAME.")
        _check_choice(key, str(override.value()), choices)


def _check_choice(group: str, name: str, choices: dict[str, dict[str, Path]]) -> None:
    if name not in choices[group]:
        raise InputError(
            f'There is no {group} named "{name[:200]}". {suggest(Path(name).stem, choices[group])} '
            f"Your own go in DIR/{group}/NAME.yaml, with --config-dir DIR."
        )


def _load(overrides: list[str], config_dir: Path | None) -> DictConfig:
    """As hydra.compose does, but with the user's folder first, and without the global state of a Hydra program."""
    Plugins.instance().register(TextSource)
    search_path = create_config_search_path(f"{TextSource.scheme()}://{BUILT_IN}")
    if config_dir is not None:
        search_path.prepend("user", f"{TextSource.scheme()}://{config_dir.absolute()}")
    try:
        return ConfigLoaderImpl(search_path).load_configuration("config", overrides, RunMode.RUN, from_shell=False)
    except MissingConfigException as error:
        group, _, name = str(error.missing_cfg_file).rpartition("/")
        known = suggest(name, named_files(group, config_dir))
        raise InputError(f'A "defaults" list names {error.missing_cfg_file}, which does not exist. {known}') from None
    except InputError:
        raise
    except (HydraException, ValueError, RecursionError) as error:
        raise InputError(_explain(error)) from None


def _explain(error: BaseException) -> str:
    cause = error.__cause__ or error
    if isinstance(cause, ConfigAttributeError | ConfigKeyError):
        key = str(cause.full_key)
        for kind, keys in CLUSTER_KEYS.items():
            if key.removeprefix("cluster.") in keys:
                return f"{key} is a key of cluster={kind} only. Add cluster={kind}, or remove it."
        mapping = key.partition(".")[0]
        clear = f" To replace the whole mapping, put {mapping}=null before it." if mapping in _MAPPINGS else ""
        return f'"{key}" is not in the experiment. To add it, start the override with +.{clear}'
    detail = (str(cause) or type(cause).__name__).splitlines()[0].rstrip(".")
    return f'Hydra cannot compose the experiment: {detail}. Check the overrides and any "defaults" list.'
