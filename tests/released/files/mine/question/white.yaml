goal: turn == 3 and can_pay("1WW")
given: count("land") >= 3
mulligan: mulligans < 2 and not 2 <= count("land") <= 5
bottom:
  - card("Trick")
  - card("Island")
turns: 3
