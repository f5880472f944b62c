"""This module draws the bar that has the two teams' scores and their piles of tricks."""

from euchre3.app.controls import Words
from euchre3.app.html.art import backs, words
from euchre3.app.html.tags import styled, tag
from euchre3.features.table.scene import Plate, Scene
from euchre3.words.voice import count

_TRICKS_TO_WIN = 3


def scoreboard(scene: Scene) -> str:
    """Draw the bar, or nothing if the game has no partners or a result covers the table."""
    if not scene.scoreboard or scene.result:
        return ""
    near, far = (
        _team(names, scene.plates[index::2], scene) for index, names in enumerate(scene.scoreboard)
    )
    return near + styled("p", "target", f"Game to {scene.target}") + far


def _team(names: tuple[Words, ...], partners: tuple[Plate, ...], scene: Scene) -> str:
    """Draw a team's score and its tricks, with an outline for each trick that it still needs."""
    first, seat = partners[0], min(plate.seat for plate in partners)
    # A trick joins the pile once it is gathered, but a claim's tricks count at once.
    claimed = [row.won for row in scene.tally if row.team == first.team and scene.laid]
    won = sum(claimed or (plate.tricks for plate in partners))
    pile = {"class": "tricks-won", "id": f"won-{first.side}", "role": "img"}
    return styled(
        "div",
        first.team,
        styled("span", "names", *(styled("b", "name", words(name)) for name in names)),
        tag("span", {"class": "score", "data-score": str(seat)}, str(first.score)),
        tag(
            "span",
            pile | {"aria-label": count(won, "trick")},
            backs(won),
            "<i></i>" * (_TRICKS_TO_WIN - won),
        )
        if first.team
        else "",
    )
