"""Says how many hands make a round at a table of three worth as much as one at a table of four."""

HANDS_AT_FOUR = 8
GAME_AT_FOUR = "partners"
GAMES_AT_THREE = ("exchange", "cutthroat", "classic")
"""The first is the default."""
MOST_POINTS_APART = 0.5

POINTS_A_HAND = {"partners": 0.765, "exchange": 0.638, "cutthroat": 0.857, "classic": 0.683}
"""These are a player's mean points, as `python -m benchmarks.night points` measures them."""
POINTS_IN_A_GAME_TO_10 = {"partners": 7.9, "exchange": 7.3, "cutthroat": 8.0, "classic": 8.0}
"""These are a player's points a hand times the hands a game, both from docs/strategy.md."""


def hands_at_three(game: str, hands_at_four: int = HANDS_AT_FOUR) -> int:
    """Return the hands of this game that are worth so many of Partners, within half a point.

    The dealer has an edge, so a count that gives all three the same number of deals comes first.
    """
    exact = hands_at_four * POINTS_A_HAND[GAME_AT_FOUR] / POINTS_A_HAND[game]
    equal_deals = 3 * round(exact / 3)
    close_enough = abs(equal_deals - exact) * POINTS_A_HAND[game] <= MOST_POINTS_APART
    return equal_deals if close_enough else round(exact)
