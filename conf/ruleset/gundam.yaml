description: Gundam. 5 cards and one free redraw that cannot bring them back; then 6 shields leave the deck.
game: gundam
deck_size: 50
copies: {most: 4}
hand: 5
first_draws: true
mulligan:
  mechanism: redraw
  times: 1
  free: 1
  sets_aside: true
prizes: 6
assumptions:
  - The prizes are the shields, and none comes to the hand.
payment: number
play:
  income: {first_turn: 1, growth: 1, most: 10}
  coin: {name: EX Resource, does: 'add("1")'}
  spent: [command]
  assumptions:
    - An EX Resource is a card of the hand. Levels and the opponent are left out.
