"""Numbers that the kernels and the code around them agree on. Changing the first two changes every random stream."""

LANES = 128  # games dealt abreast
BLOCK_GAMES = 65_536  # games dealt from one seed

MOST_POSITIONS = 5_000_000  # that the can_cast search may look at for one game
MOST_EVENTS = 10_000  # of one sample game

# What can stop a kernel.
NOT_IN_POLICY, SEARCH_TOO_LONG = 1, 2

# Beside events, the log of sample games has the entries from which to work out what paid for what.
GAINED = -1  # the card, its gift's number, how many times, and the turn's payments before it
SPENT = -2  # no card, the cost's number, its generic part after any discount, and the turn's payments before it
