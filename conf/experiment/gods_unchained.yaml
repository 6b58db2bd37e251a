# @package _global_
description: "The Gods Unchained mulligan study: the odds of a key card on turn 1, and how many trials settle them."
decks: [coronet_combo, all_pairs, all_singles]
rulesets: [gods_unchained, gods_unchained_article]
questions: [find_key_card]
seats: [first, second]
trials: [10, 20, 30, 50, 75, 100, 200, 400, 800, 1500, 3000, 6000, 10000,
         25000, 50000, 75000, 100000, 200000, 500000, 1000000]
iterations: 30
seed: 0
