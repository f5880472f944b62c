"""A guided first hand of each game, on the real table. Every move of it is scripted."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.moves import Move
from euchre3.engine.notation import read_move
from euchre3.engine.rules import Rules
from euchre3.table.players import seat_players
from euchre3.table.save import SEED, Save
from euchre3.table.scene import Button, Controls, Prompt, Scene
from euchre3.table.settings import Settings
from euchre3.table.sitting import Waiting
from euchre3.table.table import Table


class Script(NamedTuple):
    deck: str
    steps: tuple[tuple[str, str], ...]
    """Each move of the hand, and what the guide says before it if it is the learner's."""
    ending: str


_OPENING = (
    "One suit will be trump, and beats the rest. If it’s hearts, the top cards are the bowers: "
    "J♥, then J♦, which counts as a heart.",
    "Each player plays one card to a trick, following the suit led if they can. Whoever names "
    "trump needs three tricks, against both others.",
)
_PLAY = (
    ("TD", ""),
    ("9D", ""),
    ("AD", "Diamonds were led, so you must follow. J♦ can’t: it’s a heart now. Play A♦."),
    (
        "JH",
        "The winner leads. Lead J♥, the right bower: it can’t lose, and it draws trumps.",
    ),
    ("9H", ""),
    ("TH", ""),
    ("JD", "Now J♦, the left bower. It counts as a heart, and beats even A♥."),
    ("AH", ""),
    ("JC", ""),
    ("KD", "That’s three tricks, and no opponent has a trump left. Go for all five: lead K♦."),
    ("KC", ""),
    ("KS", ""),
    ("QH", ""),
    ("AS", ""),
    ("AC", ""),
)
_OTHERS = "TD 9H AH AS KC  9D TH KS AC JC"
SCRIPTS = {
    "cutthroat": Script(
        f"JH JD KD 9C 9S  {_OTHERS}  AD TC QC JS TS  QH QD KH QS",
        (
            ("pass", ""),
            ("pass", ""),
            (
                "call H",
                "The upcard offers hearts as trump, and you’d hold both bowers. Pick it up.",
            ),
            ("discard 9C", "The dealer gets the upcard. Make room for it: tap 9♣ and discard it."),
            (
                "dummy",
                "You’re the maker, with no partner. The dummy hand evens things up: take it.",
            ),
            (
                "bury TC QC 9S TS JS",
                "Keep your three trumps and your two top diamonds. Suggest picks them for you.",
            ),
            ("together", ""),
            ("together", ""),
            *_PLAY,
        ),
        "All five is a march: 3 points. Three or four score 1. With fewer, each defender gets 2.",
    ),
    "exchange": Script(
        f"9C TC 9S TS QS  {_OTHERS}  JH JD KD AD JS  QH QD KH QC",
        (
            ("swap", "No jacks and no aces: a poor hand. Swap all five for the spare, unseen."),
            ("keep", ""),
            ("keep", ""),
            (
                "call H",
                "Much better! The upcard offers hearts, and you’d hold both bowers. Pick it up.",
            ),
            (
                "discard JS",
                "The caller gets the upcard. J♠ is no bower here: tap it and discard it.",
            ),
            *_PLAY,
        ),
        "All five is a march: 2 points. Three or four score 1. With fewer, each defender gets 2.",
    ),
}


class Lesson(Table):
    def __init__(self, variant: str, settings: Settings) -> None:
        self._script, self._opening = SCRIPTS[variant], list(_OPENING)
        game = Game.from_hand(Hand.deal(Rules(variant), 0, self._script.deck), seed=0)
        super().__init__(Save.new(game, seat_players((None, "casual", "casual")), SEED), settings)
        self._told = ""
        self._tell()

    @property
    def waiting(self) -> Waiting:
        return Waiting.PERSON if self._opening else super().waiting

    @property
    def position(self) -> tuple[object, ...]:
        return (*super().position, len(self._opening))

    @property
    def can_undo(self) -> bool:
        return False

    def _forced(self, view: object) -> Move | None:
        """Only the moves that the guide has nothing to say about, whatever the settings."""
        return None if self._step[1] else self._move

    def think(self) -> Iterator[Move]:
        return iter([self._move])

    def press(self, intent: str) -> None:
        if self._opening:
            self._opening = self._opening[intent == "go-on" :]
        elif intent.startswith("move:") and self.waiting is Waiting.PERSON:
            if read_move(intent.removeprefix("move:")) == self._move:
                super().press(intent)
            else:
                self.note = Prompt("Not this time.", "Follow the tip at the top.")
                self.news.append(f"Not this time. {self._tip()}")
        else:
            super().press(intent)
        self._tell()

    def play(self, move: Move | str) -> None:
        super().play(move)
        self._tell()

    def gather(self) -> None:
        super().gather()
        self._tell()

    def scene(self) -> Scene:
        if self._opening:
            controls = self._between_decisions(Waiting.GATHER)
            prompt = Prompt("Learn by playing a hand.", "Read the tip at the top.")
            controls = Controls(prompt, controls.hand, (Button("Go on", "go-on", look="go"),))
            scene = self._scene(controls, None)
        else:
            self.advised = self._move if self.waiting is Waiting.PERSON else None
            scene = super().scene()
        controls = scene.controls._replace(aside=None)  # Flipping early and Alone can wait.
        if scene.to_play and not self.note and not self._opening:
            controls = controls._replace(prompt=Prompt("Your turn.", "Play the starred card."))
        return scene._replace(controls=controls, tip=self._told, corner=Button("Skip", "home"))

    def _result_buttons(self) -> tuple[Button, ...]:
        return (Button("Now play a real game", "home", look="go"),)

    @property
    def _step(self) -> tuple[str, str]:
        return self._script.steps[len(self.hand.moves)]

    @property
    def _move(self) -> Move:
        return read_move(self._step[0])

    def _tip(self) -> str:
        if self._opening:
            return self._opening[0]
        if self.waiting is Waiting.RESULT:
            return self._script.ending
        return self._step[1] if self.waiting is Waiting.PERSON else "Watch the table…"

    def _tell(self) -> None:
        if (tip := self._tip()) != self._told:
            self._told = tip
            self.news += [tip] * (self.waiting in (Waiting.PERSON, Waiting.RESULT))
