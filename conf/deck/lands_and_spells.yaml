description: A 60-card Magic deck seen only as lands and spells.
cards:
  - {name: Land, count: 24}
  - {name: Spell, count: 36}
