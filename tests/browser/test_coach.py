"""Hints, reviews and Ask."""

from euchre3 import Game, Hand
from euchre3.coach.review import decisions
from tests.browser.scenes import scenes
from tests.browser.screens import short_game
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE, TABLET, viewport
from tests.support import CUTTHROAT, deal, game_of, play, saved

UNDER_THE_HINT = """cards => cards.map((card) => {
  const a = card.getBoundingClientRect(), b = document.getElementById('hint').getBoundingClientRect();
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
})"""


def test_a_hint_gives_a_sentence_first_and_numbers_on_request(player):
    player.sit(scenes()["follow"]).asked().press("Hint")
    player("#hint summary").wait_for()
    assert player.text("#hint .advice p >> nth=0").endswith(".")
    assert player("#hint table").is_hidden()
    player("#hint summary").click()
    assert player("#hint tbody tr:visible").count() == 2
    (advised,) = player("#hand .advised").evaluate_all("all => all.map(e => e.dataset.card)")
    before = player.save()
    assert before.assists == {"hint"}

    player("#hint .go").click()
    player.asked()
    assert str(player.save().game.hand.moves[len(before.game.hand.moves)]) == advised
    assert not player("dialog[open]").count()


def test_a_hint_for_a_bid_hides_neither_the_upcard_nor_the_hand(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.sit(scenes()["order up"]).asked().press("Hint")
    player("#hint summary").wait_for()
    for size in (PHONE, LANDSCAPE, TABLET, DESKTOP):
        player.page.set_viewport_size(viewport(size))
        upcard = "#hint-covered .named" if size in (PHONE, TABLET) else "#felt .card"
        assert player(f"{upcard}[aria-label*='queen of hearts']").is_visible()
        assert player("#hand .card:visible").evaluate_all(UNDER_THE_HINT) == [False] * 5, size


def test_four_seats_and_their_trick_stay_in_view_beside_a_hint(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.set_viewport_size(viewport(LANDSCAPE))
    player.sit(scenes()["four: follow"]).asked().press("Hint")
    player("#hint summary").wait_for()
    widths = player("#felt .slot .card").evaluate_all("all => all.map(e => e.offsetWidth)")
    assert len(widths) == 3 and min(widths) >= 44


def blundered():
    """A game whose one hand is over, in which seat 0 buried both bowers."""
    hand = deal(
        CUTTHROAT,
        hands=("JH JD AH KH AS", "9H TH KC QS 9S", ""),
        extra="9C TC 9D TD TS",
        upcard="QH",
        moves="call H; discard QH; dummy; bury JH JD AH KH AS",
    )
    while hand.to_act is not None:
        hand = play(
            hand, "together" if hand.board.phase == "defend" else str(hand.legal_moves()[0])
        )
    return saved(game_of(hand))


def test_a_review_puts_the_costliest_first_and_replays_from_it(player):
    save = blundered()
    player.sit(save).asked().spare_time().press("Review")
    total = len(decisions(save.game.hand, 1, 0))
    player("#review-summary", has_text=f"{total} decisions").wait_for()
    assert player("#review polyline").count() == 3
    assert "seed" not in player.text("#review")

    worst = player("#review-list button").first
    assert worst.inner_text().startswith("Blunder: Keep")
    worst.click()
    player("#review-grade", has_text="Better: Keep").wait_for()
    again, controls = player.button("Try it again"), player("#review-controls")
    assert (box := again.bounding_box())["y"] + box["height"] <= controls.bounding_box()["y"] + 1
    assert set(player.cards("#review")) == {*save.game.hand.rewound(3).view(0).cards}
    player("#review [type=checkbox]").check()
    assert player("#review .open-cards .card").count() == 10

    player.press("Try it again")
    player.button("Suggest").wait_for()
    assert player.stored("game:own") == save.to_text()
    player.reload().spare_time().button("Suggest").wait_for()
    player.page.go_back()
    player("#review-grade", has_text="Better: Keep").wait_for()


def test_a_game_ends_with_a_report_card_but_a_hidden_page_does_no_grading(player):
    hide = """hidden => { Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange')); }"""
    hand = blundered().game.hand
    save = saved(game_of(play(deal_again(hand, (0, 9, 0)), "; ".join(map(str, hand.moves)))))
    player.sit(save).asked().page.evaluate(hide, True)
    try:
        player.spare_time().page.evaluate(
            """async () => { window.wasIdle = false; euchre3.tools.idle().then(() => (wasIdle = true));
                for (const _ of [1, 2, 3]) await new Promise((go) => requestIdleCallback(go, { timeout: 100 })); }"""
        )
        assert not player.page.evaluate("wasIdle") and not player.stored(f"grades:{save.id}")
    finally:
        player.page.evaluate(hide, False)
    player.press("Try it again").button("Suggest").wait_for()
    assert '"card"' in player.stored(f"grades:{save.id}")


def deal_again(hand, scores):
    return Hand.deal(hand.board.rules, hand.board.dealer, hand.deck, scores)


def test_the_menu_leads_back_from_a_replay(player):
    player.sit(blundered()).asked().press("Review", "Play from Fox’s seat")
    while not player.asked()("[data-move=next]").count():
        player.move()
    player.press("Review", "Replay this hand")
    player.asked().press("Menu", "Back to my game")
    assert player.text("#result h2") == "Euchred!"
    assert len(player.slots()) == 3


def test_a_games_review_shows_the_seed_that_deals_it_again(player):
    save = short_game()
    player.sit(save).asked().press("Review")
    assert player("#review .address").is_hidden()
    player.page.get_by_text("Check the deals").click()
    assert player.text("#review .address") == str(save.game.seed)
    with player.page.expect_download() as download:
        player.press("Download the record")
    assert Game.from_text(download.value.path().read_text()) == save.game

    player.press("Play from Owl’s seat")
    player.asked()
    again = player.save()
    assert (again.game.seed, again.people, again.assists) == (save.game.seed, (2,), {"seed"})
    assert set(player.cards("#hand")) == set(save.game.hands[0].holdings[2].dealt)


def test_a_review_borrows_the_table_and_gives_the_game_back(player):
    def table():
        return player("#table > :not(#news)").all_inner_texts(), player.cards(), player.save()

    game = short_game().game
    player.sit(saved(game.with_hand(game.hand.rewound(0)))).asked()
    before = table()
    player.press("Menu", "Review the hands")
    assert set(player.cards("#review #hand")) == set(game.hands[0].holdings[0].dealt)
    player.page.keyboard.press("ArrowRight")
    assert player("#review-step").input_value() == "1"
    player("#review-step").press("End")
    assert player.scores() == game.hands[0].points
    player("#review-controls .go").click()
    assert player("#review-hand").input_value() == "2"
    player.page.keyboard.press("Escape")
    player("body > #table").wait_for()
    assert table() == before


def test_ask_fills_one_table_by_typing_and_by_taps(player):
    page = player.panel("Ask").press("Type").page
    page.select_option("#ask-game", "exchange")
    page.fill("#ask-dealt", "JHAHKH9C9S")
    page.fill("#ask-upcard", "j♥")
    page.press("#ask-upcard", "Enter")
    assert "J♥" in player.text("#ask-problem")

    player.press("Pick", "queen of hearts", "To the table", "Keep", "Kept")
    player.reload().filled_in().press("Swapped")
    assert player.text("#answer-advice h3").startswith("Pick it up")
    assert set(player.cards()) == {"JH", "AH", "KH", "9C", "9S", "QH"}
    player.press("Share this hand")
    assert "#p3-" in player("#share-link").input_value()


def test_an_idea_over_the_list_of_them_has_its_own_title(player):
    player.press("Learn", "The coach’s ideas", "Pulling trump")
    assert player.page.get_by_role("dialog", name="Pulling trump").is_visible()
    player.press("Back")
    assert player.page.get_by_role("dialog", name="The coach’s ideas").is_visible()
