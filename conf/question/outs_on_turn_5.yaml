description: From turn 5 with no Summoner in sight, draw one by turn 7. For spiteful_druid.
goal: drawn("Spiteful Summoner") >= 1
turns: 7
start:
  turn: 5
  hand: {Ultimate Infestation: 1, blank: 3}
  graveyard: {blank: 4}
