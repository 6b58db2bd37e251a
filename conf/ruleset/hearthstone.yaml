description: Hearthstone. Replace any of the first 3 or 4 cards, once.
game: hearthstone
deck_size: 30
copies: {most: 2}
hand: {first: 3, second: 4}
first_draws: true
mulligan:
  mechanism: replace
payment: number
play:
  income: {first_turn: 1, growth: 1, most: 10}
  coin: {name: The Coin, does: 'add("1")'}
  spent: [spell]
  stays: [quest, secret]
  vanishes: emblem
  room: [{tag: minion, most: 7}]
  assumptions:
    - There is no opponent, no fatigue and no limit on the hand. The board holds seven minions.
aims: [play_the_curve]
