description: Hearthstone. Replace any of the first 3 or 4 cards, once.
game: hearthstone
deck_size: 30
hand: {first: 3, second: 4}
first_draws: true
mulligan:
  mechanism: replace
assumptions:
  - The Coin is not a card.
