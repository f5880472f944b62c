"""A browser that the first release filled opens whole in this one."""

import json

from euchre3.storage.save import Save
from tests.browser.test_embed import enter
from tests.browser.test_your_games import exported
from tests.browser.visitor import KEY
from tests.support import FIXTURES

STORED = json.loads((FIXTURES / "release-1/browser.json").read_text("utf-8"))
RESTORE = """async ([{ localStorage: keys, history }, name]) => {
  for (const [key, text] of Object.entries(keys)) localStorage.setItem(key, text);
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => { for (const [table, rows] of Object.entries(history)) {
    const made = opening.result.createObjectStore(table);
    for (const [id, text] of Object.entries(rows)) made.put(text, id);
  } };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""


def shelved():
    prefix = f"{KEY}game:"
    games = ((k.removeprefix(prefix), t) for k, t in STORED["localStorage"].items() if prefix in k)
    return {slot: Save.from_text(text, slot) for slot, text in games}


def moves(save):
    return [move for hand in save.game.hands for move in (*hand.moves, "|")][:-1]


def restored(visitor, host):
    host.pages["/blank"] = '<link rel="icon" href="data:,">'
    visitor.page.goto(f"{host.origin}/blank")
    visitor.page.evaluate(RESTORE, [STORED, f"{KEY}history"])
    return visitor


def test_every_game_continues_and_the_history_is_whole(visitor, host):
    restored(visitor, host).open().press("Your games")
    assert visitor("html").get_attribute("data-theme") == "light"
    history = {Save.from_text(text) for text in STORED["history"]["games"].values()}
    assert exported(visitor) == history
    assert "Past games (6)" in visitor.text("#games-past")
    assert "can’t be opened" in visitor.text("#games-unfinished")

    unfinished = [save for save in shelved().values() if save.game.winner is None]
    assert len(unfinished) == 6
    for save in unfinished:
        visitor(f"#games-unfinished [data-do*='Table'][data-do*='{save.id}']").click()
        assert visitor.asked().scores() == visitor.save().game.scores
        visitor.move()
        visitor.move()
        after = visitor.save()
        assert (after.players, after.kind) == (save.players, save.kind)
        assert moves(after)[: len(moves(save))] == moves(save) != moves(after)
        visitor.do("GoBack").filled_in()


def test_its_links_and_embeds_find_their_games(visitor, host):
    games = shelved()
    restored(visitor, host).open("?game=cutthroat&level=casual&seed=7&march_points=4")
    assert visitor.save().id == games["link-184c6013caff"].id
    host.pages["/post"] = (
        '<link rel="icon" href="data:,">'
        f'<iframe height="640" src="{host.url}?embed=1&game=exchange&level=casual"></iframe>'
    )
    visitor.page.goto(f"{host.origin}/post")
    enter(visitor)("#deal").click()
    assert visitor.ready().save().id == games["embed-0-link-29e6512a6f25"].id
