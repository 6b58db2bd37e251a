deck_size: 60
hand: 7
first_draws: false
mulligan: {mechanism: redraw, times: 3, free: 0}
payment: mana
play:
  free_tag: land
  limits: [{tag: land, per_turn: 1}]
