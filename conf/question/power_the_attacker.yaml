description: Have the main attacker evolved and powered.
goal: powered("main attacker")
from_turn: 1
turns: 3
play: auto
