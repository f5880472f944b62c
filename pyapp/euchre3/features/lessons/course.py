"""The lessons, in order. Their names are stored, so they never change."""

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
"""By game. A learner needs only one of them."""
LESSONS = BASICS | LAST
LENGTH = len(BASICS) + 1


def number_of(name: str) -> int:
    return list(BASICS).index(name) + 1 if name in BASICS else LENGTH


def ways_on(name: str) -> tuple[Button, ...]:
    """From the end of this lesson."""
    if name in LAST:
        return (Button("Deal a real game", FirstGame(name), "go", "Against two beginners"),)
    for following in list(BASICS)[number_of(name) :]:
        return (Button("Next lesson", NextLesson(following), "go", BASICS[following].title),)
    return tuple(Button(GAMES[game].title, NextLesson(game)) for game in LAST)
