"""Loads a bot that someone wrote, named as `module:Class`, and reports what goes wrong in it."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from inspect import isclass, signature
from pathlib import Path
from textwrap import shorten
from traceback import StackSummary, TracebackException
from types import ModuleType
from typing import Any

from euchre3.engine.hand import Hand, split_deck
from euchre3.engine.moves import IllegalMove, Move
from euchre3.engine.refusals import checked

_PACKAGE = Path(__file__).parent.parent


class BotError(Exception):
    """A bot can't be loaded, or failed at its turn. The first line of the message says which."""


class OwnBot:
    """Holds one seat's instance of the class, and shows it nothing but that seat's View."""

    def __init__(self, name: str, seed: int) -> None:
        # NumPy's `seed` takes only 32 bits.
        self.name, self.seed = name, seed % 2**32
        self._module, _, self._class = name.partition(":")
        self._module = self._module.removeprefix("./").removesuffix(".py").replace("/", ".")
        bot_class = self._find_class(self._import())
        self._check_call(bot_class, "__init__(self, seed)", seed=self.seed)
        random.seed(self.seed)  # A bot that ignores its seed then repeats its games too.
        with self._running("while starting"):
            self._bot = bot_class(seed=self.seed)
        self._check_call(getattr(self._bot, "choose", None), "choose(self, view)", None)

    def move_in(self, hand: Hand) -> Move:
        """Return the bot's move for the seat to act, or raise a BotError with the position."""
        view = hand.view(hand.to_act or 0)
        with self._running("at its turn", hand):
            move = self._bot.choose(view)
        try:
            return checked(view.board, view.cards, move)
        except IllegalMove as error:
            choice = repr(str(move) if isinstance(move, Move) else move)
            headline = f"{self.name} chose {choice}, which is illegal. {error}"
            raise BotError(f"{headline}\n\n{self._position(hand)}") from None

    def _import(self) -> ModuleType:
        folder = str(Path.cwd())
        if folder not in sys.path:
            sys.path.insert(0, folder)
        if all(map(str.isidentifier, (*self._module.split("."), self._class))):
            with self._running("while being imported"):
                try:
                    __import__(self._module)  # Unlike import_module, it adds no traceback lines.
                    return sys.modules[self._module]
                except ModuleNotFoundError as error:
                    if not f"{self._module}.".startswith(f"{error.name}."):
                        raise  # The module is there, and something that it imports is not.
            file = f"{self._module.replace('.', '/')}.py"
            raise BotError(f"{self.name} can't be loaded: there is no {file} in {folder}.")
        raise BotError(
            f"{self.name} is not module:Class. For the class MyBot in mybot.py, run this "
            "from that file's folder and write mybot:MyBot. Names have only letters, digits and _."
        )

    def _find_class(self, module: ModuleType) -> Any:
        found = getattr(module, self._class, None)
        if isclass(found):
            return found
        file = getattr(module, "__file__", None) or self._module
        message = f"{self.name} can't be loaded: {file} has no class {self._class}."
        bots = [n for n, each in vars(module).items() if isclass(each) and hasattr(each, "choose")]
        yours = Path(f"{self._module}.py")
        if yours.exists() and yours.resolve() != Path(file).resolve():
            message += f" Rename your {yours}, since Python already has a module of that name."
        elif bots:
            message += f" It has {', '.join(bots)}."
        raise BotError(message)

    def _check_call(self, function: Any, wanted: str, *args: object, **keywords: object) -> None:
        """Raise a BotError unless the function takes these arguments."""
        try:
            signature(function).bind(*args, **keywords)
        except (TypeError, ValueError) as error:
            cause = error if callable(function) else "there is no such method"
            raise BotError(f"{self.name} needs `def {wanted}`: {cause}.") from None

    @contextmanager
    def _running(self, when: str, hand: Hand | None = None) -> Iterator[None]:
        """Run the bot's code, with what it prints kept out of the results and its errors named."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:  # An exit would leave a pool waiting forever.
            parts = [f"{self.name} raised {type(error).__name__} {when}.", _own_traceback(error)]
            if hand:
                parts.append(self._position(hand))
            raise BotError("\n\n".join(parts)) from None

    def _position(self, hand: Hand) -> str:
        """Say what the bot saw, and write the Python that asks it again."""
        board, view = hand.board, hand.view(hand.to_act or 0)
        rules, moves = board.rules, ", ".join(map(str, view.legal_moves()))
        keywords = "".join(f", {key}={getattr(rules, key)}" for key in rules.differences())
        deck = ", ".join(" ".join(cards) for cards in split_deck(rules, hand.deck) if cards)
        program = (
            "from euchre3 import Hand, Rules",
            f"from {self._module} import {self._class}",
            f"rules, deck = Rules({rules.game!r}{keywords}), {deck!r}",
            f"hand = Hand.deal(rules, dealer={board.dealer}, deck=deck, scores={board.scores})",
            f"for move in {list(map(str, hand.moves))}:",
            "    hand = hand.play(move)",
            f"hand.play({self._class}(seed={self.seed}).choose(hand.view({view.seat})))",
        )
        lines = (
            f"Seat {view.seat} holds {' '.join(view.cards)}. Upcard: {view.upcard or 'face down'}. "
            f"Trump: {view.trump or 'not named'}. Trick: {' '.join(board.trick.cards) or 'empty'}.",
            f"Legal moves: {shorten(moves, 100, placeholder=' ...')}",
            "To see it again, run this Python:",
            "",
            *program,
        )
        return "\n".join(lines)


def _own_traceback(error: BaseException) -> str:
    """Return the traceback without the arena's lines or the engine's."""
    report = TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if _PACKAGE not in Path(frame.filename).parents]
    report.stack = StackSummary.from_list(frames)
    return "".join(report.format()).rstrip()
