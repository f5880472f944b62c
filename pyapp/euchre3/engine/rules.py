"""Which game is played, and under what house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from euchre3.engine.notation import quoted

CUTTHROAT, EXCHANGE = VARIANTS = ("cutthroat", "exchange")


class HouseRule(NamedTuple):
    """A keyword of Rules. It is a switch unless it has a `most`, and then a number from 1."""

    title: str
    variants: tuple[str, ...] = VARIANTS
    most: int | None = None


HOUSE_RULES = {
    "target": HouseRule("Points to win", most=50),
    "march_points": HouseRule("Points for all five tricks", most=10),
    "lone_march_points": HouseRule("Points for all five, alone", most=10),
    "stick_the_dealer": HouseRule("Stick the dealer", (CUTTHROAT,)),
    "dummy": HouseRule("The maker may take the dummy", (CUTTHROAT,)),
    "defend_alone": HouseRule("A defender may go alone", (CUTTHROAT,)),
}

_SWITCH_WORDS = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """A game and its house rules, with every default resolved."""

    variant: str
    target: int
    march_points: int
    lone_march_points: int
    stick_the_dealer: bool
    dummy: bool
    defend_alone: bool

    def __init__(self, variant: str, **house_rules: int | bool | None) -> None:
        name = variant.strip().lower() if isinstance(variant, str) else None
        if name not in VARIANTS:
            raise ValueError(f"The game is cutthroat or exchange, not {quoted(str(variant))}.")
        given = {keyword: value for keyword, value in house_rules.items() if value is not None}
        for keyword, value in given.items():
            _check(name, keyword, value)

        cutthroat = name == CUTTHROAT
        march = given.get("march_points", 3 if cutthroat else 2)
        if "lone_march_points" in given:
            if given.get("dummy") is False:
                raise ValueError(
                    "lone_march_points doesn't apply with the dummy off: no maker is alone."
                )
            if given["lone_march_points"] < march:
                raise ValueError(
                    f"lone_march_points must be from {march} (march_points) to 10, "
                    f"not {given['lone_march_points']}."
                )
        defaults = {
            "variant": name,
            "target": 10,
            "march_points": march,
            "lone_march_points": march if cutthroat else max(march, 4),
            "stick_the_dealer": False,
            "dummy": cutthroat,
            "defend_alone": cutthroat,
        }
        vars(self).update(defaults | given)

    @classmethod
    def from_words(cls, variant: str, words: Mapping[str, str]) -> "Rules":
        """Rules from typed values, such as {"target": "7", "dummy": "off"}."""
        values: dict[str, Any] = {}
        for keyword, text in words.items():
            word = text.strip().lower()
            if _house_rule(keyword).most is None:
                values[keyword] = _SWITCH_WORDS.get(word, text)
            else:
                values[keyword] = int(word) if word.isdecimal() and len(word) < 9 else text
        return cls(variant, **values)

    def house_rules(self) -> dict[str, int | bool]:
        """Every keyword that applies, with its value."""
        no_lone_maker = self.variant == CUTTHROAT and not self.dummy
        return {
            keyword: getattr(self, keyword)
            for keyword, rule in HOUSE_RULES.items()
            if self.variant in rule.variants
            and not (keyword == "lone_march_points" and no_lone_maker)
        }

    def to_words(self) -> dict[str, str]:
        """What `from_words` reads back."""
        return {
            keyword: str(value) if HOUSE_RULES[keyword].most else "on" if value else "off"
            for keyword, value in self.house_rules().items()
        }

    def changes(self) -> dict[str, str]:
        """As `to_words`, but only the keywords that it takes to get these rules."""
        implied = Rules(self.variant, march_points=self.march_points).to_words()
        implied["march_points"] = str(Rules(self.variant).march_points)
        return {key: word for key, word in self.to_words().items() if word != implied[key]}

    def __repr__(self) -> str:
        keywords = ", ".join(f"{key}={value}" for key, value in self.house_rules().items())
        return f"Rules({self.variant!r}, {keywords})"


def _house_rule(keyword: str) -> HouseRule:
    if keyword not in HOUSE_RULES:
        raise ValueError(
            f"{quoted(keyword)} is not a house rule. They are: {', '.join(HOUSE_RULES)}."
        )
    return HOUSE_RULES[keyword]


def _check(variant: str, keyword: str, value: object) -> None:
    rule = _house_rule(keyword)
    if variant not in rule.variants:
        raise ValueError(
            f"{keyword} doesn't apply to {variant.title()}: "
            f"it is a {rule.variants[0].title()} rule."
        )
    if rule.most is None:
        if not isinstance(value, bool):
            raise ValueError(
                f"{keyword} must be on or off (True or False), not {quoted(str(value))}."
            )
    elif type(value) is not int or not 1 <= value <= rule.most:
        raise ValueError(
            f"{keyword} must be a whole number from 1 to {rule.most}, not {quoted(str(value))}."
        )
