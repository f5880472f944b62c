"""Offers to save the rules of a link whose sender named them."""

from euchre3.app.app import App
from euchre3.app.routes import Bundle
from euchre3.app.screen import Responder
from euchre3.engine.phrase import joined, say, typed_name
from euchre3.session.setup import Parameters


class LinkedRules(Responder):
    """Makes the offer each time the link is loaded, until the player has answered it."""

    def __init__(self, app: App) -> None:
        link = Parameters.read(app.page.parameters)
        if link.rules_name and not app.page.embed:
            app.page.spawn(_offer(app, link))


async def _offer(app: App, link: Parameters) -> None:
    """Ask, unless the rules are saved already. Once saved, they become the start screen's too."""
    page, name, rules = app.page, link.rules_name, link.setup.rules
    # This is imported late, so that only these few lines are in the first download.
    await page.load(Bundle.LATER, "euchre3.features.rule_sets.stored")
    from euchre3.features.rule_sets.stored import RuleSet, SavedRuleSets

    if not app.saver.saved_games.unfinished_from(link.origin):
        return  # The player left the link before its game was dealt.
    saved = SavedRuleSets(page.store)
    free = saved.name_for(name, rules)
    if saved.named(free):
        return
    clash = say("You have other rules called “{}”.", typed_name(name)) if free != name else ""
    question = say("Save this link’s rules as “{}”?", typed_name(free))
    if not await page.ask(joined((clash, question)), "Save"):
        page.forget_link()  # Otherwise a reload would ask again.
        return
    free = saved.name_for(name, rules)  # Another set may have taken the name since.
    if not saved.named(free) and (problem := saved.add(RuleSet.of(free, rules))):
        page.notice(problem)
    page.choose_rules(rules)
    page.announce_stored()
