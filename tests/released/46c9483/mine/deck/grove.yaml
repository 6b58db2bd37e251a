description: Invented cards with effects.
size: 60
cards:
  - {name: Glade, count: 18, provides: G, tags: [land]}
  - {name: Bog, count: 4, provides: G, tags: [land], tapped: true}
  - {name: Sprite, count: 4, cost: G, provides: G, tapped: true, tags: [ramp]}
  - {name: Peek, count: 4, cost: G, does: draw(1)}
  - {name: Trek, count: 3, cost: 1G, does: 'search(card("Glade"))', when: turn >= 2}
  - {name: Titan, count: 4, cost: 3G}
