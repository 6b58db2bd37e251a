description: "Shadowverse: Worlds Beyond. Replace any of the first 4 cards, once."
deck_size: 40
copies: {most: 3}
hand: 4
first_draws: true
mulligan:
  mechanism: replace
assumptions:
  - That replaced cards are shuffled back only after the new ones are drawn comes from players' notes, not from published rules.
payment: number
play:
  income: {first_turn: 1, growth: 1, most: 10}
  spent: [spell]
  assumptions:
    - The second seat's extra play points, evolving and the opponent are left out.
