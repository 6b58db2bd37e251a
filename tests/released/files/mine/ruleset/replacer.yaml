deck_size: 30
hand: 4
first_draws: false
mulligan: {mechanism: replace}
