description: One Piece. 5 cards and one free redraw.
game: one_piece
deck_size: 50
hand: 5
first_draws: false
mulligan:
  mechanism: redraw
  times: 1
  free: 1
