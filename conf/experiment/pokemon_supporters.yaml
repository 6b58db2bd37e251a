# @package _global_
description: What does each Professor's Research buy? The odds of an attacker and its Energy by turn 2, played and not.
decks: [draw_supporters]
rulesets: [pokemon]
questions: [attacker_with_energy]
grids:
  - vary:
      Professor's Research: [0, 2, 4]
  - plays:
      none:
trials: [100, 1000, 10000, 30000]
iterations: 10
