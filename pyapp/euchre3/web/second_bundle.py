"""Fetches what the first deal doesn't need: the stronger bots and the coach."""

import asyncio
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pyodide.ffi import JsException
from pyscript import window

import euchre3
from euchre3.play.pacing import sliced
from euchre3.ui.words import notices
from euchre3.web.dom import shell

RETRY_SECONDS = 3
NOT_FOUND = 404
_loading: asyncio.Task[None] | None = None


async def ready() -> None:
    """Return once the second bundle is imported. Cancelling a waiter doesn't stop the download."""
    global _loading
    _loading = _loading or asyncio.ensure_future(_load())
    await asyncio.shield(_loading)


async def _load() -> None:
    while (bundle := await _download()) is None:
        await asyncio.sleep(RETRY_SECONDS)
    shell.withdraw(notices.NO_CONNECTION)
    shell.withdraw(notices.OUT_OF_DATE)
    folder = Path(euchre3.__file__).parent.parent
    async for name in sliced(iter(bundle.namelist())):
        bundle.extract(name, folder)
    # importlib.invalidate_caches() would do this too, but needs far more of the standard library.
    for path in [path for path in sys.path_importer_cache if path.startswith(str(folder))]:
        del sys.path_importer_cache[path]
    # One at a time, each after those that it needs, so that no import is a long task.
    async for module in sliced(iter(shell.release.laterModules)):
        import_module(module)


async def _download() -> ZipFile | None:
    try:
        response = await window.fetch(shell.home + shell.release.later)
        if response.status == NOT_FOUND:  # The site has moved on to another release.
            shell.notice(notices.OUT_OF_DATE)
            return None
        return ZipFile(BytesIO((await response.arrayBuffer()).to_bytes()))
    except (JsException, BadZipFile):
        shell.notice(notices.NO_CONNECTION)
        return None
