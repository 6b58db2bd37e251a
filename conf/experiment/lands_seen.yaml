# @package _global_
description: How many lands will I have seen? The mean on each turn for 22 to 26 lands, with Karsten's mulligan and without.
decks: [lands_and_spells]
rulesets: [magic]
questions: [lands_seen]
vary:
  Land: [22, 24, 26]
fill: Spell
mulligans:
  never: "False"
  karsten: karsten_60
trials: [100, 1000, 10000, 100000]
iterations: 20
