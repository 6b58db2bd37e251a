"""An experiment's page: its tables, its verdicts in words, and the data that its charts draw."""
