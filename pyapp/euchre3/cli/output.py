"""Prints a command's result or its error. Each function returns the exit status."""

import io
import sys


def print_result(text: str) -> int:
    """Print the text as UTF-8, since the default for a pipe on Windows has no suit symbols."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(text)
    return 0


def print_error(command: str, message: str, status: int = 1) -> int:
    """Print the message as one line, with no control characters from any input that it quotes."""
    printable = "".join(char if char.isprintable() else "?" for char in message)
    print(f"euchre3 {command}: {printable}", file=sys.stderr)
    return status
