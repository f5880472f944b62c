"""Holds what is fitted to the bots' games. `python -m benchmarks.report_card --write` writes it."""

MARKS = {"beginner": 52, "casual": 82, "strong": 100}
"""Each level of bot has this accuracy."""
ENOUGH_DECISIONS = 200
"""This many decisions name a bot's level rightly in 95 trials of 100."""
