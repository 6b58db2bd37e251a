description: Magic, with invented cards. Blue and black answers and card draw, with a few creatures to end the game.
cards:
  - {name: Island, count: 11, tags: [land, basic], provides: U}
  - {name: Swamp, count: 10, tags: [land, basic], provides: B}
  - {name: Sunken Steps, count: 4, tags: [land], provides: "{U/B}", tapped: true}
  - {name: Glance, count: 4, cost: U, tags: [instant], does: draw(1)}
  - {name: Night of Study, count: 3, cost: 2U, tags: [sorcery], does: draw(2)}
  - {name: Point of Order, count: 4, cost: 1U, tags: [instant, removal]}
  - {name: Drag Under, count: 4, cost: 1B, tags: [instant, removal]}
  - {name: Silence the Court, count: 4, cost: 2BB, tags: [sorcery, removal]}
  - {name: Harbour Spy, count: 4, cost: 1B, tags: [creature], power: 2, toughness: 1}
  - {name: Tide Clerk, count: 4, cost: 2U, tags: [creature], power: 2, toughness: 2, does: draw(1)}
  - {name: Drowned Judge, count: 4, cost: 2UB, tags: [creature], power: 4, toughness: 4}
  - {name: Trench Queen, count: 4, cost: 3UB, tags: [creature], power: 6, toughness: 6, keywords: [flying]}
