"""Speeds up imports in the browser, where Python runs this file before any other."""

import gc
import zipimport
from functools import lru_cache

# Imports make almost no garbage, so collecting wastes time. `web.main` turns it on again.
gc.disable()
# zipimport loads each module's code once just to learn its file's name, and again to run it.
zipimport._get_module_code = lru_cache(1)(zipimport._get_module_code)  # type: ignore[attr-defined]
