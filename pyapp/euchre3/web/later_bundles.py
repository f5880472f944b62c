"""Fetches what the first deal doesn't need: the stronger bots and the coach, and on request, play
across devices.
"""

import asyncio
import gc
import sys
from collections.abc import Iterable
from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pyodide.ffi import JsException
from pyscript import window

from euchre3.app import notices
from euchre3.session.pacing import sliced
from euchre3.web.dom import shell

RETRY_SECONDS = 3
NOT_FOUND = 404
_loading: dict[str, asyncio.Task[None]] = {}


async def ready() -> None:
    """Return once the second bundle is imported. Cancelling a waiter doesn't stop the download."""
    await _once(shell.release.later, shell.release.laterModules)


async def remote_ready() -> None:
    """The same for the third, which needs the second and has a script of its own."""
    await ready()
    await _once(f"{shell.release.remote}/app.zip", shell.release.remoteModules)
    while not await shell.tools.loadRelay():
        shell.notice(notices.NO_CONNECTION)
        await asyncio.sleep(RETRY_SECONDS)
    shell.withdraw(notices.NO_CONNECTION)


async def _once(address: str, modules: Iterable[str]) -> None:
    if address not in _loading:
        _loading[address] = asyncio.ensure_future(_load(address, modules))
    await asyncio.shield(_loading[address])


async def _load(address: str, modules: Iterable[str]) -> None:
    while (bundle := await _download(address)) is None:
        await asyncio.sleep(RETRY_SECONDS)
    shell.withdraw(notices.NO_CONNECTION)
    shell.withdraw(notices.OUT_OF_DATE)
    folder = Path(address).absolute()
    async for name in sliced(iter(bundle.namelist())):
        bundle.extract(name, folder)
    # The packages that are imported already have more modules here.
    for name, package in sys.modules.items():
        if name.startswith("euchre3") and hasattr(package, "__path__"):
            package.__path__.append(str(folder.joinpath(*name.split("."))))
    # One at a time, each after those that it needs, so that no import is a long task.
    async for module in sliced(iter(modules)):
        import_module(module)
    gc.freeze()  # Or a full collection would walk all of these, in one long task.


async def _download(address: str) -> ZipFile | None:
    try:
        response = await window.fetch(shell.home + address)
        if response.status == NOT_FOUND:  # The site has moved on to another release.
            shell.notice(notices.OUT_OF_DATE)
            return None
        return ZipFile(BytesIO((await response.arrayBuffer()).to_bytes()))
    except (JsException, BadZipFile):
        shell.notice(notices.NO_CONNECTION)
        return None
