description: Lorcana cards that draw or make ink. Model-labelled, from the cards' English text.
# goes_to spends an action even where no card data tells that it is one. The inkwell is exile.
cards:
  - {name: Friends on the Other Side, does: draw(2), goes_to: graveyard}
  - {name: A Whole New World, does: discard(all); draw(7), goes_to: graveyard}
  - {name: Develop Your Brain, does: look(2), goes_to: graveyard}
  - {name: Pawpsicle, does: 'draw(1, may=true)'}
  - {name: One Jump Ahead, does: 'mill(1, to="exile"); income(1)', goes_to: graveyard}
  - name: Tipo - Growing Son
    does: discard(1, to="exile", may=true); income(1, when=did)
  - name: Sail the Azurite Sea
    does: draw(1); discard(1, "inkable", to="exile", may=true); income(1, when=did); add("1", when=did)
    goes_to: graveyard
  - name: Belle - Strange but Special
    use: {does: 'discard(1, "inkable", to="exile"); income(1); add("1")'}
