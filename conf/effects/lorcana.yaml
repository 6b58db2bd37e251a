description: Lorcana cards that draw or make ink. Model-labelled, from the cards' English text.
cards:
  - {name: Friends on the Other Side, does: draw(2)}
  - {name: A Whole New World, does: discard(all); draw(7)}
  - {name: Develop Your Brain, does: look(2)}
  - {name: Pawpsicle, does: draw(1)}
  - name: One Jump Ahead
    does: mill(1); create(1, "Extra Ink", to="play tapped")
    tokens: &ink [{name: Extra Ink, provides: 1}]
  # Inking is a choice, so these are uses: a rule may leave them out, and an empty hand makes no ink.
  - name: Tipo - Growing Son
    use: {does: 'discard(1); create(1, "Extra Ink", to="play tapped")', when: 'this_turn("Tipo - Growing Son") > used("Tipo - Growing Son")'}
    tokens: *ink
  - name: Sail the Azurite Sea
    does: draw(1)
    use: {does: 'discard(1, "inkable"); create(1, "Extra Ink")', when: 'this_turn("Sail the Azurite Sea") > used("Sail the Azurite Sea")'}
    tokens: *ink
  - name: Belle - Strange but Special
    use: {does: 'discard(1, "inkable"); create(1, "Extra Ink")'}
    tokens: *ink
