goal: can_cast("3FTT")
mulligan: not 2 <= count("power") <= 4
from_turn: 1
turns: 4
