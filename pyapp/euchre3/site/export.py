"""Copies the site to a folder, for any static host."""

import re
import shutil
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from euchre3.features.share.forms import PUZZLE_PAGE
from euchre3.site import SiteError
from euchre3.site.build import HASHED, fingerprint
from euchre3.site.bundles import ON_REQUEST, files_under

_PREVIEW = '<meta property="og:image" content="'


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        reachable = bool(parts.hostname) and parts.port != 0
    except ValueError:  # The host or the port is malformed.
        return False
    typable = url.isprintable() and url == url.lstrip() and " " not in parts.netloc
    return reachable and typable and parts.scheme in ("https", "http")


def check_target(folder: Path, url: str | None) -> None:
    """Raise a SiteError unless the folder is new or empty, and any `url` is a full address."""
    if url is not None and not _is_web_address(url):
        raise SiteError(f"--url is the site's full address, starting https://, not {url!r}.")
    try:
        if folder.exists() and not folder.is_dir():
            raise SiteError(f"{folder} is a file. Name a new or empty folder.")
        if folder.exists() and any(folder.iterdir()):
            raise SiteError(f"{folder} is not empty. Name a new or empty folder.")
    except OSError as error:
        raise SiteError(f"Can't write to {folder}: {error.strerror}.") from None


def export(
    site: Path, folder: Path, url: str | None = None, relays: tuple[str, ...] | None = None
) -> None:
    """Copy the built site to a new or empty folder.

    `url` is where the site will be published: link previews need the picture's full address.
    `relays` replace the defaults. With none at all, play across devices is left out.
    """
    check_target(folder, url)
    try:
        for path in files_under(site):
            if relays == () and path.parent.match(f"{HASHED}/{ON_REQUEST}-*"):
                continue
            copy = folder / path.relative_to(site)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        if relays is not None:
            _set_relays(folder, relays)
        if url:
            base = escape(url.rstrip("/") + "/")
            own_address = f'<meta property="og:url" content="{base}">\n'
            # An app may open the address that a page gives itself, and would lose the puzzle.
            for page, before in ((folder / "index.html", own_address), (folder / PUZZLE_PAGE, "")):
                tags = f"{before}{_PREVIEW}{base}"
                page.write_text(page.read_text("utf-8").replace(_PREVIEW, tags), "utf-8")
    except OSError as error:
        raise SiteError(f"Can't write to {folder}: {error.strerror}.") from None


def _set_relays(folder: Path, relays: tuple[str, ...]) -> None:
    """Write these relays into an exported site, and give it a new release id.

    With the old id, a returning visitor's offline copy would keep the old relays.
    """
    index, worker = folder / "index.html", folder / "sw.js"
    attribute = f' data-relays="{" ".join(relays)}"' if relays else ""
    page = re.sub(' data-relays="[^"]*"', attribute, index.read_text("utf-8"), count=1)
    script = worker.read_text("utf-8")
    old, new = re.findall(r'"id": "(\w+)"', script)[0], fingerprint({"index.html": page.encode()})
    index.write_text(page.replace(old, new), "utf-8")
    worker.write_text(script.replace(old, new), "utf-8")
