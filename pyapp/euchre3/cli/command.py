"""Reads the command line, runs a subcommand, and says why in one line if it is stopped."""

import argparse
import os
import sys
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from euchre3.cli import arena, ask, night, review
from euchre3.lab.flags import whole_number
from euchre3.session.remote.relays import MOST_CANDIDATES, read_relays
from euchre3.site import SiteError
from euchre3.site.export import check_target, export
from euchre3.site.locate import built_site
from euchre3.site.serve import HOST, make_server

DEFAULT_PORT = 8000
INTERRUPTED, PIPE_CLOSED = 130, 141
"""These are the statuses that a shell gives a command ended by SIGINT and by SIGPIPE."""


def _relays(args: argparse.Namespace) -> tuple[str, ...] | None:
    """Return the relays that the flags ask for, or None to use the defaults."""
    try:
        return read_relays(args.relay) if args.relay else () if args.no_relays else None
    except ValueError as error:
        raise SiteError(f"--relay: {error}") from None


def _add_relay_flags(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_mutually_exclusive_group()
    about = f"a Nostr relay for tables to try, in place of the defaults: up to {MOST_CANDIDATES}"
    flags.add_argument("--relay", action="append", metavar="URL", help=about)
    flags.add_argument("--no-relays", action="store_true", help="leave out play across devices")


@contextmanager
def _site_with(relays: tuple[str, ...] | None) -> Iterator[Path]:
    """Provide the built site's folder, or a temporary copy of it that uses other relays."""
    if relays is None:
        yield built_site()
        return
    with TemporaryDirectory() as copy:
        export(built_site(), Path(copy), relays=relays)
        yield Path(copy)


def _serve(args: argparse.Namespace) -> int:
    with (
        _site_with(_relays(args)) as site,
        make_server(site, args.port) as server,
        suppress(KeyboardInterrupt),
    ):
        url = f"http://{HOST}:{server.server_port}/"
        print(f"Euchre for three is at {url} (Ctrl+C stops it)", flush=True)
        if not args.no_browser:
            webbrowser.open(url)
        server.serve_forever()
    return 0


def _export(args: argparse.Namespace) -> int:
    check_target(args.folder, args.url)  # Refuse before the build, which takes a while.
    relays = _relays(args)
    export(built_site(), args.folder, args.url, relays)
    print(f"The site is in {args.folder}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="euchre3", description="Three-handed Euchre.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="play in a browser on this computer")
    serve.add_argument(
        "--port", type=whole_number(0, 65535), default=DEFAULT_PORT, help="0 picks a free one"
    )
    serve.add_argument("--no-browser", action="store_true", help="don't open a browser")
    _add_relay_flags(serve)
    serve.set_defaults(run=_serve)

    write = commands.add_parser("export", help="write the whole static site to a folder")
    write.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    write.add_argument("--url", help="where it will be published, for link previews")
    _add_relay_flags(write)
    write.set_defaults(run=_export)

    for name, module, about in (
        ("arena", arena, "play the bots' levels against each other"),
        ("review", review, "grade the decisions in a record or a link"),
        ("ask", ask, "ask the coach about a hand from a real table"),
        ("night", night, "plan the seating for a Euchre night with real cards"),
    ):
        command = commands.add_parser(name, help=about)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _run(argv: Sequence[str] | None) -> int:
    try:
        args = _parser().parse_args(argv)
        status: int = args.run(args)
        return status
    finally:
        print(end="", flush=True)  # This raises for a closed pipe now, not as Python exits.


def _silence(stream: TextIO) -> None:
    """Point a closed stream at nothing, or Python would fail again to flush it on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `euchre3` command, and return its exit status."""
    try:
        return _run(argv)
    except SiteError as error:
        message, status = str(error), 1
    except KeyboardInterrupt:
        message, status = "interrupted.", INTERRUPTED
    except BrokenPipeError:
        message, status = "the output was closed.", PIPE_CLOSED
        _silence(sys.stdout)
    try:
        print(f"euchre3: {message}", file=sys.stderr)
    except BrokenPipeError:
        _silence(sys.stderr)
    return status
