"""This package deals the hidden cards in likely ways, and plays each move out on those deals."""
