"""Reads a night's names from a list as people keep one: typed, or pasted from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from euchre3.engine.notation import quoted
from euchre3.engine.players import MAX_FULL_NAME, clean_name, name_key
from euchre3.features.night.rounds import FEWEST_PLAYERS, MOST_PLAYERS

MAX_TEXT = 20_000

_MOST_TITLE_ROWS = 5
_MOST_QUOTED = 5
_HEADING = re.compile(
    r"(?:(?:full |(?:player|guest|member)(?:['’]?s['’]?)? )?names?"
    r"|(?:player|member|participant|attendee)s?|guests|people|who|who['’]s coming|roster|partner"
    r"|(?P<first>first(?: ?name)?|given name)|(?P<last>last(?: ?name)?|surname|family name))"
    r"(?P<number> ?\d)?",
    re.IGNORECASE,
)
_TITLE = re.compile(r".*\beuchre\b.*", re.IGNORECASE)
_LABEL = re.compile(r"[^,;\t]*:(?=\s*$| .*[,;])")
_NUMBER_WITHIN = re.compile(r" \d{1,2}[.)] ")
_BULLET = re.compile(r"^(?:[-–—*•·◦▪●○☐☑✓✔> ]|\[[ xX]?\]|[#(]?\d{1,3}(?:[.):]+|(?= |$)))+")
_AND = re.compile(r"(?:^| )(?:and|with|w/|\+)(?: |$)|[&•]|(?<!<)/", re.IGNORECASE)
_CONTACT = re.compile(r"(?<!\S)\S+@\S+|(?:- )?\(?\d{3}[-.) ]+(?:\d{3}[-. ])?\d{4}")
_SUFFIX = re.compile(r", ?(?=(?:[JS]r|II|III|IV)\b)", re.IGNORECASE)
_QUOTED_CELL = re.compile(r'^"[^"]*"$', re.MULTILINE)
_NOT_NAMES = {"yes", "no", "maybe", "x", "true", "false", "paid", "unpaid", "total"}


class NameList(NamedTuple):
    names: tuple[str, ...]
    notes: tuple[str, ...]
    """These sentences say what was left out, or could be read another way. Show them all."""


def read_names(text: str) -> NameList:
    """Return the names in their order, or raise a ValueError that says what to change."""
    if len(text) > MAX_TEXT:
        raise ValueError(f"That is too long for a list: the limit is {MAX_TEXT:,} characters.")
    if "\ufffd" in text:
        raise ValueError("Some letters in that list can’t be read. Save it as UTF-8 text.")
    lines = unicodedata.normalize("NFC", text).replace("\ufeff", "").splitlines()
    lines = [line for line in lines if clean_name(line).strip(',;" ')]
    reader = _NameReader()
    names = reader.names_in(lines)
    _check(names)
    if left_out := list(dict.fromkeys(reader.left_out)):
        shown = ", ".join(map(quoted, left_out[:_MOST_QUOTED]))
        more = f" and {len(left_out) - _MOST_QUOTED} more" if left_out[_MOST_QUOTED:] else ""
        reader.notes.append(f"Not read as a name: {shown}{more}.")
    return NameList(tuple(names), tuple(reader.notes))


class _NameReader:
    """Finds the names, and keeps track of all that the host should be told."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self.left_out: list[str] = []

    def names_in(self, lines: list[str]) -> list[str]:
        """Read the lines under the heading, or all of them if there is none."""
        for number, line in enumerate(lines[:-1][: _MOST_TITLE_ROWS + 1]):
            delimiter = max("\t;,", key=line.count)
            heading, *rows = _rows(lines[number:], delimiter)
            found = [_HEADING.fullmatch(cell.replace("_", " ").strip(":*# ")) for cell in heading]
            # "Player 1" heads a column only beside "Player 2", and above real names.
            is_name = rows and any(_HEADING.fullmatch(cell) for cell in rows[0])
            if any(
                match and not (match["number"] and (is_name or len(heading) == 1))
                for match in found
            ):
                self.left_out += [title.strip(",;\t ") for title in lines[:number]]
                if len(heading) == 1:
                    column = "\n".join(lines[number + 1 :])
                    column = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), column)
                    return self._listed(column.splitlines())
                return self._in_columns(heading, found, rows)
        return self._listed(lines)

    def _in_columns(
        self, heading: list[str], found: Sequence[re.Match[str] | None], rows: list[list[str]]
    ) -> list[str]:
        """Read the columns that have names, and join a first name to its last."""
        columns = {column: match for column, match in enumerate(found) if match}
        lasts = [column for column, match in columns.items() if match["last"]]
        firsts = [column for column, match in columns.items() if match["first"]]
        firsts = firsts or [column for column in columns if column not in lasts]
        names = []
        for row in (row for row in rows if row != heading):
            if any(row[len(heading) :]):
                raise ValueError(
                    f"The row {quoted(', '.join(row))} has more columns than the heading. "
                    "Put quotation marks around anything that has a comma."
                )
            cells = dict(enumerate(row))
            people = []
            for place in range(max(len(firsts), len(lasts))):
                first, last = (
                    cells.get(kind[place], "") if place < len(kind) else ""
                    for kind in (firsts, lasts)
                )
                given = self._people(first)
                people += [f"{each} {last}".strip() for each in given] or self._people(last)
            if not any(cells.get(column) for column in (*firsts, *lasts)):
                self.left_out.append(", ".join(filter(None, row)))
            names += people
        return names

    def _listed(self, lines: list[str]) -> list[str]:
        """Read a list with no columns named, where a comma may be within a name or between two."""
        entries = []
        for number, line in enumerate(lines):
            label = _LABEL.match(line) if not _BULLET.match(line) else None
            if not label and number == 0 and len(lines) > 1:
                label = _TITLE.fullmatch(line)
            if label:
                self.left_out.append(label[0].strip(",;\t "))
            line = _NUMBER_WITHIN.sub(";", _SUFFIX.sub(" ", line[label.end() if label else 0 :]))
            entries += _entries(line)
        entries = [kept for entry in entries if (kept := [c for c in entry if self._people(c)])]
        in_two = [entry for entry in entries if _is_one_name_in_two(entry)]
        if len(entries) < FEWEST_PLAYERS or 2 * len(in_two) <= len(entries):
            if in_two and len(entries) > 1:
                self.notes.append(
                    f"{quoted(', '.join(in_two[0]))} was read as two people. "
                    "If it is one, leave out the comma."
                )
            return [name for entry in entries for cell in entry for name in self._people(cell)]
        self.notes.append(
            f"{quoted(', '.join(in_two[0]))} and the others like it were each read as one person. "
            "If they are two, put “&” between them."
        )
        cells = ([", ".join(entry)] if len(entry) == 2 else entry for entry in entries)
        return [name for entry in cells for cell in entry for name in self._people(cell)]

    def _people(self, cell: str) -> list[str]:
        """Return the people in a cell. "Ed & Barb" is two, and so is "Smith, Ed & Barb"."""
        self.left_out += _CONTACT.findall(cell)
        people = []
        for part in _AND.split(_BULLET.sub("", _CONTACT.sub("", cell))):
            name = _tidy(part).strip(",;* ")
            if any(map(str.isalpha, name)) and name.casefold() not in _NOT_NAMES:
                people.append(name)
            elif name:
                self.left_out.append(name)
        family, comma, _ = people[0].partition(", ") if people else ("", "", "")
        return [f"{family}, {name}" if comma and "," not in name else name for name in people]


def _tidy(text: str) -> str:
    return clean_name(text.replace("\u200b", ""), MAX_TEXT)


def _rows(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    """Split lines into cells. A quoted cell may hold the delimiter, or run over several lines."""
    rows = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    return [[_tidy(cell) for cell in row] for row in rows]


def _entries(line: str) -> list[list[str]]:
    """Split a line at its semicolons, and each part at its commas and tabs, except in quotes."""
    (cells,) = _rows([line.replace("\t", ",").replace(";", ",;,")], ",")
    entries: list[list[str]] = [[]]
    for cell in cells:
        if cell == ";":
            entries.append([])
        else:
            entries[-1].append(cell.replace(",;,", ";"))
    return entries


def _is_one_name_in_two(cells: Sequence[str]) -> bool:
    """Tell whether these could be "Smith, Barb". "Ann Lee, Bob Ray" is surely two people."""
    return len(cells) == 2 and any(
        " " not in _AND.split(_BULLET.sub("", c))[0].strip() for c in cells
    )


def _check(names: Sequence[str]) -> None:
    for name in names:
        if len(name) > MAX_FULL_NAME:  # Cutting it short could make two people one.
            raise ValueError(
                f"{quoted(name)} is too long for a name: the limit is {MAX_FULL_NAME} characters. "
                "Put each name on its own line, or put commas between them."
            )
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        hint = " Put each on its own line, or put commas between them."
        if len(names) > MOST_PLAYERS:
            hint = " If it has other columns, put the heading “Name” above the names."
        raise ValueError(
            f"A night takes {FEWEST_PLAYERS} to {MOST_PLAYERS} names, "
            f"and that list has {len(names) or 'none'}.{hint}"
        )
    check_different(names)


def check_different(names: Sequence[str]) -> None:
    """Raise a ValueError if two of the names would be one person's."""
    keys = [*map(name_key, names)]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise ValueError(
                f"{quoted(name)} is on the list more than once. If they are different people, "
                "add a last name or an initial to tell them apart."
            )
