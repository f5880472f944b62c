"""Rules about the shape of the source."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

import grimp
import pytest

from euchre3.engine.named_games import GAMES
from tests.support import ROOT

PACKAGE = ROOT / "pyapp/euchre3"


@pytest.fixture(scope="module")
def nodes():
    sources = {path.relative_to(PACKAGE): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    return [(path, node) for path, text in sources.items() for node in ast.walk(ast.parse(text))]


def test_no_class_name_is_defined_twice(nodes):
    names = Counter(node.name for _, node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("euchre3", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "euchre3.app.router" in TopologicalSorter(imports).static_order()  # A circle raises.


def singles_out_a_variant(node):
    if not isinstance(node, ast.Compare | ast.MatchValue | ast.MatchClass):
        return False
    names = {*GAMES, *map(str.upper, GAMES), *(game.title for game in GAMES.values())}
    words = (getattr(part, "value", None) or getattr(part, "id", None) for part in ast.walk(node))
    return any(isinstance(word, str) and word in {*names, "DEFAULT_GAME"} for word in words)


@pytest.mark.parametrize(
    "code",
    ['game == "exchange"', 'game in ("cutthroat",)', "game != CUTTHROAT.id"],
)
def test_a_comparison_with_a_variant_is_noticed(code):
    assert any(map(singles_out_a_variant, ast.walk(ast.parse(code))))


def test_only_the_engine_compares_a_variants_name(nodes):
    outside = ((path, node) for path, node in nodes if path.parts[0] != "engine")
    assert [f"{path}:{node.lineno}" for path, node in outside if singles_out_a_variant(node)] == []
