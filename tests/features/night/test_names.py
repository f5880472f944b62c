"""A list of names reads the same however it is kept, and nobody is dropped or merged unseen."""

import pytest

from euchre3.features.night.names import MAX_TEXT, read_names

FOUR = ("Ann", "Bob", "Cy", "Di")


def test_a_cell_with_a_line_break_is_one_name():
    assert read_names('Name\n"Ann\nLee"\nBob\nCy\nDi').names == ("Ann Lee", *FOUR[1:])


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBob\nCy\nDi",
        "\ufeff Ann \r\n\r\nBob\rCy\u2028Di\xa0\r\n",
        "Ann, Bob, Cy, and Di",
        "Ann,Bob,Cy AND Di",
        "Ann; Bob; Cy; Di;",
        "Ann\tBob\tCy\tDi",
        "Ann,\nBob,\nCy,\nDi",
        "Ann & Bob\nCy + Di",
        "Ann/Bob, Cy&Di",
        "Ann w/ Bob\n**Cy** with Di",
        "1. Ann\n2) Bob\n(3) Cy\n#4 - Di",
        "1.Ann\n2 Bob\n3: Cy\n10.\tDi",
        "1. Ann 2. Bob 3. Cy 4. Di",
        "- Ann\n* Bob\n• Cy\n- [x] Di",
        "1\tAnn\n2\tBob\n3\tCy\n4\tDi",
        '"Ann", "Bob", "Cy", "Di"',
        "Name\nAnn\nBob\n\nCy\nDi",
        "PLAYERS:\nAnn, Bob, Cy, Di",
        "#,Player Name,Paid\n1,Ann,yes\n2,Bob,no\n,,\n3,Cy,\n4,Di",
        'Town;Name\n"Ada; Ohio";Ann\nTroy;Bob\n"Two\nlines";Cy\nTroy;Di',
        "Town\tName\nAda, Ohio\tAnn & Bob\nTown\tName\n\tCy\nTroy\tDi",
        "Player 1,Player 2\nAnn,Bob\nCy,Di",
    ],
)
def test_lists_as_people_keep_them(text):
    assert read_names(text) == (FOUR, ())


@pytest.mark.parametrize(
    ("text", "mentioned"),
    [
        ("Friday euchre\nAnn\nBob\nCy\nDi", "Friday euchre"),
        ("Coming Friday: Ann, Bob, Cy, Di", "Coming Friday"),
        ("St. Mary's,,\nName,Phone,Paid\nAnn,1,\nBob,2,\nCy,3,\nDi,4,", "St. Mary's"),
        ("Name,Phone\nAnn,\n,555-0100\nBob,\nCy,\nDi,", "555-0100"),
        ("Ann 555-0100\nBob (614) 555-0101\nCy\nDi", "555-0100"),
        ("Ann <a@example.com>; Bob <b@example.com>; Cy; Di", "a@example.com"),
        ("Ann,yes\nBob,no\nCy,yes\nDi,yes", "yes"),
        ("Ann\nBob\nCy\nDi\n???", "???"),
        ("Ann, Bob\nCy, Di", "Ann, Bob"),
    ],
)
def test_the_host_is_told_what_was_left_out_or_in_doubt(text, mentioned):
    names, (note,) = read_names(text)
    assert names == FOUR
    assert mentioned in note


@pytest.mark.parametrize("between", ["\n", "; "])
def test_last_name_first_is_one_person(between):
    listed = ["Smith, Barb", "Van Dyke, Ed & Flo", "Jones, Mary Ann", "Pat"]
    names, (note,) = read_names(between.join(listed))
    assert names == ("Smith, Barb", "Van Dyke, Ed", "Van Dyke, Flo", "Jones, Mary Ann", "Pat")
    assert "one person" in note


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('Name,Paid\n"Lee, Ann",y\n"Ray, Bob",n\nCy,\nDi,', ("Lee, Ann", "Ray, Bob", "Cy", "Di")),
        ("Last,First\nLee,Ann & Al\nRay,\n,Cy", ("Ann Lee", "Al Lee", "Ray", "Cy")),
        ("Bob Ray, Jr., Bob Ray, Sandy, Andy", ("Bob Ray Jr.", "Bob Ray", "Sandy", "Andy")),
        ("Player 1\nPlayer 2\nPlayer 3\nPlayer 4", tuple(f"Player {n}" for n in "1234")),
        (
            'Al "Doc" Ray\nJose\u0301\nO\'Neil\n<b>李</b>',
            ('Al "Doc" Ray', "José", "O'Neil", "<b>李</b>"),
        ),
        ('"Ann\nBob\nCy\nDi', FOUR),
        ("Ann: maybe late\nBob\nCy\nDi", ("Ann: maybe late", "Bob", "Cy", "Di")),
        (
            "Christopher Anderson\nChristopher Andersen\nCy\nDi",
            ("Christopher Anderson", "Christopher Andersen", "Cy", "Di"),
        ),
        (
            "A Lee, B Ray\nC Lee, D Ray\nE Lee, F Ray\nG Lee, H Ray",
            ("A Lee", "B Ray", "C Lee", "D Ray", "E Lee", "F Ray", "G Lee", "H Ray"),
        ),
    ],
)
def test_names_stay_whole(text, names):
    assert read_names(text).names == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has none"),
        ("Ann Bob Cy Di", "has 1. Put each on its own line"),
        ("\n".join(f"Guest {number}" for number in range(49)), "has 49"),
        ("Pat\nAnn\nBob\n pat ", "“Pat” is on the list more than once"),
        ("Ann, Bob, Cy, " + "D" * 41, "too long for a name"),
        ("Ann, Bob, Cy, Jos\ufffd", "UTF-8"),
        ("Name,Paid\nLee, Ann,y\nBob,y\nCy,y\nDi,y", "“Lee, Ann, y” has more columns"),
        ("a" * (MAX_TEXT + 1), "too long for a list"),
    ],
    ids=range(8),
)
def test_a_list_that_cant_be_used_says_why(text, message):
    with pytest.raises(ValueError, match=message):
        read_names(text)
