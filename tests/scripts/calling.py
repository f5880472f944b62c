"""Calls the page's scripts under Node, with no browser."""

import json
import subprocess
from pathlib import Path

from euchre3.site import node
from tests.support import ROOT


def call(module, function, texts):
    """For each text, {"value": what the function gave} or {"fault": its Error's message}."""
    node.install(ROOT)
    command = ["node", Path(__file__).with_name("call.mjs"), ROOT / "static/js" / module, function]
    given = json.dumps(list(texts))
    return json.loads(subprocess.check_output(command, input=given, encoding="utf-8"))
