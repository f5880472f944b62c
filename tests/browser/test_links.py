"""Sharing, puzzles, and opening links and records."""

import json
import re

import pytest

from euchre3.coach.advice import advise
from euchre3.coach.work import finish
from euchre3.engine.cards import sorted_hand
from euchre3.features.share.asking import holds_the_upcard
from euchre3.features.share.puzzle import puzzle_page
from euchre3.formats.links import hand_link, position_link, read_link
from tests.browser.scenes import scenes
from tests.browser.screens import puzzle, short_game
from tests.browser.test_layout import FAULTS
from tests.browser.visitor import viewport
from tests.support import FIXTURES

QUESTION = '<img src=x onerror="alert(1)"> Zoë & 李?'
ANSWER = "<b>The nine</b>: guard the left."


def test_a_shared_decision_is_a_puzzle_that_needs_no_python(player, visitor):
    save = scenes()["follow"]
    player.sit(save).asked().press("Menu", "Share this hand")
    assert player.save().assists == set()
    player.press("Make the link")
    player("#share-link").wait_for()
    player.page.fill("#share-question", QUESTION)
    player.page.fill("#share-answer", ANSWER)
    player.page.fill("#share-author", "<i>Pat")
    link = player("#share-link").input_value()
    assert read_link(link).view == save.game.hand.view(0)
    assert player.save().assists == {"hint"}
    fragment = link[link.index("#") :]
    player.page.get_by_label("Picture", exact=True).check()
    with player.page.expect_download() as saving:
        player.press("Save the picture")
    png = saving.value.path().read_bytes()
    assert (png[1:4], int.from_bytes(png[16:20])) == (b"PNG", 1080)
    player.page.get_by_label("Embed", exact=True).check()
    assert f'src="{player.url}?embed=1{fragment}"' in player("#share-line").input_value()

    visitor.page.goto(f"{visitor.url}puzzle.html{fragment.upper()}.")
    assert visitor.text("#puzzle .byline") == "<i>Pat asks"
    assert visitor.text("#question") == QUESTION
    assert set(visitor.cards("#puzzle")) == {"AH", "TH", "JD", "9H", "AS", "TD"}
    assert "%" not in visitor.text("#puzzle")
    assert "guard" not in visitor("#puzzle").inner_html()
    visitor.press("nine of hearts")
    assert visitor.text("#puzzle .quoted p") == ANSWER
    assert visitor.text("#puzzle .quoted b") == "<i>Pat’s answer"
    assert "yours" in visitor.text("#puzzle tbody")
    assert not [url for url in visitor.requests if "runtime" in url or ".bin" in url]

    visitor.store("game:own", own := scenes()["bury"].to_text())
    visitor.press("Play it out")
    visitor.ready().asked()
    assert set(visitor.cards("#hand")) == {"JD", "9H", "AS", "TD"}
    assert visitor.scores() == (6, 7, 4)
    assert visitor.stored("game:own") == own
    assert set(visitor.reload().asked().cards("#hand")) == {"JD", "9H", "AS", "TD"}

    visitor.set(pace="instant")
    while not visitor.asked()("[data-move=next], [data-winner]").count():
        visitor.move()
    visitor.page.go_back()
    visitor.press("nine of hearts", "Play it out")
    visitor("#hand [data-card=JD][data-move]").wait_for()


def test_a_version_1_puzzle_shows_answers_and_plays_out(player):
    links = json.loads((FIXTURES / "release-1/links.json").read_text("utf-8"))
    link = links["positions"]["exchange bid"]["link"]
    player.do("Puzzle", f"#{link.lstrip('#')}").press("Pass")
    assert "yours" in player.text("#puzzle tbody")
    view = read_link(link).view
    assert player.press("Play it out").asked().save().game.hand.view(view.seat) == view


def test_the_puzzle_page_reads_what_python_wrote_and_fits_an_embed(player):
    def faults():
        found = []
        for width in (320, 360):
            player.page.set_viewport_size(viewport((width, 640)))
            found += player.page.evaluate(FAULTS)
        return found

    for name, save in scenes().items():
        hand = save.game.hand
        if hand.to_act is None:
            continue
        view = hand.view(hand.to_act)
        advice = finish(advise(view, budget=100))
        picked_up = (view.upcard,) if holds_the_upcard(view) else ()
        shown = sorted_hand((*view.cards, *picked_up), view.board.trump)
        link = "#" + position_link(view, page := puzzle_page(advice))
        player.do("Puzzle", link)("#question").wait_for()
        assert player.cards("#puzzle .cards") == list(shown), name
        assert faults() == [], name
        player.tap("#puzzle button")
        assert faults() == [], name
        yours = player("#puzzle tbody tr").all_text_contents()
        (mine,) = (row for row, text in zip(page["options"], yours, strict=True) if "yours" in text)
        reason = re.sub("[♣♦♥♠]", "", mine["reason"] or page["reason"])
        assert player("#question + p").text_content().endswith(reason), name
        rows = player("#puzzle tbody tr").evaluate_all(
            """rows => rows.map(row => [row.cells[1].textContent, [...row.cells[0].childNodes]
                .slice(0, -2).map(node => node.textContent).join('')])"""
        )
        for (win, words), option, row in zip(rows, advice.options, page["options"], strict=True):
            assert float(win[:-1]) == pytest.approx(100 * option.win, abs=0.051)
            assert words == "".join(c for c in row["label"] if c not in "♣♦♥♠")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link: link[:-9], "cut short"),
        (lambda link: link[:20] + ("a" if link[20] != "a" else "b") + link[21:], "altered"),
        (lambda link: link.replace("#p3-", "#p9-"), "newer release"),
    ],
)
def test_a_spoiled_puzzle_names_the_cause(player, spoil, cause):
    player.do("Puzzle", spoil(puzzle("follow")))
    player("#notices", has_text=cause).wait_for()
    assert player("#deal").is_visible()


def test_a_finished_hand_is_shared_whole(player):
    save = scenes()["euchred"]
    player.sit(save).asked().press("Share")
    shared = read_link(player("#share-link").input_value()).game
    assert (shared.hand, shared.seed) == (save.game.hand, 0)


def test_records_and_links_can_be_pasted_or_uploaded(player):
    game = short_game().game
    player.panel("Open").page.fill("#open-text", text := game.to_text()[:300])
    player.press("Open")
    assert "cut short" in player.text("#open-problem")
    assert player("#open-text").input_value() == text

    player.upload(b"x" * 2_000_001)
    player("#open-problem", has_text="the limit is 2 MB").wait_for()
    player.upload(f"My game\n\n{game.to_text()}".replace("\n", "\r\n").encode("utf-16"))
    player.press("Seat 2")
    assert player("#review-seat").input_value() == "1"
    assert player("#review .address").text_content() == str(game.seed)

    player.press("Close")
    player.page.fill("#open-text", f"Look: {player.url}#{hand_link(game.hands[1], 0)}.")
    player.press("Open")
    assert player.text("#review-title") == "Review"
    player.press("Close")
    player.page.fill("#open-text", player.url + puzzle("bury"))
    player.press("Open")
    assert player.text("#question") == "What would you do?"
    assert player("#puzzle header a").get_attribute("href") == player.url
