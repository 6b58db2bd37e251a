goal: 2 <= count("land") <= 4
turns: 4
