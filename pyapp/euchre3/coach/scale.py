"""Holds what is fitted to the bots' games. `python -m benchmarks.report_card --write` writes it."""

RAW_MARKS = {2: (45, 88), 3: (58, 89), 4: (70, 92)}
"""The beginner and the casual bot have these raw accuracies, by the number of seats."""
ENOUGH_DECISIONS = 400
"""This many decisions name a bot's level rightly in 95 trials of 100, at a table of any size."""
