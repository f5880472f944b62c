"""Whole games, played by clicking."""

from euchre3 import Game, Rules
from euchre3.storage.save import Save
from tests.browser.scenes import scenes
from tests.support import saved

# Notes every card that is ever put in the page, with the game as it then stood.
WATCH = """() => {
  window.sightings = new Map();
  new MutationObserver(() => {
    const save = window.last = euchre3.store.get('game:' + euchre3.store.names('game:')[0]) ?? last;
    const seen = sightings.get(save) ?? sightings.set(save, new Set()).get(save);
    const html = [...document.querySelectorAll('#table > :not(#news), dialog:not([data-title])')]
      .map((part) => part.outerHTML).join();
    for (const [card] of html.matchAll(/\\b[9TJQKA][CDHS]\\b/g)) seen.add(card);
    for (const [, rank, suit] of html.matchAll(/(nine|ten|jack|queen|king|ace) of (\\w)/g))
      seen.add((rank === 'nine' ? '9' : rank[0].toUpperCase()) + suit.toUpperCase());
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def assert_nothing_hidden_was_shown(visitor):
    sightings = visitor.page.evaluate("[...sightings].map(([save, seen]) => [save, [...seen]])")
    assert len(sightings) > 15
    for text, cards in sightings:
        assert set(cards) <= Save.from_text(text).game.hand.view(0).seen()


def test_a_whole_game_from_a_link(visitor):
    visitor.open("?game=cutthroat&target=5&seed=11&pace=instant").asked()
    visitor.page.evaluate(WATCH)
    winner = visitor.play_to_the_end()
    game = visitor.save().game
    assert (game.rules, game.seed) == (Rules("cutthroat", target=5), 11)
    assert (winner, visitor.scores()) == (game.winner, game.scores)
    assert_nothing_hidden_was_shown(visitor)

    visitor.press("Scores")
    assert visitor("#scores-so-far tbody tr").count() == len(game.hands)
    visitor.tap("#scores-so-far tbody button")
    assert len(set(visitor.cards("#all-cards"))) == 24
    visitor.press("Close", "Close", "Rematch")
    assert visitor.save().game.seed != 11
    assert visitor.save().game.rules == game.rules


def test_a_whole_game_with_animation_and_then_a_trick_with_reduced_motion(visitor):
    visitor.page.add_init_script(
        """window.sounded = 0; const start = AudioScheduledSourceNode.prototype.stop;
        AudioScheduledSourceNode.prototype.stop = function (at) { sounded++; start.call(this, at); };
        window.animated = new Set(); const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
          Object.keys(frames).forEach((property) => animated.add(property));
          return animate.call(this, frames, timing); }"""
    )
    visitor.open("?game=exchange&seed=3&pace=fast&target=1&level=casual").asked()
    visitor.page.evaluate(WATCH)
    assert visitor.play_to_the_end() == visitor.save().game.winner
    assert_nothing_hidden_was_shown(visitor)
    assert set(visitor.page.evaluate("[...animated]")) == {"opacity", "translate", "scale"}
    visitor.page.wait_for_selector("#flights:empty", state="attached")
    assert visitor.page.evaluate("sounded") > 10

    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.page.evaluate("animated.clear()")
    visitor.sit(scenes()["order up"]).asked()  # The deal.
    visitor.sit(scenes()["follow"]).move()
    visitor.asked()
    assert visitor.page.evaluate("[...animated]") == ["opacity"]
    visitor.page.wait_for_selector("#flights:empty", state="attached")


def test_a_whole_game_by_keyboard_never_loses_the_focus(player):
    player.sit(saved(Game.new(Rules("cutthroat", target=3), 2)))
    keys = player.page.keyboard
    while not player.asked()("[data-winner]").count():
        assert player("#table button:focus").count() == 1
        if choices := player("#hand [aria-pressed]").count():
            for _ in range(5 if choices == 10 else 1):
                keys.press("Space")
                keys.press("ArrowRight")
        if choices or player("[data-move=pass]:focus").count():
            while not player("#actions button:last-child:focus").count():
                keys.press("Tab")
        keys.press("Enter")
    assert player.save().game.winner is not None
    assert player("button:focus-visible").inner_text() == "Rematch"
