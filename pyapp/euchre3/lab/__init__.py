"""Measuring and training the bots. None of this is shipped to the browser."""
