"""Collects Pyodide, PyScript and their licenses from the npm packages that package.json pins."""

import json
import re
from pathlib import Path

# PyScript's plugins load even when switched off, but what they load on demand doesn't.
_PYSCRIPT = (
    "core",
    "error",
    "deprecations-manager",
    "donkey",
    "py-editor",
    "py-game",
    "py-terminal",
)
_NOT_BUNDLED = ("ws", "@types/emscripten", "@scure/bip32", "@scure/bip39")


def runtime_files(modules: Path) -> dict[str, bytes]:
    """Return Pyodide's and PyScript's files by name. bundles.py makes the standard library."""
    pyodide, pyscript = modules / "pyodide", modules / "@pyscript/core/dist"
    paths = [pyodide / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")]
    wanted = re.compile(rf"({'|'.join(_PYSCRIPT)})(-[\w-]{{8}})?\.js")
    paths += sorted(path for path in pyscript.iterdir() if wanted.fullmatch(path.name))
    files = {path.name: path.read_bytes() for path in paths}
    for name, content in files.items():
        if name.endswith("js"):
            files[name] = re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", content)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def licenses(root: Path) -> str:
    """Return this project's license, then those of everything that the site bundles.

    static/licenses has those of what is compiled into Pyodide. Development packages don't ship.
    """
    parts = [("Euchre for three", (root / "LICENSE").read_text("utf-8"))]
    parts += [
        (path.stem, path.read_text("utf-8"))
        for path in sorted((root / "static/licenses").iterdir())
    ]
    for folder, entry in json.loads((root / "package-lock.json").read_bytes())["packages"].items():
        name = folder.rpartition("node_modules/")[2]
        shipped = not entry.keys() & {"dev", "devOptional", "optional"}
        if name and name not in _NOT_BUNDLED and shipped:
            texts = [path.read_text("utf-8") for path in (root / folder).glob("LICENSE*")]
            author = json.loads((root / folder / "package.json").read_bytes()).get("author")
            by = f" Copyright {author}." if isinstance(author, str) else ""
            fallback = f"Licensed under {entry['license']}, whose text is above.{by}"
            parts.append((f"{name} {entry['version']}", texts[0] if texts else fallback))
    return "\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in parts
    )
