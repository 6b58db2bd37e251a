description: Eternal. A first hand with 1 to 6 power, then up to two redraws with 2, 3 or 4.
game: eternal
deck_size: 75
copies: {most: 4, exempt: [sigil]}
hand: 7
first_draws: false
redeal_until: 1 <= count("power") <= 6
mulligan:
  mechanism: redraw
  times: 2
  free: 2
  hands: [7, 6]
  guarantee: {tag: power, counts: [2, 3, 4]}
payment: influence
assumptions:
  - Two points are assumed, not published - that the game enforces 1 to 6 power by dealing again, and that its second redraw uses the same thirds as its first.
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
