"""Lists the lessons in order. Their names are stored, so they never change."""

from euchre3.app.commands import FirstGame, NextLesson
from euchre3.app.controls import Button
from euchre3.engine.named_games import GAMES
from euchre3.features.lessons import bidding, games, tricks

BASICS = {
    "tricks": tricks.WINNING,
    "following": tricks.FOLLOWING,
    "trump": tricks.TRUMP,
    "bowers": tricks.BOWERS,
    "ordering-up": bidding.ORDERING_UP,
    "passing": bidding.PASSING,
    "round-two": bidding.ROUND_TWO,
    "defending": bidding.DEFENDING,
}
LAST = {script.game: script for script in (games.DUMMY, games.STUCK_DEALER, games.SWAP)}
"""Each game has its own last lesson, and a learner needs only one of them."""
LESSONS = BASICS | LAST
LENGTH = len(BASICS) + 1


def number_of(name: str) -> int:
    """Return the lesson's number in the course, counting from 1."""
    return list(BASICS).index(name) + 1 if name in BASICS else LENGTH


def ways_on(name: str) -> tuple[Button, ...]:
    """Return the buttons that lead on from the end of this lesson."""
    if name in LAST:
        return (Button("Deal a real game", FirstGame(name), "go", "Against two beginners"),)
    if later := list(BASICS)[number_of(name) :]:
        return (Button("Next lesson", NextLesson(later[0]), "go", BASICS[later[0]].title),)
    return tuple(Button(GAMES[game].title, NextLesson(game)) for game in LAST)
