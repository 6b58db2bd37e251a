description: Have the main attacker evolved and powered as soon as possible.
goal: powered("main attacker")
from_turn: 1
turns: 4
play: auto
soonest: true
effort: 0.5
