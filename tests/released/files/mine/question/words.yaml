goal: has_each("Imp", cost == 2) and prized("Bolt") < 2 and 2 * count("minion") - has("Bolt") >= player
turns: 2
