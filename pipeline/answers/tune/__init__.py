"""The search for the best list: which lists there are, how each is scored, and how the best is found."""
