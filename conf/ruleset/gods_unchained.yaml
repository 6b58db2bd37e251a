description: Gods Unchained. Swap one card at a time; a name thrown back is not offered again.
game: gods_unchained
deck_size: 30
hand: 3
first_draws: true
mulligan:
  mechanism: swap
  times: {first: 3, second: 4}
