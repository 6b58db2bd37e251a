# @package _global_
description: >-
  What the Eternal Power Calculator leaves out. From eternal_calculator to eternal adds the real opening and its
  redraws; from pay to cast adds the order of play, which is played perfectly, so cast is an upper bound.
decks: [praxis_midrange, three_factions]
rulesets: [eternal_calculator, eternal]
questions: [pay_2ft, cast_2ft, pay_5fftt, cast_5fftt]
seats: [first, second]
trials: [100, 1000, 10000, 30000]
iterations: 10
