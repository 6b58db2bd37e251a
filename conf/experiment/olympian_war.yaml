# @package _global_
description: Village Vendor and Parthene Guardian together on turn 1. The article estimates 0.47 x 0.47 = 22% going second.
decks: [olympian_war]
rulesets: [gods_unchained]
questions: [vendor_and_guardian]
seats: [first, second]
mulligans:
  never: "False"
  plain: not card("Village Vendor" or "Parthene Guardian")
  best: best
trials: [100, 1000, 10000, 100000, 1000000]
iterations: 20
