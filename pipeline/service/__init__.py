"""One function for each thing that a user can ask. Front ends read input, call these, and show the results.

Each function has its own module or package, so that a command imports only what it needs. `page/` holds what only the
app asks. This module passes on the names of lower layers that front ends need.
"""

from pipeline.arguments import flag_of, whole_number
from pipeline.atomic import write_whole
from pipeline.errors import DeckoddsError, InputError, RunError, listing, suggest
from pipeline.files.text import decode
from pipeline.notes import Note, collecting
from pipeline.progress import Cancelled, Progress, Watch
from pipeline.version import VERSION

__all__ = [
    "VERSION", "Cancelled", "DeckoddsError", "InputError", "Note", "Progress", "RunError", "Watch", "collecting",
    "decode", "flag_of", "listing", "suggest", "whole_number", "write_whole",
]  # fmt: skip
