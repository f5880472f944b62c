"""Says which game is played, and under what house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from euchre3.engine.arguments import check_type, whole_number
from euchre3.engine.house_rules import HOUSE_RULES, HouseRule, HouseRuleTable
from euchre3.engine.named_games import GAMES, game_of
from euchre3.engine.notation import quoted
from euchre3.engine.seating import Seating, Seats
from euchre3.engine.variants import VARIANTS

SWITCH_WORDS = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}


@dataclass(frozen=True, init=False, repr=False)
class Rules(HouseRuleTable):
    """Holds a game and its house rules. Each keyword is an attribute, with its default resolved."""

    variant: str
    """This says how the hand is played. For Classic it is Cutthroat's id: see `game`."""
    seating: Seating = field(compare=False)
    """It follows from the variant."""
    _values: tuple[int | bool, ...]
    """Rules are compared by these values, which are in the table's order."""

    def __init__(self, variant: str, **house_rules: int | bool | None) -> None:
        name = variant.strip().lower() if isinstance(variant, str) else ""
        if name not in GAMES:
            *others, last = sorted(GAMES)
            wanted = f"{', '.join(others)} or {last}"
            raise ValueError(f"The game is {wanted}, not {quoted(str(variant))}.")
        name, defined_by = GAMES[name].variant, GAMES[name].defined_by
        given = dict[str, int | bool](defined_by) | {
            keyword: _checked(name, _house_rule(keyword), value)
            for keyword, value in house_rules.items()
            if value is not None
        }
        values: dict[str, int | bool] = {}
        for keyword, rule in HOUSE_RULES.items():
            values[keyword] = given.get(keyword, rule.default_in(name, values))
        for keyword in given:
            _check_dependencies(name, HOUSE_RULES[keyword], values)
        seating = VARIANTS[name].seating
        vars(self).update(values, variant=name, seating=seating, _values=tuple(values.values()))

    @classmethod
    def from_words(cls, variant: str, words: Mapping[str, str]) -> "Rules":
        """Read rules from typed values, such as {"target": "7", "dummy": "off"}."""
        values: dict[str, Any] = {}
        for keyword, text in words.items():
            word = text.strip().lower()
            if _house_rule(keyword).most is None:
                values[keyword] = SWITCH_WORDS.get(word, text)
            else:
                values[keyword] = int(word) if word.isdecimal() and len(word) < 9 else text
        return cls(variant, **values)

    @property
    def game(self) -> str:
        """Return the one of `GAMES` that these rules are a form of."""
        return game_of(self.variant, vars(self))

    @property
    def seats(self) -> Seats:
        return self.seating.seats

    @property
    def title(self) -> str:
        return GAMES[self.game].title

    def house_rules(self) -> dict[str, int | bool]:
        """Return every keyword that applies, with its value."""
        return {
            keyword: getattr(self, keyword)
            for keyword, rule in HOUSE_RULES.items()
            if rule.applies(self.variant, vars(self))
        }

    def to_words(self) -> dict[str, str]:
        """Return a word for each house rule that applies, as `from_words` reads them."""
        return {key: _word(HOUSE_RULES[key], value) for key, value in self.house_rules().items()}

    def changes(self) -> dict[str, str]:
        """Return the words of only those house rules that differ from the variant's defaults."""
        return {
            keyword: word
            for keyword, word in self.to_words().items()
            if getattr(self, keyword) != HOUSE_RULES[keyword].default_in(self.variant, vars(self))
        }

    def differences(self) -> dict[str, str]:
        """Return the `changes` that the game's name doesn't imply, which a player is told of."""
        defined_by = GAMES[self.game].defined_by
        return {key: word for key, word in self.changes().items() if key not in defined_by}

    def __repr__(self) -> str:
        keywords = ", ".join(f"{key}={value}" for key, value in self.house_rules().items())
        return f"Rules({self.variant!r}, {keywords})"


def check_rules(rules: object) -> None:
    check_type(rules, Rules, 'The rules must be a Rules, such as Rules("cutthroat")')


def _word(rule: HouseRule, value: int | bool) -> str:
    if rule.most is None:
        return "on" if value else "off"
    return str(value)


def _house_rule(keyword: str) -> HouseRule:
    if keyword not in HOUSE_RULES:
        raise ValueError(
            f"{quoted(keyword)} is not a house rule. They are: {', '.join(HOUSE_RULES)}."
        )
    return HOUSE_RULES[keyword]


def _checked(variant: str, rule: HouseRule, value: object) -> int | bool:
    if variant not in rule.variants:
        games = " or ".join(VARIANTS[each].title for each in rule.variants)
        raise ValueError(
            f"{rule.keyword} doesn't apply to {VARIANTS[variant].title}: it is a {games} rule."
        )
    if rule.most is None:
        if isinstance(value, bool):
            return value
        wanted = "on or off (True or False)"
    else:
        number = whole_number(value)
        if number is not None and 1 <= number <= rule.most:
            return number
        wanted = f"a whole number from 1 to {rule.most}"
    raise ValueError(f"{rule.keyword} must be {wanted}, not {quoted(str(value))}.")


def _check_dependencies(variant: str, rule: HouseRule, values: Mapping[str, int]) -> None:
    if not rule.applies(variant, values):
        raise ValueError(f"{rule.keyword} doesn't apply with {rule.needs} off.")
    if rule.at_least and values[rule.keyword] < values[rule.at_least]:
        raise ValueError(
            f"{rule.keyword} must be from {values[rule.at_least]} ({rule.at_least}) "
            f"to {rule.most}, not {values[rule.keyword]}."
        )
