"""When two spellings are the same name."""

import unicodedata
from functools import lru_cache

_STRAIGHT = str.maketrans("‘’ʼ“”", "'''\"\"")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names and tags are compared: case, spacing, Unicode form and curly quotes do not count."""
    caseless = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(caseless.translate(_STRAIGHT).split())
