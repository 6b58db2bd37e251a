"""The odds of card games. The code is in `pipeline`, and this is the name to import it by."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline import *  # noqa: F403
else:
    from pipeline import __all__, __dir__, __getattr__  # noqa: F401
