"""Holds what is fitted to the bots' games. `python -m benchmarks.report_card --write` writes it."""

RAW_MARKS = {2: (41, 88), 3: (62, 82), 4: (68, 93)}
"""The beginner and the casual bot have these raw accuracies, by the number of seats."""
ENOUGH_DECISIONS = {2: 300, 3: 400, 4: 700}
"""This many decisions name a bot's level rightly in 95 trials of 100, by the number of seats."""
