"""Measure the strategy page's table and chart: python -m euchre3.lab.strategy"""

import argparse
import os
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from tqdm import tqdm

from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.variants import variant_of
from euchre3.lab.arena import in_parallel
from euchre3.lab.census import BOWERS, Census, Trumps, observe_game
from euchre3.lab.flags import whole_number

_ROWS = {
    "picked up": "Hands in which the upcard is picked up",
    "round two": "Hands that reach round two",
    "thrown in": "Hands thrown in",
    "euchred": "Bids euchred",
    "march": "Bids that march",
    "alone": "Makers who go alone",
    "lone defender": "Bids met by a lone defender",
    "dealer makes": "Bids that are the dealer's",
    "dealer's edge": "Dealer's points a hand, less the others' mean",
    "first dealer wins": "Games won by the first dealer",
    "hands": "Hands a game",
}
_NUMBERS = {"dealer's edge": "{:+.2f} ± {:.2f}", "hands": "{:.1f} ± {:.1f}"}

FEWEST_CASES = 30
"""A cell of the chart with fewer is left blank."""
_CELL_WIDTH, _CELL_HEIGHT, _PANEL_WIDTH, _PANEL_HEIGHT = 56, 26, 330, 230


def table(censuses: Mapping[str, Census]) -> str:
    """Return the Markdown table, with a column for each game."""
    titles = " | ".join(GAMES[game].title for game in censuses)
    lines = [f"| | {titles} |", "| --- " * (len(censuses) + 1) + "|"]
    for name, title in _ROWS.items():
        form = _NUMBERS.get(name, "{:.1%} ± {:.1%}")
        cells = [form.format(*census.mean(name)) for census in censuses.values()]
        lines.append(f"| {title} | {' | '.join(cells)} |")
    return "\n".join(lines)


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
            share, _, cases = census.mean(name, Trumps(length, bowers))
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
    parser.add_argument("--seed", type=whole_number(0, 2**64), default=0)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1)
    parser.add_argument("--chart", type=Path, default=Path("docs/strategy.svg"), metavar="FILE")
    args = parser.parse_args(arguments)
    if not args.chart.parent.is_dir() or args.chart.is_dir():
        parser.error(f"--chart must name a file in a folder that exists, not {args.chart}")
    censuses = {game: Census() for game in GAMES}
    for game, census in censuses.items():
        games = in_parallel(partial(observe_game, Rules(game), args.seed), args.games, args.jobs)
        for answers in tqdm(games, game, args.games, leave=False, disable=None):
            census.add(answers)
    args.chart.write_text(chart(censuses), encoding="utf-8")
    print(table(censuses))


if __name__ == "__main__":
    main()
