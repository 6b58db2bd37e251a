deck_size: 60
hand: 7
first_draws: false
mulligan: {mechanism: redraw, times: 3, free: 0}
payment: mana
