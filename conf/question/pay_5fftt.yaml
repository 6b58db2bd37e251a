description: The sources seen by turn 5 cover 5FFTT, order and timing aside.
goal: can_pay("5FFTT")
from_turn: 1
turns: 5
mulligan: not 2 <= count("power") <= 4
