"""Card data: one reader for each database, the index that they all become, and its download."""
