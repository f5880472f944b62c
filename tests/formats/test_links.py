import base64
import json
import re
import zlib
from hashlib import sha256
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre3 import Game, Rules
from euchre3.engine.cards import DECK
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hidden_cards import complete
from euchre3.engine.scoring import winner_at
from euchre3.formats import envelope, links
from euchre3.formats.envelope import Envelope, find_link, seal, unseal
from euchre3.formats.link_fields import rules_field
from euchre3.formats.links import Shared, game_link, hand_link, position_link, read_link
from euchre3.formats.packed_text import PRIMER, compact_json
from tests.ai.positions import MANY_RULES, acting, decisions
from tests.formats.samples import LINKS, LINKS_2, LINKS_3
from tests.support import (
    CUTTHROAT,
    FIXTURES,
    any_rules,
    play,
    random_game,
    random_states,
    sample,
    seeds,
)

SITE = "https://example.org/euchre/#"
KINDS = ["cutthroat position", "hand", "game"]


def link_to(view):
    return position_link(view, {"question": "Trust ♥?"})


def content_of(name):
    return unseal(LINKS[name]["link"]).content


@pytest.mark.parametrize("name", LINKS)
def test_a_version_1_link_opens_as_it_always_has(name):
    sample = LINKS[name]
    if "facts" in sample:
        view = view_from_facts(Rules(sample["game"], **sample["rules"]), **sample["facts"])
        assert read_link(sample["link"]) == Shared(view.seat, view=view)
    else:
        game, seat = Game.from_text("\n".join(sample["record"])), sample["seat"]
        assert read_link(sample["link"]) == Shared(seat, game=game)


def test_a_position_has_the_documented_bytes():
    digits = LINKS["exchange position"]["link"].removeprefix("p1-").upper()
    data = base64.b32decode(digits + "=" * (-len(digits) % 8))

    def cards(names):
        return [len(names.split()), *map(DECK.index, names.split())]

    content = bytes(
        [
            *(1, 7, 0x24, 2, 0, 0, 6, 2),
            *cards("9C TC 9D TD 9S") + cards("AC QD JH AH KS") + cards("KH"),
            *(6, 35, 64 + 34, 128 + 34, 30, 39, 64 + 23),
            *(*cards("AC QD JH AH KS"), 0),
            *(1, 22, 1, *(600).to_bytes(2), 0, 125, 70, 20, 30),
            *(0, 10, *"Trust ♥.".encode(), 0, 0),
        ]
    )
    assert data == len(content).to_bytes(2) + content + zlib.crc32(b"p1-" + content).to_bytes(4)


@settings(max_examples=60)
@given(any_rules(), seeds)
def test_positions_and_hands_round_trip(rules, seed):
    rng = Random(seed)
    seat, by_team = rng.choice(rules.seats), [rng.randrange(rules.target) for _ in range(3)]
    if len(rules.seating.teams) == 3 and rng.random() < 0.5:
        by_team = (rules.target + 1, rules.target + 1, 0)
    scores = [by_team[rules.seating.team_of(each)[0]] for each in rules.seats]
    *states, end = random_states(rules, rng, scores)
    for view in map(acting, rng.sample(states, min(6, len(states)))):
        assert read_link(link_to(view)) == Shared(view.seat, view=view)
    assert read_link(hand_link(end, seat)) == Shared(seat, game=Game.from_hand(end, 0))


@settings(max_examples=30)
@given(any_rules(), st.integers(0, 2**256 - 1))
def test_games_round_trip(rules, seed):
    game = random_game(rules, seed)
    seat = seed % len(rules.seats)
    link = game_link(game, seat)
    assert read_link(link) == Shared(seat, game=game)
    assert len(link) < 80 + 8 * len(game.hands)


def test_a_position_holds_no_hidden_card():
    rng = Random(0)
    for rules in MANY_RULES:
        for hand in decisions(rules, seed=5, hands=3):
            other = complete(acting(hand), rng)
            assert other.deck != hand.deck
            assert link_to(acting(other)) == link_to(acting(hand))


def test_what_is_unfinished_cant_be_shared_whole():
    game = random_game(CUTTHROAT, 1, moves=3)
    with pytest.raises(ValueError, match="only when it is over"):
        hand_link(game.hand, 0)
    with pytest.raises(ValueError, match="only when it is over"):
        game_link(game, 0)


def test_a_version_2_position_has_the_documented_bytes():
    sample = LINKS_2["position"]
    view = view_from_facts(Rules(sample["game"], **sample["rules"]), **sample["facts"])
    assert read_link(sample["link"]) == Shared(view.seat, view=view)
    facts = content_of("exchange position")[3:29]
    for link, page in ((sample["link"], sample["page"]), (position_link(view, {}), {})):
        kind, version, content = unseal(link)
        end = 2 + int.from_bytes(content[:2])
        assert (kind, version) == ("p", 2)
        assert json.loads(zlib.decompress(content[2:end])) == page
        assert content[end:] == bytes([1, 1, 1, 7]) + facts


@pytest.mark.parametrize("game", LINKS_3["puzzles"])
def test_a_version_3_puzzle_is_written_as_it_first_was(game):
    sample = LINKS_3["puzzles"][game]
    view = read_link(sample["link"]).view
    assert view == read_link(sample["position"]).view and view.board.rules.game == game
    assert position_link(view, sample["page"]) == sample["link"]
    assert position_link(view, {}) == sample["position"]


def test_the_primer_that_version_3_rests_on_never_changes():
    primer = compact_json(json.loads(PRIMER.read_bytes()))
    assert sha256(primer.encode()).hexdigest() == LINKS_3["primer"]


@pytest.mark.parametrize("name", ["hand", "game"])
def test_a_version_2_hand_or_game_differs_only_in_its_rules(name):
    seat, _, game, _ = shared = read_link(LINKS[name]["link"])
    assert read_link(LINKS_2[name]["link"]) == shared
    assert unseal(LINKS_2[name]["link"]).content == (
        bytes(rules_field(game.rules)) + content_of(name)[3:]
    )
    written = hand_link(game.hand, seat) if name == "hand" else game_link(game, seat)
    assert written == LINKS_2[name]["link"]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ([200, 0], "newer release"),
        ([0, 1, 200, 1], "newer release"),
        ([0, 1, 1, 51], "target must be .* from 1 to 50"),
        ([0, 1, 5, 2], "dummy must be on or off"),
        ([1, 1, 5, 1], "doesn't apply to Exchange"),
    ],
)
def test_bad_version_2_rules_are_named(rules, cause):
    with pytest.raises(ValueError, match=cause):
        read_link(seal(Envelope("g", 2, bytes(rules) + content_of("game")[3:])))


@pytest.mark.parametrize("size", [3_000, 100_000])
def test_a_link_too_long_to_open_isnt_written(size):
    view = read_link(LINKS["exchange position"]["link"]).view
    with pytest.raises(ValueError, match="too much for a link"):
        position_link(view, {"noise": Random(0).randbytes(2 * size).decode("utf-16", "ignore")})


def game_of_length(hands):
    """All thrown in but the last, which wins it."""
    game = Game.new(Rules("cutthroat", target=1), 0)
    while len(game.hands) < hands:
        game = play(game, "pass;" * 6).next_hand()
    rng, start = Random(0), game
    while game.winner is None:
        moves = game.hand.legal_moves()
        game = game.play(rng.choice(moves)) if moves else start
    return game


def test_a_link_holds_a_stated_number_of_hands(monkeypatch):
    longest, too_long = game_of_length(links.MAX_HANDS), game_of_length(links.MAX_HANDS + 1)
    assert read_link(game_link(longest, 0)).game == longest
    with pytest.raises(ValueError, match="up to 500 hands, and this game has 501"):
        game_link(too_long, 0)
    with monkeypatch.context() as patch:
        patch.setattr(links, "MAX_HANDS", 501)
        link = game_link(too_long, 0)
    with pytest.raises(ValueError, match="the limit is 500 hands"):
        read_link(link)


def test_a_link_of_endless_passes_is_refused_without_playing_it_out(monkeypatch):
    dealt, next_hand = [], Game.next_hand
    monkeypatch.setattr(Game, "next_hand", lambda game: dealt.append(1) or next_hand(game))
    # In round one "pass" is the second of two moves, and in round two the last of four.
    passes = 2 ** (9 * 5000 + 1) - 1
    content = bytes([*rules_field(CUTTHROAT), 0, 0, 0]) + passes.to_bytes(5626)
    with pytest.raises(ValueError, match="the limit is 500 hands"):
        read_link(seal(Envelope("g", 2, content)))
    assert len(dealt) < links.MAX_HANDS


# The page's reader is held to the same cases.
HANDLING = json.loads((FIXTURES / "link-handling.json").read_text("utf-8"))


@pytest.mark.parametrize("case", HANDLING, ids=lambda case: case["name"])
def test_a_handled_link_opens_or_names_its_fault(case):
    text = case["text"]
    if "link" in case:
        assert find_link(text) == case["link"]
        assert read_link(text) == read_link(case["link"])
        return
    with pytest.raises(ValueError, match=case["fault"]):
        read_link(text)
    if case["kind"] is None:
        assert find_link(text) == ""
    else:
        with pytest.raises(ValueError, match=case["fault"]):
            find_link(text)


@pytest.mark.parametrize("name", KINDS)
def test_a_link_cut_or_altered_anywhere_says_so(name):
    link = LINKS[name]["link"]
    for place in range(3, len(link)):
        for after in ("", ". What would you do with all of that?"):
            with pytest.raises(ValueError, match="cut short"):
                read_link(SITE + link[:place] + after)
        other = "a" if link[place] in "qrstuvwxyz234567" else "7"  # The last low bits are padding.
        with pytest.raises(ValueError, match="altered" if place > 6 else "altered|cut short"):
            read_link(SITE + link[:place] + other + link[place + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://example.org/euchre/", "not a link"),
        ("#g3-" + LINKS["game"]["link"][3:], "version 3 link. Open it in a newer release"),
        ("#p4-" + LINKS["game"]["link"][3:], "version 4 link. Open it in a newer release"),
        ("#h1-" + LINKS["game"]["link"][3:], "altered"),
        (LINKS["game"]["link"] + " " * envelope.MAX_LENGTH, "limit is 10,000"),
    ],
    ids=range(5),
)
def test_a_bad_envelope_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_link(text)


@pytest.mark.parametrize(
    ("name", "place", "byte", "cause"),
    [
        ("game", 1, 99, "target must be .* from 1 to 50"),
        ("game", 1, 50, "moves don't end where the play does"),
        ("game", 3, 3, "damaged"),
        ("hand", 4, 3, "dealer must be 0, 1 or 2"),
        ("hand", 5, 9, "already over"),
        ("hand", 8, DECK.index("KS"), "K♠ is there twice"),
        ("hand", 8, 24, "damaged"),
        ("exchange position", 5, 9, "already over"),
        ("exchange position", 22, 5, "no move to make"),
        ("exchange position", 26, 24, "only hearts"),
        ("exchange position", 28, 64 + DECK.index("KS"), "couldn't hold it"),
    ],
)
def test_an_illegal_link_is_named(name, place, byte, cause):
    content = bytearray(content_of(name))
    content[place] = byte
    with pytest.raises(ValueError, match=cause):
        read_link(seal(Envelope(LINKS[name]["link"][0], 1, bytes(content))))


def mangled(whole, start, length, insert):
    start %= len(whole)
    return whole[:start] + insert + whole[start + length :]


ALL = {name: sample["link"] for name, sample in LINKS.items()}
ALL |= {f"{name} 2": sample["link"] for name, sample in LINKS_2.items()}
edits = (st.sampled_from(list(ALL)), st.integers(0, 400), st.integers(0, 3))
NAMED = re.compile("The link |That is not a link|This is a version")


@settings(max_examples=sample(80, thorough=200))
@given(*edits, st.text(max_size=3) | st.text("ap17#-%> \n", max_size=4))
def test_a_mangled_link_opens_the_same_or_names_a_cause(name, start, length, insert):
    link = "#" + ALL[name]
    try:
        shared = read_link(mangled(link, start, length, insert))
    except ValueError as error:
        assert NAMED.match(str(error))
    else:
        assert shared == read_link(link)


@settings(max_examples=sample(100, thorough=300))
@given(*edits, st.binary(max_size=3) | st.lists(st.integers(0, 43), max_size=3).map(bytes))
def test_any_bytes_under_a_good_checksum_are_legal_or_name_a_cause(name, start, length, insert):
    sealed = unseal(ALL[name])
    link = seal(sealed._replace(content=mangled(sealed.content, start, length, insert)))
    try:
        _, view, game, _ = read_link(link)
    except ValueError as error:
        assert NAMED.match(str(error))
    else:
        if view:
            assert view.legal_moves()
            assert winner_at(view.board.rules, view.board.scores) is None
        else:
            assert game.hand.points is not None
            assert Game.from_text(game.to_text()) == game
