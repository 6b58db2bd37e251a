goal: count("land") >= 3
turns: 3
mulligan: mulligans < 1 and count("land") < 2
bottom: ['card(not "land")', 'card("land")']
