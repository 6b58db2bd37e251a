"""The kernel that plays cards. It takes each game from the opening that the lanes dealt, and plays one at a time."""
