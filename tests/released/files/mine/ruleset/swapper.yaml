description: Every key of the swap mechanism.
game: gods_unchained
deck_size: 30
hand: {first: 3, second: 4}
first_draws: true
mulligan: {mechanism: swap, times: {first: 2, second: 3}, bars: offered, draws_from: full_deck}
assumptions: [Nothing else happens.]
