"""Downloads the code that the first deal doesn't need, and imports it without delaying a tap.

A bundle is a zip of compiled modules, which stays in memory. Nothing in it is imported until it is
asked for, and then one module at a time, with the page given a turn in between. Each
game's networks come in a zip of their own.
"""

import asyncio
import gc
import json
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from io import BytesIO
from typing import Any
from zipfile import BadZipFile, ZipFile

from pyodide.ffi import JsException
from pyscript import window

from euchre3.app import notices
from euchre3.web.dom import shell

RETRY_SECONDS = 3
NOT_FOUND = 404
STALL_MS = 60_000
"""A download of networks is given up after this long, so that it can be started afresh."""
_FOLDER = "/bundles/"
"""Where the modules seem to be, and where the data files that they read really are."""
_needs: dict[str, list[str]] = {}
"""For each module outside the first bundle, the others that it imports."""
_networks: dict[str, asyncio.Task[bool]] = {}
"""For each variant, the download of its networks, unless that has failed."""


class _NoDownload(Exception):
    """Its message tells the player why a download didn't come."""


class _ZipLoader(SourcelessFileLoader):
    """Loads a compiled module from a zip in memory."""

    archive: ZipFile

    def get_data(self, path: str) -> bytes:
        return self.archive.read(path.removeprefix(_FOLDER))


class _ZipFinder:
    """Lets `import` find a bundle's modules, even those whose package is in another bundle."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive, self._files = archive, set(archive.namelist())

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in self._files & {f"{stem}.pyc", f"{stem}/__init__.pyc"}:
            loader = _ZipLoader(name, _FOLDER + file)
            loader.archive = self._archive
            return spec_from_file_location(name, _FOLDER + file, loader=loader)
        return None


async def load(module: str) -> None:
    """Import a module that the player is waiting for, once their tap has been painted."""
    await _installed(shell.release.later)
    if module not in sys.modules:
        await shell.tools.painted()
    for _ in _import_steps(module):
        await asyncio.sleep(0)


async def load_when_idle(module: str) -> None:
    """Import a module that will be wanted soon, in moments when the player is doing nothing."""
    await _installed(shell.release.later)
    for _ in _import_steps(module):
        await shell.tools.idle()


async def load_remote(module: str) -> None:
    """Import a module of play across devices, which has a bundle and a script of its own."""
    await _installed(f"{shell.release.remote}/app.bin")
    await load("euchre3.web.remote.browser_wire")
    await load(module)
    while not await shell.tools.loadRelay():
        shell.notice(notices.NO_CONNECTION)
        await asyncio.sleep(RETRY_SECONDS)
    shell.withdraw(notices.NO_CONNECTION)


def fetch_networks(variant: str) -> asyncio.Future[bool]:
    """Download a variant's networks once. Canceling the future doesn't stop the download."""
    if variant not in _networks:
        _networks[variant] = asyncio.ensure_future(_install_networks(variant))
    return asyncio.shield(_networks[variant])


async def _install_networks(variant: str) -> bool:
    shell.keepNetworks(variant)
    address = getattr(shell.release.networks, variant)
    try:
        archive = await _download(address, window.AbortSignal.timeout(STALL_MS))
    except _NoDownload as problem:
        if str(problem) == notices.OUT_OF_DATE:  # Whoever waits says that there is no connection.
            shell.notice(notices.OUT_OF_DATE)
        del _networks[variant]
        return False
    archive.extractall(_FOLDER)
    shell.askWorker()  # Only now, so that the worker finds the file in the browser's cache.
    return True


def _import_steps(module: str) -> Iterator[None]:
    """Import the module after all that it needs, and pause before each import."""
    if module not in sys.modules:
        for needed in _needs.get(module, ()):
            yield from _import_steps(needed)
        yield
        import_module(module)
        gc.freeze()  # Otherwise a full collection would walk every module, in one long task.


async def _installed(address: str) -> None:
    """Return once a bundle can be imported from. Canceling a waiter doesn't stop the download."""
    await asyncio.shield(_installing(address))


@cache
def _installing(address: str) -> asyncio.Task[None]:
    return asyncio.ensure_future(_install(address))


async def _install(address: str) -> None:
    while True:
        try:
            archive = await _download(address)
            break
        except _NoDownload as problem:
            shell.notice(str(problem))
            await asyncio.sleep(RETRY_SECONDS)
    shell.withdraw(notices.NO_CONNECTION)
    shell.withdraw(notices.OUT_OF_DATE)
    for name in archive.namelist():
        if name == "needs.json":
            _needs.update(json.loads(archive.read(name)))
        elif name.endswith(".css"):
            await asyncio.sleep(0)
            shell.tools.addStyles(archive.read(name).decode())
        elif not name.endswith(".pyc"):
            await asyncio.sleep(0)
            archive.extract(name, _FOLDER)
    sys.meta_path.insert(0, _ZipFinder(archive))


async def _download(address: str, stop: Any = None) -> ZipFile:
    """Return the zip, or raise _NoDownload. `stop` is an AbortSignal."""
    try:
        response = await window.fetch(shell.home + address, signal=stop)
        if response.status == NOT_FOUND:  # The site has moved on to another release.
            raise _NoDownload(notices.OUT_OF_DATE)
        inflated = response.body.pipeThrough(window.DecompressionStream.new("gzip"))
        return ZipFile(BytesIO((await window.Response.new(inflated).arrayBuffer()).to_bytes()))
    except (JsException, BadZipFile) as error:
        raise _NoDownload(notices.NO_CONNECTION) from error
