"""Shows one thing to share as a link, a picture, text or an embed. Each form carries the link."""

from collections.abc import Callable
from typing import NamedTuple

from euchre3.app.blocks import Block, CopyBox, Group, Text
from euchre3.app.page import Page
from euchre3.features.share.postcard import Postcard, alt_text, lines_of, plain_text
from euchre3.features.share.postcard_html import Picture

FORMS = {"link": "Link", "picture": "Picture", "text": "Text", "embed": "Embed"}
_EMBEDDING = (
    "It plays inside any post that allows an iframe. Many blogs and all newsletters strip those, "
    "so use the picture or the text there."
)


class Shareable(NamedTuple):
    """One thing to share: its link after the #, a line on what that opens, and its postcard."""

    fragment: str
    about: str
    postcard: Callable[[], Postcard]


def form_blocks(form: str, shared: Shareable, page: Page) -> tuple[Block, ...]:
    """Return the blocks that show the thing to share in one of the `FORMS`."""
    link = f"{page.home}#{shared.fragment}"
    copy_link = CopyBox("share-link", "The link", "Copy the link", link, rows=0)
    if form == "picture":
        card = shared.postcard()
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
        card = shared.postcard()
        shown = (*map(Text, lines_of(card)), Text(f"{card.invitation}: (the link)", "aside"))
        text = plain_text(card, link)
        copy_text = CopyBox("share-text", "The text", "Copy the text", text, rows=0, main=True)
        return copy_text, Group(shown, "quoted")
    if form == "embed":
        line = page.iframe_line(f"{page.home}?embed=1#{shared.fragment}", "A hand of Euchre")
        copy_line = CopyBox("share-line", "The line", "Copy the line", line, rows=0, main=True)
        return Text(_EMBEDDING), copy_line
    return Text(shared.about), copy_link._replace(main=True)
