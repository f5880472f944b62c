"""Every screen that isn't the table itself, and how to reach it."""

from functools import cache

from euchre3.coach.advice import advise
from euchre3.coach.review import decisions
from euchre3.coach.scale import ENOUGH_DECISIONS
from euchre3.coach.work import finish
from euchre3.features.pad.model import BLANK
from euchre3.features.pad.stored_format import write_pad
from euchre3.features.report.grading import CARD
from euchre3.features.share.puzzle import puzzle_page
from euchre3.formats.links import position_link
from euchre3.storage import backup
from euchre3.storage.grades import STORE
from tests.browser.scenes import scenes
from tests.coach.samples import made_up_card
from tests.support import CUTTHROAT, EXCHANGE, FIXTURES, first_game_where, random_game, saved

SHEETS = (
    *("options", "friends", "settings", "rules", "learn", "more", "embed", "leaving"),
    *("lessons", "rules-of-thumb", "four-handed", "fair", "keys", "crash"),
)


@cache
def puzzle(scene, question=""):
    hand = scenes()[scene].game.hand
    view = hand.view(hand.to_act)
    return "#" + position_link(view, puzzle_page(finish(advise(view, budget=300)), question))


@cache
def short_game():
    return saved(
        first_game_where(EXCHANGE, lambda g: g.winner is not None and len(g.hands) < 7, from_seed=9)
    )


@cache
def past_games():
    return [
        saved(random_game(rules, seed)) for rules in (CUTTHROAT, EXCHANGE) for seed in (1, 2, 3)
    ]


def backup_of(saves):
    return backup.write([save.to_text() for save in saves], {})


def graded_backup():
    """The past games, each with a made-up report card, and enough decisions to name a level."""
    stores = {
        f"grades:{save.id}": STORE.contents.write(
            {CARD: made_up_card(loss=3 - n / 2, decisions=ENOUGH_DECISIONS[3] // 4)}
        )
        for n, save in enumerate(past_games())
    }
    return backup.write([save.to_text() for save in past_games()], stores)


def pad_screens(player):
    player.do("GoHome").store("pad", (FIXTURES / "score-pad-1.json").read_text("utf-8"))
    player.panel("ScorePad")
    yield "score pad"
    player.do("AskWhoWasAlone")
    yield "score pad, alone"
    player.press("Euchred: 3 each")
    yield "score pad, won"
    player.panel("CorrectHand", 5)
    yield "score pad, correcting"
    player.panel("PadPlayers")
    yield "score pad, players"
    player.do("GoHome").store("pad", (FIXTURES / "score-pad-2.json").read_text("utf-8"))
    player.panel("ScorePad")
    yield "score pad, partners"
    player.do("PickPenalty", 2)
    yield "score pad, penalty"
    player.page.get_by_role("radio", name="Margaret").check()
    player.press("+4", "Penalty: 4")
    yield "score pad, partners won"


def people_screens(player):
    """These follow the pad's screens, whose games they show."""
    player.panel("PadPlayers")(".names button").first.wait_for()
    player.page.fill("#pad-name-0", "Don")
    yield "score pad, five players"
    player.press("Back", "Games")
    yield "score pad, games"
    player.do("GoHome").press("More", "People")("#people table").wait_for()
    player.press("José")
    yield "a person"
    player.press("Remove")
    yield "people"
    player.do("GoHome").press("Pass and play", "Pick")(".names button").first.wait_for()
    yield "names for a seat"


def night_screens(player):
    player.do("GoHome").panel("NewNight")
    player.page.fill("#night-names", "Pat, Lee, Sam, Kim, Jo, Max, Ann, 555-0100")
    yield "new night"
    player.do("GoHome").store("night:a1", (FIXTURES / "night-1.json").read_text("utf-8"))
    player.press("Euchre night")
    yield "nights"
    player.press("Continue")
    yield "night, tables"
    player.press("Table 1").page.fill("#night-points-0", "30")
    player.page.fill("#night-points-1", "4")
    player.press("Save")
    yield "night, totals queried"
    player.press("Score hand by hand")
    yield "night, on the pad"
    player.press("Back", "Players")
    yield "night, players"
    player.press("Back", "TV")
    yield "night, TV"
    player.press("Back", "Print").page.get_by_label("Tally cards").check()
    yield "night, tally cards"
    player.press("Back").page.get_by_label("Standings", exact=True).check()
    yield "night, standings"
    player.press("Share").page.get_by_label("Picture", exact=True).check()
    yield "night, picture"
    player.panel("NightRules", "a1", 0)
    yield "night, rules at three"


def screens(player):
    """Yields each one's name while it is showing."""
    page = player.page
    for name in SHEETS:
        player.do("GoHome").panel("Sheet", name)
        yield name
    player.do("GoHome").press("Learn", "Rules Of every").filled_in()
    yield "rules, as a page"
    player.press("Back", "The coach’s ideas")
    yield "ideas"
    player.press("Pulling trump")
    yield "an idea"
    player.do("GoHome").press("Pass and play")
    page.get_by_label("Three people").check()
    yield "three people"
    page.get_by_label("Just me").check()
    player.do("GoHome").store("rule-sets", (FIXTURES / "rule-sets-1.json").read_text())
    page.evaluate("dispatchEvent(new Event('storage'))")
    player.press("Change")("#rule-set-choices button").first.wait_for()
    yield "options, with own rules"
    player.press("Save or share", "Share")
    yield "own rules"
    for name in ("Daily", "Open", "Ask"):
        player.do("GoHome").panel(name)
        yield name
    page.select_option("#ask-game", "cutthroat")
    page.select_option("#ask-dealer", "2")
    player.do("ClearHand").press("jack of clubs", "queen of clubs", "ten of hearts", "To the table")
    yield "ask, refused"
    player.press("Type")
    page.fill("#ask-dealt", "Jc Qc Ad 9d 9h")
    page.fill("#ask-upcard", "10c")
    yield "ask, typed"
    player.press("Pick", "To the table", "Pass", "Passed", "Picked it up", "Took it")
    player.press("Took the dummy").tap("[data-move=together]")
    player.press("Defended together")
    player.tap("#hand [data-card='AD']")
    player(".card-keys").wait_for()
    yield "ask, another's card"
    player.press("Step back")
    player("#answer summary").click()
    yield "answer"

    player.do("GoHome")
    player.panel("YourGames").upload(graded_backup())
    player("#games-status", has_text="Added").wait_for()
    player("#your-games .body").evaluate("body => body.scrollTop = 0")
    player("#games-progress .trend").wait_for()
    yield "your games"
    player.sit(scenes()["hand over"]).do("GoHome").store("game:torn", "{")
    player.press("Your games", "Remove")
    yield "your games, removing"
    player.do("GoHome").panel("Open").page.fill("#open-text", short_game().game.to_text())
    player.press("Open")
    yield "which seat"

    player.sit(scenes()["follow"]).asked().press("Menu")
    yield "menu"
    player.press("Last trick")
    yield "last trick"
    player.press("Close", "Menu", "Rules")
    yield "rules in force"
    player.press("Close")
    player.panel("CardsSeen")
    yield "cards seen"
    player.press("Close", "Hint")
    player("#hint summary").wait_for()
    yield "hint"
    player("#hint summary").click()
    yield "hint, numbers"

    player.sit(scenes()["euchred"]).asked().press("All cards")
    yield "all cards"
    player.sit(short_game()).asked().press("Scores")
    yield "scores"
    player.press("Close", "Review")
    player("#review-chart svg").first.wait_for()
    yield "review"
    step = decisions(short_game().game.hands[0], 1, 0)[0].step
    player.panel("Point", 1, step)
    player("#review-figures summary").click()
    yield "review, a decision"
    player.do("ToggleOpenCards").do("Point", 1, step + 1)
    yield "review, open"
    player.press("Share")
    player("#share-link").wait_for()
    yield "share"
    for form in ("Picture", "Text"):
        page.get_by_label(form, exact=True).check()
        yield f"share, {form}"

    player.do("GoHome").store("pad", write_pad(BLANK))
    player.panel("ScorePad")
    yield "score pad, blank"
    yield from pad_screens(player)
    yield from people_screens(player)
    yield from night_screens(player)

    stored = (FIXTURES / "practice-1.json").read_text()
    player.do("GoHome").store("practice", stored)
    player.press("Learn")("#practice-due", has_text="1 position is ready").wait_for()
    player.press("Practice")
    yield "practice"
    player.press("Practice now", "Order it up")("#practice-answer .advice").wait_for()
    yield "practice, answered"

    player.do("Lesson", "cutthroat", 0)
    player("#tip p").wait_for()
    yield "lesson"
    player.do("GoHome")
    for scene in ("exchange round two", "bury", "follow"):
        link = puzzle(scene, "Owl is a point from winning. What now?")
        player.do("Puzzle", link)("#question").wait_for()
        yield f"puzzle, {scene}"
        player("#puzzle button").last.click()
        yield f"puzzle, {scene}, answered"
