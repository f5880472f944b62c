"""Shows one thing to share as a link, a picture, text or an embed. Each form carries the link."""

from euchre3.app.blocks import Block, CopyBox, Group, Text
from euchre3.app.page import Page
from euchre3.features.share.postcard import Postcard, alt_text, lines_of, plain_text
from euchre3.features.share.postcard_html import Picture
from euchre3.formats.envelope import POSITION

PUZZLE_PAGE = "puzzle.html"
"""This page forwards to the site. A chat app previews it as a puzzle, not as the whole game."""
FORMS = {"link": "Link", "picture": "Picture", "text": "Text", "embed": "Embed"}
_EMBEDDING = (
    "It plays inside any post that allows an iframe. Many blogs and all newsletters strip those, "
    "so use the picture or the text there."
)


def form_blocks(
    form: str, page: Page, fragment: str, about: str, card: Postcard
) -> tuple[Block, ...]:
    """Return the blocks that show something to share in one of the `FORMS`.

    `fragment` is its link after the #, and `about` is a line on what that link opens.
    """
    link = f"{page.home}{PUZZLE_PAGE if fragment.startswith(POSITION) else ''}#{fragment}"
    copy_link = CopyBox("share-link", "The link", "Copy the link", link, rows=0)
    if form == "picture":
        copy_alt = CopyBox("share-alt", "The alt text", "Copy the alt text", alt_text(card), rows=0)
        advice = (
            "Put the link under the picture, and the alt text on it for anyone who can’t see it."
        )
        return (
            Picture(card, page.home, link),
            Text(advice, "aside"),
            Group((copy_link, copy_alt), "pair"),
        )
    if form == "text":
        shown = (*map(Text, lines_of(card)), Text(f"{card.invitation}: (the link)", "aside"))
        text = plain_text(card, link)
        copy_text = CopyBox("share-text", "The text", "Copy the text", text, rows=0, main=True)
        return copy_text, Group(shown, "quoted")
    if form == "embed":
        line = page.iframe_line(f"{page.home}?embed=1#{fragment}", "A hand of Euchre")
        copy_line = CopyBox("share-line", "The line", "Copy the line", line, rows=0, main=True)
        return Text(_EMBEDDING), copy_line
    return copy_link._replace(main=True), Text(about, "aside"), Picture(card, page.home)
