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
  vanishes: token
  room:
    - {tag: monster, most: 5}
    - {tag: spell and trap zone, most: 5}
  assumptions:
    - The opponent's field and GY stay empty. No card is activated in a Chain or on the opponent's turn, nothing attacks, and there is no limit on the hand.
    - No monster is Summoned from the Extra Deck. Effects that change a name, Level, ATK or battle position, or that protect a card, are left out.
    - Cards that are read from card data share one Normal Summon a turn. A card that you describe is limited only by its own rule.
aims: [open_a_starter]
