description: Win as soon as possible against an opponent who does nothing.
goal: won
from_turn: 1
turns: 10
play: auto
mulligan: auto
soonest: true
effort: 0.4
