"""Measures how long puzzle links are: python -m benchmarks.links

It shares every decision of some hands between casual bots, at random scores, and fails if a link is
too long. `--primer FILE` writes a primer from those puzzles, for a new version of the link.
"""

import argparse
import ast
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import fsum, sqrt
from pathlib import Path
from random import Random
from statistics import median

from euchre3 import Hand, Rules, words
from euchre3.ai import make_bot
from euchre3.coach.advice import Advice, advise
from euchre3.coach.work import finish
from euchre3.engine.deals import deck_of
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import GAMES
from euchre3.features.share.puzzle import puzzle_page
from euchre3.formats.links import position_link
from euchre3.formats.packed_text import compact_json, with_blanks, words_of
from euchre3.lab.flags import whole_number
from euchre3.words.rules import when_changed

LONGEST = 475
ADDRESS = "https://example.github.io/euchre/puzzle.html#"
SAMPLE_PUZZLES = 18
_FILLED_IN = {"card": "1", "other": "1", "best": "1", "suit": "2", "trump": "2"}


def decisions(game: str, args: argparse.Namespace) -> Iterator[Advice]:
    rules, rng, bot = Rules(game), Random(args.seed), make_bot("casual")
    for number in range(args.hands):
        by_team = {team: rng.randrange(rules.target) for team in rules.seating.teams}
        scores = [by_team[rules.seating.team_of(seat)] for seat in rules.seats]
        hand = Hand.deal(rules, 0, deck_of(args.seed, number), scores)
        while hand.to_act is not None:
            view = hand.view(hand.to_act)
            if len(view.legal_moves()) > 1:
                yield finish(advise(view, budget=args.budget))
            hand = hand.play(bot.choose(view))


def _sentences() -> Iterator[str]:
    """Yield the wordings that the samples may lack: the reasons' templates and the house rules."""
    for path in sorted(Path(words.__file__).parent.glob("reason*.py")):
        tree = ast.parse(path.read_text("utf-8"))
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            text = node.value if isinstance(node, ast.Constant) and node not in docstrings else ""
            if isinstance(text, str) and len(text.split()) > 1:
                blanked = with_blanks(re.sub(r"\d}", "}", text))
                yield re.sub(r"{(\w*)}", lambda name: _FILLED_IN.get(name[1], "0"), blanked)
    changes = (when_changed(rule, on=on) for rule in HOUSE_RULES.values() for on in (True, False))
    yield with_blanks(" · ".join(dict.fromkeys(changes)).replace("#", "0"))


def primer(puzzles: Iterable[object]) -> str:
    """Return the wordings, and the puzzles that add the most pairs of words that others use."""
    pages = [with_blanks(compact_json(puzzle)) for puzzle in puzzles]
    pairs = {page: set(pairwise(words_of(page))) for page in pages}
    uses = Counter(pair for found in pairs.values() for pair in found)
    wanted = {pair: sqrt(count) for pair, count in uses.items()}
    samples = [compact_json(f"{text}.") for text in dict.fromkeys(_sentences())]
    for _ in range(SAMPLE_PUZZLES):
        samples.append(max(pairs, key=lambda page: fsum(map(wanted.__getitem__, pairs[page]))))
        wanted |= dict.fromkeys(pairs.pop(samples[-1]), 0)
    return "[\n" + ",\n".join(samples) + "\n]\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=whole_number(1), default=10, help="of each game")
    parser.add_argument("--budget", type=whole_number(1), default=300, help="of each search")
    parser.add_argument("--seed", type=whole_number(0), default=0)
    parser.add_argument("--primer", type=Path, metavar="FILE")
    args = parser.parse_args()
    puzzles = {game: list(decisions(game, args)) for game in GAMES}
    if args.primer:
        pages = (puzzle_page(advice) for each in puzzles.values() for advice in each)
        args.primer.write_text(primer(pages), "utf-8")
        return 0
    longest = 0
    for game, each in puzzles.items():
        lengths = [len(ADDRESS + position_link(a.view, puzzle_page(a))) for a in each]
        print(f"{game}: {len(each)} puzzles, median {median(lengths):.0f}, longest {max(lengths)}")
        longest = max(longest, *lengths)
    return longest > LONGEST


if __name__ == "__main__":
    sys.exit(main())
