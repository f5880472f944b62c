"""How a command that reads people's text ends. Each function returns the exit status."""

import io
import sys


def show(text: str) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows has no suit symbols.
    print(text)
    return 0


def complain(command: str, message: str) -> int:
    """In one line. The message may quote the input, which must not drive the terminal."""
    printable = "".join(c if c.isprintable() else "?" for c in message)
    print(f"euchre3 {command}: {printable}", file=sys.stderr)
    return 1
