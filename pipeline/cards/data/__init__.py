"""Card data: a reader for each game's database, the index that they all become, and its download."""
