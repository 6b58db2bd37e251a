description: An Imp and a Raptor.
goal: has("Imp") and has("Raptor")
mulligan: not card("minion") or kept("Imp") >= 1 and card("Imp")
from_turn: -1
turns: 3
coin: true
