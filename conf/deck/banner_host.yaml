description: Magic, with invented cards. White tokens, and banners that make them larger.
cards:
  - {name: Plains, count: 22, tags: [land, basic], provides: W}
  - {name: Gate Page, count: 4, cost: W, tags: [creature], power: 2, toughness: 1}
  - {name: Stable Hand, count: 4, cost: W, tags: [creature], power: 2, toughness: 1}
  - {name: Sound the Horn, count: 4, cost: 1W, tags: [instant], does: 'create(2, "Levy")'}
  - {name: Village Reeve, count: 4, cost: 1W, tags: [creature], power: 2, toughness: 2, does: 'create(1, "Levy")'}
  - {name: Empty the Barracks, count: 4, cost: 2W, tags: [sorcery], does: 'create(3, "Levy")'}
  - {name: Border Knight, count: 4, cost: 1W, tags: [creature], power: 3, toughness: 1}
  - {name: Field Banner, count: 4, cost: 1WW, tags: [enchantment], boosts: [{of: '"creature"', power: 1, toughness: 1}]}
  - name: Banner Marshal
    count: 4
    cost: 2WW
    tags: [creature]
    power: 3
    toughness: 3
    boosts: [{of: '"creature" and not is_this', power: 1, toughness: 1}]
  # Removal has nothing to do against an opponent who does nothing.
  - {name: Send to the Stocks, count: 4, cost: 1W, tags: [instant, removal]}
  - {name: Royal Decree, count: 2, cost: 3W, tags: [sorcery, removal]}
  - {name: Levy, count: 0, tags: [creature, token], power: 1, toughness: 1}
