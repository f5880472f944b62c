from euchre3.app import routes
from euchre3.app.blocks import CardRow
from euchre3.coach.ideas import Idea
from euchre3.engine.cards import DECK
from euchre3.features.lessons.idea_entries import ENTRIES, with_cards
from euchre3.words.ideas import IDEA_NAMES
from tests.support import CUTTHROAT, deal, game_of, saved


def test_every_idea_is_listed_and_has_an_example(browser):
    tab = browser.tab()
    tab.open(routes.Ideas("from-another-release"))
    assert tab.offered(routes.Ideas) == [routes.Ideas(idea.value) for idea in Idea]
    for idea, entry in ENTRIES.items():
        tab.tap(IDEA_NAMES[idea])
        [row], example = tab.all(CardRow), entry.example
        named = with_cards(example.setting + example.answer).parts
        cards = {face.card for face in row.faces} | {p.value for p in named if p.kind == "card"}
        assert tab.panel.title == IDEA_NAMES[idea] and cards <= set(DECK)
        assert {face.card for face in row.faces if face.look} == set(example.marked.split())
        tab.back()
    assert set(ENTRIES) == set(Idea)


def test_a_hints_idea_opens_over_it_and_back_returns_to_the_hint(browser):
    hand = deal(CUTTHROAT, hands=("JH JD AH KH AS", "", ""), upcard="9H")
    tab = browser.at_table(saved(game_of(hand)))
    tab.tap("Hint")
    hint, [link] = tab.panel, tab.offered(routes.Ideas)
    tab.press(link)
    assert tab.panel.title == IDEA_NAMES[Idea(link.idea)]
    tab.back()
    assert (tab.panel, tab.routes[-1]) == (hint, routes.Hint())
