"""This package says what each way of ending a hand does for the chance of winning the game."""
