description: Put the most mana to use, and early.
measure: played_cost()
from_turn: 1
turns: 7
play: auto
mulligan: auto
effort: 0.3
