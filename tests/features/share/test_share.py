"""Sharing, and the puzzle that a link to a position carries."""

import re
from html import unescape

import pytest

from euchre3 import Rules
from euchre3.app import routes
from euchre3.app.blocks import CopyBox
from euchre3.app.commands import PlayOut
from euchre3.app.controls import Face
from euchre3.app.html.fields import LOCAL_WARNING
from euchre3.coach.advice import advise
from euchre3.coach.review import decisions
from euchre3.coach.work import finish
from euchre3.engine.board import Phase
from euchre3.engine.cards import label
from euchre3.features.share.postcard import plain_text
from euchre3.features.share.postcard_html import Picture
from euchre3.features.share.postcards import puzzle_postcard
from euchre3.features.share.puzzle import puzzle_page
from euchre3.features.table.felt import with_bots
from euchre3.formats.links import position_link, read_link
from euchre3.storage.save import GameKind
from euchre3.words.reasons import word_reason
from euchre3.words.voice import Voice
from tests.app.fake_page import HOME
from tests.app.games import FINISHED, SECOND_HAND, YOUR_BID
from tests.support import CUTTHROAT, EXCHANGE, deal, game_of, play, saved

FOUR, TWO = Rules("partners"), Rules("two-handed")


def shared(tab):
    return read_link(tab.part("share-link").text)


def test_a_puzzle_of_the_hand_in_play_counts_as_a_hint_only_once_it_is_made(browser):
    tab = browser.at_table(saved(YOUR_BID))
    tab.open(routes.Share())
    assert not tab.all(CopyBox) and not tab.save.assists
    tab.tap("Make the link")
    assert (shared(tab).view, tab.save.assists) == (YOUR_BID.hand.view(0), {"hint"})
    plain = tab.part("share-link").text
    tab.fill("share-question", "Order it up?")
    link = tab.part("share-link").text
    assert link != plain and link.startswith(f"{HOME}puzzle.html#p3-")
    tab.fill("share-form", "embed")
    assert link.replace("puzzle.html", "?embed=1") in tab.part("share-line").text
    assert LOCAL_WARNING in tab.page.markup["panel"]


def test_in_mid_game_no_link_holds_the_seed_or_an_unseen_card(browser):
    tab = browser.at_table(saved(SECOND_HAND))
    tab.open(routes.Share())
    *_, last = tab.part("share-what").options
    tab.fill("share-what", last)
    assert shared(tab).game.hands == SECOND_HAND.hands[:1]
    assert not tab.save.assists
    assert shared(tab).game.next_hand().hand.deck != SECOND_HAND.hand.deck


def test_a_finished_game_offers_itself_the_hand_on_the_felt_and_its_decisions(browser):
    tab = browser.at_table(saved(FINISHED))
    tab.tap("Review")
    tab.tap("Share")
    found = []
    for option in tab.part("share-what").options:
        tab.fill("share-what", option)
        found.append(shared(tab))
    assert found[0].game == FINISHED
    assert found[1].game.hand == FINISHED.hands[0]
    made = [each.view for each in decisions(FINISHED.hands[0], 0, 0)]
    assert [each.view for each in found[2:]] == made


def test_sharing_a_step_opens_on_its_decision(browser):
    decision = decisions(FINISHED.hand, 2, 0)[-1]
    tab = browser.at_table(saved(FINISHED))
    tab.open(routes.Review(hand=2, step=decision.step))
    tab.tap("Share")
    assert shared(tab).view == decision.view


def test_a_friend_without_the_device_has_nothing_to_share(browser):
    tab = browser.at_table(saved(YOUR_BID, (None, None, None)))
    tab.open(routes.Share())
    assert not tab.labels


@pytest.mark.parametrize("game", [YOUR_BID, game_of(deal(FOUR, 3)), game_of(deal(TWO, 1))])
def test_a_puzzle_is_played_out_once_and_back_is_the_puzzle(browser, game):
    tab = browser.at_table(saved(game))
    tab.open(routes.Share())
    tab.tap("Make the link")
    link = tab.part("share-link").text.removeprefix(f"{HOME}puzzle.html")
    reader = browser.tab(stack=(routes.Puzzle(link),), pending=PlayOut(link))
    begun = reader.save
    assert (begun.kind, reader.session.state.view) == (GameKind.PRACTICE, game.hand.view(0))
    reader.back()
    assert reader.routes == (routes.Puzzle(link),)
    reader.press(PlayOut(link))
    assert reader.save == begun


def test_a_damaged_puzzle_is_not_played_out(browser):
    tab = browser.tab(stack=(routes.Puzzle("#p1-aaaa"),), pending=PlayOut("#p1-aaaa"))
    assert (len(tab.page.notices), browser.disk.texts) == (1, {})


CALLED = "call H; discard 9H"
POSITIONS = {
    Phase.EXCHANGE: deal(EXCHANGE),
    Phase.ROUND_ONE: YOUR_BID.hand,
    Phase.ROUND_TWO: deal(CUTTHROAT, moves="pass; pass; pass"),
    Phase.DISCARD: YOUR_BID.hand.play("call H"),
    Phase.DUMMY: play(YOUR_BID.hand, CALLED),
    Phase.BURY: play(YOUR_BID.hand, f"{CALLED}; dummy"),
    Phase.DEFEND: play(YOUR_BID.hand, f"{CALLED}; alone"),
    Phase.PLAY: play(YOUR_BID.hand, f"{CALLED}; alone; together; together"),
}


@pytest.mark.usefixtures("browser")
@pytest.mark.parametrize("phase", POSITIONS)
def test_a_puzzle_offers_each_option_and_names_only_cards_that_were_seen(phase):
    hand = POSITIONS[phase]
    view = hand.view(hand.to_act)
    page = puzzle_page(advice := finish(advise(view)), "  Well,\nthen? ")
    assert (view.board.phase, page["question"]) == (phase, "Well, then?")
    assert sorted(choice["option"] for choice in page["choices"]) == [*range(len(advice.options))]
    assert page["options"][0]["note"] == "best"
    assert {*page["hand"]} == {*map(label, view.cards)}
    told = str([page[name] for name in ("story", "tricks", "felt", "hand", "choices")])
    assert not [card for card in {*hand.deck} - view.seen() if label(card) in told]
    assert len(f"{HOME}puzzle.html#{position_link(view, page)}") <= 475


def test_a_puzzle_answers_each_move_with_the_reason_against_that_move():
    hand = deal(FOUR, 3, hands=("JH JD AH KH 9S",), upcard="9C", moves="pass; " * 3 + "pass")
    page = puzzle_page(advice := finish(advise(hand.view(0), budget=300)))
    names = Voice.of(with_bots(advice.view)).names
    reasons = [option["reason"] or page["reason"] for option in page["options"][1:]]
    assert reasons == [
        str(word_reason(advice.reason_against(option.move), names)) for option in advice.options[1:]
    ]
    assert len({*reasons}) > 2


@pytest.mark.parametrize(
    ("rules", "heading"),
    [
        (
            Rules("cutthroat", lone_march_points=6, stick_the_dealer=True),
            "Three-handed Cutthroat to 10 · 6 for a loner · stick the dealer.",
        ),
        (FOUR, "Four-handed Partners to 10."),
        (TWO, "Two-handed to 10."),
    ],
)
def test_a_puzzle_is_headed_with_how_many_play_and_every_house_rule_that_differs(rules, heading):
    assert puzzle_postcard(deal(rules).view(0), "").rules == heading


@pytest.mark.usefixtures("browser")
@pytest.mark.parametrize(
    ("hand", "labels"),
    [
        (deal(CUTTHROAT, moves="pass; pass"), ["Turn it down", "Pick it up"]),
        (deal(CUTTHROAT), ["Pass", "Order it up"]),
        (deal(EXCHANGE, moves="keep; keep; keep"), ["Pass", "Pick it up", "Pick it up alone"]),
        (deal(Rules("partners", canadian_loner=True), moves="pass"), ["Pass", "Go alone"]),
        (deal(FOUR, moves="pass"), ["Pass", "Order it up", "Go alone"]),
        (deal(TWO, moves="pass"), ["Turn it down", "Pick it up"]),
        (POSITIONS[Phase.DISCARD], ["Leave it"]),
        (POSITIONS[Phase.DUMMY], ["Go alone", "Take the dummy"]),
    ],
)
def test_a_puzzles_buttons_are_the_tables(hand, labels):
    choices = puzzle_page(finish(advise(hand.view(hand.to_act))))["choices"]
    assert [each["label"] for each in choices if "label" in each] == labels


@pytest.mark.parametrize("phase", POSITIONS)
def test_a_puzzles_text_has_the_hand_and_no_unseen_card(phase):
    hand = POSITIONS[phase]
    view = hand.view(hand.to_act)
    text = plain_text(puzzle_postcard(view, "Well?"), "LINK")
    assert {*view.cards} <= {card for card in hand.deck if label(card) in text} <= view.seen()


def test_a_puzzle_as_plain_text():
    hands = ("JD 9H AS KC TD", "AH JH KH QS 9S", "TH QD AD TS 9C")
    moves = "pass; call H; discard 9C; alone; together; together; AD; TD; AH; JH; TH"
    view = deal(CUTTHROAT, hands=hands, upcard="QH", moves=moves).view(0)
    assert plain_text(puzzle_postcard(view, "Well?"), "LINK").splitlines() == [
        "Well?",
        "Three-handed Cutthroat to 10. Hearts are trump.",
        "Score: Fox 0 (left, called it), You 0, Owl 0 (right, dealer)",
        "Upcard: Q♥. You passed. Fox called hearts. Owl picked up Q♥. Fox went alone.",
        "Trick 1: Owl A♦, You 10♦, Fox A♥. Fox won.",
        "On the table: Fox J♥, Owl 10♥",
        "Your hand: J♦ 9♥ A♠ K♣",
        "Choose a card to play.",
        "",
        "Try it: LINK",
    ]


def test_every_form_has_the_link_and_only_the_link_has_the_senders_answer(browser):
    tab = browser.at_table(saved(YOUR_BID))
    tab.open(routes.Share())
    tab.fill("share-question", "\ufeff<b>Well?</b>\r\n")
    tab.tap("Make the link")
    unanswered = tab.part("share-link").text
    tab.fill("share-answer", "Order it, surely")
    link = tab.part("share-link").text
    assert link != unanswered and tab.part("share-link").main
    for form in ("picture", "text"):
        tab.fill("share-form", form)
        drawn = tab.page.markup["panel"].partition("share-as-")[2]
        assert "&lt;b&gt;Well?" in drawn and link in drawn
        assert "<b>Well" not in drawn and "surely" not in drawn
    assert tab.part("share-text").text.startswith("<b>Well?</b>\n")


def test_a_picture_wraps_what_was_typed_and_keeps_it_text():
    typed = "</text>\x08\ufffe & 👩\u200d🌾 " + "W" * 100
    card = puzzle_postcard(deal(CUTTHROAT).view(0), typed)
    drawn = re.findall("<text [^>]*>(.*?)</text>", Picture(card, HOME, HOME).html())
    lines = [*map(unescape, drawn)]
    assert lines[0] == "</text> & 👩\u200d🌾"
    assert "".join(lines[1:9]).count("W") == 100 and len(lines[1]) < 20


def test_a_game_and_each_kind_of_hand_make_a_picture(browser):
    thrown_in = game_of(deal(CUTTHROAT, moves="pass; pass; pass; pass; pass; pass"))
    for game, cards in ((FINISHED, 15), (thrown_in, 5)):
        tab = browser.at_table(saved(game))
        tab.open(routes.Share())
        tab.fill("share-form", "picture")
        assert (len(tab.all(Picture)), len(tab.all(Face))) == (1, cards)
        assert tab.part("share-alt").text in unescape(tab.page.markup["panel"])


def test_the_saved_name_is_offered_and_the_preview_follows_what_is_typed(browser):
    tab = browser.at_table(saved(YOUR_BID), name0="Pat")
    tab.open(routes.Share())
    tab.tap("Make the link")
    signed = tab.part("share-link").text
    tab.fill("share-question", "Order it?")
    (preview,) = tab.all(Picture)
    assert plain_text(preview.postcard, "").startswith("Pat asks: Order it?\n")
    tab.fill("share-question", "")
    tab.fill("share-author", " ")
    assert tab.part("share-link").text != signed and "Pat" not in tab.page.markup["panel"]
