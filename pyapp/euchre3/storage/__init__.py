"""Keeps games and other data in the browser, and lists all that is kept so it can be backed up."""
