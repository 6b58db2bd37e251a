description: 30 different cards, one of them the key card.
size: 30
cards:
  - {name: Key A, count: 1, tags: [key]}
