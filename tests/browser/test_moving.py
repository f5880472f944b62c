"""Moving to a new phone by Export and Import."""

import json

from euchre3.features.pad.model import BLANK
from euchre3.features.pad.stored_format import write_pad
from euchre3.storage import backup
from euchre3.storage.stores import all_stores, row_of
from tests.browser.scenes import scenes
from tests.browser.test_your_games import export_of
from tests.browser.visitor import PHONE, viewport
from tests.support import EXCHANGE, FIXTURES, first_game_where, saved

ON_SHOW = """() => {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const fields = [...top.querySelectorAll('input:not([type=file]), select, textarea')]
    .filter((field) => field.checkVisibility());
  const cards = [...top.querySelectorAll('[data-card]')].filter((card) => card.checkVisibility());
  // Only the browser that imported says so, and offers to undo it.
  return [
    top.innerText.replace(/\\s+/g, ' ').replace(' Undo import', ''),
    fields.map((field) => [field.name || field.id, field.value, field.checked]),
    cards.map((card) => card.dataset.card),
    document.documentElement.dataset.theme,
  ];
}"""
SHEETS = ("options", "friends", "settings", "more")
PANELS = ("Daily", "Practice", "Ask", "ScorePad", "PadPlayers")


def use_every_feature(player):
    # An open page keeps its pad if the key only goes missing.
    player.store("pad", write_pad(BLANK))
    player.set(theme="light", name0="Zoë", large_cards=True, **{"cutthroat.dummy": False})
    player.press("More", "Your own rules").page.get_by_label("Name them").fill("Sunday")
    player.press("Save").do("GoHome").press("Score pad")
    for seat, name in enumerate(("Pat", "Sam", "Kim")):
        player.page.get_by_label(f"Player {seat + 1}").first.fill(name)
    player.press("Start scoring").page.get_by_role("radio", name="Kim").check()
    player.press("2", "Euchred").do("GoHome").panel("Ask").press("jack of clubs")
    player.do("GoHome").press("Today’s game", "Exchange").asked()
    nearly = first_game_where(
        EXCHANGE, lambda g: g.scores[0] == 9 and g.hand.points is None, from_seed=3
    )
    player.sit(saved(nearly)).play_to_the_end()
    player.page.wait_for_function("() => !euchre3.store.get('game:own')")
    player.sit(scenes()["follow"]).asked().do("GoHome")
    # These take a whole course, a relay and the coach's search, which other tests go through.
    for key in ("lessons", "practice", "people"):
        player.store(key, (FIXTURES / f"{key}-1.json").read_text("utf-8"))
    practice = json.loads(player.stored("practice"))
    finished = player.frame.evaluate("euchre3.tools.history.summaries()")
    player.store("practice", json.dumps(practice | {"hands_left": {json.loads(finished)[1]: 0}}))
    player.store("name", "Zoë")
    player.store("relays", "ws://127.0.0.1:1")


def every_screen(visitor):
    shown = {}

    def look(name):
        shown[name] = visitor.frame.evaluate(ON_SHOW)

    visitor.do("GoHome")("#daily-state", has_text="In progress").wait_for()
    visitor("#continue").wait_for()
    look("start")
    for sheet in SHEETS:
        visitor.do("GoHome").do("Sheet", sheet)
        look(sheet)
    visitor.do("GoHome").press("More", "Your own rules")("#rule-sets", has_text="Sunday").wait_for()
    look("own rules")
    visitor.do("GoHome").press("Learn")("#practice-due", has_text="ready").wait_for()
    look("learn")
    visitor.press("All lessons")
    look("lessons")
    for panel in (*PANELS, "YourGames"):
        visitor.do("GoHome").panel(panel)
        look(panel)
    visitor.do("GoHome").press("Continue").asked()
    look("table")
    return shown


def test_a_browser_that_has_used_every_feature_looks_the_same_in_a_fresh_one(player, visitor):
    use_every_feature(player)
    text = export_of(player.panel("YourGames"))
    exported = {line.key for line in backup.read(text) if isinstance(line, backup.StoreLine)}
    wanted = {row.key for row in all_stores() if row.contents and not row.is_prefix}
    assert {row_of(key).key for key in exported} == wanted | {"pad-game:", "grades:"}
    assert all(map(row_of, player.frame.evaluate("euchre3.store.names('')")))

    visitor.page.set_viewport_size(viewport(PHONE))
    visitor.open().press("Your games")("[type=file]").scroll_into_view_if_needed()
    visitor.upload(text)
    visitor("#games-status", has_text="Added 1 finished game, 2 unfinished games").wait_for()
    box = visitor("#games-outcome").bounding_box()
    assert 0 <= box["y"] <= PHONE[1] - box["height"] and not visitor.text("#games-problem")
    theirs = every_screen(player)
    for name, screen in every_screen(visitor).items():
        assert screen == theirs[name], f"{name}:\n{screen}\n{theirs[name]}"

    visitor.do("GoHome").reload().press("Your games", "Undo import", "Yes, undo")
    visitor("#games-status", has_text="undone").wait_for()
    assert "None yet" in visitor.text("#games-past")
    assert visitor("html").get_attribute("data-theme") == "dark"
    assert visitor.do("GoHome")("#continue").is_hidden()
