"""Finding and reading users' files: text in any encoding, YAML that stays text, and named files under conf/."""
