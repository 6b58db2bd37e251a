description: Two white sources on turn 4, among the games that have four lands by then.
goal: turn == 4 and count("Plains") >= 2
given: count("land") >= 4
turns: 4
# Keep 2 to 5 lands of seven, then 2 to 4; keep any four cards.
mulligan: mulligans < 3 and (count("land") < 2 or count("land") > 5 or (mulligans > 0 and count("land") > 4))
# Put spare spells under first, then the other colour.
bottom:
  - card(not "land") and count(not "land") + mulligans > 4
  - card("Island")
  - card("land")
