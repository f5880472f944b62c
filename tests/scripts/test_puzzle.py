"""The puzzle page's readers, from a link to all that the page draws."""

import json
import zlib
from random import Random

import pytest

from euchre3 import Rules
from euchre3.ai import make_bot
from euchre3.coach.advice import advise
from euchre3.coach.work import finish
from euchre3.engine.cards import label
from euchre3.engine.named_games import GAMES
from euchre3.engine.phrase import Part, Phrase
from euchre3.features.share.puzzle import puzzle_page
from euchre3.formats.envelope import Envelope, seal, unseal
from euchre3.formats.packed_text import compact_json, pack
from tests.formats.samples import LINKS_3
from tests.scripts.calling import call
from tests.support import FIXTURES, deal

LINKS = json.loads((FIXTURES / "links-1.json").read_text("utf-8"))
RELEASED = json.loads((FIXTURES / "release-1/links.json").read_text("utf-8"))["positions"]


def read(*links):
    return call("puzzle/read.js", "readPuzzle", (f"#{link}" for link in links))


def words(parts):
    return str(Phrase(tuple(Part(*part) for part in parts)))


def packed(data, version=2):
    return seal(Envelope("p", version, len(data).to_bytes(2) + data + b"for Python"))


def version_3(page):
    return packed(pack(compact_json(page)), 3)


def version_2(puzzle):
    return packed(zlib.compress(json.dumps(puzzle, ensure_ascii=False).encode()))


@pytest.fixture(scope="module")
def puzzles():
    cases = RELEASED | {name: case for name, case in LINKS.items() if "facts" in case}
    results = read(*(case["link"] for case in cases.values()))
    return {name: result["value"] for name, result in zip(cases, results, strict=True)}


@pytest.mark.parametrize("name", RELEASED)
def test_a_version_1_link_shows_the_advice_that_its_release_gave(puzzles, name):
    puzzle, case = puzzles[name], RELEASED[name]
    assert (puzzle["question"], words(puzzle["reason"])) == (case["question"], case["reason"])
    assert [face[:2] for face in puzzle["hand"]] == case["hand"]
    for shown, option in zip(puzzle["options"], case["options"], strict=True):
        assert words(shown["label"]) == option["label"].replace(", Alone", " alone")
        assert shown["cells"][0] == f"{option['win']:.1%}"
        assert bool(shown["note"]) == option["as_good"]
    offered = sorted(choice["option"] for choice in puzzle["choices"])
    assert offered == list(range(len(case["options"])))


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("order up", "Cutthroat to 10"),
        ("swap", "Exchange to 10"),
        ("exchange position", "Exchange to 7"),
        ("no dummy", "Cutthroat to 5, no dummy"),
        ("cutthroat position", "Cutthroat to 10, stick the dealer, a loner is 5"),
        ("exchange house rules", "Exchange to 6, a sweep is 3, a loner is 5"),
        (
            "cutthroat house rules",
            "Cutthroat to 7, stick the dealer, no defending alone, a sweep is 4, a loner is 6",
        ),
    ],
)
def test_a_version_1_heading_has_every_house_rule_that_differs(puzzles, name, heading):
    assert words(puzzles[name]["heading"]).partition(" · ")[0] == heading


def test_a_version_1_link_tells_what_has_happened(puzzles):
    lone = puzzles["lone defender"]
    assert lone["seats"] == [
        ["Fox 0", "left", "defender"],
        ["You 0", "called it", "maker"],
        ["Owl 0", "right, dealer", "defender"],
    ]
    assert words(lone["story"]) == (
        "Upcard: Q♥. You called hearts. Owl left the upcard. You went alone. Fox went alone."
    )
    assert list(map(words, lone["tricks"])) == [
        "Fox 9♠, You A♠. You won.",
        "You J♥, Fox 9♥. You won.",
    ]
    assert puzzles["follow"]["felt"] == [["AHH", "Fox"], ["THH", "Owl"]]
    assert puzzles["order up"]["felt"] == [["QH", "Upcard"]]
    assert puzzles["round two"]["felt"] == []
    assert [words(choice["label"]) for choice in puzzles["order up"]["choices"]] == [
        "Pass",
        "Order it up",
    ]


def test_a_version_1_link_with_too_little_in_it_is_damaged():
    content = unseal(RELEASED["follow"]["link"]).content
    results = read(*(seal(Envelope("p", 1, content[:end])) for end in range(len(content))))
    assert all("damaged" in result["fault"] for result in results)


def test_a_version_2_link_gives_back_its_json(puzzles):
    named = puzzles["follow"] | {"story": [["name", "<b>李</b>"], ["suit", "H"]]}
    wanted = [named, *puzzles.values()]
    assert read(*map(version_2, wanted)) == [{"value": puzzle} for puzzle in wanted]


def test_a_malformed_version_2_link_is_damaged(puzzles):
    good = puzzles["follow"]
    option, compressed = good["options"][0], zlib.compress(json.dumps(good).encode())
    changes = [
        *({name: wrong} for name in good for wrong in (None, 7, [7], {})),
        {"story": [["markup", "<b>"]]},
        {"story": [["card", "constructor"]]},
        {"story": [["suit", "JH"]]},
        {"hand": [*good["hand"], "__proto__"]},
        {"hand": good["hand"] * 7},
        {"seats": good["seats"][:1]},
        {"seats": [["Fox 0", "", "card go"]] * 3},
        {"choices": []},
        {"choices": [{"option": -1, "label": []}]},
        {"choices": [{"option": "length", "label": []}]},
        {"choices": [{"option": len(good["options"]), "label": []}]},
        {"choices": [{"option": 0, "card": "QS"}]},
        {"choices": [{"option": 0, "card": "9H", "label": 7}]},
        {"options": [option, option | {"cells": []}]},
    ]
    links = [
        *(version_2(good | change) for change in changes),
        *map(version_2, (None, [], "text")),
        *map(packed, (b"", b"not zlib", compressed[:-5], zlib.compress(b"{"))),
        *(seal(Envelope("p", 2, content)) for content in (b"", b"\0", b"\xff\xff" + compressed)),
    ]
    damaged = {"fault": "The link is damaged: it holds something that no game could."}
    assert read(*links) == [damaged] * len(links)


def test_unpacking_stops_at_its_limit(puzzles):
    (result,) = read(version_2(puzzles["follow"] | {"legend": " " * 4_000_000}))
    assert "limit of 32,000 bytes" in result["fault"]


def test_a_version_3_link_shows_what_was_written():
    samples = LINKS_3["puzzles"].values()
    for sample, result in zip(samples, read(*(each["link"] for each in samples)), strict=True):
        page, puzzle = sample["page"], result["value"]
        for name in ("question", "answer", "author", "seats", "instruction", "columns", "legend"):
            assert puzzle[name] == page[name]
        for name in ("heading", "story", "reason"):
            assert words(puzzle[name]) == page[name]
        assert [*map(words, puzzle["tricks"])] == page["tricks"]
        assert [(label(face[:2]), face[2:]) for face in puzzle["hand"]] == [
            (card, page["trump"]) for card in page["hand"]
        ]
        for shown, option in zip(puzzle["options"], page["options"], strict=True):
            told = {name: words(shown.get(name, ())) for name in ("label", "reason")}
            assert shown | told == option
    assert ["card", "TH"] in read(version_3(page | {"story": "A 10♥."}))[0]["value"]["story"]


@pytest.mark.parametrize("game", GAMES)
def test_every_decision_of_a_hand_makes_a_puzzle_that_offers_each_option(game):
    hand, bot, pages = deal(Rules(game)), make_bot("casual"), []
    hand = hand.play(hand.legal_moves()[1])  # It is a call, except in Exchange.
    while len(hand.board.tricks) < 2 and hand.to_act is not None:
        view = hand.view(hand.to_act)
        pages.append(puzzle_page(finish(advise(view, budget=20))))
        hand = hand.play(bot.choose(view))
    for page, result in zip(pages, read(*map(version_3, pages)), strict=True):
        assert len(result["value"]["choices"]) == len(page["options"])


PAGE = LINKS_3["puzzles"]["partners"]["page"]


def test_whatever_a_sender_types_comes_back_the_same():
    rng = Random(0)
    pieces = [
        *'0123 .%’"\\[]{}:,é李😀\0\n\ufeff\u2028♥',
        "10♥",
        "J♠",
        "Foxes",
        "clubs",
        '","a":[',
        "xq",
    ]
    typed = ["".join(rng.choices(pieces, k=rng.randrange(60))) for _ in range(25)]
    typed += ["😀" * 500, "".join(map(chr, range(0x4E00, 0x4E00 + 500)))]
    results = read(*(version_3(PAGE | {"answer": text}) for text in typed))
    assert [result["value"]["answer"] for result in results] == typed


def test_a_malformed_or_endless_version_3_link_is_damaged():
    good, rng = pack(compact_json(PAGE)), Random(0)
    changes = [*({name: 7} for name in PAGE), {"hand": ["Z♥"]}, {"legend": "no " * 6000}]
    links = [
        *(version_3(PAGE | change) for change in changes),
        *(packed(data, 3) for data in (b"", b"\1" + good, good[:-1], rng.randbytes(5000))),
    ]
    damaged = {"fault": "The link is damaged: it holds something that no game could."}
    assert read(*links) == [damaged] * len(links)


def test_a_link_to_a_game_is_no_puzzle():
    assert "not to a position" in read(LINKS["game"]["link"])[0]["fault"]
