description: See a Spiteful Summoner in time to play it, on turn 7 or on turn 6 with the Coin.
goal: has("Spiteful Summoner")
mulligan: not card("Spiteful Summoner")
from_turn: -1
turns: 7
coin: true
