measure: count("land")
turns: 2
