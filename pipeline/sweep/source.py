"""Hydra's files, read as all users' files are: any encoding, and a card named No or 007 keeps its name."""

from pathlib import Path

from hydra._internal.core_plugins.file_config_source import FileConfigSource
from hydra.plugins.config_source import ConfigResult
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from pipeline.errors import InputError
from pipeline.files.catalog import YAML_SUFFIXES
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml

GLOBAL = "# @package _global_"


class TextSource(FileConfigSource):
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
            raise InputError(f"{path}: expected lines of the form key: value.")
        try:
            header = self._get_header_dict(text)
            config = OmegaConf.create(content)
        except OmegaConfBaseException as error:
            raise InputError(
                f'{path}, {error.full_key}: Hydra cannot read a "${{" that is not closed. Remove it.'
            ) from None
        except ValueError:
            raise InputError(f'{path}: Hydra cannot read its "# @" line. Write it as "{GLOBAL}".') from None
        # An experiment's keys belong nowhere but at the top level, so its header may be left out.
        if config_path.startswith("experiment/") and header["package"] is None:
            header["package"] = "_global_"
        return ConfigResult(config=config, path=self.full_path(), provider=self.provider, header=header)

    def _file(self, config_path: str) -> Path:
        stem = config_path.removesuffix(".yaml")
        paths = [Path(self.path, stem + suffix) for suffix in YAML_SUFFIXES]
        return next((path for path in paths if path.is_file()), paths[0])
