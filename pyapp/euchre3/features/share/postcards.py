"""Makes the Postcard of a puzzle, a hand or a game."""

from euchre3.app.controls import Face, Words, faces
from euchre3.engine.arguments import COUNT_WORDS
from euchre3.engine.board import Board
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.phrase import card_sign, joined, say
from euchre3.engine.view import View
from euchre3.features.share.asking import holds_the_upcard, instruction, table_buttons
from euchre3.features.share.postcard import Postcard, Sitter
from euchre3.features.table.felt import Felt, with_bots
from euchre3.features.table.scene import Plate, Scene
from euchre3.session.reviewing import Subject
from euchre3.session.settings import Settings
from euchre3.words import results
from euchre3.words.rules import rules_line
from euchre3.words.story import story, trick_told
from euchre3.words.voice import Voice

PLACES: dict[int, tuple[dict[int, str], ...]] = {
    2: ({0: ""}, {1: ""}),
    3: ({1: "left"}, {0: ""}, {2: "right"}),
    4: ({0: "", 2: "partner"}, {1: "left", 3: "right"}),
}
"""By the number of seats, these are the teams in the order shown. Each has its players' places,
by how far clockwise they are from the seat that the hand is seen from."""


def puzzle_postcard(view: View, question: str, author: str = "") -> Postcard:
    """Make a decision's postcard from the View alone, so it holds no hidden card and no answer."""
    state, board = with_bots(view), view.board
    scene, voice = Felt(Settings(), state).scene(), Voice.of(state)
    trick = zip(scene.trick, board.trick.seats, strict=True)
    felt: list[tuple[Face, Words]] = [(played.face, voice.name(seat)) for played, seat in trick]
    cards, upcard = view.cards, scene.upcard
    if upcard and holds_the_upcard(view):
        cards, upcard = (*cards, upcard.card), None
    felt += [(upcard, "Upcard")] if upcard else []
    return Postcard(
        title=question,
        rules=_rules_and_trump(board),
        teams=_teams(scene, board),
        story=story(view, voice, upcard_shown=bool(upcard)),
        tricks=tuple(trick_told(trick, voice) for trick in board.tricks),
        grid=(),
        felt=tuple((Face(face.card, face.trump), caption) for face, caption in felt),
        hand_caption="Your hand",
        hand=faces(cards, board.trump),
        closing=instruction(view)
        or say("Choose: {}", joined(table_buttons(view, voice).values(), " / ")),
        invitation="Try it",
        byline=author and f"{author} asks:",
    )


def hand_postcard(subject: Subject, number: int) -> Postcard:
    """Make the postcard of the finished hand with this number."""
    state = subject.states(number, len(subject.hand(number).moves))[subject.seat]
    board, voice = state.board, Voice.looking_back(state.players)
    scene = Felt(Settings(), state, asking=False).scene(voice)
    upcard = say("Upcard: {}.", card_sign(board.upcard)) if board.upcard else ""
    return Postcard(
        title=results.headline(board.rules, state.results[-1], voice),
        rules=_rules_and_trump(board),
        teams=_teams(scene, board),
        story=joined((say("{} dealt.", voice.name(board.dealer)), upcard)),
        tricks=tuple(trick_told(trick, voice) for trick in board.tricks),
        grid=tuple(row for row in scene.column.tricks if any(row.cards)),
        felt=(),
        hand_caption="Your hand"
        if voice.you == subject.seat
        else say("{} hand", voice.whose(subject.seat)),
        hand=() if board.tricks else faces(state.view.cards, None),
        closing=results.story(board, voice),
        invitation="Step through it",
    )


def game_postcard(subject: Subject) -> Postcard:
    """Make a finished game's postcard, which tells its winner and the hand that ended it."""
    game, voice = subject.game, Voice.looking_back(subject.save.players)
    last = hand_postcard(subject, len(game.hands))
    winners = game.rules.seating.team_of(game.winner or 0)
    title = say("{} the game", voice.team_does(winners, "win"))
    return last._replace(title=title, story=joined(("The last hand:", last.story)))


def _rules_and_trump(board: Board) -> str:
    """Say how many play, the rules and trump, as in "Three-handed Classic to 5"."""
    players = f"{COUNT_WORDS[len(board.rules.seats)].title()}-handed "
    trump = f" {SUIT_NAMES[board.trump].title()} are trump." if board.trump else ""
    return f"{players}{rules_line(board.rules).removeprefix(players)}.{trump}"


def _teams(scene: Scene, board: Board) -> tuple[tuple[Sitter, ...], ...]:
    """Arrange the plates, which a Scene lists clockwise from the seat's own."""
    plates = scene.plates
    return tuple(
        tuple(Sitter(plates[i], place, _roles(plates[i], board)) for i, place in team.items())
        for team in PLACES[len(plates)]
    )


def _roles(plate: Plate, board: Board) -> str:
    contract = board.contract
    roles = {
        "dealer": plate.dealer,
        "called it": contract and plate.seat == contract.maker,
        "sat out": contract and board.seating.has_partners and plate.seat in contract.sitting_out,
    }
    return ", ".join(role for role, holds in roles.items() if holds)
