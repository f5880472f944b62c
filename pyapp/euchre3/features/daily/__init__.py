"""Today's game deals everyone the same cards on one date."""
