deck_size: 30
hand: 5
first_draws: true
redeal_until: has("minion")
mulligan: {mechanism: none}
prizes: 3
