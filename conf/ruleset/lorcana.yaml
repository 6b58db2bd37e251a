description: Lorcana. Replace any of the first 7 cards, once.
game: lorcana
deck_size: 60
copies: {most: 4}
hand: 7
first_draws: false
mulligan:
  mechanism: replace
sizes: {least: 60}
payment: number
play:
  ink: {tag: inkable, per_turn: 1}
  spent: [action, song]
  assumptions:
    - A card is inked before any is played, and written rules ink one on every turn that they can. The opponent does nothing, so nothing challenges.
    - What an action or a song sets off by being played happens before its own effect.
aims: [play_the_curve]
