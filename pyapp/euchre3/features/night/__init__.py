"""A Euchre night seats any number of people, round after round, to play with real cards."""
