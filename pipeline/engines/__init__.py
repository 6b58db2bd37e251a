"""A Scenario in, numbers out. The two engines share the Scenario and nothing else, so each checks the other."""
