description: Gods Unchained. Swap one card at a time; a name thrown back is not offered again.
game: gods_unchained
deck_size: 30
copies: {most: 2}
hand: 3
first_draws: true
mulligan:
  mechanism: swap
  times: {first: 3, second: 4}
payment: number
play:
  # From the sixth gem on, each takes several turns to unlock.
  income: {turns: [1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 8, 9]}
  coin: {name: The Bag of Tricks, does: 'add("1")', times: 3}
  spent: [spell]
  vanishes: emblem
  room: [{tag: creature, most: 6}]
  assumptions:
    - The Bag of Tricks gives 1 mana on each of three turns. God powers and the Sanctum are left out.
    - There is no opponent and no limit on the hand. The board holds six creatures.
    - Pulling a card from the deck counts as a draw, a card destroyed in the deck goes to the void, and a Soulless creature keeps its Afterlife. These rules, the Bag and the board are from memory.
aims: [play_the_curve]
