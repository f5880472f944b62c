import os
import subprocess
from pathlib import Path

from euchre3.site import node
from tests.support import ROOT


def run_under_node(name, **environment):
    node.install(ROOT)
    command = ["node", Path(__file__).with_name(name)]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | environment, timeout=120
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_relay_client_against_scripted_relays():
    run_under_node("relay.test.mjs")


def test_how_long_pacing_holds_up_a_card_at_a_table_of_four():
    run_under_node("pacing.test.mjs")


def test_the_relay_client_against_both_real_relays(relays):
    run_under_node("real-relays.test.mjs", RELAYS=" ".join(relay.url for relay in relays))
