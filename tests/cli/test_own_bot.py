"""`euchre3 arena` with a bot from the working directory."""

import json
import re
import sys

import pytest

from euchre3 import IllegalMove
from euchre3.cli import main
from euchre3.engine.named_games import GAMES
from tests.support import ROOT

MANUAL = (ROOT / "docs/python.md").read_text("utf-8")
EXAMPLE = re.search(r"```python\n(class MyBot.*?)```", MANUAL, re.DOTALL)[1]
START = "class MyBot:\n    def __init__(self, seed):\n        self.seed = seed\n"


def choosing(*lines):
    return f"{START}    def choose(self, view):\n" + "".join(f"        {x}\n" for x in lines)


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    """Save a bot as mybot.py, run a short match, and return the status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(source, flags="casual mybot:MyBot"):
        (tmp_path / "mybot.py").write_text(source)
        usual = "arena --game partners --games 2 --jobs 1 --rule target=3"
        return main(f"{usual} {flags}".split()), *capsys.readouterr()

    yield run
    sys.modules.pop("mybot", None)


@pytest.mark.parametrize("game", GAMES)
def test_the_manuals_bot_plays_every_game(game, arena):
    status, table, errors = arena(EXAMPLE, f"mybot:MyBot casual --game {game} --rule target=10")
    assert (status, errors) == (0, "")
    assert table.splitlines()[1].split()[:3] == [game, "mybot:MyBot", "casual"]


def test_a_bot_may_be_on_either_side_and_be_named_by_its_file(arena):
    status, table, _ = arena(EXAMPLE, "mybot.py:MyBot ./mybot:MyBot --partner mybot:MyBot")
    assert status == 0
    assert table.splitlines()[1].split()[3:5] == ["2", "50.0%"]


def test_a_bot_that_prints_and_ignores_its_seed_gives_the_same_json_on_any_cores(arena):
    source = choosing("import random; print('hmm')", "return random.choice(view.legal_moves())")
    flags = "mybot:MyBot mybot:MyBot --json --games 40 --jobs"
    (_, one, errors), (_, two, _) = (arena(source, f"{flags} {jobs}") for jobs in (1, 2))
    assert json.loads(one) == json.loads(two)
    assert errors.startswith("hmm\n")


def test_each_seat_has_its_own_instance_and_a_seed_that_numpy_takes(arena):
    source = choosing(
        "assert vars(self).setdefault('seat', view.seat) == view.seat and self.seed < 2**32",
        "return view.legal_moves()[-1]",
    )
    assert arena(source)[0] == 0


@pytest.mark.parametrize("flags", ["--jobs 2", "--game classic --rule need_trump=on"])
def test_an_illegal_move_comes_with_python_that_repeats_it(flags, arena):
    source = choosing("return view.cards[0] if view.trick else view.legal_moves()[0]")
    status, table, errors = arena(source, f"casual mybot:MyBot {flags}")
    cause = re.match(r"euchre3 arena: mybot:MyBot chose '..', which is illegal\. (.*)", errors)
    assert (status, table) == (1, "")
    assert "You must follow suit." in cause[1]
    with pytest.raises(IllegalMove, match=re.escape(cause[1])):
        exec(errors.partition("run this Python:")[2])


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("line", "kind"), [("view.strength('XX')", "ValueError"), ("raise SystemExit", "SystemExit")]
)
def test_an_exception_shows_the_bots_own_lines_and_the_position(line, kind, jobs, arena):
    status, _, errors = arena(choosing(line), f"casual mybot:MyBot --jobs {jobs}")
    assert status == 1
    assert errors.startswith(f"euchre3 arena: mybot:MyBot raised {kind} at its turn.\n")
    assert re.findall(r'File ".*?(\w+\.py)", line (\d+)', errors) == [("mybot.py", "5")]
    assert "Legal moves: " in errors and "Hand.deal(" in errors


def test_a_forgotten_return_is_named(arena):
    assert "mybot:MyBot chose None, which is illegal." in arena(choosing("pass"))[2]


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (EXAMPLE, "yourbot:MyBot", "there is no yourbot.py in"),
        (EXAMPLE, "bots/mybot.py:MyBot", "there is no bots/mybot.py in"),
        (EXAMPLE, "mybot:Mybot", "has no class Mybot. It has MyBot."),
        (EXAMPLE, "mybot:", "is not module:Class"),
        (EXAMPLE, "../mybot.py:MyBot", "is not module:Class"),
        ("import no_such_library", "mybot:MyBot", "No module named 'no_such_library'"),
        ("class MyBot\n", "mybot:MyBot", 'mybot.py", line 1\n    class MyBot\n'),
        ("class MyBot: pass", "mybot:MyBot", "needs `def __init__(self, seed)`"),
        (EXAMPLE.replace("seed):", "seed, depth):"), "mybot:MyBot", "argument: 'depth'"),
        (START + "        1 / 0", "mybot:MyBot", "raised ZeroDivisionError while starting"),
        (START, "mybot:MyBot", "needs `def choose(self, view)`: there is no such method"),
        (START + "    def choose(view): pass", "mybot:MyBot", "needs `def choose(self, view)`"),
    ],
    ids=range(12),
)
def test_a_bot_that_cant_start_is_refused_with_the_cause(source, name, cause, arena):
    status, table, errors = arena(source, f"casual {name}")
    assert (status, table) == (2, "")
    assert errors.startswith(f"euchre3 arena: {name} ") and cause in errors
    assert "importlib" not in errors and "own_bot.py" not in errors


def test_a_file_named_after_one_of_pythons_is_pointed_out(arena, tmp_path):
    (tmp_path / "random.py").write_text(EXAMPLE)
    assert "Rename your random.py" in arena("", "casual random:MyBot")[2]
