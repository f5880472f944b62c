"""What the panels of one night share."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from euchre3.app import routes
from euchre3.app.blocks import Block, Group, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Words
from euchre3.app.panel import Panel
from euchre3.features.night.model import Night
from euchre3.features.night.stored import StoredNights
from euchre3.features.night.words import TITLE

NightRoute = TypeVar(
    "NightRoute",
    bound=routes.NightRounds
    | routes.NightPlayers
    | routes.TableTotals
    | routes.NightRules
    | routes.NightTv
    | routes.NightPrint
    | routes.NightShare,
)


def night_page(
    title: Words,
    column: Iterable[Block],
    foot: Iterable[Block] = (),
    *,
    above: Iterable[Block] = (),
) -> PanelScene:
    """Lay out a whole page, whose column scrolls over a foot that stays in sight."""
    buttons = tuple(foot)
    below = (Group(buttons, "pad-foot pad-choice"),) if buttons else ()
    blocks = (*above, Group(tuple(column), "pad-column"), *below)
    return PanelScene(title, blocks, "pad setup night")


def box(*blocks: Block) -> Group:
    return Group(blocks, "pad-box")


class BaseNightPanel(Panel, Generic[NightRoute]):
    """A panel that shows a stored night, or else why that can't be read."""

    def __init__(self, context: Context, route: NightRoute) -> None:
        self.context, self.route, self.nights = context, route, context.app.shared(StoredNights)

    @property
    def night(self) -> Night | None:
        """Return the night as it is stored now, for a change to be made to."""
        return self.nights.get(self.route.night)

    @abstractmethod
    def page(self, night: Night) -> PanelScene:
        """Return what the panel shows of a night, which has its people's present names."""

    def scene(self) -> PanelScene:
        night = self.night
        scene = self.page(self.nights.renamed(night)) if night else night_page(TITLE, ())
        warning = self.nights.problem(self.route.night)
        return scene._replace(blocks=(*scene.blocks, Text(warning, "problem", "night-problem")))
