"""However a command is stopped, it says so in one line and gives the usual status."""

import os
import signal
import subprocess
import sys

import pytest

from euchre3.cli import arena, command, main, review
from tests.formats.samples import LINKS
from tests.support import ROOT

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "pyapp"), "PYTHONUNBUFFERED": ""}
ARENA = "arena beginner casual --game exchange --games 3 --rule target=1 --jobs 1"


def start(*arguments, **options):
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, *arguments], env=ENVIRONMENT, text=True, **streams | options
    )


@pytest.mark.parametrize(
    ("words", "module", "slow_part"),
    [
        ("review -", review, "read_text"),
        ("arena", arena, "run"),
        ("serve", command, "built_site"),
        ("export new-folder", command, "built_site"),
    ],
)
def test_ctrl_c_is_one_line(words, module, slow_part, monkeypatch, capsys):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(module, slow_part, interrupted)
    assert main(words.split()) == 130
    assert capsys.readouterr() == ("", "euchre3: interrupted.\n")


# A terminal sends Ctrl-C to every process of the job. Here the first result does.
INTERRUPTED_ARENA = """
import os, signal
from euchre3.cli import main
from euchre3.lab import arena

def in_parallel(*arguments, real=arena.in_parallel):
    for result in real(*arguments):
        os.killpg(0, signal.SIGINT)
        yield result

signal.signal(signal.SIGINT, signal.default_int_handler)
arena.in_parallel = in_parallel
raise SystemExit(main("arena beginner casual --games 30000 --jobs 2".split()))
"""


@posix_only
def test_ctrl_c_ends_the_arenas_workers_quietly():
    with start("-c", INTERRUPTED_ARENA, start_new_session=True) as process:
        assert process.communicate(timeout=60) == ("", "euchre3: interrupted.\n")
    assert process.returncode == 128 + signal.SIGINT


@posix_only
@pytest.mark.parametrize("words", ["--help", ARENA, "review - --json"])
def test_a_closed_pipe_is_one_line(words):
    reading, writing = os.pipe()
    os.close(reading)
    with start("-m", "euchre3", *words.split(), stdout=writing) as process:
        os.close(writing)
        _, errors = process.communicate(LINKS["hand"]["link"], timeout=60)
    assert (process.returncode, errors) == (141, "euchre3: the output was closed.\n")


@pytest.mark.parametrize(
    "url",
    ["https://[x", "https://a:b/", "https://:80/", "https://a b/", "https://a/\udcff", "a.org", ""],
)
def test_a_bad_url_is_one_line(url, tmp_path, capsys):
    assert main(["export", str(tmp_path / "out"), "--url", url]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("euchre3: --url is the site's full address")
    assert not (tmp_path / "out").exists()
