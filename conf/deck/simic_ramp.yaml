description: Commander. 37 lands and 12 ramp cards for a five-mana commander; the other 50 cards are blanks.
size: 99
commanders: ["Tatyova, Benthic Druid"]
cards:
  - {name: "Tatyova, Benthic Druid", count: 1, cost: 3GU}
  - {name: Forest, count: 18, tags: [land, basic], provides: G}
  - {name: Island, count: 13, tags: [land, basic], provides: U}
  - {name: Command Tower, count: 1, tags: [land], provides: "{G/U}"}
  - {name: Botanical Sanctum, count: 1, tags: [land], provides: "{G/U}", tapped: 'in_play("land") >= 3'}
  - {name: Simic Guildgate, count: 1, tags: [land, slow], provides: "{G/U}", tapped: true}
  - {name: Thornwood Falls, count: 1, tags: [land, slow], provides: "{G/U}", tapped: true}
  - &fetch
    name: Evolving Wilds
    count: 1
    tags: [land, slow]
    provides: "{G/U}"
    leaves: true
    does: search(1, "basic", to="play tapped")
  - {<<: *fetch, name: Terramorphic Expanse}
  - {name: Sol Ring, count: 1, tags: [ramp], cost: 1, provides: CC}
  - {name: Arcane Signet, count: 1, tags: [ramp], cost: 2, provides: "{G/U}"}
  - {name: Talisman of Curiosity, count: 1, tags: [ramp], cost: 2, provides: "{G/U/C}"}
  - {name: Mind Stone, count: 1, tags: [ramp], cost: 2, provides: C}
  # A creature cannot tap on the turn it arrives.
  - {name: Llanowar Elves, count: 1, tags: [ramp], cost: G, provides: G, tapped: true}
  - {name: Elvish Mystic, count: 1, tags: [ramp], cost: G, provides: G, tapped: true}
  - {name: Birds of Paradise, count: 1, tags: [ramp], cost: G, provides: X, tapped: true}
  - {name: Rampant Growth, count: 1, tags: [ramp], cost: 1G, does: 'search(1, "basic", to="play tapped")', goes_to: graveyard}
  - {name: Sakura-Tribe Elder, count: 1, tags: [ramp], cost: 1G, does: 'search(1, "basic", to="play tapped")', goes_to: graveyard}
  - {name: Nature's Lore, count: 1, tags: [ramp], cost: 1G, does: 'search(1, "Forest", to="play")', goes_to: graveyard}
  - {name: Cultivate, count: 1, tags: [ramp], cost: 2G, does: 'search(1, "basic", to="play tapped"); search(1, "basic")', goes_to: graveyard}
  - {name: Kodama's Reach, count: 1, tags: [ramp], cost: 2G, does: 'search(1, "basic", to="play tapped"); search(1, "basic")', goes_to: graveyard}
