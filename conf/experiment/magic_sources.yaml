# @package _global_
description: How many of 25 lands must be white for two white sources on turn 4, under the London mulligan?
decks: [azorius_25]
rulesets: [magic]
questions: [double_white_on_4]
seats: [first, second]
vary:
  Plains: [10, 11, 12, 13, 14, 15, 16, 17, 18]
fill: Island
trials: [1000, 3000, 10000, 30000, 100000]
iterations: 20
