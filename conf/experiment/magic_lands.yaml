# @package _global_
description: How many lands? The odds of three lands and four spells by turn 3, for 20 to 28 lands and three ways to mulligan.
decks: [lands_and_spells]
rulesets: [magic]
questions: [lands_by_turn_three]
seats: [first, second]
vary:
  Land: [20, 21, 22, 23, 24, 25, 26, 27, 28]
fill: Spell
mulligans:
  never: "False"
  two_to_five_lands: mulligans < 2 and not 2 <= count("land") <= 5
  best: best
trials: [1000, 10000, 100000]
iterations: 10
