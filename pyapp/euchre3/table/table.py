"""The table: turns a player's taps into moves, and a Sitting into a Scene."""

from euchre3.ai.bots.hand_strength import best_five
from euchre3.engine.board import Phase
from euchre3.engine.cards import label
from euchre3.engine.hidden_cards import out_of_play
from euchre3.engine.moves import PLAY, Action, IllegalMove, Move
from euchre3.engine.refusals import why_not
from euchre3.table import felt, motion, results
from euchre3.table.decisions import Decision, Draft
from euchre3.table.motion import Motion
from euchre3.table.save import Save
from euchre3.table.scene import Button, Controls, Face, Prompt, Result, Scene, faces, standing
from euchre3.table.settings import Settings
from euchre3.table.sitting import Sitting, Waiting


class Table(Sitting):
    def __init__(self, save: Save, settings: Settings) -> None:
        super().__init__(save, settings)
        self.draft = Draft()
        self.note: Prompt | None = None
        """Said in place of the prompt, until the next tap or move."""
        self.advised: Move | None = None
        """The move that the coach pointed to, until a move is made."""
        self.skipping = False
        self.motion = Motion()
        """How the cards came to lie as they do."""
        self.news: list[str] = []
        """What has happened, in order, for a screen reader. Whoever reads it empties it."""
        if not self.hand.moves:
            self._dealt()

    @property
    def position(self) -> tuple[object, ...]:
        """Changes whenever a move made for the old position would be stale."""
        return (len(self.save.game.hands), self.hand.moves, self.trick_on_show, self.holder)

    @property
    def tempo(self) -> float:
        return 0 if self.skipping else self.settings.tempo

    @property
    def pause(self) -> float:
        """The seconds to leave the table as it is before it moves on by itself."""
        if self.trick_on_show:
            wait = motion.TRICK_PAUSE_MS
        elif self.board.phase is Phase.DEFEND:  # Nearly always a formality.
            wait = motion.BOT_PAUSE_MS // 3
        else:
            wait = motion.BOT_PAUSE_MS
        return (wait + max(0, self.motion.duration - motion.PLAY_MS)) * self.tempo / 1000

    def play(self, move: Move | str) -> None:
        before = self.board
        super().play(move)
        board, voice = self.board, self.voice
        self._moved(motion.last_move(board, self.bottom))
        if board.history[-1].move.action is not Action.TOGETHER:
            self.news.append(voice.tell(board, board.history[-1]))
        if board.upcard and board.phase is not before.phase:
            turned = {Phase.ROUND_ONE: "is turned up", Phase.ROUND_TWO: "is turned down"}
            if board.phase in turned:
                self.news.append(f"{label(board.upcard)} {turned[board.phase]}.")
        if self.trick_on_show:
            self.news.append(voice.tell_trick(board.tricks[-1]))

    def gather(self) -> None:
        super().gather()
        self._moved(motion.gather(self.board, self.bottom))

    def press(self, intent: str) -> None:
        """Act on a control of the Scene. One that no longer applies does nothing."""
        verb, _, argument = intent.partition(":")
        waiting = self.waiting
        self.motion, self.note = Motion(), None
        if verb == "where":
            self.news.append(standing(self.scene()))
        elif waiting is Waiting.PERSON and verb != "undo":
            self._decide(verb, argument)
        elif verb == "undo" and self.can_undo:
            self.undo()
            self.skipping = False
            self._moved(Motion())
            self.news.append("Move taken back.")
        elif verb == "next" and waiting is Waiting.RESULT and self.save.game.winner is None:
            self.next_hand()
            self._dealt()
        elif verb == "claim":
            self.claim()
        elif verb == "skip" and self._only_watching():
            self.skipping = True

    def _decide(self, verb: str, argument: str) -> None:
        view, chosen = self.view, self.draft.chosen
        burying = view.board.phase is Phase.BURY
        if verb == "move":
            try:
                self.play(argument)
            except IllegalMove:
                return
        elif verb == "choose" and argument in view.cards:
            others = tuple(card for card in chosen if card != argument and burying)
            self.draft = Draft(others if argument in chosen else (*others, argument))
        elif verb == "alone":
            self.draft = Draft(alone=not self.draft.alone)
        elif verb == "suggest" and burying:
            self.draft = Draft(best_five(view.cards, view.board.called.trump, out_of_play(view)))
            self.news.append(f"Suggested: {', '.join(map(label, self.draft.chosen))}.")
        elif verb == "explain" and argument in view.cards:
            reason = str(why_not(view.board, view.cards, PLAY[argument]))
            title, stop, detail = reason.partition(". ")
            self.note = Prompt(title + stop.strip(), detail)
            self.news.append(reason)

    def _moved(self, how: Motion) -> None:
        self.draft, self.note, self.advised, self.motion = Draft(), None, None, how

    def _dealt(self) -> None:
        board = self.board
        self.skipping = False
        self._moved(motion.deal(board, self.bottom))
        upcard = f" The upcard is {label(board.upcard)}." if board.upcard else ""
        dealer = self.voice.name(board.dealer)
        self.news.append(f"Hand {len(self.save.game.hands)}. {dealer} dealt.{upcard}")

    def _only_watching(self) -> bool:
        contract = self.board.contract
        return all(contract and seat == contract.sitting_out for seat in self.save.people)

    def scene(self) -> Scene:
        waiting, result = self.waiting, None
        if waiting is Waiting.RESULT:
            result, prompt = results.result(self.save, self.voice)
            controls = Controls(prompt, (), self._result_buttons())
        elif waiting is Waiting.PERSON:
            controls = self._decision().controls()
        else:
            controls = self._between_decisions(waiting)
        if self.note:
            controls = controls._replace(prompt=self.note)
        return self._scene(controls._replace(hand=tuple(map(self._starred, controls.hand))), result)

    def _starred(self, face: Face) -> Face:
        """Marked if the advice is to play it, discard it or keep it."""
        move = self.advised
        if move and move.cards and (face.card in move.cards) != (move.action is Action.BURY):
            return face._replace(look=f"{face.look} advised".strip(), name=f"{face.name}, advised")
        return face

    def _scene(self, controls: Controls, result: Result | None) -> Scene:
        view, voice, board, waiting = self.view, self.voice, self.board, self.waiting
        corner = Button("Hint", "hint", enabled=waiting is Waiting.PERSON)
        held = self.trick_on_show
        trick = board.tricks[-1] if held else board.trick
        scores = board.scores if held else self.save.game.scores
        return Scene(
            chip=felt.chip(board),
            plates=felt.plates(view, voice, scores, None if held else board.to_act),
            trick=felt.played(trick, board, self.bottom, finished=held),
            upcard=felt.upcard(board),
            extra=felt.extra_pile(view, voice),
            kitty=felt.kitty_pile(board, voice),
            tally=felt.tally(board, voice),
            controls=controls,
            result=result,
            asking=waiting in (Waiting.PERSON, Waiting.HAND_OVER, Waiting.RESULT),
            to_play=waiting is Waiting.PERSON and board.phase is Phase.PLAY,
            corner=Button("Share", "share") if result else corner,
        )

    def _decision(self) -> Decision:
        return Decision(self.view, self.voice, self.draft, self.settings.confirm, self._tools())

    def _tools(self) -> tuple[Button, ...]:
        last_trick = Button("Last trick", "show:last-trick", enabled=bool(self.board.tricks))
        if self._only_watching():
            return (last_trick, Button("Skip to the result", "skip"))
        memory = (Button("Cards seen", "seen"),) if self.settings.memory_aid else ()
        return (Button("Undo", "undo", enabled=self.can_undo), last_trick, *memory)

    def _between_decisions(self, waiting: Waiting) -> Controls:
        view, voice, board = self.view, self.voice, self.board
        seat = board.to_act or 0
        told = [turn for turn in board.history if turn.move.action is not Action.TOGETHER]
        latest = voice.tell(board, told[-1]) if told else f"{voice.name(board.dealer)} dealt."
        if board.tricks and not board.trick.cards:
            latest = f"{voice.name(board.tricks[-1].winner)} won the trick."
        if waiting is Waiting.HAND_OVER:
            claim = Button(f"I’m {voice.name(seat)}: show my cards", "claim", look="go")
            return Controls(Prompt(f"Pass to {voice.name(seat)}.", latest), (), (claim,))
        sitting_out = board.contract and board.contract.sitting_out == view.seat
        if sitting_out and view.seat == voice.you:
            detail = results.sitting_out(self.save, view.seat)
        elif waiting is Waiting.GATHER:
            detail = ""
        elif board.phase is Phase.DEFEND:
            detail = "The defenders get ready…"
        elif seat == voice.you:
            detail = "Your only card plays itself."
        else:
            detail = f"{voice.whose(seat)} turn…"
        hand = () if sitting_out else faces(view.cards, board.trump)
        return Controls(Prompt(latest, detail), hand, self._tools())

    def _result_buttons(self) -> tuple[Button, ...]:
        number = len(self.save.game.hands)
        if self.save.game.winner is None:
            return (
                Button("All cards", f"show:cards:{number}"),
                Button("Review", f"review:hand:{number}"),
                Button("Next hand", "next", "next", "go"),
            )
        again = ("Your result", "daily:result") if self.save.daily else ("Rematch", "rematch")
        return (
            Button("Scores", "show:scores"),
            Button("Review", "review:game"),
            Button(again[0], again[1], look="go"),
        )
