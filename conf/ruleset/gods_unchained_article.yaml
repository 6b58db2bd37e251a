description: Gods Unchained as the mulligan article's script deals it, to reproduce its figures.
game: gods_unchained
deck_size: 30
copies: {most: 2}
hand: 3
first_draws: true
mulligan:
  mechanism: swap
  times: {first: 3, second: 4}
  bars: offered
  draws_from: full_deck
