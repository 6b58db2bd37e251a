description: The article's Coronet Combo, 14 pairs and 2 singles. Two of the pairs are key cards.
size: 30
blank_copies: 2
cards:
  - {name: Key A, count: 2, tags: [key]}
  - {name: Key B, count: 2, tags: [key]}
  - {name: Divine Coronet, count: 1}
  - {name: Giramonte, count: 1}
