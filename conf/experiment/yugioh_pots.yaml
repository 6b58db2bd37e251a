# @package _global_
description: What does each Pot of Prosperity buy, and can the best play beat the question's own rules?
decks: [three_pots]
rulesets: [yugioh]
questions: [open_the_combo]
vary:
  Pot of Prosperity: [0, 1, 2, 3]
grids:
  - {}   # the question's own play
  - plays:
      none:
      best: best
trials: [100, 1000, 10000, 30000]
iterations: 10
