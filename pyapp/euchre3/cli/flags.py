"""Flags that several commands share."""

import argparse


def add_ruthless(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ruthless", action="store_true", help="defenders do anything to win (default: loyal)"
    )
