description: How many lands have been seen on each turn, after Karsten's mulligan.
measure: count("land")
turns: 5
mulligan: karsten_60
