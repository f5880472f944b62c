"""Finds Chromium, or installs it: python -m tests.browser.chromium"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
PACKAGES = ("chromium", SHELL, "fonts-dejavu-core", "fonts-liberation")
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
UNOPTIMIZED = "--js-flags=--liftoff-only"


def executable():
    """The CHROMIUM variable, or one on the PATH, or None for Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch_light(playwright, *, lasting=False):
    """A Chromium that needs less CPU for many short visits, and so is unfit for timing.

    It has no browser interface to build for each window. A lasting one runs a context's pages in
    one process, which compiles Pyodide's WebAssembly once. Only there is it worth optimizing.
    """
    path = os.environ.get("CHROMIUM") or shutil.which(SHELL) or executable()
    flags = [LOOPBACK_ONLY, "--process-per-site" if lasting else UNOPTIMIZED]
    return playwright.chromium.launch(executable_path=path, args=flags)


def whole(*flags):
    """How to launch the whole browser, for what the light one lacks, such as a profile."""
    return {"executable_path": executable(), "args": [LOOPBACK_ONLY, UNOPTIMIZED, *flags]}


def install():
    with sync_playwright() as playwright:
        if executable() or Path(playwright.chromium.executable_path).exists():
            return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(
            ["apt-get", "install", "-yqq", "--no-install-recommends", *PACKAGES], check=False
        )
    if not executable():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
