"""A lab for the odds of card games."""
