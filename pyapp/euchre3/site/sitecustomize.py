"""Shipped in the browser's standard library, where Python runs it before any other import."""

import gc
import zipimport
from functools import lru_cache

# Imports make little but lasting objects. `web.main` switches the collector on again.
gc.disable()
# zipimport loads each module's code once just to learn its file's name, and again to run it.
zipimport._get_module_code = lru_cache(1)(zipimport._get_module_code)  # type: ignore[attr-defined]
