description: Hold a card tagged key on turn 1, throwing back everything else.
goal: has("key")
mulligan: not card("key")
turns: 1
