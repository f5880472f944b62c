"""Bundles and minifies the scripts and styles of static/ for the browser."""

import json
from pathlib import Path
from typing import NamedTuple

from euchre3.site.node import run_script


class Scripts(NamedTuple):
    """The minified scripts and styles."""

    files: dict[str, bytes]
    """main.js, style.css, puzzle.css and the chunks that main.js imports, by name."""
    preloads: list[str]
    """The chunks that main.js needs before it can run. The rest are fetched on demand."""
    later_styles: bytes
    """The styles that travel in the later bundle."""
    remote: dict[str, bytes]
    """relay.js and its style.css, for play across devices."""
    gate: str
    """The script that goes in the page itself."""


def make_scripts(root: Path, faces: str) -> Scripts:
    """Run esbuild. `faces` is the source of the module that scripts import as faces.js."""
    made = json.loads(run_script("minify.mjs", root, stdin=faces))
    files, remote = (
        {name: text.encode() for name, text in sorted(made[part].items())}
        for part in ("files", "remote")
    )
    later_styles = files.pop("later.css")
    preloads = [name for name in made["first"] if name != "main.js"]
    return Scripts(files, preloads, later_styles, remote, made["gate"])
