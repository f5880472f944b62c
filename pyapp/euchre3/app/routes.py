"""Every screen that the player can be on, with the code that opens it.

A route holds all that it takes to come back to its screen after a reload. The page keeps a stack of
routes, from the start screen to the present one, in the browser's history, and Back drops the last.
A full screen hides all that is before it in the stack, and any other route is a panel over it.

The history outlives a release, so a route's name and the order of its fields are a stored format.
"""

from contextlib import suppress
from enum import StrEnum
from importlib import import_module
from typing import Any, ClassVar, TypeAlias

from euchre3.app.intents import Intent, from_data
from euchre3.engine.seating import Seat


class Bundle(StrEnum):
    """One of the downloads that the Python code is split into."""

    FIRST = "first"
    """What it takes to deal, play and keep a game. It is there before the app starts."""
    LATER = "later"
    """The stronger bots, the coach and most panels. It is downloaded after the app starts."""
    REMOTE = "remote"
    """Play across devices. It is downloaded only by someone who hosts or joins a table."""


class Route(Intent):
    """A screen or panel to be on. As a button's intent, it opens that over the present one."""

    screen: ClassVar[str]
    """The dotted name, under `features`, of what takes a Context and the route and returns the
    Screen, or just the PanelScene of a panel that only shows something. It is empty for a route
    that the page's scripts show without Python."""
    bundle: ClassVar[Bundle]
    section: ClassVar[str]
    """For a full screen, the id of the page's section that shows it. It is empty for a panel."""
    keeps_awake: ClassVar[bool] = False
    """Whether the device's screen stays on while this route is open."""

    def __init_subclass__(
        cls, screen: str = "", bundle: Bundle = Bundle.LATER, section: str = ""
    ) -> None:
        super().__init_subclass__()
        cls.screen, cls.bundle, cls.section = screen, bundle, section


RouteStack: TypeAlias = tuple[Route, ...]
FIRST, REMOTE = Bundle.FIRST, Bundle.REMOTE

SERVICES = (
    "table.new_games.NewGames",
    "table.pictures.Pictures",
    "share.play_out.PuzzleGames",
    "rule_sets.offer.LinkedRules",
    "invite.outbox.Outbox",
)
"""The Responders that run for as long as the page does, whichever screen is open. Each is made
from the App, and is in the first bundle."""


# Routes that need no Python


class Sheet(Route):
    """A dialog that is written in the page itself, such as the menu."""

    name: str


OVERTAKEN = Sheet("overtaken")
"""The sheet that says that another tab has the game. Closing it picks the game up again."""


class Within(Route):
    """A step inside the panel before it, for Back to undo. It has no dialog of its own."""


class Puzzle(Route, section="puzzle"):
    """A shared position, which static/js/puzzle draws."""

    link: str


# The table


class Table(Route, screen="table.entry_points.open_table", bundle=FIRST, section="table"):
    game: str
    """The game's id."""


REPORTER = "report.at_table.Reporter"
"""What grades the game on a table, and makes its report card. It is made from the table."""


class ScoresSoFar(Route, screen="table.lookback.score_sheet", bundle=FIRST):
    """The score sheet of the game on the table."""


class LastTrick(Route, screen="table.lookback.last_trick", bundle=FIRST):
    """The cards of the trick that was last taken."""


class AllCards(Route, screen="table.lookback.all_cards", bundle=FIRST):
    number: int
    """The number of a finished hand, from 1."""


class RulesInForce(Route, screen="table.lookback.rules_page", bundle=FIRST):
    """The rules that the game on the table is played by."""


class CardsSeen(Route, screen="table.lookback.cards_seen", bundle=FIRST):
    """The memory aid, which shows the cards that the player has seen."""


# The coach


class Hint(Route, screen="hint.panel.HintPanel"):
    """The coach's advice on the decision on the table."""


class Kept(Intent):
    """A saved game, named by its id. With no id, it is the game on the table."""

    game: str = ""


class Pasted(Intent):
    """A game that was given as a record or a link."""

    text: str
    seat: Seat | None = None
    """The player's seat, if the text doesn't say."""


class Review(Route, screen="review.panel.open_review"):
    source: Kept | Pasted = Kept()
    number: int = 0
    """The number of the one hand to review, or 0 for all that are finished."""
    seat: Seat | None = None
    hand: int = 0
    """The number of the hand on the felt, or 0 for the first."""
    step: int = 0


class Open(Route, screen="review.open_text.OpenPanel"):
    """The panel that takes a record or a link to review."""


class Asked(Intent):
    """A position that was entered in Ask, written as a position link with no words in it."""

    position: str


class Share(Route, screen="share.panel.open_share"):
    subject: Review | Asked | None = None
    """What to share. With None, it is the hand on the table."""


class Ask(Route, screen="ask.deal_panel.AskDealPanel"):
    """The form where the player enters a hand to ask the coach about."""


class Answer(Route, screen="ask.table_panel.AskTablePanel"):
    """Ask's table, where the moves are tapped and the coach answers."""


# Learning


class Lesson(Route, screen="lessons.screen.LessonScreen", section="table"):
    name: str
    step: int = 0
    """How many of the lesson's steps are done."""


class Ideas(Route, screen="lessons.ideas.open_ideas"):
    """Learn's entry for one of the coach's ideas, by its stored value, or else the list of them."""

    idea: str = ""


class Practice(Route, screen="practice.panel.PracticePanel"):
    """The list of what there is to practice."""


class Solve(Route, screen="practice.solving.SolvingPanel"):
    """A round of Practice, on the idea with this stored value or else on any."""

    idea: str = ""
    position: str = ""
    number: int = 1
    right: int = 0
    """How many of the round's earlier answers were right."""


# Past games, the daily deals and the score pad


WHAT_TO_WORK_ON = "practice.costly_ideas.CostlyIdeas"
"""The section of Your games that Practice fills in. It is made from the panel's Context."""


class YourGames(Route, screen="games.panel.open_your_games"):
    """Saved and past games, their statistics, and Export and Import."""


class Daily(Route, screen="daily.panel.open_daily"):
    """Today's deals, which are the same for everyone."""


class DailyResult(Route, screen="daily.panel.open_result"):
    source: Kept = Kept()


class ScorePad(Route, screen="pad.panel.PadPanel"):
    """The score pad for a game with real cards."""

    keeps_awake = True


class PadPlayers(Route, screen="pad.setup.PadSetupPanel"):
    """The score pad's names, dealer and rules."""


class PadGames(Route, screen="pad.games_panel.PadGamesPanel"):
    """The list of the games that were scored on the pad."""


class People(Route, screen="people.panel.PeoplePanel"):
    """Everyone who has played, with their records."""


class SeatNames(Route, screen="people.saved_names.open_seat_names"):
    """The names that were used before, to pick from for one of the start screen's seats."""

    seat: Seat


# Euchre night


class Nights(Route, screen="night.nights_panel.open_nights"):
    """The list of nights, or the form for the first one."""


class NewNight(Route, screen="night.new_night.NewNightPanel"):
    """The form that starts a night."""


class NightRounds(Route, screen="night.rounds_panel.NightRoundsPanel"):
    """A night's tables or its standings. The night is named by its id."""

    keeps_awake = True
    night: str
    round: int | None = None
    """The index of the round on show. With None, it is the one being played."""
    standings: bool = False


class NightPlayers(Route, screen="night.players_panel.NightPlayersPanel"):
    """The form that changes who is there, and the rounds to come."""

    night: str
    add_round: bool = False


class TableTotals(Route, screen="night.totals_panel.TableTotalsPanel"):
    """The form for one table's result. The round and the table are indexes."""

    night: str
    round: int
    table: int


LENT_TABLE = "night.pad_table.LentNightTable"
"""The `LentTable` that the score pad is given. It is made from the App and a ScoreTable."""


class ScoreTable(Route, screen="pad.table_panel.open_table"):
    """The score pad, for one table of a night."""

    night: str
    round: int
    table: int


class NightRules(Route, screen="night.rules_panel.NightRulesPanel"):
    """The rules at the tables of three, in the round at this index."""

    night: str
    round: int


class NightTv(Route, screen="night.tv_panel.NightTvPanel"):
    night: str
    standings: bool = False


class NightPrint(Route, screen="night.print_panel.NightPrintPanel"):
    night: str


class NightShare(Route, screen="night.share_panel.NightSharePanel"):
    night: str


# Your own rules


class RuleSets(Route, screen="rule_sets.panel.RuleSetsPanel"):
    """The sets of house rules that the player has saved."""


# Play across devices


class Lobby(Route, screen="invite.entry_points.open_table", bundle=REMOTE, section="lobby"):
    """A table across devices, before its deal. With no id, it is a new one to host."""

    table: str = ""


class Invited(Route, screen="invite.entry_points.open_table", bundle=REMOTE, section="lobby"):
    link: str


class SharedTable(Route, screen="invite.entry_points.open_table", bundle=REMOTE, section="table"):
    """A table across devices, after its deal."""

    table: str


class Seats(Route, screen="invite.entry_points.open_panel", bundle=REMOTE):
    """The panel that shows who is in each seat, and the invite."""


class Talk(Route, screen="invite.entry_points.open_panel", bundle=REMOTE):
    """The phrases that a player can say to the table."""


class Closing(Route, screen="invite.entry_points.open_panel", bundle=REMOTE):
    """The panel that asks the host whether to close the table."""


class Relays(Route, screen="invite.entry_points.open_panel", bundle=REMOTE):
    """The panel that checks and chooses the relays that carry a table's messages."""


def module_of(name: str) -> str:
    """Return the module that a dotted name in this file is defined in."""
    return f"euchre3.features.{name.rpartition('.')[0]}"


def resolve(name: str) -> Any:
    """Import and return what a dotted name in this file stands for."""
    return getattr(import_module(module_of(name)), name.rpartition(".")[2])


def without_panels(stack: RouteStack) -> RouteStack:
    """Return the stack up to its last full screen. That is empty on the start screen."""
    last = max((length for length, route in enumerate(stack, 1) if route.section), default=0)
    return stack[:last]


def read_stack(written: list[object]) -> RouteStack:
    """Read as many routes as can be read, since another release may have written them."""
    stack: list[Route] = []
    with suppress(ValueError):
        for route in map(from_data, written):
            if not isinstance(route, Route):
                break
            stack.append(route)
    return tuple(stack)
