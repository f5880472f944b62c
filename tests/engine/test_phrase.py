from euchre3.engine.phrase import NOTHING, Part, card_sign, joined, say, suit_sign, typed_name


def test_a_name_that_looks_like_a_card_or_a_template_stays_a_name():
    phrase = say("{} led {} for {}", typed_name("J♥ {}"), card_sign("TH"), 2)
    assert [part.kind for part in phrase.parts] == ["name", "text", "card", "text", "text"]
    assert phrase.parts[0] == Part("name", "J♥ {}")
    assert str(phrase) == "J♥ {} led 10♥ for 2"


def test_joining_skips_what_is_empty():
    assert str(joined((NOTHING, suit_sign("S"), "", "Spades"), ", ")) == "♠, Spades"
    assert not joined((NOTHING, ""))
