"""A game in real pages while most of its relays go wrong. tests/scripts has each way on its own."""

from contextlib import ExitStack, closing

from euchre3.session.remote.invite import Invite
from euchre3.site.export import export
from tests.browser.friends import TWO_HANDS_AT_LEAST, Friend, deal, play
from tests.browser.hosting import Host
from tests.browser.relays import ScriptedRelays


def test_a_game_finishes_with_one_relay_good_and_four_misbehaving(browser, site, tmp_path):
    with ExitStack() as stack:
        relays = stack.enter_context(closing(ScriptedRelays()))
        export(site, tmp_path, relays=relays.urls)
        server = Host(tmp_path)
        stack.callback(server.stop)
        pat, sam = friends = [
            stack.enter_context(closing(Friend(browser, server.url, name, **TWO_HANDS_AT_LEAST)))
            for name in ("Pat", "Sam")
        ]
        invite = pat.host()
        assert set(Invite.from_text(invite).relays.addresses) == set(relays.urls)
        relays.misbehave()
        deal(pat, sam.join(invite))
        play(friends, moves=6)
        relays.misbehave([*relays.WAYS[:-1], ["silent"]])
        play(friends)

        sam.sees("Deals checked")
        assert pat.scores() == sam.scores()
        for friend in friends:
            friend.check()
            writes = [url for url, (verb, *_) in friend.frames if verb == "EVENT"]
            good, banning = relays.urls[0], relays.urls[3]
            assert writes.count(banning) < writes.count(good)
