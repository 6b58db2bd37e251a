"""Deck lists as games, sites and spreadsheets export them: one reader for each format."""
