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
  room: [{tag: character, most: 5, replaces: true}]
  only_one: [stage]
  assumptions:
    - The opponent does nothing, so no [Counter], [Trigger] or [Blocker] acts. A sixth Character or a second Stage replaces one.
aims: [{question: play_the_curve, turns: 4}]
