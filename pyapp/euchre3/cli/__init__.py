"""The `euchre3` command."""

from euchre3.cli.command import main

__all__ = ["main"]
