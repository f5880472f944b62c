"""A position whose best move no coach can doubt."""

from euchre3 import Rules
from tests.support import deal

TOP_TRUMPS = "JH JD AH KH QH"


def sure_march(game="classic", scores=(7, 9, 9), upcard="9H"):
    """Seat 0 speaks first, and a call wins the game for certain."""
    return deal(Rules(game), hands=(TOP_TRUMPS, "", ""), upcard=upcard, scores=scores)
