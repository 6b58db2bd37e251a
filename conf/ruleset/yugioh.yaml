description: Yu-Gi-Oh! 5 cards and no mulligan.
game: yugioh
deck_size: 40
copies: {most: 3}
hand: 5
first_draws: false
mulligan:
  mechanism: none
sizes: {least: 40, most: 60}
play:
  spent: [spell, trap]
  stays: [field spell, continuous spell, equip spell, continuous trap, field, continuous, equip]
  only_one: [field spell, field]
  assumptions:
    - There is no opponent, so nothing is negated, and no limit on the hand or the field, but that a Field Spell replaces another. Normal Summons are limited only where a card's own rule says so.
