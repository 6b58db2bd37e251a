description: Win by turn 5 against an opponent who does nothing.
goal: won
from_turn: 3
turns: 5
play: auto
mulligan: auto
effort: 0.2
