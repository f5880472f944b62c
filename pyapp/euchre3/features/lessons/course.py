"""Lists the lessons in order. Their names are stored, so they never change."""

from euchre3.app.commands import FirstGame, NextLesson
from euchre3.app.controls import Button
from euchre3.engine.named_games import GAMES
from euchre3.features.lessons import bidding, games, partners, tricks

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
LAST = {
    script.game: script
    for script in (games.DUMMY, games.STUCK_DEALER, games.SWAP, partners.GOING_ALONE)
}
"""These games have their own last lessons, and a learner needs only one of them."""
_PARTNERS_HANDS = {
    "partners-ordering-up": partners.ORDERING_UP,
    "partners-helping": partners.HELPING,
    "partners": partners.GOING_ALONE,
}
"""The lesson for Partners takes three hands. It is done when the last one is."""
LESSONS = BASICS | LAST | _PARTNERS_HANDS
LENGTH = len(BASICS) + 1


def number_of(name: str) -> int:
    """Return the lesson's number in the course, counting from 1."""
    return list(BASICS).index(name) + 1 if name in BASICS else LENGTH


def hands_of(name: str) -> list[str]:
    """Return the names of all the hands of the lesson that this one belongs to."""
    return list(_PARTNERS_HANDS) if name in _PARTNERS_HANDS else [name]


def title_of(name: str) -> str:
    """Return the title of a whole lesson, for the list of them."""
    return "Partners: teamwork and going alone" if name in _PARTNERS_HANDS else LESSONS[name].title


def place_of(name: str) -> str:
    """Return how far this hand is, such as "Lesson 2 of 9", or "Hand 1 of 3" within a lesson."""
    hands = hands_of(name)
    if name != hands[-1]:
        return f"Hand {hands.index(name) + 1} of {len(hands)}"
    return f"Lesson {number_of(name)} of {LENGTH}"


def ways_on(name: str) -> tuple[Button, ...]:
    """Return the buttons that lead on from the end of this lesson."""
    if name in LAST:
        bots = "With three beginners" if name in _PARTNERS_HANDS else "Against two beginners"
        return (Button("Deal a real game", FirstGame(name), "go", bots),)
    if name in _PARTNERS_HANDS:
        hands = hands_of(name)
        return (Button("Next hand", NextLesson(hands[hands.index(name) + 1]), "go"),)
    if later := list(BASICS)[number_of(name) :]:
        return (Button("Next lesson", NextLesson(later[0]), "go", BASICS[later[0]].title),)
    return tuple(Button(GAMES[game].title, NextLesson(hands_of(game)[0])) for game in LAST)
