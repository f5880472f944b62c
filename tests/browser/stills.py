"""Every kind of table at rest, drawn here and put in the page, so that many can be checked at once."""

import re
from functools import cache

from euchre3.coach.marks import HandMarks, Mark
from euchre3.coach.review import Grade
from euchre3.features.report.at_table import table_blocks
from euchre3.features.report.grading import Grading
from euchre3.features.table import taps
from euchre3.features.table.html import picture
from euchre3.session.reviewing import Subject, practice
from euchre3.session.setup import Setup
from euchre3.storage.evening import Evening
from tests.browser.scenes import scenes
from tests.coach.samples import made_up_card
from tests.features.table.tapping import run_bots, sit
from tests.support import CUTTHROAT, first_game_where, saved

_EACH = """async (stills) => {
  const root = document.documentElement, { screen } = root.dataset, found = {};
  root.dataset.screen = 'table';
  for (const [name, regions] of Object.entries(stills)) {
    for (const [id, html] of Object.entries(regions)) document.getElementById(id).innerHTML = html;
    found[name] = await (LOOK)();
    for (const id of Object.keys(regions)) document.getElementById(id).replaceChildren();
  }
  root.dataset.screen = screen;
  return found;
}"""


def _report(save, phase):
    """A made-up report card, which looks at the player's first decision in this phase."""
    grading, seat = Grading(None), save.own_seat
    number, step, view, move, _ = next(
        each for each in Subject.of(save).decisions() if each.view.board.phase == phase
    )
    other = next(each for each in view.legal_moves() if each != move)
    mark = Mark(step, Grade.MISTAKE, str(other), 0.04, 0.5, by_the_score=True)
    grading.marks[seat, number] = HandMarks(0.08, (step,), (mark,))
    grading.cards[seat] = made_up_card(worst=(number, step))
    return table_blocks(save, save.people, seat, grading)


def _still(save, *pressed, looking_at="", **settings):
    session = sit(save, **settings)
    wins = (2, 0, 1) if len(save.players) == 3 else (2, 1) * (len(save.players) // 2)
    session.ui = session.ui._replace(rematch=Setup.like(save), evening=Evening(wins, daytime=False))
    run_bots(session)
    for tap in pressed:
        session.press(tap)
    session.ui = session.ui._replace(report=_report(save, looking_at) if looking_at else ())
    return picture(session.scene())


@cache
def stills():
    saves = scenes()
    buried = first_game_where(
        CUTTHROAT, lambda g: g.winner is not None and any(h.holdings[0].buried for h in g.hands)
    )
    friends_claim = saves["claim"]._replace(players=saves["hand over"].players)
    return {name: _still(save) for name, save in saves.items()} | {
        "a friend’s turn": _still(saves["hand over"], taps.ShowMyCards()),
        "claimed": _still(saves["claim"], taps.ClaimTheRest()),
        "claim, with the memory aid": _still(saves["claim"], memory_aid=True),
        "claim, among friends": _still(friends_claim, taps.ShowMyCards()),
        "four: a friend’s turn": _still(saves["four: hand over"], taps.ShowMyCards()),
        "four: a friend’s bid": _still(saves["four: friends bid"], taps.ShowMyCards()),
        "four: claimed": _still(saves["four: claim"], taps.ClaimTheRest()),
        "report card": _still(saves["game over"], looking_at="round one"),
        "report card, burying": _still(saved(buried), looking_at="bury"),
        "report card, friends": _still(saves["four: friends win"], looking_at="play"),
        "report card, partners": _still(saved(saves["four: friends win"].game), looking_at="play"),
        "replay": _still(practice(saves["lead"].game, saves["lead"].players)),
        "replay, bidding": _still(practice(saves["swap"].game, saves["swap"].players)),
    }


def unlike():
    """The names of a few tables that, between them, have every kind of element."""

    def kinds(name):
        tags = re.findall(r"<(\w+)([^>]*)>", "".join(stills()[name].values()))
        return {
            (tag, *re.findall(r'(?:class|role)="[^"]*"|aria-\w+|disabled', attributes))
            for tag, attributes in tags
        }

    unseen, chosen = {name: kinds(name) for name in stills()}, []
    while any(unseen.values()):
        chosen.append(max(unseen, key=lambda name: len(unseen[name])))
        unseen = {name: left - unseen[chosen[-1]] for name, left in unseen.items()}
    return chosen


def at_each_table(player, look, names=None):
    """What this script finds at each, by name. The player must be on the start screen."""
    chosen = {name: stills()[name] for name in names or stills()}
    return player.page.evaluate(_EACH.replace("LOOK", look), chosen)
