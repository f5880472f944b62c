"""Runs inside Pyodide, from compile.mjs: compiles the app, and the standard library that it uses.

It turns the sources in /job/app and /job/stdlib into .pyc files, and adds to the second those that
/job/imports.json calls for.
"""

import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

WORK = Path("/job")
# These are slow to import, and shutil, zipfile and asyncio do without any that is missing.
UNWANTED = ("bz2", "lzma", "compression", "ssl")


def bytecode(source: bytes, name: str, *, optimize: int) -> bytes:
    """Return an unchecked .pyc, which is the same on every build and needs no source."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little")
    return header + importlib.util.source_hash(source) + marshal.dumps(code)


def run(at_boot: set[str]) -> None:
    """Compile the job. `at_boot` names the modules that Pyodide itself imports as it starts."""
    for name in json.loads((WORK / "imports.json").read_text()):
        importlib.import_module(name)
    used = {name for name in (*at_boot, *sys.modules) if not name.startswith(UNWANTED)}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        for name in library.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.endswith(".py") and module in used:
                target = WORK / "stdlib" / f"{name}c"
                target.parent.mkdir(parents=True, exist_ok=True)
                # Pyodide reads its own docstrings as it starts.
                optimize = 0 if "pyodide" in name else 2
                target.write_bytes(bytecode(library.read(name), name, optimize=optimize))
    for path in sorted(WORK.rglob("*.py")):
        name = "/".join(path.relative_to(WORK).parts[1:])
        path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), name, optimize=2))
        path.unlink()
