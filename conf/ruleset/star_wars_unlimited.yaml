description: "Star Wars: Unlimited. 6 cards and one free redraw; 2 cards a round from the second round."
game: star_wars_unlimited
deck_size: 50
copies: {most: 3}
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
  spent: [event]
  assumptions:
    - Two cards become resources in round 1 and one in every later round. Aspect penalties, the leader and the opponent are left out.
assumptions:
  - The base changes nothing. A few bases do change the deck's least size or the starting hand.
assumptions_without_play:
  - A turn is a round. The cards that become resources, two at the start and then one a round, still count as in hand.
