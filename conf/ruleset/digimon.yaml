description: Digimon. 5 cards and one free redraw; then 5 security cards leave the deck.
game: digimon
deck_size: 50
copies: {most: 4}
hand: 5
first_draws: false
mulligan:
  mechanism: redraw
  times: 1
  free: 1
prizes: 5
assumptions:
  - The prizes are the security cards, and none comes to the hand. Digi-Eggs, and the card drawn for digivolving, are left out.
play:
  spent: [option]
  assumptions:
    - Memory is shared with the opponent and is left out, so nothing is paid.
