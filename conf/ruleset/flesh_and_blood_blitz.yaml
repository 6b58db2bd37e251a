description: Flesh and Blood's Blitz, for a hero of intellect 4. No mulligan; each turn refills the hand to 4.
game: flesh_and_blood
deck_size: 40
copies: {most: 2}
hand: 4
first_draws: false
second_draws: false
draws_up_to: 4
mulligan:
  mechanism: none
assumptions_without_play:
  - Nothing leaves the hand, so it is never refilled and every turn has the first hand's odds.
play:
  assumptions:
    - Only cards that were played or discarded are replaced. Pitching, defending, the arsenal and action points are left out.
