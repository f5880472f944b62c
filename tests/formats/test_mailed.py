"""A record or link reads the same from a mail or a web page, or the message names the cause."""

import html
import textwrap
from email.message import EmailMessage
from email.policy import SMTP

import pytest

from euchre3.formats.shared import read_shared
from tests.formats.samples import LINKS
from tests.support import FIXTURES

RECORD = (FIXTURES / "record-2.txt").read_text()
LINK = f"https://example.org/#{LINKS['game']['link']}"
TEXTS = {"record 1": (FIXTURES / "record-1.txt").read_text(), "record 2": RECORD, "link": LINK}


def web_page(text):
    lines = (html.escape(line).replace(" ", "&nbsp;", 1) for line in text.splitlines())
    return "<html><body>" + "".join(f'<p class="line">{line}</p>' for line in lines)


def mail(text, encoding="quoted-printable", subtype="plain", page=""):
    message = EmailMessage(SMTP)
    message["From"] = "Barb <barb@example.org>"
    message.set_content(f"Hello,\n{text}", subtype, cte=encoding)
    if page:
        message.add_alternative(page, "html", cte="quoted-printable")
    return message.as_string()


WRAPPINGS = {
    "quoted-printable": mail,
    "quoted-printable with no headers": lambda text: mail(text).partition("\r\n\r\n")[2],
    "a reply in quoted-printable": lambda text: mail(textwrap.indent(text, ">\u00a0")),
    "a mail in HTML": lambda text: mail(web_page(text), subtype="html"),
    "plain text beside HTML": lambda text: mail(text, "8bit", page=web_page(text)),
    "a web page": web_page,
    "a reply on a web page": lambda text: web_page(textwrap.indent(text, "> ")),
    "an indented quote": lambda text: textwrap.indent(text, "    > "),
    "a quote of a quote": lambda text: textwrap.indent(text, "\t>\t>"),
    "a long mail": lambda text: "News of the family. " * 20_000 + text + "\nLove, Barb" * 2000,
}


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_it_reads_as_if_it_stood_alone(text, wrap):
    assert read_shared(wrap(text)) == read_shared(text)


def test_a_link_is_found_behind_a_web_pages_words():
    assert read_shared(f'<p><a href="{LINK}">My game</a></p>') == read_shared(LINK)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{\\rtf1\\ansi " + RECORD.replace("\n", "\\\n") + "}", "rich text"),
        ("%PDF-1.7", "PDF"),
        ("PK\x03\x04", "word processor"),
        (mail(RECORD, "base64"), "base64"),
        (mail(RECORD.replace("Hand: 2", "Hand: 7")), "number should be 2, not “7”"),
        ("News of the family. " * 25_000 + LINK, "limit is 500,000"),
    ],
    ids=range(6),
)
def test_otherwise_the_message_names_the_real_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_shared(text)
