description: An invented Eternal deck of Fire and Time, with 25 power, 8 of them depleted, and 4 Seek Power.
cards:
  - {name: Fire Sigil, count: 6, provides: 1F, tags: [power]}
  - {name: Time Sigil, count: 7, provides: 1T, tags: [power]}
  - {name: Ready Dual, count: 4, provides: 1FT, tags: [power]}
  - {name: Slow Dual, count: 8, provides: 1FT, tags: [power, depleted]}
  - {name: Seek Power, count: 4, cost: 1, provides: 1X, does: 'search(1, "Fire Sigil" or "Time Sigil")', leaves: true}
  - {name: Spark, count: 8, cost: 1F}
  - {name: Acolyte, count: 8, cost: 2T}
  - {name: Duelist, count: 6, cost: 2FT}
  - {name: Raider, count: 8, cost: 3FF}
  - {name: Colossus, count: 8, cost: 4TT}
  - {name: Champion, count: 4, cost: 5FFTT}
  - {name: Wyrm, count: 4, cost: 6FFFTTT}
