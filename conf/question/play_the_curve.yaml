description: Play the curve, spending as much as possible, and early.
measure: played_cost()
from_turn: 1
turns: 5
play: auto
mulligan: auto
effort: 0.3
