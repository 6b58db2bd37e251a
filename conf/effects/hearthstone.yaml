description: Hearthstone cards that draw or give mana. Model-labelled, from the cards' English text.
# Cards are changed often under the same name, so only those whose versions agree on these steps are listed.
# goes_to spends a spell even where no card data tells that it is one.
cards:
  - {name: Arcane Intellect, does: draw(2), goes_to: graveyard}
  - {name: Novice Engineer, does: draw(1)}
  - {name: Counterfeit Coin, does: add("1"), goes_to: graveyard}
  - {name: Wild Growth, does: income(1), goes_to: graveyard}
  - {name: Jade Blossom, does: income(1), goes_to: graveyard}
  - {name: Flare, does: draw(1), goes_to: graveyard}
  - {name: Ultimate Infestation, does: draw(5), goes_to: graveyard}
  - {name: Myra's Unstable Element, does: draw(in_deck()), goes_to: graveyard}
  - {name: Far Sight, does: draw(1), unread: The card costs less., goes_to: graveyard}
  - {name: Skull of Gul'dan, does: draw(3), unread: As an Outcast it makes the cards cost less., goes_to: graveyard}
  - {name: Spectral Sight, does: draw(1), unread: As an Outcast it draws a second card., goes_to: graveyard}
  - {name: Swindle, does: 'draw(1, "spell"); draw(1, "minion", when=this_turn() >= 2)', goes_to: graveyard}
  - {name: Elven Minstrel, does: 'draw(2, "minion", when=this_turn() >= 2)'}
  - {name: Juicy Psychmelon, does: 'draw(1, "minion" and "cost 7"); draw(1, "minion" and "cost 8"); draw(1, "minion" and "cost 9"); draw(1, "minion" and "cost 10")', goes_to: graveyard}
