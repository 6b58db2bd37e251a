"""The release, and the version of the numbers that it gives."""

VERSION = "0.4.0"

# Part of every scenario id. Raise it when a random stream or a result changes, so old rows never mix with new.
ENGINE_VERSION = 1
# Part of the id of each scenario with play. Raise this one alone when only played games change.
PLAY_ENGINE_VERSION = 4
# Part of the id of each scenario with auto. Raise it when a seed trains another pilot, or that pilot plays otherwise.
PILOT_VERSION = 3
