size: 60
cards:
  - {name: Glade, count: 30, provides: G, tags: [land]}
