size: 75
cards:
  - {name: Fire Sigil, count: 11, provides: 1F, tags: [power]}
  - {name: Time Sigil, count: 10, provides: 1T, tags: [power]}
  - {name: Seat, count: 4, provides: 1FT, tags: [power, depleted]}
  - {name: Torch, count: 4, cost: 1F}
  - {name: Champion, count: 4, cost: 3FTT}
