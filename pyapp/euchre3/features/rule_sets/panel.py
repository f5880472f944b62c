"""The panel in which a player saves, uses, shares, renames and deletes sets of rules."""

from typing import Literal

from euchre3.app.blocks import Block, Buttons, CopyBox, Field, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Panel
from euchre3.app.routes import RuleSets
from euchre3.engine.phrase import typed_name
from euchre3.engine.players import clean_name
from euchre3.engine.rules import Rules
from euchre3.features.rule_sets.stored import RuleSet, SavedRuleSets
from euchre3.session.settings import chosen_rules
from euchre3.session.setup import MAX_RULES_NAME
from euchre3.words.rules import rules_line

_EXAMPLE = "Grandma’s rules"
_NO_NAME = "Type a name for these rules."
_UNPLAYABLE = "This version of the game doesn’t have all of these rules."


class TypeSetName(Typed):
    """A name has been typed."""

    renaming: bool = False
    """Whether it is the field for a saved set's new name, or the one for the chosen rules."""


class SaveChosenRules(Intent):
    """Save the rules that the start screen has, under the typed name."""


class UseRuleSet(Intent):
    """Make the named set the start screen's rules."""

    name: str


class EditRuleSet(Intent):
    """Open one job on the named set, in place of its buttons. With no name, close the job."""

    name: str = ""
    job: Literal["", "Share", "Rename", "Delete", "Replace"] = ""


class ConfirmRuleSet(Intent):
    """Carry out the job that is open."""


class RuleSetsPanel(Panel):
    """Shows the rules that the start screen has, and under them each saved set."""

    def __init__(self, context: Context, _route: RuleSets) -> None:
        self._context, self._saved = context, SavedRuleSets(context.page.store)
        self._editing = EditRuleSet()
        self._name = self._new_name = self._problem = ""
        self._saves = 0
        """This is in the name field's id, since only a new field is emptied while it has focus."""

    @property
    def _chosen(self) -> Rules:
        return chosen_rules(self._context.page.form())

    def settings_changed(self) -> None:
        self._context.redraw()

    def press(
        self, intent: TypeSetName | SaveChosenRules | UseRuleSet | EditRuleSet | ConfirmRuleSet
    ) -> None:
        match intent:
            case TypeSetName(value, renaming=True):
                self._new_name = value
            case TypeSetName(value):
                self._name = value
            case EditRuleSet(name):
                self._editing, self._new_name, self._problem = intent, name, ""
            case UseRuleSet(name):
                self._problem = self._use(name)
            case SaveChosenRules() | ConfirmRuleSet():
                self._problem = self._confirm() if intent == ConfirmRuleSet() else self._save()
                self._context.page.announce_stored()

    def _use(self, name: str) -> str:
        """Make a set the start screen's rules and close the panel, or return why it can't be."""
        saved = self._saved.named(name)
        if not (rules := saved and saved.playable()):
            return _UNPLAYABLE
        self._context.page.choose_rules(rules)
        self._context.back()
        return ""

    def _save(self) -> str:
        """Save the chosen rules, or ask first if others have the name. Return any problem."""
        self._editing = EditRuleSet()
        if not (name := clean_name(self._name, MAX_RULES_NAME)):
            return _NO_NAME
        self._name, self._saves = "", self._saves + 1
        if not (known := self._saved.named(name)):
            return self._saved.add(RuleSet.of(name, self._chosen))
        if known.playable() != self._chosen:
            self._editing = EditRuleSet(known.name, "Replace")
        return ""

    def _confirm(self) -> str:
        """Rename, replace or delete the set that is being edited. Return any problem."""
        name, job = self._editing.name, self._editing.job
        new = RuleSet.of(name, self._chosen) if job == "Replace" else None
        if job == "Rename" and (old := self._saved.named(name)):
            new = old._replace(name=clean_name(self._new_name, MAX_RULES_NAME))
            if not new.name:
                return _NO_NAME
            if self._saved.named(new.name) not in (None, old):
                return "Another set has that name."
        self._editing = EditRuleSet()
        return self._saved.replace(name, new)

    def scene(self) -> PanelScene:
        name = Field(
            f"name-for-rules-{self._saves}",
            "Name them",
            self._name,
            TypeSetName(),
            _EXAMPLE,
            longest=MAX_RULES_NAME,
            enter=SaveChosenRules(),
        )
        save = Button("Save", SaveChosenRules(), "" if self._editing.job else "go")
        blocks = (
            Heading("The rules you’ve chosen"),
            Text(rules_line(self._chosen)),
            Group((name, save), "with-button"),
            Text(self._problem, "problem"),
            *map(self._card, self._saved.get()),
        )
        return PanelScene("Your own rules", blocks, "tall")

    def _card(self, saved: RuleSet) -> Block:
        """Show a set's name and rules, over its buttons or the job that is open on it."""
        rules = saved.playable()
        jobs = (Button(job, EditRuleSet(saved.name, job)) for job in ("Share", "Rename", "Delete"))
        controls: Block = Buttons((Button("Use", UseRuleSet(saved.name)), *jobs))
        if self._editing.job and self._editing.name == saved.name:
            controls = Group(self._job(saved), "parts asking", "rule-set-job", live=True)
        described = Text(rules_line(rules) if rules else _UNPLAYABLE, "aside")
        return Group((Heading(typed_name(saved.name)), described, controls), "rule-set")

    def _job(self, saved: RuleSet) -> tuple[Block, ...]:
        """Show the open job. The harmless button is last, where a second tap on Delete lands."""
        confirm, close = ConfirmRuleSet(), EditRuleSet()
        if self._editing.job == "Share":
            caption = "This link deals a game by these rules, and offers to save them."
            link = saved.link(self._context.page.home)
            box = CopyBox("rule-set-link", caption, "Copy the link", link, main=True)
            return box, Button("Done", close)
        if self._editing.job == "Rename":
            name = Field(
                "new-name-for-rules",
                "New name",
                self._new_name,
                TypeSetName(renaming=True),
                _EXAMPLE,
                longest=MAX_RULES_NAME,
                enter=confirm,
            )
            return name, Buttons((Button("Rename", confirm), Button("Cancel", close)))
        question = "Delete these rules for good?"
        if self._editing.job == "Replace":
            question = f"Replace them with {rules_line(self._chosen)}?"
        yes = Button(f"Yes, {self._editing.job.lower()}", confirm)
        return Text(question), Buttons((yes, Button("No", close)))
