description: Multiplayer Commander. 99 cards, the London mulligan with the first one free, and everyone draws on turn 1.
game: magic
deck_size: 99
copies: {most: 1, exempt: [basic]}
hand: 7
first_draws: true
mulligan:
  mechanism: redraw
  times: 7
  free: 1
payment: mana
sizes: {least: 98, most: 99}
play:
  free_tag: land
  limits: [{tag: land, per_turn: 1}]
  spent: [instant, sorcery]
  one_of_a_name: legendary
  vanishes: token
  life: 40
  opponents: 3
  poison: 10
  empty_deck_loses: true
  commander_tax: 2
  commander_damage: 21
  assumptions:
    - An opponent plays a land each turn and nothing else, and never blocks. There is no limit on the hand, and mana lasts until the turn ends.
aims:
  - {question: win, least_read: 95, least_chance: 60}
  - {question: use_mana, usual_mulligan: true}
  - hit_land_drops
