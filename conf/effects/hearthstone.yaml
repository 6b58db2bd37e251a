description: Hearthstone cards that draw or give mana. Model-labelled, from the cards' English text.
# The first entries serve a list that has no card data.
# Cards are changed often under the same name, so only those whose versions agree on these steps are listed.
# goes_to spends a spell even where no card data tells that it is one.
cards:
  - {name: Arcane Intellect, does: draw(2), goes_to: graveyard, without_text: true}
  - {name: Novice Engineer, does: draw(1), without_text: true}
  - {name: Counterfeit Coin, does: add("1"), goes_to: graveyard, without_text: true}
  - {name: Wild Growth, does: income(1), goes_to: graveyard, without_text: true}
  - {name: Jade Blossom, does: income(1), goes_to: graveyard, without_text: true}
  - {name: Flare, does: draw(1), goes_to: graveyard, without_text: true}
  - {name: Ultimate Infestation, does: draw(5), goes_to: graveyard, without_text: true}
  - {name: Myra's Unstable Element, does: draw(in_deck()), goes_to: graveyard, without_text: true}
  - {name: Far Sight, does: draw(1), unread: The card costs less., goes_to: graveyard, without_text: true}
  - {name: Skull of Gul'dan, does: draw(3), unread: As an Outcast it makes the cards cost less., goes_to: graveyard, without_text: true}
  - {name: Spectral Sight, does: draw(1), unread: As an Outcast it draws a second card., goes_to: graveyard, without_text: true}
  - {name: Swindle, does: 'draw(1, "spell"); draw(1, "minion", when=this_turn() >= 2)', goes_to: graveyard, without_text: true}
  - {name: Elven Minstrel, does: 'draw(2, "minion", when=this_turn() >= 2)', without_text: true}
  - {name: Juicy Psychmelon, does: 'draw(1, "minion" and "cost 7"); draw(1, "minion" and "cost 8"); draw(1, "minion" and "cost 9"); draw(1, "minion" and "cost 10")', goes_to: graveyard, without_text: true}
  # Cards whose text no pattern fits. Their tags are those by which other cards select them.
  - name: Hagatha the Fabled
    tags: [with battlecry]
    does: draw(2, "spell" and "cost 5 or more")
    unread: The spells become Slimes, which are minions that cast them.
  - name: Master's Call
    does: >-
      remember(in_deck("minion" and not "beast") == 0, "beasts");
      look(3, take=3, only="minion", rest="deck", distinct=true, when=memo("beasts"));
      signal("added", on="it");
      look(3, only="minion", rest="deck", distinct=true, when=not memo("beasts"));
      signal("added", on="it")
    unread: It draws all three whenever they are Beasts, though the deck has other minions too.
