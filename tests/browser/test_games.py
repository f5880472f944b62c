"""Whole games, played by clicking."""

import pytest

from euchre3 import Game, Rules
from euchre3.storage.save import Save
from tests.browser.scenes import scenes
from tests.support import saved

# Notes every card that is ever put in the page, with the game as it then stood.
WATCH = """() => {
  window.sightings = new Map();
  window.watcher = new MutationObserver(() => {
    const save = window.last = euchre3.store.get('game:' + euchre3.store.names('game:')[0]) ?? last;
    const seen = sightings.get(save) ?? sightings.set(save, new Set()).get(save);
    const html = [...document.querySelectorAll('#table > :not(#news), dialog:not([data-title])')]
      .map((part) => part.outerHTML).join();
    for (const [card] of html.matchAll(/\\b[9TJQKA][CDHS]\\b/g)) seen.add(card);
    for (const [, rank, suit] of html.matchAll(/(nine|ten|jack|queen|king|ace) of (\\w)/g))
      seen.add((rank === 'nine' ? '9' : rank[0].toUpperCase()) + suit.toUpperCase());
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
# Counts the sounds and notes what is animated, until the function that it returns is called.
SPY_ON_SOUND_AND_MOTION = """() => {
  const sound = AudioScheduledSourceNode.prototype, { stop } = sound, { animate } = Element.prototype;
  window.sounded = 0;
  window.animated = new Set();
  sound.stop = function (at) { sounded++; stop.call(this, at); };
  Element.prototype.animate = function (frames, timing) {
    Object.keys(frames).forEach((property) => animated.add(property));
    return animate.call(this, frames, timing);
  };
  return () => { sound.stop = stop; Element.prototype.animate = animate; };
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


@pytest.fixture
def _spied_on(player):
    stop = player.page.evaluate_handle(SPY_ON_SOUND_AND_MOTION)
    yield
    stop.evaluate("stop => { stop(); window.watcher?.disconnect(); }")


@pytest.mark.usefixtures("_spied_on")
def test_a_whole_game_with_animation_and_then_a_trick_with_reduced_motion(player):
    player.set(pace="fast")
    player.sit(saved(Game.new(Rules("exchange", target=1), 3))).asked()
    player.page.evaluate(WATCH)
    assert player.play_to_the_end() == player.save().game.winner
    assert_nothing_hidden_was_shown(player)
    assert set(player.page.evaluate("[...animated]")) == {"opacity", "translate", "scale"}
    player.page.wait_for_selector("#flights:empty", state="attached")
    assert player.page.evaluate("sounded") > 10

    player.page.emulate_media(reduced_motion="reduce")
    player.page.evaluate("animated.clear()")
    player.sit(scenes()["order up"]).asked()  # The deal.
    player.sit(scenes()["follow"]).move()
    player.asked()
    assert player.page.evaluate("[...animated]") == ["opacity"]
    player.page.wait_for_selector("#flights:empty", state="attached")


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
