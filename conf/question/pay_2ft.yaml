description: The sources seen by turn 2 cover 2FT, order and timing aside.
goal: can_pay("2FT")
from_turn: 1
turns: 2
mulligan: not 2 <= count("power") <= 4
