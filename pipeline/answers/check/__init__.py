"""The questions that a player of a game would ask of any deck, and their answers."""
