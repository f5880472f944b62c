"""Builds the site from a checkout. All but the pages have a hash of their content in their path."""

import json
import re
import shutil
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from euchre3.session.remote.relays import DEFAULT_RELAYS
from euchre3.session.setup import GAME_PARAMETERS
from euchre3.site import forms, node, runtime
from euchre3.site.bundles import ON_REQUEST, files_under, make_bundles
from euchre3.site.rules_table import rules_table
from euchre3.site.scripts import make_scripts

HASHED = "assets"
"""The folder of files that never change under their name."""
_NOT_OFFLINE = ("icons/preview.png", ".nojekyll")


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = sha256()
    for name in sorted(files):
        digest.update(name.encode() + sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def _filled(template: str, parts: Mapping[str, str], static: Path) -> str:
    """Replace each {{name}} with that part, or else with that file of static/."""

    def part(match: re.Match[str]) -> str:
        if match[1] in parts:
            return parts[match[1]]
        return _filled((static / match[1]).read_text("utf-8"), parts, static)

    return re.sub(r"\{\{([\w./-]+)\}\}", part, template)


def site_files(root: Path) -> dict[str, bytes]:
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

    engine_files = runtime.runtime_files(modules)
    engine = add_folder("runtime", engine_files)
    bundles = make_bundles(root / "pyapp/euchre3", modules)
    # Not .gz, which some hosts would have the browser inflate a first time.
    stdlib, app = add_file("stdlib", bundles.stdlib, ".bin"), add_file("app", bundles.boot, ".bin")
    scripts = make_scripts(root, forms.faces_script())
    shell = add_folder("shell", scripts.files)
    remote = add_folder(ON_REQUEST, scripts.remote | {"app.zip": bundles.remote})

    wasm, lock = f"{engine}/pyodide.asm.wasm", f"{engine}/pyodide-lock.json"
    downloads = {wasm: wasm, lock: lock, stdlib: f"{engine}/python_stdlib.zip", app: "app.zip"}
    release = {
        "pyscript": f"{engine}/core.js",
        "config": {
            "interpreter": f"./{engine}/pyodide.mjs",
            "files": {"./app.zip": "./app.zip"},
            "plugins": ["!error"],
        },
        "modules": [f"{engine}/{name}" for name in engine_files if name.endswith("js")],
        "downloads": [
            {"path": path, "askedAs": asked, "size": len(hashed[path])}
            for path, asked in downloads.items()
        ],
        "later": add_file("later", bundles.later, ".zip"),
        "laterModules": bundles.later_modules,
        "remote": remote,
        "remoteModules": bundles.remote_modules,
        "rules": rules_table(),
        "gameParameters": GAME_PARAMETERS,
    }
    parts = forms.generated() | {
        "static": shell,
        "relays": " ".join(DEFAULT_RELAYS),
        "preloads": "".join(
            f'<link rel="modulepreload" href="{shell}/{name}">' for name in scripts.preloads
        ),
    }

    def index() -> bytes:
        template = (root / "index.html").read_text("utf-8")
        return _filled(template, parts | {"release": json.dumps(release)}, static).encode()

    pages = {f"icons/{path.name}": path.read_bytes() for path in files_under(static / "icons")} | {
        "manifest.webmanifest": (static / "manifest.webmanifest").read_bytes(),
        "example-post.html": (static / "pages/example-post.html").read_bytes(),
        "licences.txt": runtime.licences(root).encode(),
        ".nojekyll": b"",
    }
    worker = (static / "sw.js").read_text("utf-8")
    release["id"] = fingerprint(hashed | pages | {"index.html": index(), "sw.js": worker.encode()})
    offline = {
        "id": release["id"],
        "hashed": {
            path: "sha256-" + b64encode(sha256(content).digest()).decode()
            for path, content in hashed.items()
            if not path.startswith(remote)
        },
        "onRequest": remote,
        "pages": [path for path in pages if path not in _NOT_OFFLINE],
    }
    worker = _filled(worker, {"release": json.dumps(offline, indent=2)}, static)
    return hashed | pages | {"index.html": index(), "sw.js": worker.encode()}


def build(root: Path, target: Path) -> None:
    """Write the site to `target`, in place of any earlier build there."""
    files = site_files(root)
    shutil.rmtree(target, ignore_errors=True)
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
