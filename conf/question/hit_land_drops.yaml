description: Have three lands and three spells.
goal: count("land") >= 3 and count(not "land") >= 3
turns: 3
mulligan: auto
