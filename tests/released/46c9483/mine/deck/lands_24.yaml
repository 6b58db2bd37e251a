size: 60
cards:
  - {name: Glade, count: 24, provides: G, tags: [land]}
