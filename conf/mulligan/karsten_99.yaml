description: Frank Karsten's mulligan where the first one is free. Keep a first seven with 3 to 5 lands, then go on as karsten_60.
mulligan: >-
  mulligans == 0 and not 3 <= count("land") <= 5 or mulligans == 1 and not 2 <= count("land") <= 5
  or 2 <= mulligans <= 3 and not 2 <= count("land") <= 4
# He aims at three lands: spare spells go under first.
bottom:
  - card(not "land") and count(not "land") + mulligans > 5
  - card("land")
