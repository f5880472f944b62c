import subprocess
from pathlib import Path

from euchre3.site import node
from tests.support import ROOT


def test_the_relay_client():
    node.install(ROOT)
    command = ["node", "--test", Path(__file__).with_name("relay.test.mjs")]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
