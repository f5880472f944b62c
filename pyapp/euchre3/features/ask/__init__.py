"""Ask about a hand from a real table: enter the cards, then tap in each move for advice."""
