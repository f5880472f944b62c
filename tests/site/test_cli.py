import json
import re
import socket
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from euchre3.cli import main
from euchre3.session.remote.relays import DEFAULT_RELAYS
from euchre3.site import SiteError, node
from euchre3.site.bundles import files_under
from euchre3.site.locate import built_site
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("built")  # Or a command might build it beside another worker.


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in files_under(folder)}


def test_export_writes_the_site_and_the_previews_full_address(site, tmp_path):
    assert main(["export", str(tmp_path / "a/b"), "--url", "https://example.org/euchre"]) == 0
    assert contents(tmp_path / "a/b").keys() == contents(site).keys()
    for name in ("index.html", "puzzle.html"):
        page = (tmp_path / "a/b" / name).read_text()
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


def test_every_file_is_kept_for_offline_but_the_link_preview_and_those_on_request(site):
    release = json.loads(
        re.search(r"RELEASE = (\{.*?\n\});", (site / "sw.js").read_text(), re.S)[1]
    )
    left_out = {p.as_posix() for p in contents(site)} - {*release["hashed"], *release["pages"]}
    on_request = {f"{release['onRequest']}/{name}" for name in ("app.bin", "relay.js", "style.css")}
    assert left_out == {"index.html", "sw.js", "icons/preview.png", ".nojekyll", *on_request}


def test_the_licenses_of_what_is_bundled_ship(site):
    text = (site / "licences.txt").read_text()
    for words in ("MIT License", "Mozilla Public License", "Apache License", "PYTHON SOFTWARE"):
        assert words in text


def test_an_installed_wheel_serves_and_exports_the_same_site_without_node(tmp_path):
    def run(*command, **options):
        subprocess.run(command, check=True, capture_output=True, **options)

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT)
    venv.create(tmp_path / "env")
    python, command = tmp_path / "env/bin/python", tmp_path / "env/bin/euchre3"
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", wheel)
    bare = {"cwd": tmp_path, "env": {"PATH": ""}}
    run(command, "export", "out", **bare)
    assert contents(tmp_path / "out") == contents(built_site())

    serve = [command, "serve", "--port", "0", "--no-browser", "--relay", "ws://127.0.0.1:1"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **bare) as server:
        try:
            with urlopen(re.search(r"http://127\.0\.0\.1\S+", server.stdout.readline())[0]) as page:
                assert relays_of(page.read().decode()) == ["ws://127.0.0.1:1"]
        finally:
            server.terminate()


def test_arena_is_a_command(capsys):
    flags = "arena beginner casual --game exchange --games 3 --rule target=2 --jobs 1 --json"
    assert main(flags.split()) == 0
    (match,) = json.loads(capsys.readouterr().out)
    assert (match["level"], match["against"], match["games"]) == ("casual", "beginner", 3)
    assert main(["arena", "casual"]) == 2


def relays_of(page):
    return re.findall('<html [^>]*data-relays="([^"]*)"', page)


def test_relays_replace_the_defaults_and_make_another_release(tmp_path):
    flags = ["--relay", " WSS://A.example/", "--relay", "wss://b.example"]
    assert main(["export", str(tmp_path), *flags]) == 0
    page, usual = (
        (folder / "index.html").read_text("utf-8") for folder in (tmp_path, built_site())
    )
    assert relays_of(usual) == [" ".join(DEFAULT_RELAYS)]
    assert relays_of(page) == ["wss://a.example wss://b.example"]
    assert not any(DEFAULT_RELAYS[0].encode() in file for file in contents(tmp_path).values())
    (release,) = re.findall(r'"id": "(\w+)"', (tmp_path / "sw.js").read_text("utf-8"))
    assert release in page and release not in usual


def test_no_relays_leaves_play_across_devices_out(site, tmp_path):
    assert main(["export", str(tmp_path), "--no-relays"]) == 0
    left_out = contents(site).keys() - contents(tmp_path).keys()
    assert {path.name for path in left_out} == {"relay.js", "style.css", "app.bin"}
    assert relays_of((tmp_path / "index.html").read_text("utf-8")) == []


@pytest.mark.parametrize("command", ["export", "serve"])
def test_a_bad_relay_is_named_before_anything_is_done(command, tmp_path, capsys):
    folder = [str(tmp_path / "site")] if command == "export" else []
    assert main([command, *folder, "--relay", "ws://relay.example"]) == 1
    assert "--relay: “ws://relay.example” must start wss://" in capsys.readouterr().err
    assert contents(tmp_path) == {}
