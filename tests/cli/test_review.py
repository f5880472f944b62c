import io
import json
import re
import sys

import pytest

from euchre3 import Game, Rules
from euchre3.cli import main
from euchre3.cli.review import MAX_BYTES
from euchre3.coach import review
from euchre3.engine.named_games import GAMES
from euchre3.engine.players import Player
from euchre3.formats import links
from euchre3.formats.record import write_record
from tests.coach.samples import CRUX, euchre_or_duck
from tests.formats.samples import LINKS
from tests.support import FIXTURES, first_game_where, random_game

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
    assert "Hand 1, holding 9♠ A♠, hearts are trump, after Q♠ K♠: Play 9♠ (blunder)\n" in out
    assert " points. Better: Play A♠.\n" in out


def test_a_game_of_partners_is_headed_with_a_score_for_each_team(run_review):
    game = random_game(Rules("partners", target=1), 1)
    assert run_review(game.to_text())[1].startswith("Partners, {}-{}. Seat".format(*game.scores))


@pytest.mark.parametrize(("flags", "best"), [((), "9H"), (("--ruthless",), "KS")])
def test_a_record_is_of_a_loyal_table_unless_a_flag_says_otherwise(run_review, flags, best):
    hand = position = euchre_or_duck()
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
    _, out, _ = run_review(Game.from_hand(hand, 0).to_text(), "--json", "--seat", "2", *flags)
    advised = {each["step"]: each["best"] for each in json.loads(out)["decisions"]}
    assert advised[len(position.moves)] == best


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


@pytest.mark.parametrize("name", GAMES)
def test_review_prints_a_report_card_and_has_its_figures_in_the_json(run_review, name):
    game = first_game_where(Rules(name, target=1), lambda game: game.winner is not None)
    out, data = run_review(game.to_text())[1], json.loads(run_review(game.to_text(), "--json")[1])
    assert 0 <= data["accuracy"] <= 100 and f"\nYour play: {data['accuracy']} (bots: " in out
    assert f"({data['luck']:+.1f} points)" in out
    assert f"the coach would have scored {data['coach_score']} " in out


def test_review_refuses_a_seat_that_the_game_lacks(run_review):
    status, _, err = run_review(RECORD, "--seat", "3")
    assert status == 1 and "seats 0 to 2" in err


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
    flood = io.BytesIO(b" " * 2 * MAX_BYTES)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(flood))
    assert main(["review", "-"]) == 1
    assert "standard input: That is too big" in capsys.readouterr().err
    assert flood.tell() == MAX_BYTES + 1


def test_review_takes_a_version_2_records_own_seat(run_review):
    players = (Player("Hare", "strong"), Player("Fox", "strong"), Player("Ann"))
    record = write_record(Game.from_hand(BLUNDERED, 0), players, 2)
    assert run_review(record) == run_review(RECORD, "--seat", "2") != run_review(RECORD)
