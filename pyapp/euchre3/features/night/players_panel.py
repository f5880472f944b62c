"""The page that changes who is at a night, and the rounds that are still to come."""

from typing import TypeAlias

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Details, Field, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent, Typed
from euchre3.app.people import name_picker
from euchre3.app.setup_panel import SetupPanel
from euchre3.engine.phrase import Phrase, joined, say
from euchre3.engine.players import MAX_FULL_NAME, clean_name, name_key
from euchre3.features.night.base_panel import BaseNightPanel, box, night_page
from euchre3.features.night.drafts import DiscardDraft, FormDraft, PlayersForm, players_draft
from euchre3.features.night.format_form import (
    PickLeftOver,
    PickLength,
    PickRounds,
    changed_format,
    format_blocks,
)
from euchre3.features.night.model import Night
from euchre3.features.night.names import check_different
from euchre3.features.night.reseating import first_open_round, seat_from, stand_ins
from euchre3.features.night.rounds import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS
from euchre3.features.night.words import named
from euchre3.session.pacing import result_of

CHANGED_ELSEWHERE = "The night was changed in another tab. Check this page, and try again."
_HOW_TO_LEAVE = (
    "When someone leaves, switch them from Here to Gone. For a stand-in, add that name too."
)


class TypeArrival(Typed):
    """Its value is the name of someone who has just come."""


class AddArrival(Intent):
    """Adds this person, or with no name the one that was typed."""

    name: str = ""


class CorrectName(Typed):
    """Its value is what was typed over this player's name."""

    player: int = 0


class SwitchHere(Intent):
    """Marks a player as gone, or as back."""

    player: int


class ApplyPlayers(Intent):
    """Makes the changes, from the round at this index on. With None, it works that out or asks."""

    start: int | None = None


FormIntent: TypeAlias = (
    TypeArrival
    | AddArrival
    | CorrectName
    | SwitchHere
    | PickRounds
    | PickLength
    | PickLeftOver
    | DiscardDraft
)


class NightPlayersPanel(BaseNightPanel[routes.NightPlayers], SetupPanel):
    """The form for changes. It is kept at every tap, and the night stays as it is until Done."""

    def __init__(self, context: Context, route: routes.NightPlayers) -> None:
        super().__init__(context, route)
        self._problem, self._asking, self._planning = "", False, False
        self._adds_round = route.add_round

    def _draft(self, night: Night) -> FormDraft[PlayersForm]:
        return players_draft(self.context.page.store, self.nights.renamed(night))

    def _form(self, draft: FormDraft[PlayersForm]) -> PlayersForm:
        """Return the form. Add a round opens it with one more, which is kept at the first tap."""
        form, one_more = draft.form, min(draft.saved.rounds + 1, MOST_ROUNDS)
        return form._replace(rounds=max(form.rounds, one_more)) if self._adds_round else form

    def press_on_form(self, intent: FormIntent) -> None:
        if (night := self.night) is None or self._planning:
            return
        draft = self._draft(night)
        form = self._form(draft)
        match intent:
            case TypeArrival(name):
                form = form._replace(arriving=name)
            case AddArrival(name):
                form = _with_arrival(form, name or form.arriving)
            case CorrectName(name, player):
                form = form._replace(names=(*form.names[:player], name, *form.names[player + 1 :]))
            case SwitchHere(player):
                form = form._replace(here=tuple(sorted({*form.here} ^ {player})))
            case DiscardDraft():
                form = draft.saved
            case PickRounds(rounds):
                form = form._replace(rounds=int(rounds))
            case _:
                form = form._replace(format=changed_format(form.format, intent))
        self._problem, self._asking, self._adds_round = "", False, False
        draft.keep(form)

    def press_apply(self, intent: ApplyPlayers) -> None:
        self.press_on_form(AddArrival())  # A name that was typed is meant, with or without Add.
        if (night := self.night) is None:
            return
        form = self._draft(night).form
        reseats = (form.here, form.format) != (night.here, night.rounds[-1].format)
        first = first_open_round(night, form.here, form.format)
        start = max(first, intent.start or 0) if reseats else len(night.rounds)
        try:
            changed = self._with_names(night, form)._replace(here=form.here)
            _check(form, night.fixed_rounds, start if reseats else 0)
        except ValueError as error:
            self._problem = str(error)
            return
        if intent.start is None and start == night.current:
            self._asking = True
        else:
            self._planning = True
            self.context.start(self._plan(night, changed, start, form))

    def _with_names(self, night: Night, form: PlayersForm) -> Night:
        """Return the night with the form's names, or raise a ValueError that says what is wrong."""
        names = tuple(clean_name(name, MAX_FULL_NAME) for name in form.names)
        if "" in names:
            raise ValueError("Everyone needs a name. To take someone out, tap Here beside theirs.")
        changed = self.nights.with_names(night, names)
        if changed != night:
            check_different(self.nights.renamed(changed).names)
        return changed

    async def _plan(self, before: Night, night: Night, start: int, form: PlayersForm) -> None:
        night = await result_of(seat_from(night, start, form.rounds, form.format))
        self._planning = False
        if self.night != before:
            self._problem = CHANGED_ELSEWHERE
            self.context.redraw()
            return
        self.nights.write(night)
        self._draft(night).drop()
        self.context.back()

    def page(self, night: Night) -> PanelScene:
        draft = players_draft(self.context.page.store, night)
        form = self._form(draft)
        name = Field(
            "night-arrival",
            "Someone new",
            form.arriving,
            TypeArrival(),
            "Name",
            longest=MAX_FULL_NAME,
            enter=AddArrival(),
        )
        keys = {*map(name_key, form.names)}
        others = [each for each in self.known if name_key(each) not in keys]
        picker = Details("Pick someone who has played before", (name_picker(others, AddArrival),))
        people = box(
            Heading("Who’s here?"),
            Group((name, Button("Add", AddArrival())), "with-button"),
            Group((picker,) if others else ()),
            Text(_HOW_TO_LEAVE, "aside"),
            *(_row(form, player) for player in _in_order(night, form)),
        )
        here = len(form.here) if FEWEST_PLAYERS <= len(form.here) <= MOST_PLAYERS else 0
        choices = format_blocks(form.format, form.rounds, here, night.fixed_rounds)
        play = box(Details("Add or shorten rounds", (*choices,), self.route.add_round))
        discard = Buttons((Button("Discard changes", DiscardDraft()),) * draft.has_edits)
        return night_page("Players and rounds", (play, people, discard), self._foot(night, form))

    def _foot(self, night: Night, form: PlayersForm) -> tuple[Block, ...]:
        if self._planning:
            return (Button("Seating everyone…", None),)
        now = night.current + 1
        if self._asking:
            where = " at their table" if night.begun_rounds == now else ""
            return (
                Text(f"Has round {now} been dealt{where}?", "status", "pad-note"),
                Button("Not yet", ApplyPlayers(now - 1), detail=f"Change round {now} too"),
                Button("Yes", ApplyPlayers(now), detail=f"Change from round {now + 1}"),
            )
        note = Text(_effect(night._replace(names=form.names), form), "status", "pad-note")
        said = Text(self._problem, "problem") if self._problem else note
        return said, Button("Done", ApplyPlayers(), "go")


def _with_arrival(form: PlayersForm, typed: str) -> PlayersForm:
    """Add a person. A name that the night already has is that player coming back."""
    name, keys = clean_name(typed, MAX_FULL_NAME), [*map(name_key, form.names)]
    if not name:
        return form
    player = keys.index(name_key(name)) if name_key(name) in keys else len(keys)
    if player in form.here or player == len(keys):  # A second Pat must be told from the first.
        form, player = form._replace(names=(*form.names, name)), len(keys)
    return form._replace(here=tuple(sorted({*form.here, player})), arriving="")


def _check(form: PlayersForm, fixed: int, start: int) -> None:
    if not FEWEST_PLAYERS <= len(form.here) <= MOST_PLAYERS:
        raise ValueError(
            f"A round takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(form.here)}."
        )
    if form.rounds < fixed or form.rounds <= start:
        begun = max(fixed, start)
        raise ValueError(f"Round {begun} has begun. Add a round for these changes to apply to.")


def _in_order(night: Night, form: PlayersForm) -> list[int]:
    """List the newcomers first, and the rest by their stored names, so that no row moves."""
    known = sorted(range(len(night.names)), key=lambda player: name_key(night.names[player]))
    return [*reversed(range(len(night.names), len(form.names))), *known]


def _row(form: PlayersForm, player: int) -> Block:
    is_here, typed = player in form.here, CorrectName(player=player)
    caption, name = f"Player {player + 1}", form.names[player]
    field = Field(f"night-name-{player}", caption, name, typed, longest=MAX_FULL_NAME)
    switch = Button("Here" if is_here else "Gone", SwitchHere(player), pressed=is_here)
    return Group((field, switch), "pad-player names", f"night-player-{player}")


def _effect(night: Night, form: PlayersForm) -> Phrase | str:
    """Say what Done would do to the seating."""
    swaps = stand_ins(night.rounds[-1].seats, form.here, form.format.sit_out)
    first = first_open_round(night, form.here, form.format)
    when = f" from round {first + 1}" if first > night.current else ""
    if swaps is None:
        return f"The rounds played stay. Everyone gets new seats{when}."
    if swaps:
        who = (
            say("{} stands in for {}{}.", named(night, [b]), named(night, [a]), when)
            for a, b in swaps.items()
        )
        return joined((*who, "Nobody else moves."))
    return f"The night will have {form.rounds} rounds." * (form.rounds != len(night.rounds))
