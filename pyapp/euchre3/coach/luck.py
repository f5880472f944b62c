"""Says how good a seat's cards were, by having bots play the same deals."""

from collections.abc import Sequence
from math import hypot

from euchre3.ai import make_bot
from euchre3.ai.bots.bot import Bot
from euchre3.ai.score.stakes import net_points
from euchre3.coach.work import Work, last
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand, split_deck
from euchre3.engine.players import Player
from euchre3.engine.seating import Scores, Seat


def _played_out(hand: Hand, bots: Sequence[Bot]) -> Work[Hand]:
    while (seat := hand.to_act) is not None:
        hand = hand.play((yield from last(bots[seat].think(hand.view(seat)))))
    return hand


def luck_of(hand: Hand) -> Work[list[float]]:
    """Return what the deal was worth to each seat, in points over its opponents.

    Strong bots play it from no score, so nothing that a player did can change the answer. Then the
    hands move one seat on and another card is turned up, until every seat has held every hand.
    A seat's luck is its result in the real deal less its mean. Each of those deals is as likely as
    any other, so luck averages 0 in every position and under any rules.
    """
    rules, results = hand.board.rules, []
    *held, extra, kitty = split_deck(rules, hand.deck)
    for turns in rules.seats:
        packets = (*held[turns:], *held[:turns], extra, kitty[turns:], kitty[:turns])
        dealt = Hand.deal(rules, hand.board.dealer, sum(packets, ()))
        over = yield from _played_out(dealt, [make_bot("strong")] * len(held))
        results.append([net_points(rules.seating, over.points or (), seat) for seat in rules.seats])
    return [round(own[0] - sum(own) / len(own), 2) for own in zip(*results, strict=True)]


def rarity(lucks: Sequence[float]) -> float:
    """Return how many standard deviations from 0 the sum of these hands' luck is."""
    return sum(lucks) / (hypot(*lucks) or 1)


def coachs_game(game: Game, players: Sequence[Player], seat: Seat) -> Work[Scores]:
    """Return the final scores if the strong bot plays the game's deals from this seat.

    It meets the same bots. If other people played, every seat is the strong bot's.
    """
    others = [player for each, player in enumerate(players) if each != seat]
    same = all(player.level for player in others)
    bots = [
        make_bot((same and each != seat and player.level) or "strong", player.seed, player.ruthless)
        for each, player in enumerate(players)
    ]
    again = Game(game.rules, game.seed, (game.hands[0].rewound(0),))
    while (again := again.with_hand((yield from _played_out(again.hand, bots)))).winner is None:
        again = again.next_hand()
    return again.scores
