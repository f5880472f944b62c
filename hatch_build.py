"""Puts the built site inside the wheel. An editable install builds it on demand instead."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]  # Its arity varies by version.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "pyapp")))
        from euchre3.site import SiteError
        from euchre3.site.build import build

        self._scratch = TemporaryDirectory()
        try:
            build(Path(self.root), Path(self._scratch.name))
        except SiteError as error:
            raise SystemExit(f"euchre3: {error}") from None
        build_data["force_include"][self._scratch.name] = "euchre3/site/built"
