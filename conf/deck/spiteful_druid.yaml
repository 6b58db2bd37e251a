description: The cards that matter in a Spiteful Summoner deck. The Summoner needs an Ultimate Infestation left in the deck.
size: 30
cards:
  - {name: Spiteful Summoner, count: 2, cost: 7}
  - {name: Ultimate Infestation, count: 2, cost: 10}
