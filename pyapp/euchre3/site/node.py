"""Runs Node for the build, and installs the npm packages that package.json pins.

`python -m euchre3.site.node` installs those in the current folder, for `make lint`.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from euchre3.site import SiteError

OLDEST_NODE = 20


def _output(*command: str | Path, failure: str, stdin: str = "", cwd: Path | None = None) -> str:
    """Return what the command prints. If it fails, raise a SiteError that starts with `failure`."""
    # Node speaks UTF-8 everywhere, and Python on Windows would expect the system's code page.
    done = subprocess.run(
        command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise SiteError(f"{failure}:\n{done.stderr[-2000:]}")
    return done.stdout


def install(root: Path) -> Path:
    """Bring the project's node_modules up to date with its lock file, and return its path."""
    # npm is run by its full path, because on Windows it is npm.cmd, which a bare name doesn't find.
    node, npm = shutil.which("node"), shutil.which("npm")
    version = _output(node, "-v", failure="Node doesn't start") if node else "v0"
    if not npm or int(version.strip("v\n").partition(".")[0] or 0) < OLDEST_NODE:
        raise SiteError(
            f"Building the site needs Node {OLDEST_NODE} or newer, with npm, to fetch Pyodide and "
            "compile for it. Install Node, or install a built wheel, which needs none."
        )
    modules, lock = root / "node_modules", (root / "package-lock.json").read_bytes()
    stamp = modules / ".installed-lock.json"
    if not stamp.exists() or stamp.read_bytes() != lock:
        failure = "npm couldn't fetch the packages in package.json"
        _output(npm, "ci", "--ignore-scripts", "--include=dev", cwd=root, failure=failure)
        stamp.write_bytes(lock)
    return modules


def run_script(script: str, *arguments: Path, stdin: str = "") -> str:
    """Run one of this package's Node scripts, and return what it prints."""
    path = Path(__file__).with_name(script)
    return _output("node", path, *arguments, stdin=stdin, failure=f"The build failed in {script}")


if __name__ == "__main__":
    try:
        install(Path.cwd())
    except SiteError as error:
        sys.exit(f"euchre3: {error}")
