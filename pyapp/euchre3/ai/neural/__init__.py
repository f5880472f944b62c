"""This package says what the trained networks see, runs them, and rates moves with them."""
