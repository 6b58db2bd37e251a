description: One Piece. 5 cards and one free redraw.
game: one_piece
deck_size: 50
copies: {most: 4}
hand: 5
first_draws: false
mulligan:
  mechanism: redraw
  times: 1
  free: 1
assumptions:
  - Life cards are not dealt. They leave the deck unseen, which changes no draw, but none comes to the hand through damage.
payment: number
play:
  income: {first_turn: {first: 1, second: 2}, growth: 2, most: 10}
  spent: [event]
  assumptions:
    - All DON!! cards pay costs; none is given to a Character or returned. There is no opponent and no limit on the field.
