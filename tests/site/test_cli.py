import io
import json
import re
import socket
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from euchre3 import Game, review_command
from euchre3.cli import main
from euchre3.coach import review
from euchre3.formats import links
from euchre3.site import SiteError, node
from euchre3.site.bundles import files_under
from tests.coach.samples import CRUX, LINKS
from tests.support import FIXTURES, ROOT


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in files_under(folder)}


def test_export_writes_the_site_and_the_previews_full_address(site, tmp_path):
    assert main(["export", str(tmp_path / "a/b"), "--url", "https://example.org/euchre"]) == 0
    assert contents(tmp_path / "a/b").keys() == contents(site).keys()
    page = (tmp_path / "a/b/index.html").read_text()
    assert 'og:image" content="https://example.org/euchre/icons/preview.png"' in page
    assert (tmp_path / "a/b/icons/preview.png").exists()


@pytest.mark.parametrize(
    ("target", "cause"), [(".", "is not empty"), ("mine", "is a file"), ("mine/in", "Can't write")]
)
def test_export_overwrites_nothing(tmp_path, capsys, target, cause):
    (tmp_path / "mine").write_text("mine")
    assert main(["export", str(tmp_path / target)]) == 1
    assert cause in capsys.readouterr().err
    assert list(contents(tmp_path).values()) == [b"mine"]


def test_a_busy_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-browser"]) == 1
    assert f"port {port}: it is in use" in capsys.readouterr().err


def test_building_without_node_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match="needs Node 20"):
        node.install(ROOT)


def test_every_file_but_the_link_preview_is_kept_for_offline(site):
    release = json.loads(
        re.search(r"RELEASE = (\{.*?\n\});", (site / "sw.js").read_text(), re.S)[1]
    )
    left_out = {p.as_posix() for p in contents(site)} - {*release["hashed"], *release["pages"]}
    assert left_out == {"index.html", "sw.js", "icons/preview.png", ".nojekyll"}


def test_the_licences_of_what_is_bundled_ship(site):
    text = (site / "licences.txt").read_text()
    for words in ("MIT License", "Mozilla Public License", "Apache License", "PYTHON SOFTWARE"):
        assert words in text


def test_an_installed_wheel_serves_and_exports_the_same_site_without_node(site, tmp_path):
    def run(*command, **options):
        subprocess.run(command, check=True, capture_output=True, **options)

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT)
    venv.create(tmp_path / "env")
    python, command = tmp_path / "env/bin/python", tmp_path / "env/bin/euchre3"
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", wheel)
    bare = {"cwd": tmp_path, "env": {"PATH": ""}}
    run(command, "export", "out", **bare)
    assert contents(tmp_path / "out") == contents(site)

    serve = [command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **bare) as server:
        try:
            with urlopen(re.search(r"http://127\.0\.0\.1\S+", server.stdout.readline())[0]) as page:
                assert page.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()


def test_arena_is_a_command(capsys):
    flags = "arena beginner casual --game exchange --games 3 --rule target=2 --jobs 1 --json"
    assert main(flags.split()) == 0
    (match,) = json.loads(capsys.readouterr().out)
    assert (match["level"], match["against"], match["games"]) == ("casual", "beginner", 3)
    assert main(["arena", "casual"]) == 2


BLUNDERED = CRUX.play("9S").play("KC").play("AS").play("AC")
RECORD = Game.from_hand(BLUNDERED, 0).to_text()


@pytest.fixture
def run_review(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(review, "GLANCE", 30)
    monkeypatch.setattr(review, "CLOSE_LOOK", 100)

    def run(data, *flags):
        (tmp_path / "game.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
        return main(["review", str(tmp_path / "game.txt"), *flags]), *capsys.readouterr()

    return run


def test_review_names_the_blunder_and_the_better_move(run_review):
    status, out, _ = run_review(RECORD)
    assert status == 0
    assert out.startswith("Cutthroat, 0-2-2. Seat 0 made 5 decisions: ")
    assert "Hand 1, holding 9♠ A♠, hearts trump, after Q♠ K♠: Play 9♠ (blunder)\n" in out
    assert "  Better: Play A♠. " in out


def test_review_as_json_has_every_decision_costliest_first(run_review):
    data = json.loads(run_review(RECORD, "--json")[1])
    assert (data["version"], data["seat"], data["scores"], data["winner"]) == (
        1,
        0,
        [0, 2, 2],
        None,
    )
    assert [sum(row) for row in data["chances"]] == pytest.approx([1, 1], abs=0.001)
    costs = [decision["cost"] for decision in data["decisions"]]
    assert costs == sorted(costs, reverse=True)
    (found,) = (decision for decision in data["decisions"] if decision["step"] == 13)
    assert (found["move"], found["best"], found["grade"]) == ("9S", "AS", "blunder")
    assert [(each["move"], each["made"]) for each in found["options"]] == [("AS", 1), ("9S", 0)]


def test_review_takes_a_links_seat_unless_told_another(run_review):
    link = f"Look: https://example.org/#{links.hand_link(BLUNDERED, 2)}.\n"
    assert run_review(link) == run_review(RECORD, "--seat", "2")
    assert run_review(link, "--seat", "0") == run_review(RECORD) != run_review(link)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_review_reads_files_as_windows_saves_them(run_review, encoding):
    saved = f"René’s game\n{RECORD}".replace("\n", "\r\n").encode(encoding)
    assert run_review(saved) == (0, run_review(RECORD)[1], "")


def test_review_reads_and_writes_pipes_of_any_encoding(run_review, monkeypatch):
    expected = run_review(RECORD)[1]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(RECORD.encode("utf-16"))))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\n"))
    assert main(["review", "-"]) == 0
    assert sys.stdout.detach().getvalue().decode() == expected


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "neither a record"),
        ((FIXTURES / "record-1.txt").read_text().replace("AC KC", "AC 9S"), "Line 10: Clubs were"),
        (Game.from_hand(CRUX, 0).to_text(), "No hand of this game is finished"),
        (LINKS["game"]["link"][:-4], "cut short"),
        (LINKS["exchange position"]["link"], "one position"),
        (RECORD.replace("cutthroat", "\x1b[32m"), r"not “\?\[32m”"),
    ],
    ids=range(7),
)
def test_review_says_why_it_cant(run_review, data, cause):
    status, out, err = run_review(data)
    assert (status, out) == (1, "")
    assert re.match(f"euchre3 review: .*game.txt: .*{cause}", err)


def test_review_names_a_file_that_it_cant_read(tmp_path, capsys):
    assert main(["review", str(tmp_path / "none")]) == 1
    assert "none: Can't read it: No such file" in capsys.readouterr().err
    assert main(["review", "#" + LINKS["game"]["link"]]) == 1
    assert "put it in a file" in capsys.readouterr().err


def test_review_stops_reading_at_its_limit(monkeypatch, capsys):
    flood = io.BytesIO(b" " * 2 * review_command.MAX_BYTES)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(flood))
    assert main(["review", "-"]) == 1
    assert "standard input: That is too big" in capsys.readouterr().err
    assert flood.tell() == review_command.MAX_BYTES + 1
