# @package _global_
description: A goal, a measure and a played question, with a varied card.
decks: [grove]
rulesets: [london]
questions: [lands, seen, titan]
seats: [first]
vary: {Glade: [16, 18]}
trials: [100, 1000]
iterations: 2
seed: 7
