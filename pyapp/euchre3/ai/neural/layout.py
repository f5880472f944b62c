"""Names and places every input and output of the two networks.

Each table lists fields in order, with their widths. The Python encoder and the compiled simulator
both take their places from here, and a weights file repeats the tables that it was trained on. So
after any change the networks must be trained further, or they refuse to load.

Every game has this one layout. A field that is by seat has a bit for each of the POSITIONS, and
a game leaves off the inputs that it has no use for.
"""

from itertools import accumulate
from typing import NamedTuple, TypeAlias

from euchre3.ai.kernel.card_sets import CARDS
from euchre3.ai.score.endings import RESULTS

Fields: TypeAlias = dict[str, int]

SELF, ON_LEFT, ON_RIGHT, ACROSS = POSITIONS = range(4)
"""These say where a seat is, from the one to act."""
CLOCKWISE = {
    2: (SELF, ON_LEFT),
    3: (SELF, ON_LEFT, ON_RIGHT),
    4: (SELF, ON_LEFT, ACROSS, ON_RIGHT),
}
"""For each number of seats, this has the positions in order around the table."""

MOST_TEAMS = 3
BIDDING_STAKES = MOST_TEAMS * MOST_TEAMS * len(RESULTS)
"""`Stakes.for_bidding` has a number for each team, making team and result."""
PLAYING_STAKES = MOST_TEAMS * len(("making", "marching", "sweeping"))
"""`Stakes.for_playing` has what each team gains by each of these."""

# A plane has a bit for each card, in trump order. Planes come before flags.
KNOWN_PLANES = {
    "own": CARDS,
    "out_of_play": CARDS,
    "with_left": CARDS,
    "with_right": CARDS,
    "with_across": CARDS,
    "upcard": CARDS,
    "suit_lengths": CARDS,  # In each suit's part, the bit that many places above the nine.
}
PLAY_PLANES = {
    "played_by_self": CARDS,
    "played_by_left": CARDS,
    "played_by_right": CARDS,
    "played_by_across": CARDS,
    "leads": CARDS,
    "in_trick": CARDS,
    "own_takers": CARDS,  # Those that would take this trick.
    "own_tops": CARDS,  # Those that no live card of their suit beats.
    "suit_facts": CARDS,  # In each suit's part, the SUIT_FACTS from the nine up.
}
SUIT_FACTS = {"left_is_void": 1, "right_is_void": 1, "is_led": 1, "across_is_void": 1}
LONGEST_TRUMPS, LONGEST_PLAIN = 6, 4
"""A longer suit counts as this long, so that its bit stays in its own part of the plane."""

PUBLIC_FLAGS = {
    "dealer": len(POSITIONS),
    "swapped": 3,
    "flipped": 1,
    "maker": len(POSITIONS),
    "maker_alone": 1,
    "round_two": 1,
    "upcard_taken": 1,
    "upcard_left": 1,
    "dummy_taken": 1,
    "lone_defender": len(POSITIONS),
    "rule_dummy": 1,
    "rule_stick_the_dealer": 1,
    "rule_defend_alone": 1,
    "rule_canadian_loner": 1,
    "rule_lead_left_of_loner": 1,
    "old_hand_at": 3,  # Left, right, or the spare.
}
BIDDING_FLAGS = {
    "phase_exchange": 1,
    "phase_round_one": 1,
    "phase_round_two": 1,
    "phase_discard": 1,
    "phase_dummy": 1,
    "phase_bury": 1,
    "phase_defend": 1,
    "alone_pays": 1,
    "loyal": 1,
    "rule_need_trump": 1,
}
# A count is one bit of its field: the first for none.
PLAYING_FLAGS = {
    "maker_won": 5,
    "maker_lost": 5,
    "cards_in_trick": len(POSITIONS),
    "winning": len(POSITIONS) - 1,  # Any but SELF.
    "live_trumps": 8,
    "partner_winning": 1,
}

# Each output is a move's value. Both networks' first are for parting with each card.
BIDDING_OUTPUTS = {
    "part_with": CARDS,
    "keep": 1,
    "swap": 1,
    "flip": 1,
    "pass": 1,
    "call": 4,  # By suit, in trump order.
    "alone_cost": 4,  # What calling that suit alone is worth less than calling it.
    "take_dummy": 1,
    "go_alone": 1,
    "together": 1,
    "defend_alone": 1,
    "redeal": 1,
}
PLAYING_OUTPUTS = {"part_with": CARDS}


def starts(fields: Fields) -> dict[str, int]:
    """Return where each field starts, when they lie side by side from 0."""
    return dict(zip(fields, accumulate(fields.values(), initial=0), strict=False))


def size(fields: Fields) -> int:
    """Return the width of all the fields together."""
    return sum(fields.values())


class NetworkLayout(NamedTuple):
    """Lists one network's inputs, which are planes, flags and then stakes, and its outputs."""

    name: str
    planes: Fields
    flags: Fields
    stakes: int
    outputs: Fields

    @property
    def bits(self) -> int:
        """Return how many of the inputs are 0 or 1, which is all but the stakes."""
        return size(self.planes) + size(self.flags)

    def names(self) -> dict[str, list[str]]:
        """Return every field in order, with its width, as a weights file lists them."""
        sides = {"inputs": self.planes | self.flags | {"stakes": self.stakes}}
        sides["outputs"] = self.outputs
        return {
            side: [f"{name}[{width}]" for name, width in fields.items()]
            for side, fields in sides.items()
        }


BIDDING = NetworkLayout(
    "bidding", KNOWN_PLANES, PUBLIC_FLAGS | BIDDING_FLAGS, BIDDING_STAKES, BIDDING_OUTPUTS
)
PLAYING = NetworkLayout(
    "playing",
    KNOWN_PLANES | PLAY_PLANES,
    PUBLIC_FLAGS | PLAYING_FLAGS,
    PLAYING_STAKES,
    PLAYING_OUTPUTS,
)
NETWORKS = (BIDDING, PLAYING)
