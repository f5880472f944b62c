"""Your own rules: sets of house rules that a player names, saves and shares as links."""
