description: Pokemon. An attacker and its Energy, with Professor's Research, Iono and Ultra Ball to find them.
size: 60
cards:
  - {name: Attacker, count: 3, tags: [basic]}
  - {name: Other Basic, count: 9, tags: [basic]}
  - {name: Special Energy, count: 4}
  - {name: Professor's Research, count: 4, tags: [supporter], does: discard(all); draw(7)}
  - {name: Iono, count: 4, tags: [supporter], does: 'discard(all, to="under"); draw(prized())'}
  - {name: Ultra Ball, count: 4, does: 'discard(2); search(1, "basic")', goes_to: graveyard}
