description: A Magic deck with 25 lands, 16 of them white sources.
size: 60
cards:
  - {name: Plains, count: 16, provides: W, tags: [land]}
  - {name: Island, count: 9, provides: U, tags: [land]}
