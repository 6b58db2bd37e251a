description: A Gods Unchained deck of 15 pairs that wants two of them at once.
size: 30
blank_copies: 2
cards:
  - {name: Village Vendor, count: 2}
  - {name: Parthene Guardian, count: 2}
