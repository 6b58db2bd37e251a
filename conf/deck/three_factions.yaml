description: An invented Eternal deck of Fire, Time and Justice, with 25 power, 16 of them depleted, and 10 sources that must be paid for.
cards:
  - {name: Fire Sigil, count: 3, provides: 1F, tags: [power]}
  - {name: Time Sigil, count: 3, provides: 1T, tags: [power]}
  - {name: Justice Sigil, count: 3, provides: 1J, tags: [power]}
  - {name: Slow Fire and Time, count: 6, provides: 1FT, tags: [power, depleted]}
  - {name: Slow Fire and Justice, count: 6, provides: 1FJ, tags: [power, depleted]}
  - {name: Slow Time and Justice, count: 4, provides: 1TJ, tags: [power, depleted]}
  - {name: Seek Power, count: 4, cost: 1, provides: 1X, leaves: true,
     does: 'search(1, "Fire Sigil" or "Time Sigil" or "Justice Sigil")'}
  - {name: Time Favor, count: 4, cost: 2T, provides: 1T, does: 'search(1, "Time Sigil")', leaves: true}
  - {name: Stranger, count: 2, cost: 2, provides: FT}
  - {name: Spark, count: 6, cost: 1F}
  - {name: Duelist, count: 6, cost: 2FT}
  - {name: Warden, count: 6, cost: 2J}
  - {name: Envoy, count: 6, cost: 3FTJ}
  - {name: Marshal, count: 8, cost: 4JJ}
  - {name: Champion, count: 4, cost: 5FFTT}
  - {name: Sovereign, count: 4, cost: 6FFTTJJ}
