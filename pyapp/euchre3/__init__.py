"""Plays Euchre. The names exported here are the public interface; see docs/python.md."""

from euchre3.ai import make_bot
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.moves import IllegalMove
from euchre3.engine.rules import Rules

__all__ = ["Game", "Hand", "IllegalMove", "Rules", "make_bot"]
