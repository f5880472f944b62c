"""`euchre3 night` prints a plan, as text or JSON, for a count or for a file of names."""

import io
import json

import pytest

from euchre3.cli import main


def test_json_has_players_from_one(capsys):
    assert main(["night", "--players", "11", "--rounds", "2", "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert list(data) == ["rounds"]
    assert [list(each) for each in data["rounds"]] == [["tables", "out"]] * 2
    for each in data["rounds"]:
        assert [len(table) for table in each["tables"]] == [4, 4, 3]
        assert sorted(p for table in each["tables"] for p in table) == list(range(1, 12))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_text_is_the_json_with_names(encoding, tmp_path, capsys):
    names = ["", "Ann", "Bob", "Cy", "Di", "Ed", "Zoë"]
    file = tmp_path / "names.csv"
    file.write_text("\n".join(["Name", *names]), encoding)
    arguments = ["night", str(file), "--rounds", "1", "--sit-out"]
    assert main([*arguments, "--json"]) == 0
    (only,) = json.loads(capsys.readouterr().out)["rounds"]
    a, b, c, d, e, f = (names[player] for player in only["tables"][0] + only["out"])
    assert main(arguments) == 0
    assert capsys.readouterr().out.startswith(
        f"Round 1\n  Table 1: {a} & {c} against {b} & {d}\n  Sitting out: {e}, {f}\n\nNobody has"
    )


@pytest.mark.parametrize(
    ("words", "text", "status", "message"),
    [
        ("", "", 2, "Give a file of names"),
        ("-", "Pat, Pat, Cy, Di", 1, "standard input: “Pat” is on the list more than once"),
        ("- --players 5", "Ann, Bob, Cy, Di", 1, "It has 4 names, but --players is 5"),
        ("no-such-file", "", 1, "no-such-file: Can't read it"),
        ("-", "Euchre club\nAnn, Bob, Cy, Di", 0, "Not read as a name: “Euchre club”"),
    ],
)
def test_problems_take_one_line(words, text, status, message, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert main(["night", *words.split()]) == status
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


@pytest.mark.parametrize("words", ["--players 3", "--players 49", "--players 8 --rounds 0"])
def test_a_count_out_of_range_is_refused(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["night", *words.split()])
    assert "give a whole number from" in capsys.readouterr().err
