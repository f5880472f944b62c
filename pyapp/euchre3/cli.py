"""The `euchre3` command."""

import argparse
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from euchre3 import review_command
from euchre3.lab import arena_command
from euchre3.site import SiteError
from euchre3.site.export import check_target, export
from euchre3.site.locate import built_site
from euchre3.site.serve import HOST, make_server

DEFAULT_PORT = 8000


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _serve(args: argparse.Namespace) -> int:
    with make_server(built_site(), args.port) as server, suppress(KeyboardInterrupt):
        url = f"http://{HOST}:{server.server_port}/"
        print(f"Euchre for three is at {url} (Ctrl+C stops it)", flush=True)
        if not args.no_browser:
            webbrowser.open(url)
        server.serve_forever()
    return 0


def _export(args: argparse.Namespace) -> int:
    check_target(args.folder, args.url)  # Before a build, which takes a while.
    export(built_site(), args.folder, args.url)
    print(f"The site is in {args.folder}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="euchre3", description="Three-handed Euchre.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="play in a browser on this computer")
    serve.add_argument("--port", type=_port, default=DEFAULT_PORT, help="0 picks a free one")
    serve.add_argument("--no-browser", action="store_true", help="don't open a browser")
    serve.set_defaults(run=_serve)

    write = commands.add_parser("export", help="write the whole static site to a folder")
    write.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    write.add_argument("--url", help="where it will be published, for link previews")
    write.set_defaults(run=_export)

    arena = commands.add_parser("arena", help="play the bots' levels against each other")
    arena_command.add_arguments(arena)
    arena.set_defaults(run=arena_command.run)

    review = commands.add_parser("review", help="grade the decisions in a record or a link")
    review_command.add_arguments(review)
    review.set_defaults(run=review_command.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
    except SiteError as error:
        print(f"euchre3: {error}", file=sys.stderr)
        return 1
    return status
