"""This module draws a Scene as HTML, one region of static/pages/table.html at a time.

The face-up cards that can move are left out of the regions, so that the page can animate them.
"""

from functools import lru_cache

from euchre3.app.controls import Button, Face
from euchre3.app.html import art
from euchre3.app.html.art import backs, words
from euchre3.app.html.buttons import button, card_button_attributes
from euchre3.app.html.tags import styled, tag
from euchre3.app.intents import Intent
from euchre3.engine.moves import Action
from euchre3.features.table import result_html, scoreboard_html
from euchre3.features.table.scene import (
    SIDES,
    AtStake,
    Offer,
    Owner,
    Pile,
    Plate,
    Prompt,
    Scene,
    TallyRow,
)
from euchre3.features.table.taps import GotIt, NextHand, Play

# Past these lengths, a line is set smaller so that it fits a phone.
_LONG_TITLE, _LONG_DETAIL, _LONG_NAME = 28, 38, 6


def regions(scene: Scene, hook: str = "data-soon") -> dict[str, str]:
    """Return the markup of each region, by its element's id.

    A button's move is written in the attribute `hook`. The page renames data-soon to data-move
    once it has stopped ignoring taps on new buttons.
    """
    controls, stakes, result = scene.controls, scene.stakes, scene.result

    def buttons(*some: Button | None) -> str:
        return "".join(button(each, {hook: move_hook(each.intent)}) for each in some if each)

    seats = {f"seat-{side}": "" for side in SIDES}
    for plate in () if result else scene.plates:
        seats[f"seat-{plate.side}"] = _seat(plate, has_partner=bool(scene.scoreboard))
    face_down = not (controls.hand or result)
    return seats | {
        "tip": _above_the_table(scene),
        "corner": buttons(*scene.corner),
        "chip": styled("span", "trump" if scene.tally else "", words(scene.chip)),
        "extra": _pile(scene.extra) if scene.extra else "",
        "kitty": _pile(scene.kitty),
        "marks": _marks(scene),
        "hand-over": buttons(controls.hand_over),
        "stakes": _stakes(stakes) if stakes else "",
        "owner": _owner(scene.owner) if scene.owner else "",
        "scores": scoreboard_html.scoreboard(scene),
        "tally": "" if scene.scoreboard else "".join(map(_tally, scene.tally)),
        "prompt": _prompt(controls.prompt),
        "face-down": backs(min(5, _hidden_cards(scene))) if face_down else "",
        "aside": buttons(controls.aside),
        "actions": buttons(*controls.buttons),
        "result": result_html.result(result, scene.column.tricks, scene.target) if result else "",
        "column": result_html.side_column(scene.column),
    }


def move_hook(intent: Intent | None) -> str:
    """Return the value of a control's `data-move` attribute, by which tests find it."""
    if isinstance(intent, Play):
        return "bury" if intent.move.action is Action.BURY else str(intent.move)
    return "next" if isinstance(intent, NextHand) else ""


def face_up(scene: Scene) -> list[tuple[Face, str]]:
    """Return each card that can move, with the id of the element that it lies in.

    The upcard leaves the felt while it is in the hand of a player who is discarding.
    """
    in_hand = [face.card for face in scene.controls.hand]
    return [
        *((face, "hand") for face in scene.controls.hand),
        *((played.face, f"slot-{played.side}") for played in scene.trick),
        *((face, "laid") for face in scene.laid),
        *([(scene.upcard, "upcard")] if scene.upcard and scene.upcard.card not in in_hand else []),
    ]


def picture(scene: Scene) -> dict[str, str]:
    """Return the regions with the face-up cards in them too, for a table that holds still."""
    drawn = regions(scene, "data-move")
    for face, holder in face_up(scene):
        card = art.card(face)
        if holder == "hand":
            attributes = card_button_attributes(face) | {"data-move": move_hook(face.intent)}
            card = tag("button", attributes, art.card_inside(face))
        drawn[holder] = drawn.get(holder, "") + card
    return drawn


def _above_the_table(scene: Scene) -> str:
    if scene.offer:
        return offer(scene.offer)
    if scene.primer:
        lines = tag("ul", {}, *(tag("li", {}, words(line)) for line in scene.primer))
        return styled("div", "primer", lines, button(Button("Got it", GotIt())))
    return tag("p", {}, words(scene.tip)) if scene.tip else ""


def offer(shown: Offer) -> str:
    """Draw a request from a friend, with the buttons that answer it."""
    answers = tag("div", {}, *map(button, shown.buttons)) if shown.buttons else ""
    return styled("div", "offer", tag("p", {}, words(shown.words)), answers)


def _hidden_cards(scene: Scene) -> int:
    """Return how many backs to draw in place of a hidden hand."""
    own = next(plate for plate in scene.plates if plate.side == scene.own_side)
    return next((p for p in scene.plates if p.turn and scene.controls.hand_over), own).backs


def _owner(owner: Owner) -> str:
    face = art.portrait(owner.portrait) if owner.portrait else ""
    return tag("p", {}, face, styled("b", "name", words(owner.words)))


def _stakes(stakes: AtStake) -> str:
    long = "long" if len(str(stakes.words)) > _LONG_DETAIL else ""
    return styled("p", f"{long} {'decisive' if stakes.decisive else ''}", words(stakes.words))


@lru_cache(maxsize=16)
def _seat(seat: Plate, *, has_partner: bool) -> str:
    """Draw a seat. Partners have their score and their tricks on the scoreboard instead."""
    score = tag("span", {"class": "score", "data-score": str(seat.seat)}, str(seat.score))
    won = tag("div", {"class": "won", "id": f"won-{seat.side}"}, backs(seat.tricks))
    dealer = tag("span", {"class": "dealer", "role": "img", "aria-label": "Dealer"}, "D")
    star = '<span aria-hidden="true">★ </span>' if seat.team and seat.called else ""
    plate = styled(
        "div",
        "plate turn" if seat.turn else "plate",
        art.portrait(seat.portrait),
        styled("b", "name long" if len(str(seat.name)) > _LONG_NAME else "name", words(seat.name)),
        "" if has_partner else score,
        styled("span", "role", star, words(seat.role)),
        dealer if seat.dealer else "",
        styled("span", "unseen", "To play.") if seat.turn else "",
    )
    return styled(
        "div",
        f"{seat.team} out" if seat.laid_down else seat.team,
        plate,
        "" if has_partner else won,
        "" if seat.side == "me" else _held(seat),
        styled("p", "said", words(seat.said)) if seat.said else "",
    )


def _held(seat: Plate) -> str:
    """Draw the cards that another seat holds."""
    if seat.open_cards:
        return styled("div", "open-cards", *map(art.small_card, seat.open_cards))
    return styled("div", f"fan of-{seat.backs}", backs(seat.backs))


def _marks(scene: Scene) -> str:
    """Draw the hands that are laid down, the trick's notes, and where the next card goes."""
    hands = (
        styled("div", f"slot {plate.side}", styled("div", "laid-down", backs(5)))
        for plate in scene.plates
        if plate.laid_down
    )
    notes = (
        styled("div", f"slot {played.side}", styled("span", "note", played.note))
        for played in scene.trick
        if played.note
    )
    outline = styled("div", f"slot {scene.own_side} open") if scene.to_play else ""
    return "".join((*hands, *notes, outline))


def _pile(cards: Pile) -> str:
    picture = styled("i", "back gone" if cards.empty else "back")
    return f"{picture}<span><b>{words(cards.title)}</b> {words(cards.caption)}</span>"


def _tally(row: TallyRow) -> str:
    taken = tag("span", {}, row.tricks_told)
    return styled("div", row.team, styled("b", "name", words(row.names)), " ", taken)


def _prompt(prompt: Prompt) -> str:
    title, detail = prompt
    return " ".join(
        styled(name, "long" if len(str(line)) > longest else "", words(line))
        for name, line, longest in (("b", title, _LONG_TITLE), ("span", detail, _LONG_DETAIL))
    )
