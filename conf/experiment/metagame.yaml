# @package _global_
description: Which of five Magic decks is fastest, and which hits its land drops? Their cards are invented, so it needs no card data.
decks: [banner_host, cinder_rush, mossback_ramp, spark_school, tide_court]
rulesets: [magic]
questions: [win_by_five, hit_land_drops]
seats: [first]
trials: [100, 300, 1000, 3000]
iterations: 9
pilots: 3
