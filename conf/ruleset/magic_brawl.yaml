description: Two-player Brawl with 99 cards. The London mulligan with the first one free.
game: magic
deck_size: 99
copies: {most: 1, exempt: [basic]}
sizes: {least: 98, most: 99}
hand: 7
first_draws: false
mulligan:
  mechanism: redraw
  times: 7
  free: 1
payment: mana
play:
  free_tag: land
  limits: [{tag: land, per_turn: 1}]
  spent: [instant, sorcery]
  one_of_a_name: legendary
  vanishes: token
  life: 25
  poison: 10
  empty_deck_loses: true
  commander_tax: 2
  assumptions:
    - An opponent plays a land each turn and nothing else, and never blocks. There is no limit on the hand, and mana lasts until the turn ends.
aims:
  - {question: win, least_read: 90, least_chance: 60}
  - {question: use_mana, usual_mulligan: true}
  - hit_land_drops
