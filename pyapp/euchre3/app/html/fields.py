"""These functions draw the blocks that take input: typing, choices, switches and files."""

from euchre3.app.blocks import Choice, CopyBox, Field, FilePicker, Switch
from euchre3.app.html.art import words
from euchre3.app.html.tags import styled, tag
from euchre3.app.intents import write_intent

_AS_TYPED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
LOCAL_WARNING = styled("p", "aside local-only", "This address works only on this computer.")


def field(block: Field) -> str:
    common = {
        "id": block.id,
        "data-input": write_intent(block.intent),
        "placeholder": block.example,
        "maxlength": block.longest or None,
        **_AS_TYPED,
    }
    if block.look == "box":
        control = tag("textarea", {**common, "rows": 6}, "\n", words(block.value))
    else:
        line = {
            "type": "text",
            "value": block.value,
            "inputmode": "numeric" if block.look == "number" else None,
            "data-enter": block.enter and write_intent(block.enter),
        }
        control = tag("input", {**common, **line})
    return styled("label", "field", words(block.caption), control)


def choice(block: Choice) -> str:
    intent = write_intent(block.intent)
    if block.look in ("segments", "question"):
        radio = {"type": "radio", "name": block.id, "data-input": intent}
        labels = (
            tag("input", {**radio, "value": value, "checked": value == block.chosen})
            + tag("span", {}, words(label))
            for value, label in block.options.items()
        )
        legend = styled(
            "legend", "unseen" if block.look == "segments" else "", words(block.caption)
        )
        return styled("fieldset", "segments", legend, *(tag("label", {}, each) for each in labels))
    options = (
        tag("option", {"value": value, "selected": value == block.chosen}, words(str(label)))
        for value, label in block.options.items()
    )
    select = tag("select", {"id": block.id, "data-input": intent}, *options)
    caption = tag("b", {}, words(block.caption)) if block.look == "row" else words(block.caption)
    if block.look == "bare":
        caption = styled("span", "unseen", caption)
    return styled("label", block.look, caption, select)


def switch(block: Switch) -> str:
    box = {"type": "checkbox", "checked": block.on, "data-input": write_intent(block.intent)}
    return styled("label", "row", words(block.caption), tag("input", box))


def copy_box(block: CopyBox) -> str:
    """Draw a text with its Copy button. The warning beside a link shows only on localhost."""
    area = {"id": block.id, "rows": block.rows or 3, "readonly": True}
    box = tag("textarea", area | {"tabindex": None if block.rows else -1}, words(block.text))
    label = styled("label", "field" if block.rows else "field unseen", words(block.caption), box)
    copier = tag(
        "button", {"class": block.main and "go", "data-copy": block.id}, words(block.button)
    )
    parts = label + (LOCAL_WARNING if "://" in block.text else "") + copier
    return parts if block.rows else styled("div", "copying", parts)


def file_picker(block: FilePicker) -> str:
    return styled("label", "file", '<input type="file">', tag("span", {}, words(block.label)))
