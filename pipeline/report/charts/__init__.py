"""The charts of every page, as Altair objects."""
