"""Ask about a hand from a real table: set out the cards, then tell the moves on the felt."""
