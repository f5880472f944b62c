"""Finds the built site: inside an installed wheel, or built from the checkout when it changes."""

import sys
from pathlib import Path

from euchre3.site import SiteError
from euchre3.site.build import build, fingerprint
from euchre3.site.bundles import files_under

PACKAGED = Path(__file__).with_name("built")
CHECKOUT = Path(__file__).parents[3]
_INPUTS = ("index.html", "package-lock.json", "LICENSE")


def built_site() -> Path:
    """Return the site's folder. In a checkout, build it first if any source has changed."""
    if PACKAGED.is_dir():
        return PACKAGED
    if not all((CHECKOUT / name).exists() for name in _INPUTS):
        raise SiteError("This copy of euchre3 has no built site. Reinstall it with pip.")
    sources = [CHECKOUT / name for name in _INPUTS]
    sources += files_under(CHECKOUT / "static") + files_under(CHECKOUT / "pyapp")
    state = fingerprint({str(path): path.read_bytes() for path in sources})
    site, stamp = CHECKOUT / "build/site", CHECKOUT / "build/site.stamp"
    if not (site.is_dir() and stamp.exists() and stamp.read_text() == state):
        print("Building the site…", file=sys.stderr, flush=True)
        stamp.unlink(missing_ok=True)
        build(CHECKOUT, site)
        stamp.write_text(state)
    return site
