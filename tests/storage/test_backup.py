import pytest

from euchre3.storage import backup
from tests.support import CUTTHROAT, EXCHANGE, FIXTURES, games_in, random_game

BACKUP = (FIXTURES / "games-1.txt").read_text("utf-8")
SECOND = (FIXTURES / "games-2.txt").read_text("utf-8")


def test_a_version_1_backup_opens_whole():
    first, second = games_in(BACKUP)
    assert (first.game, second.game) == (random_game(CUTTHROAT, 1), random_game(EXCHANGE, 2))
    assert (second.players[0].name, second.assists) == ("Zoë 李", {"hint"})


def test_a_version_2_backup_opens_whole_and_is_written_the_same():
    lines = list(backup.read(SECOND))
    stores = dict(line for line in lines if isinstance(line, backup.StoreLine))
    saves = [line.save for line in lines if isinstance(line, backup.GameLine)]
    assert [save.game.winner is None for save in games_in(SECOND)] == [True, False]
    assert stores["name"] == "Zoë" and backup.write(saves, stores) == SECOND


HANDLED = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "blank lines": lambda text: text.replace("\n", " \n\n"),
    "title": lambda text: "My euchre3 games {all}\n" + text.rstrip(),
    "signature": lambda text: text + "\nSent from my iPhone {mobile}\n",
    "signature on the last line": lambda text: text.rstrip() + "Sent from my iPhone",
    "quoted": lambda text: "> " + text.replace("\n", "\n> "),
}


def contents(text):
    return [line[-1] for line in backup.read(text)]


@pytest.mark.parametrize("how", HANDLED)
@pytest.mark.parametrize("text", [BACKUP, SECOND], ids=["1", "2"])
def test_a_backup_survives_handling(how, text):
    assert contents(HANDLED[how](text)) == contents(text)


@pytest.mark.parametrize("between", ["", "\n", "\nAnd the other phone:\n\ufeff"])
def test_two_exports_in_one_file_are_both_read(between):
    assert contents(BACKUP.rstrip() + between + SECOND) == contents(BACKUP) + contents(SECOND)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Dear Zoë", "not a file of exported games"),
        (BACKUP[:-40], "Line 3 .* cut short"),
        (BACKUP.rstrip().rpartition("\n")[0], "should have 3 lines but has 2"),
        (BACKUP.rstrip().rpartition("\n")[0] + SECOND, "should have 3 lines but has 2"),
        (BACKUP + '{"a": ' * 100_000, "Line 4 .* garbled"),
        (BACKUP.replace('"version": 1', '"version": 3', 1), "Line 1 .* newer release"),
    ],
    ids=range(7),
)
def test_a_bad_backup_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        contents(text)
