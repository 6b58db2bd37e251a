# @package _global_
description: Which of five Magic decks is fastest, and which puts the most mana to use? Their cards are invented, so it needs no card data.
decks: [banner_host, cinder_rush, mossback_ramp, spark_school, tide_court]
rulesets: [magic]
questions: [win, use_mana]
seats: [first]
trials: [100, 300, 1000]
iterations: 9
pilots: 3
