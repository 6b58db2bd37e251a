"""Score lists on the same games, so that the luck which they share cancels. tune, compare, lands and worth use it."""
