"""Numbers that the kernels and the code around them agree on."""

from pipeline.engines.policy import LANES as LANES

BLOCK_GAMES = 65_536  # games dealt from one seed; changing it changes every random stream

MOST_POSITIONS = 5_000_000  # the limit of the can_cast search in one game

# These are the faults that can stop a kernel.
NOT_IN_POLICY, SEARCH_TOO_LONG, UNKNOWN_STEP = 1, 2, 3
