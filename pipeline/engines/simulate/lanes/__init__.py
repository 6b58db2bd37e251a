"""The kernel that deals. It reads as the code for one game, but every value holds that value for LANES games."""
