description: Have the Attacker and a Special Energy by turn 2, using Balls before Supporters. For draw_supporters.
goal: has("Attacker") and has("Special Energy")
turns: 2
play:
  - card("Attacker") and not played("Attacker")
  - card("Ultra Ball") and not has("Attacker")
  - card("Professor's Research")
  - card("Iono")
take:
  - card("Attacker")
discard:
  - card(not ("Special Energy" or "supporter"))
  - card("supporter")
