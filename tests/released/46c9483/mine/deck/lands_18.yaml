size: 60
cards:
  - {name: Glade, count: 18, provides: G, tags: [land]}
