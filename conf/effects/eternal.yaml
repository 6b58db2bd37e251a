description: Eternal cards that draw or find power. Model-labelled, from the cards' English text.
# goes_to spends a spell even where no card data tells that it is one.
cards:
  - {name: Seek Power, does: 'search(1, "sigil")', goes_to: graveyard}
  - {name: Wisdom of the Elders, does: draw(2), goes_to: graveyard}
  - {name: Strategize, does: 'draw(2); discard(1, to="under")', goes_to: graveyard}
  - {name: Quarry, does: 'look(2, rest="graveyard")', unread: The card costs 1 less., goes_to: graveyard}
  - {name: Inspire, does: draw(1), goes_to: graveyard}
  - {name: Levitate, does: draw(1), when: in_play("unit"), goes_to: graveyard}
  - {name: Privilege of Rank, does: 'search(1, "Justice Sigil")', unread: It plays itself when it is discarded., goes_to: graveyard}
  - {name: Combrei Emissary, allows: {power: 1}}
  - name: Seek Answers
    does: draw(1, "power")
    goes_to: graveyard
    unread: It may draw a card that is not power instead.
