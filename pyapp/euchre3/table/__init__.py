"""One sitting: whose turn it is, settings, saves, and what the screen shows, as plain data."""
