"""Writes the page's form from the description of the settings in session/settings.py."""

from collections.abc import Mapping

from euchre3.ai import LEVELS
from euchre3.app.controls import Portrait
from euchre3.app.html import art
from euchre3.app.html.tags import styled, tag
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import GAMES
from euchre3.engine.players import MAX_FULL_NAME, Player
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.session.players import person_name
from euchre3.session.settings import FORM_SEATS, GAMES_FOR_THREE, ON, SETTINGS, house_rule_names

TARGETS = ("5", "7", "10", "11", "15", "21")
"""The targets in the menu. The page adds any other that was stored or came in a link."""
_PEOPLE = ("Just me", "Two", "Three", "Four")
_SIZES = {game: len(Rules(game).seats) for game in GAMES}


def _radios(name: str, labels: Mapping[str, str], default: str) -> str:
    """Write a radio button for each word. The labels are markup."""
    return "".join(
        f'<label><input type="radio" name="{name}" value="{word}"'
        f"{' checked' if word == default else ''}><span>{label}</span></label>"
        for word, label in labels.items()
    )


def _players(place: str) -> str:
    """Write the choice of how many play, for one of the places that has it."""
    counts = {str(size): str(size) for size in sorted(_SIZES.values())}
    radios = _radios(f"players-{place}", counts, str(_SIZES[SETTINGS["game"].default]))
    return tag(
        "div",
        {"class": "segments players", "role": "radiogroup", "aria-label": "Players"}
        | {"data-mirror": True},
        tag("b", {"aria-hidden": "true"}, "Players"),
        radios,
    )


def _people(count: int) -> str:
    """Write the radio button for this many people, which shows in the games that can seat them."""
    games = " ".join(game for game, size in _SIZES.items() if size >= count)
    label = _PEOPLE[count - 1] + (styled("i", "unseen", " people") if count > 1 else "")
    radio = tag("input", {"type": "radio", "name": "people", "value": count})
    return tag("label", {"data-game": games}, radio, tag("span", {}, label))


def _options(labels: Mapping[str, str], default: str) -> str:
    return "".join(
        f'<option value="{word}"{" selected" if word == default else ""}>{label}'
        for word, label in labels.items()
    )


def _control(name: str) -> str:
    """Write a switch as a labeled checkbox, and a choice as the inside of a fieldset."""
    kind, label, default, choices = SETTINGS[name]
    if kind == "switch":
        box = tag("input", {"type": "checkbox", "name": name, "checked": default == ON})
        return styled("label", "row", f"{label} ", box)
    return tag("legend", {}, label) + _radios(name, choices, default)


def _house_rule(keyword: str, name: str) -> str:
    """Write a switch as a checkbox and a number as a menu."""
    kind, label, default, choices = SETTINGS[name]
    if kind == "switch":
        return _control(name)
    if keyword == "target":
        choices = {word: text for word, text in choices.items() if word in (*TARGETS, default)}
    elif HOUSE_RULES[keyword].at_least:
        choices = {
            word: f"{text} point" if text == "1" else f"{text} points"
            for word, text in choices.items()
        }
    menu = tag("select", {"name": name}, _options(choices, default))
    return styled("label", "row", f"{label} ", menu)


def house_rules_form(game: str) -> str:
    rows = (_house_rule(keyword, name) for keyword, name in house_rule_names(game).items())
    legend = tag("legend", {}, f"House rules for {GAMES[game].title}")
    return tag("fieldset", {"data-game": game}, legend, *rows)


def _seat(seat: Seat) -> str:
    """Write the controls for who takes this seat, and for a person's name and face."""
    taker, name, face = (SETTINGS[f"{part}{seat}"] for part in ("seat", "name", "face"))
    unnamed, alone = (person_name("", seat, lone=lone) for lone in (False, True))
    portraits = {
        animal: art.portrait(Portrait.of(Player(unnamed), seat, animal))
        + styled("i", "unseen", label)
        for animal, label in face.choices.items()
    }
    pick = tag("button", {"class": "full-page", "data-go": f'["SeatNames",{seat}]'}, "Pick")
    return (
        f'<div class="seat-choice" data-seat="{seat}"><div class="across">'
        f'<label class="field">{taker.label}<select name="seat{seat}">'
        f"{_options(taker.choices, taker.default)}</select></label>"
        f'<label class="field">{name.label}<input type="text" name="name{seat}" '
        f'maxlength="{MAX_FULL_NAME}" placeholder="{unnamed}" data-alone="{alone}" '
        f'autocomplete="off" dir="auto"></label>{pick}'
        f'</div><fieldset class="faces" aria-label="{face.label}">'
        f"{_radios(f'face{seat}', portraits, face.default)}</fieldset></div>"
    )


def _sentences(name: str, texts: Mapping[str, str]) -> str:
    """Write a sentence about each choice of a setting. The page shows that of the chosen one."""
    default = SETTINGS[name].default
    return "".join(
        tag("p", {"data-about": f"{name} {word}", "class": word != default and "unchosen"}, text)
        for word, text in texts.items()
    )


def form_parts() -> dict[str, str]:
    """Return the form's markup by the name of its {{placeholder}} in static/pages/."""
    game, theme = SETTINGS["game"], SETTINGS["theme"]
    other_games = {name: game.choices[name] for name in GAMES if name not in GAMES_FOR_THREE}
    return {f"setting.{name}": _control(name) for name in SETTINGS} | {
        **{f"players.{place}": _players(place) for place in ("start", "options", "friends")},
        "games": _radios("game", GAMES_FOR_THREE, game.default),
        "games_again": _radios("game-again", GAMES_FOR_THREE, game.default),
        "other_games": _radios("game", other_games, game.default),
        "game_for_three": _options(GAMES_FOR_THREE, game.default),
        "if.three": " ".join(GAMES_FOR_THREE),
        "if.not_three": " ".join(other_games),
        "blurbs": _sentences("game", {name: each.blurb for name, each in GAMES.items()}),
        "level_summaries": _sentences("level", {n: f"{LEVELS[n].summary}." for n in LEVELS}),
        "people": "".join(_people(seat + 1) for seat in FORM_SEATS),
        "seats": "".join(map(_seat, FORM_SEATS)),
        "house_rules": "".join(map(house_rules_form, GAMES)),
        "theme_options": _options(theme.choices, theme.default),
    }
