"""Copies the site to a folder, for any static host."""

import shutil
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from euchre3.site import SiteError
from euchre3.site.bundles import files_under

_PREVIEW = '<meta property="og:image" content="'


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        reachable = bool(parts.hostname) and parts.port != 0
    except ValueError:  # A malformed host or port.
        return False
    typable = url.isprintable() and url == url.lstrip() and " " not in parts.netloc
    return reachable and typable and parts.scheme in ("https", "http")


def check_target(folder: Path, url: str | None) -> None:
    if url is not None and not _is_address(url):
        raise SiteError(f"--url is the site's full address, starting https://, not {url!r}.")
    try:
        if folder.exists() and not folder.is_dir():
            raise SiteError(f"{folder} is a file. Name a new or empty folder.")
        if folder.exists() and any(folder.iterdir()):
            raise SiteError(f"{folder} is not empty. Name a new or empty folder.")
    except OSError as error:
        raise SiteError(f"Can't write to {folder}: {error.strerror}.") from None


def export(site: Path, folder: Path, url: str | None = None) -> None:
    """`url` is where the site will be published: link previews need the picture's full address."""
    check_target(folder, url)
    try:
        for path in files_under(site):
            copy = folder / path.relative_to(site)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        if url:
            index, base = folder / "index.html", escape(url.rstrip("/") + "/")
            tags = f'<meta property="og:url" content="{base}">\n{_PREVIEW}{base}'
            index.write_text(index.read_text("utf-8").replace(_PREVIEW, tags), "utf-8")
    except OSError as error:
        raise SiteError(f"Can't write to {folder}: {error.strerror}.") from None
