description: Magic, with invented cards. Green mana creatures, and large beasts ahead of their time.
cards:
  - {name: Forest, count: 24, tags: [land, basic], provides: G}
  - {name: Fern Tender, count: 4, cost: G, tags: [creature, ramp], power: 1, toughness: 1, provides: G}
  - {name: Moss Tender, count: 4, cost: G, tags: [creature, ramp], power: 1, toughness: 1, provides: G}
  - {name: Clear a Glade, count: 4, cost: 1G, tags: [sorcery, ramp], does: 'search(1, "basic", to="play tapped")'}
  - {name: Thicket Boar, count: 4, cost: 1G, tags: [creature], power: 3, toughness: 2}
  - {name: Bramble Elk, count: 4, cost: 1GG, tags: [creature], power: 4, toughness: 3}
  - {name: River Ox, count: 4, cost: 2GG, tags: [creature], power: 5, toughness: 5}
  - {name: Grove Elder, count: 4, cost: 3GG, tags: [creature], power: 5, toughness: 5, does: draw(1)}
  - {name: Old Mossback, count: 4, cost: 4GG, tags: [creature], power: 7, toughness: 7, keywords: [haste]}
  - {name: Lock Antlers, count: 4, cost: 1G, tags: [sorcery, removal]}
