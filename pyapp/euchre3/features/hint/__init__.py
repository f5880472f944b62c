"""Hint gives the coach's advice on the decision at the table."""
