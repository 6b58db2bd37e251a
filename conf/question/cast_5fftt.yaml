description: Perfect play of the sources casts 5FFTT by turn 5. An upper bound, as the play knows the draws.
goal: can_cast("5FFTT")
from_turn: 1
turns: 5
mulligan: not 2 <= count("power") <= 4
