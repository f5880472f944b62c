"""The score pad keeps score for a game with real cards."""
