description: Riftbound for two players. 4 cards, of which up to 2 are replaced and go under the deck.
game: riftbound
deck_size: 39
copies: {most: 3}
sizes: {least: 39}
hand: 4
first_draws: true
mulligan:
  mechanism: replace
  most: 2
  goes_under: true
payment: number
play:
  income: {first_turn: {first: 2, second: 3}, growth: 2, most: 12}
  spent: [spell]
  assumptions:
    - Runes pay energy only. None is recycled, so power costs are left out, as are the legend and the opponent.
assumptions:
  - The chosen champion and the runes are not in the deck.
