description: Perfect play of the sources casts 2FT by turn 2. An upper bound, as the play knows the draws.
goal: can_cast("2FT")
from_turn: 1
turns: 2
mulligan: not 2 <= count("power") <= 4
