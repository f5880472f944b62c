"""Packs the browser's Python: the app's bundles and networks, and a trimmed standard library."""

import ast
import gzip
import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from euchre3.ai import LEVELS
from euchre3.app.routes import SERVICES, Bundle, Route, module_of
from euchre3.engine.variants import VARIANTS
from euchre3.site.node import run_script

SHIPPED = (
    "engine",
    "ai",
    "formats",
    "coach",
    "storage",
    "session",
    "words",
    "app",
    "features",
    "web",
)
# The first bundle is these and all that they import at their top level. The rest comes later.
NEEDED_TO_DEAL = (
    "euchre3.web.main",
    *map(module_of, SERVICES),
    *(module_of(route.screen) for route in Route.__subclasses__() if route.bundle is Bundle.FIRST),
    *(f"euchre3.ai.bots.{name}" for name, level in LEVELS.items() if level.at_boot),
)
ON_REQUEST = "remote"
"""The name of the bundle that is fetched only by someone who hosts or joins a table."""
_ON_REQUEST_PACKAGES = {"remote", "invite"}
# Imported by the standard library from inside functions, where no scan of the app finds them.
HIDDEN_IMPORTS = (
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("ast", "linecache", "tokenize", "_colorize", "warnings"),  # Formatting a traceback.
)


class Bundles(NamedTuple):
    """The gzipped zips that the browser downloads."""

    stdlib: bytes
    boot: bytes
    later: bytes
    remote: bytes
    networks: dict[str, bytes]
    """The weights files, by variant."""


def _statements(block: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Yield these statements and all those within them. Expressions hold no imports."""
    for node in block:
        yield node
        for part in ("body", "orelse", "finalbody", "handlers", "cases"):
            yield from _statements(getattr(node, part, ()))


def _imports(statements: Iterable[ast.AST]) -> set[str]:
    """Return the names that these statements import. `from a import b` gives both a and a.b."""
    names: set[str] = set()
    for node in statements:
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.update((node.module, *(f"{node.module}.{alias.name}" for alias in node.names)))
    return names


def _module(path: Path, top: Path) -> str:
    return ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__")


def _library_imports(files: Iterable[list[ast.stmt]]) -> list[str]:
    """List the modules of the standard library that these files import."""
    names = {name for file in files for name in _imports(_statements(file))}
    # `from os import path` names a module, and `from os import sep` doesn't: `os` covers both.
    tops = {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}
    parents = {name.rpartition(".")[0] for name in tops}
    return sorted({name for name in tops if "." not in name or name in parents} | {*HIDDEN_IMPORTS})


def _pack(folder: Path, files: Iterable[Path]) -> bytes:
    """Return an uncompressed zip inside gzip, with the same bytes for the same files.

    The browser inflates gzip as it arrives, which is quicker than Python would be, and smaller.
    """
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return gzip.compress(buffer.getvalue(), mtime=0)


def files_under(folder: Path) -> list[Path]:
    return sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)


def make_bundles(package: Path, node_modules: Path, later_styles: bytes) -> Bundles:
    """Compile the package with Pyodide, and split it by when the browser needs each file."""
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        app, stdlib = work / "app", work / "stdlib"
        for path in (
            package / "__init__.py",
            *(f for n in SHIPPED for f in files_under(package / n)),
        ):
            copy = app / path.relative_to(package.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)

        sources = {_module(path, app): path for path in sorted(app.rglob("*.py"))}
        shutil.copytree(node_modules / "@pyscript/core/src/stdlib/pyscript", app / "pyscript")
        pyscript = files_under(app / "pyscript")
        parsed = {
            path: ast.parse(path.read_bytes()).body for path in (*sources.values(), *pyscript)
        }
        needs = {
            module: sorted((_imports(parsed[path]) | {module.rpartition(".")[0]}) & sources.keys())
            for module, path in sources.items()
        }
        boot = [module for module in NEEDED_TO_DEAL if module in sources]
        for module in boot:
            boot += [needed for needed in needs[module] if needed not in boot]
        # web/later_bundles.py reads this, to import a module's needs one at a time before it.
        graph = {m: [n for n in needs[m] if n not in boot] for m in sources if m not in boot}
        (app / "needs.json").write_text(json.dumps(graph))
        (app / "later.css").write_bytes(later_styles)

        (work / "imports.json").write_text(json.dumps(_library_imports(parsed.values())))
        stdlib.mkdir()
        shutil.copy(Path(__file__).with_name("sitecustomize.py"), stdlib)
        run_script("compile.mjs", node_modules, work)

        first = {path.with_suffix(".pyc") for path in (*map(sources.__getitem__, boot), *pyscript)}
        rest = set(files_under(app)) - first
        remote = {path for path in rest if _ON_REQUEST_PACKAGES & {*path.relative_to(app).parts}}
        networks = {name: {*app.rglob(f"{name}-*.weights")} for name in VARIANTS}
        return Bundles(
            _pack(stdlib, files_under(stdlib)),
            _pack(app, first),
            _pack(app, rest.difference(remote, *networks.values())),
            _pack(app, remote),
            {name: _pack(app, files) for name, files in networks.items()},
        )
