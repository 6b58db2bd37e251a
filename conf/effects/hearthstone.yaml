description: Hearthstone cards that draw or give mana. Model-labelled, from the cards' English text.
# Cards are changed often under the same name, so only those whose versions agree on these steps are listed.
cards:
  - {name: Arcane Intellect, does: draw(2)}
  - {name: Novice Engineer, does: draw(1)}
  - {name: Counterfeit Coin, does: add("1")}
  - {name: Wild Growth, provides: 1, tapped: true}
  - {name: Jade Blossom, provides: 1, tapped: true}
  - {name: Flare, does: draw(1)}
  - {name: Ultimate Infestation, does: draw(5)}
  - {name: Myra's Unstable Element, does: draw(in_deck())}
  - {name: Far Sight, does: draw(1), unread: The card costs less.}
  - {name: Skull of Gul'dan, does: draw(3), unread: As an Outcast it makes the cards cost less.}
  - {name: Spectral Sight, does: draw(1), unread: As an Outcast it draws a second card.}
  - {name: Swindle, does: 'draw(1, "spell"); draw(this_turn() >= 2, "minion")'}
  - {name: Elven Minstrel, does: 'draw(2 * (this_turn() >= 2), "minion")'}
  - {name: Juicy Psychmelon, does: 'draw(1, "minion" and "cost 7"); draw(1, "minion" and "cost 8"); draw(1, "minion" and "cost 9"); draw(1, "minion" and "cost 10")'}
