description: Eternal as the Power Calculator deals it. A plain 7 cards and no redraw.
game: eternal
deck_size: 75
copies: {most: 4, exempt: [sigil]}
hand: 7
first_draws: false
mulligan:
  mechanism: none
payment: influence
searches_find_any: true
sizes: {least: 75, most: 150}
play:
  free_tag: power
  limits: [{tag: power, per_turn: 1}]
  spent: [spell]
  assumptions:
    - The enemy does nothing, nobody wins or loses, and there is no limit on the hand.
    - Nothing is played on the enemy's turn. Strength, Health, Armor and skills stay as printed. Removal is aimed at your own unit only if the spell then does more.
    - The rules of Plunder, Pledge, Inscribe, Decimate, Warp, sites and weapons are from memory, as the card data does not state them.
aims: [{question: play_the_curve, turns: 6, usual_mulligan: true}]
