"""`play: auto` and `mulligan: auto`: the best choices where those are cheap to find, and else a pilot that learns."""
