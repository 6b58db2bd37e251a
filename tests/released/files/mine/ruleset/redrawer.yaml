deck_size: 75
hand: 7
first_draws: false
redeal_until: 1 <= count("power") <= 6
mulligan: {mechanism: redraw, times: 2, free: 2, hands: [7, 6], guarantee: {tag: power, counts: [2, 3, 4]}}
payment: influence
