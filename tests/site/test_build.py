"""What the build puts in the site."""

import gzip
import json
import re

from tests.support import ROOT


def test_the_first_screen_is_small_and_preloads_just_what_it_imports(site):
    page = (site / "index.html").read_text("utf-8")
    (main,) = site.glob("assets/shell-*/main.js")
    scripts = [main]
    for script in scripts:
        names = re.findall(r'(?:from|import)"\./([^"]+)"', script.read_text("utf-8"))
        scripts += {main.with_name(name) for name in names} - set(scripts)
    preloads = re.findall(r'rel="modulepreload" href="([^"]+)"', page)
    assert {site / path for path in preloads} == set(scripts[1:])
    assert set(scripts) < set(main.parent.glob("*.js"))
    first = [site / "index.html", main.with_name("style.css"), *scripts]
    assert sum(len(gzip.compress(path.read_bytes())) for path in first) < 50_000


def test_every_stylesheet_is_in_the_cascade():
    folder = ROOT / "static/css"
    lists = {*folder.rglob("style.css"), folder / "later.css", folder / "puzzle.css"}
    listed = {
        path.parent / name
        for path in lists
        for name in re.findall(r'@import "\./(.+)";', path.read_text("utf-8"))
    }
    assert lists | listed == set(folder.rglob("*.css"))


def license_titles(site):
    return re.findall(r"^={78}\n(.+)\n={78}$", (site / "licences.txt").read_text("utf-8"), re.M)


def test_the_licenses_are_of_bundled_packages_and_not_of_tools(site):
    names = {title.split()[0] for title in license_titles(site)}
    package = json.loads((ROOT / "package.json").read_bytes())
    assert names >= package["dependencies"].keys()
    assert not names & package["devDependencies"].keys()


def test_each_library_in_the_webassembly_has_its_license(site):
    marks = {
        "bzip2": b"PyInit__bz2",
        "Expat": b"PyInit_pyexpat",
        "HACL-star": b"PyInit__sha2",
        "libffi": b"PyInit__ctypes",
        "liblzma": b"PyInit__lzma",
        "mpdecimal": b"PyInit__decimal",
        "OpenSSL": b"PyInit__ssl",
        "SQLite": b"PyInit__sqlite3",
        "zlib": b"PyInit_zlib",
        "Zstandard": b"PyInit__zstd",
    }
    wasm = next(site.glob("assets/runtime-*/pyodide.asm.wasm")).read_bytes()
    compiled_in = {name for name, mark in marks.items() if mark in wasm}
    assert compiled_in == marks.keys() & set(license_titles(site))
