# Two Pokemon Trainers, written out. The first discard is the price of an Ultra Ball.
size: 60
cards:
  - {name: Pikachu, count: 4, tags: [basic]}
  - {name: Professor's Research, count: 4, tags: [supporter], does: discard(all); draw(7)}
  - {name: Ultra Ball, count: 4, tags: [item], does: 'discard(2); search(1, "basic")'}
