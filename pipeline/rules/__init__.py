"""The rule language, rulesets and questions, and how they compile with a deck into a Scenario."""
