# @package _global_
description: A goal that can stop holding. The measure beside it makes the release write format 2.
decks: [lands_18, lands_24, lands_30]
rulesets: [london]
questions: [two_to_four, seen]
seats: [first]
trials: [100, 1000]
iterations: 2
seed: 7
