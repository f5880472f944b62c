"""Short scripted hands that each teach one thing, on the real table. docs/learning.md has more."""
