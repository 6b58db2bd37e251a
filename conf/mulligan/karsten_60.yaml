description: Frank Karsten's London mulligan, for 40 to 80 cards. Keep seven cards with 2 to 5 lands, six or five with 2 to 4, and any four.
mulligan: mulligans == 0 and not 2 <= count("land") <= 5 or 1 <= mulligans <= 2 and not 2 <= count("land") <= 4
# He aims at three lands: spare spells go under first.
bottom:
  - card(not "land") and count(not "land") + mulligans > 4
  - card("land")
