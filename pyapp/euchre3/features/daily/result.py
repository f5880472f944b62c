"""This module words the result of a daily game, for the player to send to friends."""

from euchre3.storage.save import SEED, Save

_PLACINGS = {2: ("Won", "Lost"), 3: ("Won", "Came in second", "Came in third")}
"""The keys are how many teams there are."""


def daily_result(save: Save, url: str) -> str:
    """Return the player's place and the scores, with nothing that gives a deal away."""
    mine, *others = (save.game.scores[team[0]] for team in save.game.rules.seating.teams)
    placing = _PLACINGS[1 + len(others)][sum(score > mine for score in others)]
    scores = "–".join(map(str, (mine, *sorted(others, reverse=True))))
    helps = " and ".join(sorted(save.assists - {SEED}))
    helped = f", with {helps}" if helps else ""
    seen = ", on deals seen before" if SEED in save.assists else ""
    title = f"Euchre for three: daily {save.game.rules.title}, {save.daily}"
    return f"{title}\n{placing}, {scores}{helped}{seen}\n{url}"
