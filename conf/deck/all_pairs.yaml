description: 15 pairs, one of them the key card.
size: 30
blank_copies: 2
cards:
  - {name: Key A, count: 2, tags: [key]}
