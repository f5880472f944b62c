import json

import pytest

from euchre3.formats.links import read_link
from euchre3.ui import places
from euchre3.ui.blocks import Grid, Still
from euchre3.ui.controls import Face
from euchre3.ui.panels.ask import AskTheCoach, PickCard
from tests.support import FIXTURES

STORED = (FIXTURES / "ask-1.json").read_text("utf-8")
TYPED = json.loads(STORED)["typed"]


@pytest.fixture
def asking(browser):
    browser.disk.texts["ask"] = STORED
    return browser.tab(trail=(places.Ask(),), **{"cutthroat.target": "8"})


def test_what_is_typed_is_stored_as_version_1_and_outlasts_a_reload(browser):
    tab = browser.tab(trail=(places.Ask(),))
    for name, text in TYPED.items():
        tab.fill(f"ask-{name}", text)
    assert browser.disk.texts == {"ask": STORED.strip()}
    assert tab.panel == tab.reload().panel


def test_the_answer_is_about_what_was_typed_under_the_house_rules_in_options(asking):
    asking.tap("What should I do?")
    asking = asking.reload()
    assert len(asking.all(Grid)[0].rows) == 2
    assert asking.all(Still)[0].scene.upcard.card == "TC"
    asking.tap("Share this hand")
    view = read_link(asking.part("share-link").text).view
    assert {*view.cards} == {"JC", "QC", "AD", "9D", "9H"}
    assert (view.board.rules.target, view.board.scores, view.board.dealer) == (8, (3, 0, 7), 1)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("score1", "two", "whole number"),
        ("score1", "100", "whole number"),
        ("dealt", "Jc Qc", "Your hand"),
        ("said", "", "on your right"),
        ("said", "pass " * 6, "is over"),
        ("said", "<u>boo", "<u>boo"),
    ],
)
def test_a_fault_is_named_and_the_form_stays(asking, name, text, cause):
    asking.fill(f"ask-{name}", text)
    asking.press(AskTheCoach())
    assert cause in asking.problem and asking.trail == (places.Ask(),)
    assert "<u>" not in asking.page.markup["panel"]


@pytest.mark.parametrize("stored", ["", "{", "[]", '{"typed": 3}'])
def test_a_damaged_form_opens_empty(browser, stored):
    browser.disk.texts["ask"] = stored
    assert browser.tab(trail=(places.Ask(),)).part("ask-dealt").value == ""


def test_the_picker_puts_back_a_card_and_never_takes_too_many(asking):
    asking.press(places.Picker("dealt"))
    for card in ("QC", "AS", "KS"):
        asking.press(PickCard(card))
    assert {face.card for face in asking.all(Face) if face.pressed} == {
        "AD",
        "9D",
        "9H",
        "AS",
        "KS",
    }
    asking.tap("Done")
    assert asking.part("ask-dealt").value == "A♦ 9♦ 9♥ A♠ K♠"


@pytest.mark.parametrize(
    "typed", ["Jc Qc 8d 9h", "Jc, Qc, Jc, 9h", "jack of clubs, queen of clubs, nine of hearts"]
)
def test_the_picker_keeps_the_cards_that_can_be_read(asking, typed):
    asking.fill("ask-dealt", typed)
    asking.press(places.Picker("dealt"))
    asking.press(PickCard("AS"))
    asking.back()
    assert asking.part("ask-dealt").value == "J♣ Q♣ 9♥ A♠"
