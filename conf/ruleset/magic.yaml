description: "Magic: The Gathering with 60 cards and the London mulligan."
game: magic
deck_size: 60
copies: {most: 4, exempt: [basic]}
hand: 7
first_draws: false
mulligan:
  mechanism: redraw
  times: 6
  free: 0
payment: mana
sizes: {least: 60}
play:
  free_tag: land
  limits: [{tag: land, per_turn: 1}]
  spent: [instant, sorcery]
  one_of_a_name: legendary
  vanishes: token
  life: 20
  poison: 10
  empty_deck_loses: true
  assumptions:
    - An opponent plays a land each turn and nothing else, and never blocks. There is no limit on the hand, and mana lasts until the turn ends.
aims:
  - {question: win, turns: 8, least_read: 90, least_chance: 60}
  - {question: use_mana, usual_mulligan: true}
  - hit_land_drops
