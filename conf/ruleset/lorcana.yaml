description: Lorcana. Replace any of the first 7 cards, once.
game: lorcana
deck_size: 60
copies: {most: 4}
hand: 7
first_draws: false
mulligan:
  mechanism: replace
sizes: {least: 60}
payment: number
play:
  ink: {tag: inkable, per_turn: 1}
  spent: [action, song]
  assumptions:
    - A card is inked on every turn on which one can be. There is no opponent, no questing, no singing and no Shift.
