import pytest

from euchre3 import Game
from euchre3.formats import backup
from tests.support import CUTTHROAT, EXCHANGE, FIXTURES, random_game, saved

BACKUP = (FIXTURES / "games-1.txt").read_text("utf-8")


def read(text):
    return [save for save, _ in backup.read(text)]


def test_a_version_1_backup_opens_whole():
    first, second = read(BACKUP)
    assert (first.game, second.game) == (random_game(CUTTHROAT, 1), random_game(EXCHANGE, 2))
    assert (second.players[0].name, second.assists) == ("Zoë 李", {"hint"})


HANDLED = {
    "BOM": "\ufeff" + BACKUP,
    "CRLF": BACKUP.replace("\n", "\r\n"),
    "CR": BACKUP.replace("\n", "\r"),
    "no-break spaces": BACKUP.replace(" ", "\xa0"),
    "blank lines": BACKUP.replace("\n", " \n\n"),
    "title": "My games\n" + BACKUP.rstrip(),
}


@pytest.mark.parametrize("how", HANDLED)
def test_a_backup_survives_handling(how):
    assert read(HANDLED[how]) == read(BACKUP)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Dear Zoë", "not a file of exported games"),
        (BACKUP[:-40], "Line 3 .* cut short"),
        (BACKUP.rstrip().rpartition("\n")[0], "should have 2 games but has 1"),
        (BACKUP.replace('"version": 1', '"version": 2', 1), "Line 1 .* newer release"),
        (BACKUP.replace("Seed: 2", "Seed: 3"), "Line 3"),
        (f"{backup.heading(1)}\n{saved(Game.new(EXCHANGE, 1)).to_text()}", "isn't finished"),
    ],
    ids=range(7),
)
def test_a_bad_backup_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)
