import re
from dataclasses import replace
from random import Random

import pytest

from euchre3.app import routes
from euchre3.app.blocks import Choice, Heading
from euchre3.app.controls import Button
from euchre3.features.pad.base_panel import CANT_SAVE, CHANGED_ELSEWHERE
from euchre3.features.pad.games_panel import OpenPadGame
from euchre3.features.pad.hand_form import CorrectHand, ScoreHand
from euchre3.features.pad.sheet import PadSheet
from euchre3.features.pad.stored_format import read_pad
from tests.support import FIXTURES

PAT, SAM, KIM = range(3)
FIVE = ("Pat", "Sam", "Kim", "Lou", "Ed")
AT_PAD = (routes.ScorePad(),)


def begin(browser, game="cutthroat", names=("Pat", "Sam", "Kim"), **rules):
    tab = browser.tab(stack=AT_PAD, game=game, **{f"{game}.{k}": v for k, v in rules.items()})
    tab.fill("pad-size", str(len(names)))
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


@pytest.mark.parametrize(
    "shown",
    [
        {
            "Margaret Vanderberg": "Margaret",
            "Mary Ellen Kowalski": "Mary Ellen",
            "Jo Ann": "Jo Ann",
        },
        {"Ed Vanderberg Senior": "Ed Senior", "Ed Vanderberg Junior": "Ed Junior", "Ed": "Ed"},
        {"Kowalski, Barb": "Barb", "Pat Anderson": "Pat Anderson", "Pat": "Pat"},
    ],
)
def test_long_names_are_shortened_only_as_far_as_tells_them_apart(browser, shown):
    tab = begin(browser, names=[*shown])
    assert [*map(str, tab.part("pad-maker").options.values())] == [*shown.values()]
    assert read_pad(browser.disk.texts["pad"]).game.names == (*shown,)


def test_a_usual_hand_takes_three_taps(browser):
    tab = begin(browser)
    assert turn(tab) == "Hand 1. Pat deals."
    enter(tab, KIM, 2)
    tab.tap("Euchred: 2 each to Pat and Sam")
    assert (totals(tab), turn(tab)) == ((2, 2, 0), "Hand 2. Sam deals.")


@pytest.mark.parametrize(
    ("game", "rules", "nobody", "alone"),
    [
        ("cutthroat", {}, "No call", ["Pat", "Sam", "Kim"]),
        ("cutthroat", {"dummy": "off"}, "No call", ["Pat", "Kim"]),
        ("exchange", {}, "No call", []),
        ("classic", {}, None, []),
        ("classic", {"farmers_hand": "on"}, "Redeal", []),
    ],
)
def test_only_what_the_rules_allow_is_offered(browser, game, rules, nobody, alone):
    tab = begin(browser, game, **rules)
    assert next((label for label in tab.labels if label in ("No call", "Redeal")), None) == nobody
    enter(tab, SAM, 3)
    if "Alone" in tab.labels:
        tab.tap("Alone")
    assert [label for label in tab.labels if label in ("Pat", "Sam", "Kim")] == alone


def test_going_alone_changes_the_score(browser):
    tab = begin(browser, euchre_points="3")
    enter(tab, SAM, 0)
    for label in ("Alone", "Pat", "Kim", "Swept: 6 each to Pat and Kim"):
        tab.tap(label)
    assert str(sheet(tab).hand_buttons[0].detail) == "0 tricks · Kim alone"


def test_a_redeal_keeps_the_dealer_and_a_thrown_in_hand_does_not(browser):
    tab = begin(browser, farmers_hand="on")
    tab.tap("No call")
    tab.tap("Thrown in: nobody scores")
    tab.tap("No call")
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
    tab.tap("Save")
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
    tab.tap("Correct this game")
    assert (tab.routes, totals(tab), turn(tab)) == (AT_PAD, (3, 0, 0), "Hand 2. <b>Jo deals.")
    assert "Cutthroat to 7" in tab.labels
    assert "<b>Jo" not in tab.page.markup["panel"]


@pytest.mark.parametrize(
    ("game", "label", "after"),
    [
        ("exchange", "Correct this game", (2, 0, 0)),
        ("exchange", "Start a new game", (0, 0, 0)),
        ("classic", "Start a new game", (0, 0, 0)),  # It has no thrown-in hands.
    ],
)
def test_other_rules_say_what_they_will_do_and_can_be_undone(browser, game, label, after):
    tab = begin(browser)
    tab.tap("No call")
    tab.press(ScoreHand())
    score(tab, (PAT, 5))
    tab.tap("Cutthroat to 10")
    tab.fill("pad-game", game)
    tab.tap(label)
    assert (totals(tab), tab.page.settings["game"]) == (after, "cutthroat")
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
    [("{", "It is cut short or garbled."), ('{"version": 3}', "It comes from a newer release.")],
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


@pytest.mark.parametrize(("game", "size"), [("cutthroat", 3), ("two-handed", 2), ("partners", 5)])
def test_any_taps_survive_a_reload_and_the_foot_is_safe_to_tap_twice(browser, game, size):
    tab = begin(browser, game, FIVE[:size], target="3", farmers_hand="on", defend_alone="on")
    rng, feet = Random(1), 0
    for _ in range(250):
        if tab.routes[-1] in (routes.Sheet("options"), routes.People()):
            tab.back()
        intents = [button.intent for button in tab.all(Button) if button.intent]
        intents += [replace(c.intent, value=v) for c in tab.all(Choice) for v in c.options]
        foot = [getattr(part, "intent", None) for part in tab.panel.blocks[-1].blocks]
        intent = foot[-1] if foot[-1] and rng.random() < 0.4 else rng.choice(intents)
        tab.press(intent)
        read_pad(browser.disk.texts["pad"])
        if intent in foot and tab.routes == AT_PAD:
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


def tally(tab):
    return str(tab.part("pad-tally").prose[1].words).replace("\xa0", " ")


def headline(tab):
    return str(tab.all(Heading)[0].words)


def dealers(tab):
    return [sheet(tab).game.names[line.dealer] for line in sheet(tab).standing.lines]


def change_names(tab, *names):
    tab.open(routes.PadPlayers())
    for seat, name in enumerate(names):
        tab.fill(f"pad-name-{seat}", name)


def test_a_name_typed_over_the_winners_starts_a_game_unless_it_is_a_correction(browser):
    tab = begin(browser, names=("Barb", "Sam", "Kim"), target="3")
    score(tab, (0, 5))
    change_names(tab, "Ed")
    assert str(tab.part("pad-note").prose) == "Correcting this game takes Barb out of it."
    tab.tap("Start a new game")
    score(tab, (SAM, 5))
    assert tally(tab) == "Sam 1 · Barb 1"
    change_names(tab, "Ed", "Don")
    tab.tap("Correct this game")
    assert (headline(tab), tally(tab)) == ("Don wins!", "Don 1 · Barb 1")


def test_people_who_swap_seats_take_their_hands_along(browser):
    tab = begin(browser, target="4")
    score(tab, (SAM, 3), (PAT, 5), (PAT, 3))
    change_names(tab, "sam", "Pat")
    tab.tap("Done")
    assert (headline(tab), totals(tab)) == ("Pat wins!", (1, 4, 0))
    assert dealers(tab) == ["Pat", "Sam", "Kim"]


def test_names_that_are_typed_late_get_the_evenings_wins(browser):
    tab = begin(browser, names=("", "", ""), target="3")
    score(tab, (0, 5))
    tab.tap("Next game")
    score(tab, (0, 5))
    change_names(tab, "Pat")
    tab.tap("Done")
    assert tally(tab) == "Pat 2"


def test_names_are_picked_from_those_used_before_and_never_seated_twice(browser):
    tab = begin(browser, names=("Pat", "Mary Ann", "Kim"))
    change_names(tab, "", "", "")
    for name in ("Kim", "Pat", "Kim", "Mary Ann"):
        tab.tap(name)
    assert [tab.part(f"pad-name-{seat}").value for seat in range(3)] == ["Mary Ann", "Pat", ""]
    tab.fill("pad-name-2", "MARYANN")
    assert "Add an initial" in str(tab.part("pad-note").prose) and not tab.all(Button)[-1].intent


def test_any_game_of_the_evening_is_corrected_without_touching_the_new_one(browser):
    tab = begin(browser, target="3")
    score(tab, (PAT, 5))
    tab.tap("Next game")
    score(tab, (SAM, 3), (KIM, 3))
    tab.tap("Games")
    tab.press(tab.offered(OpenPadGame)[1])
    tab.press(CorrectHand(0))
    tab.fill("pad-maker", str(KIM))
    tab.tap("Save")
    tab = tab.reload()
    tab.tap("Back to game 2")
    assert (totals(tab), games_won(tab)) == ((0, 1, 1), ["0 won", "0 won", "1 won"])


def test_a_change_of_dealer_leaves_earlier_hands_alone(browser):
    tab = begin(browser)
    score(tab, (PAT, 3), (PAT, 3))
    tab.open(routes.PadPlayers())
    tab.fill("pad-dealer", str(PAT))
    tab.tap("Done")
    score(tab, (PAT, 3), (PAT, 3))
    assert dealers(tab) == ["Pat", "Sam", "Pat", "Sam"]
    tab.press(CorrectHand(2))
    tab.tap("Remove")
    assert dealers(tab) == ["Pat", "Sam", "Pat"]


def test_a_forgotten_hand_goes_in_its_place_and_moves_the_deal_on(browser):
    tab = begin(browser)
    score(tab, (PAT, 3), (KIM, 3))
    tab.press(CorrectHand(1))
    tab.tap("Insert above")
    score(tab, (SAM, 5))
    titles = [str(button.label) for button in sheet(tab).hand_buttons]
    assert titles == ["Pat made it", "Sam’s sweep", "Kim made it"]
    assert (totals(tab), turn(tab), tab.routes) == ((1, 3, 1), "Hand 4. Pat deals.", AT_PAD)


def test_a_penalty_goes_to_the_other_side_or_comes_off_the_offenders(browser):
    tab = begin(browser, "partners", FIVE[:4])
    tab.tap("Penalty")
    tab.fill("pad-maker", str(KIM))
    tab.tap("Penalty: 2 to Sam and Lou")
    tab.fill("pad-maker", str(SAM))
    for label in ("Penalty", "−1", "Same dealer", "Penalty: 1 off Sam and Lou"):
        tab.tap(label)
    assert (totals(tab), turn(tab)) == ((0, 1), "Hand 3. Sam deals.")


def test_in_partners_a_defender_goes_alone_only_against_a_loner(browser):
    tab = begin(browser, "partners", FIVE[:4], defend_alone="on")
    enter(tab, PAT, 2)
    for label in ("Alone", "Sam"):
        tab.tap(label)
    assert tab.labels[-1] == "Euchred: 4 to Sam and Lou"
    tab.tap("Pat")
    assert tab.labels[-1] == "Euchred: 2 to Sam and Lou"


def test_in_five_games_of_five_each_sits_out_once_and_has_each_partner_once(browser):
    tab, out, teams = begin(browser, "partners", FIVE, target="1"), set(), set()
    for _ in range(5):
        names = sheet(tab).game.names
        out.add(names[4])
        teams |= {frozenset(names[0:4:2]), frozenset(names[1:4:2])}
        score(tab, (0, 3))
        tab.tap("Next game")
    assert (out, len(teams), sheet(tab).wins.total()) == ({*FIVE}, 10, 10)


def test_the_start_screens_game_is_offered_and_another_size_keeps_the_old_game(browser):
    tab = begin(browser, "two-handed", FIVE[:2])
    score(tab, (PAT, 5))
    tab.tap("Two-handed to 10")
    tab.fill("pad-size", "4")
    tab.tap("Start a new game")
    assert "Partners to 10" in tab.labels and tab.page.settings["game"] == "two-handed"
    tab.tap("Games")
    assert "Pat\xa02 · Sam\xa00" in tab.labels


def test_a_version_1_pad_goes_on_with_its_form_its_wins_and_its_undo(browser):
    browser.disk.texts["pad"] = (FIXTURES / "score-pad-1.json").read_text("utf-8")
    tab = browser.tab(stack=AT_PAD)
    assert (totals(tab), games_won(tab)) == ((4, 13, 7), ["1 won", "0 won", "2 won"])
    tab.tap("Euchred: 3 each to Pat and Sam")
    tab.tap("Next game")
    tab = tab.reload()
    assert games_won(tab) == ["1 won", "1 won", "2 won"]
    for _ in range(3):
        tab.tap("Undo")
    assert totals(tab) == (1, 0, 0) and len(browser.disk.texts) == 2
