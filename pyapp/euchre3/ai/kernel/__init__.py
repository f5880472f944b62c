"""The kernel holds sets of cards as integers, and plays tricks on them quickly."""
