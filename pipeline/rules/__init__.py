"""Rulesets and questions, and how they compile with a deck into a Scenario."""
