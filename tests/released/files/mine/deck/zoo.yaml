description: Cards written out, with blanks.
size: 30
blank_copies: 2
cards:
  - {name: Imp, count: 4, cost: 1, tags: [minion]}
  - {name: Raptor, count: 4, cost: 2, tags: minion}
  - {name: Bolt, count: 2, cost: 2}
  - {name: Ogre, count: 0, cost: 6, tags: [minion]}
