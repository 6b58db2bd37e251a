"""Cards and decks, and how they are read from deck files, exported lists and card databases."""
