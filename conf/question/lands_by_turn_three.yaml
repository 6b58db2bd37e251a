description: Have seen three lands and four spells by turn 3, so neither short of lands nor flooded.
goal: count("land") >= 3 and count("spell") >= 4
mulligan: mulligans < 2 and not 2 <= count("land") <= 5
bottom:
  - card("land") and count("land") > 3
  - card("spell")
turns: 3
