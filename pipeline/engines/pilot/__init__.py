"""Who decides in a played game. Each pilot chooses among a game's options, and none sees the order of the deck."""
