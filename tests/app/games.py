"""Short games for the tests that play through the app."""

from euchre3 import Rules
from euchre3.storage import backup
from tests.support import CUTTHROAT, deal, first_game_where, game_of

ONE_HAND = {"cutthroat.target": "1", "exchange.target": "1"}
"""Settings under which the first points end a game."""
FINISHED = first_game_where(
    Rules("cutthroat", target=3),
    # Not seed 0, which is also what a link to a single hand is given.
    lambda game: game.seed and game.winner is not None and len(game.hands) == 2,
)
SECOND_HAND = FINISHED.with_hand(FINISHED.hand.rewound(0))
YOUR_BID = game_of(deal(CUTTHROAT, hands=("JH JD AH KC 9S", "", ""), upcard="9H"))


def exported(*saves):
    return backup.write([save.to_text() for save in saves], {})
