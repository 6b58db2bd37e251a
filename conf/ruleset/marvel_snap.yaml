description: Marvel Snap. 12 cards, 3 in hand and no mulligan.
game: marvel_snap
deck_size: 12
copies: {most: 1}
hand: 3
first_draws: true
mulligan:
  mechanism: none
assumptions:
  - A game has six turns. Locations and the limit on the hand are left out.
payment: number
play:
  income: {first_turn: 1, growth: 1}
