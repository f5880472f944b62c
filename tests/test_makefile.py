"""`make play` on a fresh checkout, with a stand-in for Python."""

import shutil
import subprocess

from tests.support import ROOT

# Like Ubuntu's: without the package python3-venv it makes bin/python, and fails before pip.
PYTHON = """#!/bin/sh
[ "$1 $2" = "-m venv" ] || exit 0
mkdir -p .venv/bin && touch .venv/bin/python
[ -e python3-venv ] || exit 1
for tool in pip euchre3; do
  printf '#!/bin/sh\\necho ran %s "$1"\\n' $tool > .venv/bin/$tool && chmod +x .venv/bin/$tool
done
"""


def test_make_play_recovers_from_a_half_made_environment(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "python").write_text(PYTHON)
    (tmp_path / "python").chmod(0o755)

    def make_play():
        command = ["make", "play", "PYTHON=./python"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    failed = make_play()
    assert failed.returncode
    assert "install the package python3-venv" in failed.stderr

    (tmp_path / "python3-venv").touch()
    mended = make_play()
    assert mended.returncode == 0
    assert "ran pip install" in mended.stdout
    assert "ran euchre3 serve" in mended.stdout
