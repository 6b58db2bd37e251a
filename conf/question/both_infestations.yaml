description: Draw both Ultimate Infestations by turn 7, which leaves the Summoner nothing to reveal.
goal: count("Ultimate Infestation") == 2
mulligan: card("Ultimate Infestation") or not has("Spiteful Summoner")
turns: 7
