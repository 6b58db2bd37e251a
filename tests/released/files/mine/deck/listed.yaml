description: A list, with tags and corrections.
list: |
  1 Captain
  13 Plains
  11 Island
  4 Knight
  32 Trick

  Sideboard
  2 Ward
set_aside: Captain
tags:
  threat: [Knight]
cards:
  - {name: Plains, provides: W, tags: [land]}
  - {name: Island, provides: U, tags: [land]}
  - {name: Knight, cost: '{1}{W}{W}'}
  - {name: Trick, cost: '{W/U}'}
