"""Numbers that the kernel and the code around it agree on. Changing the first two changes every random stream."""

LANES = 128  # games dealt abreast
BLOCK_GAMES = 65_536  # games dealt from one seed

MECHANISMS = ("none", "swap", "replace", "redraw")
SWAP, REPLACE, REDRAW = 1, 2, 3

# What can stop the kernel.
NOT_IN_POLICY, SEARCH_TOO_LONG = 1, 2

# The can_cast search: how many positions it remembers (as a power of 2), and may look at for one game.
MEMORY_BITS = 15
MOST_POSITIONS = 5_000_000
# The first places of a position; influence by colour and the cards in hand follow.
UNSPENT, POWER, MAY_PLAY = 0, 1, 2

# Events in the log of sample games. Each comes with a kind of card (negative where it did not happen), and one more
# number.
REDEALT = 0  # and how often
DEALT = 1  # and the slot at which its name was seen before, if it was
THROWN = 2  # and its slot, which alone says what was thrown
OFFERED = 3  # and the slot at which its name was seen before, if it was
REDRAWN = 4
UNDER = 5
SETTLED = 6  # the mulligan is over
PRIZED = 7
DRAWN = 8  # and the turn
MET = 9  # and the turn
NOT_GIVEN = 10
