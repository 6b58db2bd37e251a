description: Altered. 6 cards and no mulligan; 2 cards a day from the second day.
game: altered
deck_size: 39
copies: {most: 3}
sizes: {least: 39}
hand: 6
first_draws: false
second_draws: false
draws: 2
mulligan:
  mechanism: none
assumptions_without_play:
  - A turn is a day. The cards that become mana, three at the start and then one a day, still count as in hand.
payment: number
play:
  ink: {per_turn: 1, first_turn: 3}
  spent: [spell]
  assumptions:
    - Three cards become mana on day 1 and one on every later day. The Reserve, the hero and the opponent are left out.
