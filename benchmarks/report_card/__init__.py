"""Proves the report card's numbers, with bots in the player's seat."""
