"""Checks whether the coach is right: see `python -m benchmarks.coach --help`."""
