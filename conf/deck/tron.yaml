description: Modern's Mono-Green Tron. The lands and the cards that find them do what they say; the threats are only cast.
cards:
  - &piece
    name: Urza's Mine
    count: 4
    tags: [land, tron, mine]
    provides: C
    use: &together
      does: add("C")
      when: in_play("mine") and in_play("plant") and in_play("tower")
  - {<<: *piece, name: Urza's Power Plant, tags: [land, tron, plant]}
  - {<<: *piece, name: Urza's Tower, tags: [land, tron, tower], use: {<<: *together, does: add("CC")}}
  - {name: Forest, count: 5, tags: [land, basic], provides: G}
  - {name: Ghost Quarter, count: 1, tags: [land], provides: C}
  - {name: Sanctum of Ugin, count: 1, tags: [land], provides: C}
  - {name: Expedition Map, count: 4, cost: 1, use: {cost: 2, leaves: true, does: 'search(1, "land")'}}
  - {name: Sylvan Scrying, count: 4, cost: 1G, tags: [coloured], does: 'search(1, "land")', goes_to: graveyard}
  - {name: Ancient Stirrings, count: 4, cost: G, tags: [coloured], does: 'look(5, only=not "coloured")', goes_to: graveyard}
  - &egg {name: Chromatic Sphere, count: 4, cost: 1, use: {cost: 1, leaves: true, does: 'add("X"); draw(1)'}}
  - {<<: *egg, name: Chromatic Star}
  - {name: Relic of Progenitus, count: 2, cost: 1, use: {cost: 1, leaves: true, does: draw(1)}}
  - {name: Oblivion Stone, count: 4, cost: 3}
  - {name: Walking Ballista, count: 2, cost: 2}  # for X = 1
  - {name: Dismember, count: 2, cost: "1{B/P}{B/P}", tags: [coloured], goes_to: graveyard}
  - {name: Wurmcoil Engine, count: 3, cost: 6}
  - {name: Karn Liberated, count: 4, cost: 7}
  - {name: "Ugin, the Spirit Dragon", count: 2, cost: 8}
  - {name: "Ulamog, the Ceaseless Hunger", count: 2, cost: 10}
