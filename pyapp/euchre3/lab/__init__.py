"""The lab measures and trains the bots. None of it is shipped to the browser."""
