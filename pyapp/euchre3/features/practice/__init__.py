"""Practice: a player's own mistakes and the starter positions, as drills that come back spaced."""
