description: Open, draw or search a starter.
goal: has("starter")
turns: 1
play: auto
effort: 0.3
