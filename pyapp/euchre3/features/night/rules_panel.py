"""Explains the game at a night's tables of three, which many guests won't have played."""

from euchre3.app import routes
from euchre3.app.blocks import Buttons, Group, PanelScene, Text
from euchre3.app.commands import GoBack
from euchre3.app.controls import Button
from euchre3.features.night.base_panel import BaseNightPanel, night_page
from euchre3.features.night.model import Night
from euchre3.features.night.words import length
from euchre3.words.rules import rules_of_one_game


class NightRulesPanel(BaseNightPanel[routes.NightRules]):
    """The steps and the scoring at a round's last table, under the night's house rules."""

    def page(self, night: Night) -> PanelScene:
        *_, table = night.tables(min(self.route.round, len(night.rounds) - 1))
        lead = Text(f"{length(table)}. The cards and the tricks are the same as with four.")
        rules = Group((lead, *rules_of_one_game(table.rules)), "pad-box prose")
        back = Buttons((Button(f"Back to round {table.round + 1}", GoBack()),))
        return night_page(table.rules.title, (rules, back))
