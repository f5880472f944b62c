"""The fast card kernel: sets of cards as integers, and trick play on them."""
