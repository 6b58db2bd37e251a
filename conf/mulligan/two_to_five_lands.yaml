description: Magic's rule of thumb. Keep 2 to 5 lands, and any hand after two mulligans.
mulligan: mulligans < 2 and not 2 <= count("land") <= 5
bottom:
  - card("land") and count("land") > 3
  - card(not "land")
