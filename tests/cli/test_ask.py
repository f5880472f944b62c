import json
import re
import shlex
from functools import partial
from pathlib import Path

import pytest

from euchre3.cli import answer, main

HAND = "--dealer right --cards Jc Qc Ad 9d 9h --upcard 10c"
DEFENDING = "--said 'pass, pass, dealer picks it up, dummy'"


@pytest.fixture
def ask(monkeypatch, capsys):
    monkeypatch.setattr(answer, "advise", partial(answer.advise, budget=30))
    return lambda flags: (main(["ask", *shlex.split(flags)]), *capsys.readouterr())


def test_check_prints_only_the_position_in_plain_notation(ask):
    assert ask(f"{HAND} {DEFENDING} --scores 3-0-6 --rule target=7 --check") == (
        0,
        "game     cutthroat target=7\n"
        "dealer   right\n"
        "scores   3-0-6\n"
        "cards    JC QC 9D AD 9H\n"
        "upcard   TC\n"
        "moves    me: pass, left: pass, right: call C, right: took, right: dummy, right: buried, "
        "me: together, left: together\n"
        "holding  JC QC 9D AD 9H\n"
        "to act   me (play)\n",
        "",
    )


@pytest.mark.parametrize("output", ["--check", "--check --json"])
def test_equal_positions_print_the_same(ask, output):
    one = ask(f"--game classic {HAND} --scores 1 2 3 --said pass, pass, pass {output}")
    other = ask(
        "--rule dummy=off --rule defend_alone=no --rule stick_the_dealer=on --rule target=10 "
        "--dealer Right --cards 'red nines, A♦, Q-J of clubs' --upcard 'ten of clubs' "
        f"--received AS KS QS JS TS --scores '1, 2, 3' "
        f"--said 'I pass; left passed; dealer turns it down' {output}"
    )
    assert one == other and one[0] == 0
    assert one != ask(f"--game classic {HAND} --scores 1 2 3 {output}")


def test_the_examples_in_the_manual_work(ask):
    manual = (Path(__file__).parents[2] / "docs" / "coach.md").read_text("utf-8")
    first, second, third = re.findall("^euchre3 ask (.*)", manual.replace("\\\n", ""), re.MULTILINE)
    assert "to act   me (play)\n\nLead " in ask(first)[1]
    position = json.loads(ask(second)[1])["position"]
    assert (position["to_act"], position["phase"], len(position["moves"])) == ("me", "round one", 2)
    position = json.loads(ask(f"{third} --json")[1])["position"]
    assert (position["scores"], position["phase"]) == ([6, 8, 6, 8], "discard")
    assert position["moves"][-1] == {"by": "partner", "move": "call S"}


@pytest.mark.parametrize(
    "flags",
    [
        "--game partners --dealer partner --scores 6-8 --said pass, pass, left goes alone",
        "--game two-handed --dealer 'the opponent' --scores 6 8 --said I order it up",
    ],
)
def test_what_check_prints_reads_back_with_two_or_four_seats(ask, flags):
    status, printed, _ = ask(f"{HAND} {flags} --check")
    rows = {line[:9].strip(): line[9:] for line in printed.splitlines()}
    assert rows["scores"] == "6-8"
    again = "--game {game} --dealer {dealer} --scores {scores} --said {moves}".format(**rows)
    assert status == 0 and ask(f"{HAND} {again} --check")[1] == printed


def test_the_advice_follows_what_was_understood(ask):
    understood = ask(f"{HAND} {DEFENDING} --check")[1]
    status, text, _ = ask(f"{HAND} {DEFENDING}")
    assert status == 0 and text.startswith(f"{understood}\nLead ")
    assert text.count("\nLead ") == 6


@pytest.mark.parametrize(
    ("flags", "moves"),
    [
        ("", {"pass", "call C"}),
        (
            "--game classic --rule need_trump=on --said pass, pass, pass",
            {"pass", "call D", "call H"},
        ),
        ("--game exchange --said swap", {"keep", "swap"}),
    ],
)
def test_json_has_a_version_the_position_and_every_option(ask, flags, moves):
    data = json.loads(ask(f"{HAND} {flags} --json")[1])
    assert data["version"] == 1 and data["position"]["to_act"] == "me"
    assert {option["move"] for option in data["options"]} == moves
    assert data["best"] == data["options"][0]["move"] and data["reason"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game bridge", "not “bridge”"),
        ("--dealer north", "me, left or right"),
        ("--game two-handed", "me or opponent, not “right”"),
        ("--game partners --scores 1-2-3", "two scores"),
        ("--game partners --scores 1-2-3-4", "two scores"),
        ("--cards Jc", "needs 5 cards"),
        ("--scores 1-2", "three scores"),
        ("--scores 1 -2 3", "whole number"),
        ("--scores 10-0-0", "already over"),
        ("--rule target", "NAME=VALUE"),
        ("--game exchange --rule dummy=off", "doesn't apply"),
        ("--said pass", "Next comes left: pass or call C"),
        ("--said pass, pass, pass, pass, pass, pass", "The hand is over"),
        ("--check --said 'boo\x1b[2J'", "“boo?[2J”"),
    ],
)
def test_bad_input_is_one_line_and_status_1(ask, flags, cause):
    status, out, error = ask(f"{HAND} {flags}")
    assert (status, out, error.count("\n")) == (1, "", 1) and cause in error


@pytest.mark.parametrize(("flag", "best"), [("", "9H"), ("--ruthless", "KS")])
def test_the_table_is_loyal_unless_a_flag_says_otherwise(ask, flag, best):
    _, out, _ = ask(
        "--game exchange --dealer left --scores 4-0-7 --cards QD TS 9S KS 9H --upcard AS --json "
        f"--said keep, keep, keep, pass, pass, pass, hearts, "
        f"AD, QD, 9D, KD, TS, TD, QS, 9S, JD, AC, 9C {flag}"
    )
    assert json.loads(out)["best"] == best
