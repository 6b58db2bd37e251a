description: Cast the commander, playing a land and then the cheapest ramp on each turn. For simic_ramp.
goal: played("commander")
from_turn: 2
turns: 6
mulligan: karsten_99
play:
  - card("slow") and turn == 1
  - card("Forest") and not played("Forest")
  - card("Island") and not played("Island")
  - card("land" and not "slow")
  - card("land")
  - card("commander")
  - card("ramp" and cost == 1)
  - card("ramp" and cost == 2)
  - card("ramp")
take:
  - card("Island") and not has("Island")
