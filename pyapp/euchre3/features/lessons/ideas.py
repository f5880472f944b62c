"""Shows Learn's list of the coach's ideas, and the entry for each."""

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, CardRow, Group, Heading, PanelScene, Stress, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button, Face, faces
from euchre3.coach.ideas import Idea
from euchre3.features.lessons.idea_entries import ENTRIES, Example, with_cards
from euchre3.words.ideas import IDEA_NAMES

_STAGES = {
    Idea.SWAPPING: "Bidding",
    Idea.MAKING_A_VOID: "Discarding and leading",
    Idea.SECOND_HAND_LOW: "Following",
    Idea.PLAYING_TO_THE_SCORE: "The score",
}
"""The list has each of these headings above the idea that it is keyed by."""


def open_ideas(_: Context, route: routes.Ideas) -> PanelScene:
    """Show the entry for the route's idea, or the list if it names no idea that is known."""
    idea = next((idea for idea in Idea if idea.value == route.idea), None)
    return _list() if idea is None else _entry(idea)


def _list() -> PanelScene:
    stages: dict[str, list[Button]] = {}
    for idea in Idea:
        if idea in _STAGES:
            buttons = stages[_STAGES[idea]] = []
        buttons.append(
            Button(IDEA_NAMES[idea], routes.Ideas(idea.value), detail=ENTRIES[idea].gist)
        )
    blocks: list[Block] = []
    for stage, buttons in stages.items():
        blocks += (Heading(stage), Buttons(tuple(buttons), "list"))
    return PanelScene("The coach’s ideas", tuple(blocks), "wide")


def _entry(idea: Idea) -> PanelScene:
    entry = ENTRIES[idea]
    lesson = Group((Text(Stress(f"{entry.gist}.")), Text(entry.lesson)))
    explained = Group((lesson, _example(entry.example)), "idea")
    practice = Buttons((Button("Practice this", routes.Solve(idea.value)),))
    return PanelScene(IDEA_NAMES[idea], (explained, practice), "wide")


def _example(example: Example) -> Group:
    marked = example.marked.split()

    def shown(face: Face) -> Face:
        return face._replace(look="marked") if face.card in marked else face

    hand = tuple(map(shown, faces(tuple(example.hand.split()), example.trump)))
    blocks = (
        Heading("For example"),
        Text(with_cards(example.setting)),
        CardRow(hand, "cards example"),
        Text(with_cards(example.answer)),
    )
    return Group(blocks, "parts worked")
