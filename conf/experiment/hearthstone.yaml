# @package _global_
description: A Spiteful Summoner by turn 7, and the risk of drawing both Ultimate Infestations before it.
decks: [spiteful_druid]
rulesets: [hearthstone]
questions: [summoner_by_7, both_infestations]
seats: [first, second]
trials: [100, 300, 1000, 3000, 10000, 30000, 100000, 300000, 1000000]
iterations: 20
