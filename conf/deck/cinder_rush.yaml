description: Magic, with invented cards. Red one-drops and burn.
cards:
  - {name: Mountain, count: 20, tags: [land, basic], provides: R}
  - {name: Cinder Whelp, count: 4, cost: R, tags: [creature], power: 2, toughness: 1, keywords: [haste]}
  - {name: Ash Scamp, count: 4, cost: R, tags: [creature], power: 2, toughness: 1}
  - {name: Kiln Rat, count: 4, cost: R, tags: [creature], power: 1, toughness: 1, does: damage(1)}
  - {name: Slag Runner, count: 4, cost: 1R, tags: [creature], power: 2, toughness: 2, keywords: [haste]}
  - {name: Forge Brawler, count: 4, cost: 1R, tags: [creature], power: 3, toughness: 1}
  - {name: Furnace Ram, count: 4, cost: 2R, tags: [creature], power: 3, toughness: 2, keywords: [haste]}
  - {name: Spit Embers, count: 4, cost: R, tags: [instant], does: damage(2)}
  - {name: Hurl Coals, count: 4, cost: R, tags: [sorcery], does: damage(3)}
  - {name: Flue Blast, count: 4, cost: 1R, tags: [instant], does: damage(3)}
  - {name: Open the Furnace, count: 4, cost: 1RR, tags: [sorcery], does: damage(4)}
