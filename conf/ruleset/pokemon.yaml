description: Pokemon. 7 cards, dealt again until they hold a Basic; then 6 prizes leave the deck.
game: pokemon
deck_size: 60
copies: {most: 4, exempt: [basic energy]}
hand: 7
first_draws: true
redeal_until: has("basic")
mulligan:
  mechanism: none
prizes: 6
assumptions:
  - No extra cards are drawn for the opponent's re-deals.
play:
  limits:
    - {tag: supporter, per_turn: 1, first_turn: {first: 0, second: 1}, exempt: first turn}
    - {tag: stadium, per_turn: 1}
  spent: [trainer, supporter, item]
  stays: [tool, stadium]
  playable: [basic, trainer, supporter, item, tool, stadium]
  only_one: [stadium]
  active: basic
  room: [{tag: basic, most: 6}]
  assumptions:
    - One Supporter a turn, and none on the first seat's turn 1. There is no opponent, no attack and no evolving, and no prize is taken.
    - One Basic goes from the hand to the Active Spot before turn 1, and the Bench holds five more. One Stadium is played a turn, and replaces the last.
