description: "Star Wars: Unlimited. 6 cards and one free redraw; 2 cards a round from the second round."
deck_size: 50
sizes: {least: 50}
hand: 6
first_draws: false
second_draws: false
draws: 2
mulligan:
  mechanism: redraw
  times: 1
  free: 1
payment: number
play:
  ink: {per_turn: 1, first_turn: 2}
