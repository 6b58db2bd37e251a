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
  bench: {energy: 1, retreats: 1, first_evolution: 2, first_attack: {first: 2, second: 1}, tools: tool}
  room: [{tag: basic, most: 6}]
  assumptions:
    - One Supporter a turn, and none on the first seat's turn 1. The opponent does nothing, and you take no prize.
    - One Basic goes from the hand to the Active Spot before turn 1, and the Bench holds five more. One Stadium is played a turn, and replaces the last.
    - One Energy is attached and one retreat made a turn. A Pokemon evolves from the hand neither on turn 1 nor on the turn that it came. An attack ends the turn, and the first seat has none on turn 1.
    - Healing, Special Conditions and damage that an attack does to your own Pokemon are left out.
    - Only attacks that draw, search, attach, evolve or switch are used. None of your Pokemon was Knocked Out in the opponent's turn.
aims: [power_the_attacker]
