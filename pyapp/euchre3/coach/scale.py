"""Holds what is fitted to the bots' games. `python -m benchmarks.report_card --write` writes it."""

MARKS = {"beginner": 55, "casual": 87, "strong": 100}
"""Each level of bot has this accuracy."""
ENOUGH_DECISIONS = 400
"""This many decisions name a bot's level rightly in 95 trials of 100."""
