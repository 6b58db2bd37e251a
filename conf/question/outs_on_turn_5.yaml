description: From turn 5 with no Summoner in sight, draw one by turn 7. For spiteful_druid.
goal: has("Spiteful Summoner")
turns: 7
start:
  turn: 5
  hand: {Ultimate Infestation: 1, blank: 3}
  gone: {blank: 4}
