"""Measure the strategy page's tables and chart: python -m euchre3.lab.strategy"""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from statistics import fmean

from tqdm import tqdm

from euchre3.ai import make_bot
from euchre3.coach.reasons.counts import RULES
from euchre3.coach.reasons.measures import strength_of
from euchre3.coach.review import BLUNDER_AT, MISTAKE_AT
from euchre3.engine.moves import CALL, PASS
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants import variant_of
from euchre3.lab.arena import in_parallel
from euchre3.lab.bids import costs_of_following, fresh_deals, move_costs, rated_bids
from euchre3.lab.census import BOWERS, Census, Trumps, mean, observe_game
from euchre3.lab.flags import file_to_write, whole_number

_ROWS = {
    "points": "Points a player a hand",
    "euchred": "Calls euchred",
    "hands": "Hands a game",
    "picked up": "Hands in which the upcard is picked up",
    "round two": "Hands that reach round two",
    "thrown in": "Hands thrown in",
    "march": "Calls that sweep",
    "alone": "Makers who go alone",
    "lone defender": "Calls met by a lone defender",
    "dealer makes": "Calls that are the dealer's",
    "dealer's edge": "Dealer's points a hand, less the opponents' mean",
    "first dealer wins": "Games won by the first dealer",
}
_NUMBERS = {
    "points": "{:.2f} ± {:.2f}",
    "dealer's edge": "{:+.2f} ± {:.2f}",
    "hands": "{:.1f} ± {:.1f}",
}
_SEAT_ROWS = {
    "orders": "Calls in round one, given the turn",
    "orders made": "Those calls made",
    "next": "Calls next in round two, given the turn",
    "next made": "Calls of next made",
    "crosses": "Calls the other color",
    "crosses made": "Calls of the other color made",
    "seat alone": "Calls that are loners",
}
_SAFETY_SCORES = ((0, 0), (9, 5), (9, 6), (9, 7), (9, 8))
_SAFETY_HANDS = {
    "jack": "No stopper, a jack up",
    "other": "No stopper, another card up",
    "stopper": "A stopper",
}

FEWEST_CASES = 30
"""A cell with fewer is left blank."""
_CELL_WIDTH, _CELL_HEIGHT, _PANEL_WIDTH, _PANEL_HEIGHT = 56, 26, 330, 230


def _markdown(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = ["", *headings]
    lines = (head, ["---" for _ in head], *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines).replace("|  |", "| |")


def table(censuses: Mapping[str, Census]) -> str:
    """Return the table that compares the games."""
    rows = []
    for name, title in _ROWS.items():
        form = _NUMBERS.get(name, "{:.1%} ± {:.1%}")
        rows.append([title, *(form.format(*mean(each[name, None])) for each in censuses.values())])
    return _markdown((GAMES[game].title for game in censuses), rows)


def seat_table(census: Census, rules: Rules) -> str:
    """Return the table of what each seat bids, in the order of bidding."""
    places = rules.seating.clockwise_from(1)
    rows = (
        [title, *(_share(census[name, place]) for place in places)]
        for name, title in _SEAT_ROWS.items()
    )
    return _markdown((f"Seat {place}" if place else "Dealer" for place in places), rows)


def _share(answers: Sequence[float]) -> str:
    return "{:.0%} ± {:.0%}".format(*mean(answers)) if len(answers) >= FEWEST_CASES else ""


def thumb_table(deals: int, seed: int) -> str:
    """Return the table of how the networks would grade a player who followed each rule of thumb."""
    rows = []
    for game in RULES:
        bids = rated_bids(Rules(game), deals, seed)
        for title, costs in costs_of_following(game, bids).items():
            bad = (fmean([c >= bar for c in costs] or [0]) for bar in (MISTAKE_AT, BLUNDER_AT))
            rows.append(
                [f"{GAMES[game].title}: {title}", f"{len(costs):,}", *map("{:.1%}".format, bad)]
            )
    return _markdown(("Hands", "A mistake or worse", "A blunder"), rows)


def safety_table(deals: int, seed: int) -> str:
    """Return the table of how often first seat orders it up in Partners, and what that gains."""
    rules, bot, rows = Rules("partners"), make_bot("strong"), []
    for ours, theirs in _SAFETY_SCORES:
        calls, gains = ({kind: list[float]() for kind in _SAFETY_HANDS} for _ in range(2))
        for view in (hand.view(0) for hand in fresh_deals(rules, (ours, theirs) * 2, deals, seed)):
            upcard, costs = view.upcard or "", move_costs(view)
            held = strength_of(view.cards, upcard[1])
            can_stop = held.right_bower or held.trumps + held.bowers >= 3 or held.side_aces >= 2
            kind = "stopper" if can_stop else "jack" if upcard[0] == "J" else "other"
            calls[kind].append(bot.choose(view) != PASS)
            gains[kind].append(costs[PASS] - costs[CALL[held.suit]])
        cells = (f"{_share(calls[k])} ({mean(gains[k]).value:+.1%})" for k in _SAFETY_HANDS)
        rows.append([f"{ours} to {theirs}", *cells])
    return _markdown(_SAFETY_HANDS.values(), rows)


def chart(censuses: Mapping[str, Census]) -> str:
    """Return an SVG image with a grid of percentages for each panel, darker for more."""
    panels = [(game, *panel) for game in censuses for panel in _panels(game)]
    width, height = 2 * _PANEL_WIDTH, ceil(len(panels) / 2) * _PANEL_HEIGHT + 10
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="sans-serif" font-size="13" text-anchor="middle" role="img">',
        "<title>How often strong bots swap, call, make it and go Alone, by trumps held</title>",
        f'<rect width="{width}" height="{height}" fill="white"/>',
    ]
    for number, (game, name, title) in enumerate(panels):
        x, y = number % 2 * _PANEL_WIDTH + 80, number // 2 * _PANEL_HEIGHT + 70
        lines += [f'<g transform="translate({x} {y})">', *_panel(censuses[game], name, title)]
        lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"])


def _panels(game: str) -> Iterator[tuple[str, str]]:
    """Yield what is charted for a game, and under what title."""
    rules, title = Rules(game), GAMES[game].title
    variant = variant_of(rules)
    yield "call", f"{title}: round one called"
    yield "make", f"{title}: those calls made"
    if variant.alone_with_call:
        yield "call alone", f"{title}: those calls Alone"
    if variant.swaps:
        yield "swap", f"{title}: hands swapped"
    if rules.stick_the_dealer:
        yield "name", f"{title}: round two called, if not stuck"
        yield "make named", f"{title}: those calls made"


def _panel(census: Census, name: str, title: str) -> Iterator[str]:
    yield f'<text x="{2 * _CELL_WIDTH}" y="-34" font-weight="bold">{title}</text>'
    yield '<text x="-8" y="-8" text-anchor="end">bowers:</text>'
    for column, bowers in enumerate(BOWERS):
        yield f'<text x="{(column + 0.5) * _CELL_WIDTH}" y="-8">{bowers}</text>'
    for length in range(6):
        y, label = length * _CELL_HEIGHT, "1 trump" if length == 1 else f"{length} trumps"
        yield f'<text x="-8" y="{y + 17}" text-anchor="end">{label}</text>'
        for column, bowers in enumerate(BOWERS):
            share, _, cases = mean(census[name, Trumps(length, bowers)])
            if cases >= FEWEST_CASES:
                x, light = column * _CELL_WIDTH, round(96 - 44 * share)
                yield (
                    f'<rect x="{x}" y="{y}" width="{_CELL_WIDTH - 2}" height="{_CELL_HEIGHT - 2}" '
                    f'fill="hsl(150,45%,{light}%)"/>'
                    f'<text x="{x + _CELL_WIDTH // 2}" y="{y + 17}">{share:.0%}</text>'
                )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m euchre3.lab.strategy", description=__doc__)
    parser.add_argument("--games", type=whole_number(2), default=2000, help="of each game")
    parser.add_argument("--deals", type=whole_number(1), default=2000, help="for rules of thumb")
    parser.add_argument("--seed", type=whole_number(0, 2**64), default=0)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1)
    parser.add_argument("--chart", type=file_to_write, default="docs/strategy.svg", metavar="FILE")
    args = parser.parse_args(arguments)
    censuses: dict[str, Census] = {game: defaultdict(list) for game in GAMES}
    for game, census in censuses.items():
        games = in_parallel(partial(observe_game, Rules(game), args.seed), args.games, args.jobs)
        for answers in tqdm(games, game, args.games, leave=False, disable=None):
            for question, answer in answers:
                census[question].append(answer)
    for_three = {g: each for g, each in censuses.items() if Rules(g).seating == THREE_HANDED}
    args.chart.write_text(chart(for_three), encoding="utf-8")
    seats = (seat_table(each, Rules(g)) for g, each in censuses.items() if g not in for_three)
    sampled = (each(args.deals, args.seed) for each in (safety_table, thumb_table))
    print(table(censuses), *seats, *sampled, sep="\n\n")


if __name__ == "__main__":
    main()
