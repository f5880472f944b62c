"""Builds the site from a checkout. Each asset has a hash of its content in its path."""

import json
import re
import shutil
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.features.share.forms import PUZZLE_PAGE
from euchre3.session.remote.relays import DEFAULT_RELAYS
from euchre3.site import node, runtime
from euchre3.site.bundles import ON_REQUEST, files_under, make_bundles
from euchre3.site.descriptions import descriptions
from euchre3.site.page_parts import faces_script, page_parts
from euchre3.site.scripts import make_scripts

HASHED = "assets"
"""The folder of files that never change under their name."""
_NOT_OFFLINE = ("icons/preview.png", ".nojekyll")


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Return a short hash of these files' names and contents."""
    digest = sha256()
    for name in sorted(files):
        digest.update(name.encode() + sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def _fill_in(template: str, parts: Mapping[str, str], static: Path) -> str:
    """Replace each {{name}} with that part, or else with that file of static/."""

    def part(match: re.Match[str]) -> str:
        if match[1] in parts:
            return parts[match[1]]
        return _fill_in((static / match[1]).read_text("utf-8"), parts, static)

    return re.sub(r"\{\{([\w./-]+)\}\}", part, template)


def site_files(root: Path) -> dict[str, bytes]:
    """Return the content of every file of the site, by its path."""
    static, modules = root / "static", node.install(root)
    hashed: dict[str, bytes] = {}

    def add_folder(name: str, files: Mapping[str, bytes]) -> str:
        folder = f"{HASHED}/{name}-{fingerprint(files)}"
        hashed.update({f"{folder}/{file}": content for file, content in files.items()})
        return folder

    def add_file(name: str, content: bytes, suffix: str) -> str:
        path = f"{HASHED}/{name}-{fingerprint({name: content})}{suffix}"
        hashed[path] = content
        return path

    runtime_files = runtime.runtime_files(modules)
    runtime_folder = add_folder("runtime", runtime_files)
    scripts = make_scripts(root, faces_script())
    bundles = make_bundles(root / "pyapp/euchre3", modules, scripts.later_styles)
    # The suffix isn't .gz, because some hosts would then have the browser inflate the file early.
    stdlib, app = add_file("stdlib", bundles.stdlib, ".bin"), add_file("app", bundles.boot, ".bin")
    parts = page_parts()
    texts = {
        path.name: _fill_in(path.read_text("utf-8"), parts, static).encode()
        for path in files_under(static / "pages/texts")
    }
    shell = add_folder("shell", scripts.files | texts)
    remote = add_folder(ON_REQUEST, scripts.remote | {"app.bin": bundles.remote})

    wasm, lock = f"{runtime_folder}/pyodide.asm.wasm", f"{runtime_folder}/pyodide-lock.json"
    downloads = {
        wasm: wasm,
        lock: lock,
        stdlib: f"{runtime_folder}/python_stdlib.zip",
        app: "app.zip",
    }
    # The scripts read this from the page, as `release` in static/js/page.js.
    release = {
        "pyscript": f"{runtime_folder}/core.js",
        "config": {
            "interpreter": f"./{runtime_folder}/pyodide.mjs",
            "files": {"./app.zip": "./app.zip"},
            "plugins": ["!error"],
        },
        "modules": [f"{runtime_folder}/{name}" for name in runtime_files if name.endswith("js")],
        "downloads": [
            {"path": path, "askedAs": asked, "size": len(hashed[path])}
            for path, asked in downloads.items()
        ],
        "later": add_file("later", bundles.later, ".bin"),
        "remote": remote,
        "networks": {  # static/sw.js knows these files by their names.
            variant: add_file(f"networks-{variant}", content, ".bin")
            for variant, content in bundles.networks.items()
        },
        **descriptions(),
    }
    parts |= {
        "static": shell,
        "gate": scripts.gate,
        "relays": " ".join(DEFAULT_RELAYS),
        "preloads": "".join(
            f'<link rel="modulepreload" href="{shell}/{name}">' for name in scripts.preloads
        ),
    }

    def index() -> bytes:
        template = (root / "index.html").read_text("utf-8")
        written = json.dumps(release, separators=(",", ":"))
        page = _fill_in(template, parts | {"release": written}, static)
        return re.sub(r"\n\s+", "\n", page).encode()  # Indentation only adds to the download.

    pages = {f"icons/{path.name}": path.read_bytes() for path in files_under(static / "icons")} | {
        "manifest.webmanifest": (static / "manifest.webmanifest").read_bytes(),
        "example-post.html": (static / "pages/example-post.html").read_bytes(),
        PUZZLE_PAGE: (static / "pages" / PUZZLE_PAGE).read_bytes(),
        "licences.txt": runtime.licenses(root).encode(),
        ".nojekyll": b"",
    }
    worker = (static / "sw.js").read_text("utf-8")
    release["id"] = fingerprint(hashed | pages | {"index.html": index(), "sw.js": worker.encode()})
    # The service worker stores these files, so that the game works offline.
    offline = {
        "id": release["id"],
        "hashed": {
            path: "sha256-" + b64encode(sha256(content).digest()).decode()
            for path, content in hashed.items()
            if not path.startswith(remote)
        },
        "onRequest": remote,
        "defaultVariant": GAMES[DEFAULT_GAME].variant,
        "pages": [path for path in pages if path not in _NOT_OFFLINE],
    }
    worker = _fill_in(worker, {"release": json.dumps(offline, indent=2)}, static)
    return hashed | pages | {"index.html": index(), "sw.js": worker.encode()}


def build(root: Path, target: Path) -> None:
    """Write the site to `target`, in place of any earlier build there."""
    files = site_files(root)
    shutil.rmtree(target, ignore_errors=True)
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
