description: Eternal cards that draw or find power. Model-labelled, from the cards' English text.
cards:
  - {name: Seek Power, does: 'search(1, "sigil")'}
  - {name: Wisdom of the Elders, does: draw(2)}
  - {name: Strategize, does: 'draw(2); discard(1, to="under")'}
  - {name: Quarry, does: 'look(2, rest="gone")', unread: The card costs 1 less.}
  - {name: Inspire, does: draw(1)}
  - {name: Levitate, does: draw(1), when: played("unit")}
  - {name: Privilege of Rank, does: 'search(1, "Justice Sigil")', unread: It plays itself when it is discarded.}
  - {name: Combrei Emissary, allows: {power: 1}}
  - name: Seek Answers
    does: draw(1, "power")
    unread: It may draw a card that is not power instead.
