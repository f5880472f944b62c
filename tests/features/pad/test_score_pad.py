import re
from dataclasses import replace
from random import Random

import pytest

from euchre3.app import routes
from euchre3.app.blocks import Choice, Heading
from euchre3.app.controls import Button
from euchre3.features.pad.hand_form import ScoreHand
from euchre3.features.pad.panel import CANT_SAVE, CHANGED_ELSEWHERE
from euchre3.features.pad.sheet import CorrectHand, PadSheet
from euchre3.features.pad.stored import Pad

PAT, SAM, KIM = range(3)
AT_PAD = (routes.ScorePad(),)


def begin(browser, game="cutthroat", names=("Pat", "Sam", "Kim"), **rules):
    tab = browser.tab(stack=AT_PAD, game=game, **{f"{game}.{k}": v for k, v in rules.items()})
    for seat, name in enumerate(names):
        tab.fill(f"pad-name-{seat}", name)
    tab.tap("Start scoring")
    return tab


def enter(tab, maker, tricks):
    tab.fill("pad-maker", str(maker))
    tab.tap(str(tricks))


def score(tab, *hands):
    for maker, tricks in hands:
        enter(tab, maker, tricks)
        tab.press(ScoreHand())


def sheet(tab):
    return tab.all(PadSheet)[0]


def totals(tab):
    return tuple(map(int, re.findall(r">(\d+)</td>", sheet(tab).html().partition("<tfoot")[2])))


def turn(tab):
    return str(tab.part("pad-turn").prose)


def games_won(tab):
    return re.findall(
        r"<small>(.*?)</small>", sheet(tab).html().partition("<tbody")[0].partition("<thead")[2]
    )


def test_a_usual_hand_takes_three_taps(browser):
    tab = begin(browser)
    assert turn(tab) == "Hand 1. Pat deals."
    enter(tab, KIM, 2)
    tab.tap("Euchred: 2 each to Pat and Sam")
    assert (totals(tab), turn(tab)) == ((2, 2, 0), "Hand 2. Sam deals.")


@pytest.mark.parametrize(
    ("game", "rules", "nobody", "alone"),
    [
        ("cutthroat", {}, "Nobody", ["Pat", "Sam", "Kim"]),
        ("cutthroat", {"dummy": "off"}, "Nobody", ["Pat", "Kim"]),
        ("exchange", {}, "Nobody", ["Sam"]),
        ("classic", {}, None, []),
        ("classic", {"farmers_hand": "on"}, "Redeal", []),
    ],
)
def test_only_what_the_rules_allow_is_offered(browser, game, rules, nobody, alone):
    tab = begin(browser, game, **rules)
    assert tab.part("pad-maker").options.get("nobody") == nobody
    enter(tab, SAM, 3)
    if "Someone went alone" in tab.labels:
        tab.tap("Someone went alone")
    assert [label for label in tab.labels if label in ("Pat", "Sam", "Kim")] == alone


def test_going_alone_changes_the_score(browser):
    tab = begin(browser, euchre_points="3")
    enter(tab, SAM, 0)
    for label in ("Someone went alone", "Pat", "Kim", "Swept: 6 each to Pat and Kim"):
        tab.tap(label)
    assert str(sheet(tab).hand_buttons[0].detail) == "0 tricks · Kim alone"


def test_a_redeal_keeps_the_dealer_and_a_thrown_in_hand_does_not(browser):
    tab = begin(browser, farmers_hand="on")
    tab.fill("pad-maker", "nobody")
    tab.tap("Thrown in: nobody scores")
    tab.fill("pad-maker", "nobody")
    tab.tap("A farmer’s hand")
    tab.tap("Redeal: Sam deals again")
    assert turn(tab) == "Hand 3. Sam deals."


def test_a_tie_plays_on_and_the_next_game_keeps_games_won(browser):
    tab = begin(browser, target="2")
    score(tab, (KIM, 1))
    assert turn(tab) == "Tied at 2: play on. Sam deals."
    score(tab, (KIM, 5))
    assert [str(heading.words) for heading in tab.all(Heading)] == ["Kim wins!"]
    tab.tap("Next game")
    assert (totals(tab), turn(tab)) == ((0, 0, 0), "Hand 1. Kim deals.")
    score(tab, (PAT, 5))
    assert games_won(tab) == ["1 won", "0 won", "1 won"]
    tab.tap("Start over")
    assert games_won(tab) == ["", "", ""]
    tab.tap("Undo")
    assert (totals(tab), games_won(tab)) == ((3, 0, 0), ["1 won", "0 won", "1 won"])


def test_all_that_follows_a_corrected_or_removed_hand_follows_it(browser):
    tab = begin(browser, target="3")
    score(tab, (PAT, 3), (SAM, 3), (KIM, 3))
    tab.press(CorrectHand(1))
    tab.tap("5")
    tab.tap("A sweep: 3 to Sam")
    assert (totals(tab), games_won(tab)) == ((1, 3, 0), ["0 won", "1 won", "0 won"])
    assert [each.detail == "Not counted" for each in sheet(tab).hand_buttons] == [
        False,
        False,
        True,
    ]
    tab.press(CorrectHand(1))
    tab.tap("Remove")
    assert (totals(tab), turn(tab), games_won(tab)) == (
        (1, 0, 1),
        "Hand 3. Kim deals.",
        ["", "", ""],
    )
    for expected in ((1, 3, 0), (1, 1, 1), (1, 1, 0)):
        tab.tap("Undo")
        assert totals(tab) == expected
    assert tab.labels[-1] == "Made it: 1 to Kim"


def test_renaming_keeps_the_pads_rules_whatever_the_start_screen_has(browser):
    tab = begin(browser, target="7")
    score(tab, (PAT, 5))
    tab.page.settings |= {"game": "exchange", "cutthroat.target": "10"}
    tab.tap("Cutthroat to 7")
    tab.fill("pad-name-2", " <b>Jo ")
    tab.fill("pad-dealer", "2")
    tab.tap("Done")
    assert (tab.routes, totals(tab), turn(tab)) == (AT_PAD, (3, 0, 0), "Hand 2. <b>Jo deals.")
    assert "Cutthroat to 7" in tab.labels
    assert "<b>Jo" not in tab.page.markup["panel"]


@pytest.mark.parametrize(
    ("game", "label", "after"),
    [
        ("exchange", "Rescore this game", (2, 0, 0)),
        ("exchange", "Keep old rules", (3, 0, 0)),
        ("classic", "Start a new game", (0, 0, 0)),  # It has no thrown-in hands.
    ],
)
def test_other_rules_say_what_they_will_do_and_can_be_undone(browser, game, label, after):
    tab = begin(browser)
    tab.fill("pad-maker", "nobody")
    tab.press(ScoreHand())
    score(tab, (PAT, 5))
    tab.tap("Cutthroat to 10")
    tab.fill("pad-game", game)
    tab.tap(label)
    assert (totals(tab), tab.page.settings["game"]) == (after, "cutthroat")
    if after != (3, 0, 0):
        tab.tap("Undo")
    assert (totals(tab), "Cutthroat to 10" in tab.labels) == ((3, 0, 0), True)


def test_house_rules_come_from_options(browser):
    tab = begin(browser)
    tab.tap("Cutthroat to 10")
    tab.tap("Options")
    assert (tab.routes[-1], tab.page.awake) == (routes.Sheet("options"), True)
    tab.page.settings["cutthroat.target"] = "5"
    tab.back()
    tab.tap("Done")
    assert "Cutthroat to 5" in tab.labels
    tab.back()
    assert not tab.page.awake


def test_options_opens_on_the_pads_game_and_the_start_screen_keeps_its_own(browser):
    tab = begin(browser)
    tab.tap("Cutthroat to 10")
    tab.fill("pad-game", "exchange")
    tab.tap("Options")
    assert tab.page.settings["game"] == "exchange"
    tab.back()
    tab.tap("Done")
    assert "Exchange to 10" in tab.labels and tab.page.settings["game"] == "cutthroat"


def test_a_refusal_to_store_is_told_and_scoring_goes_on(browser):
    tab = begin(browser)
    browser.disk.full = True
    score(tab, (PAT, 3))
    tab.back()
    tab.open(routes.ScorePad())
    assert (totals(tab), tab.problem) == ((1, 0, 0), CANT_SAVE)
    browser.disk.full = False
    score(tab, (SAM, 3))
    assert (tab.problem, totals(tab.reload())) == ("", (1, 1, 0))


def test_two_tabs_lose_no_hand(browser):
    one = begin(browser)
    enter(one, PAT, 3)
    other = browser.tab(stack=AT_PAD)
    one.press(ScoreHand())
    other.press(ScoreHand())
    assert (totals(other), other.problem) == ((1, 0, 0), CHANGED_ELSEWHERE)
    score(other, (SAM, 3))
    one.hear_of_storage()
    assert (totals(one), one.problem, other.problem) == ((1, 1, 0), CHANGED_ELSEWHERE, "")


def test_hands_that_storage_refused_outlast_another_tabs_change(browser):
    one = begin(browser)
    other = browser.tab(stack=AT_PAD)
    browser.disk.full = True
    score(one, (PAT, 5))
    browser.disk.full = False
    score(other, (SAM, 3))
    one.hear_of_storage()
    assert (totals(one), one.problem) == ((0, 1, 0), CHANGED_ELSEWHERE)
    one.tap("Undo")
    assert totals(one) == (3, 0, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "It is cut short or garbled."), ('{"version": 2}', "It comes from a newer release.")],
)
def test_a_pad_that_cannot_be_read_stays_until_it_is_replaced(browser, text, cause):
    tab = begin(browser)
    browser.disk.texts["pad"] = text
    tab.fill("pad-maker", "0")
    assert tab.problem == cause
    tab = tab.reload()
    tab.tap("Download it")
    assert (tab.problem, tab.page.downloads[0][1], browser.disk.texts["pad"]) == (cause, text, text)
    tab.tap("Replace it")
    assert tab.labels[-1] == "Start scoring"


@pytest.mark.parametrize("game", ["cutthroat", "classic", "exchange"])
def test_any_taps_survive_a_reload_and_the_foot_is_safe_to_tap_twice(browser, game):
    tab, rng, feet = begin(browser, game, target="3", farmers_hand="on"), Random(1), 0
    for _ in range(150):
        if tab.routes[-1] == routes.Sheet("options"):
            tab.back()
        intents = [button.intent for button in tab.all(Button) if button.intent]
        intents += [replace(c.intent, value=v) for c in tab.all(Choice) for v in c.options]
        foot = [getattr(part, "intent", None) for part in tab.panel.blocks[-1].blocks]
        intent = foot[-1] if foot[-1] and rng.random() < 0.4 else rng.choice(intents)
        tab.press(intent)
        Pad.from_text(browser.disk.texts["pad"])
        if intent in foot:
            feet += 1
            assert not any(getattr(p, "intent", None) for p in tab.part("pad-foot").blocks)
            shown, tab = tab.panel, tab.reload()
            assert tab.panel == shown
    assert feet > 10


def test_back_cancels_a_correction_and_a_reload_does_not(browser):
    tab = begin(browser)
    score(tab, (PAT, 3), (SAM, 5))
    tab.press(CorrectHand(0))
    tab.tap("2")
    tab = tab.reload()
    assert turn(tab).startswith("Correcting hand 1")
    tab.back()
    assert (tab.routes, totals(tab)) == (AT_PAD, (1, 3, 0)) and turn(tab).startswith("Hand 3")
    tab.press(CorrectHand(0))
    tab.tap("Cancel")
    assert tab.routes == AT_PAD
    tab.press(CorrectHand(0))
    tab.navigate()
    tab.navigate(*AT_PAD)
    assert turn(tab).startswith("Hand 3")
