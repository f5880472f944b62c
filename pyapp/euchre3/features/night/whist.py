"""Makes perfect rotations, in which everyone partners everyone once and faces them twice.

Such a rotation is called a whist tournament. Each of these follows from its first round, the
starter, by moving everyone on one place a round.
"""

from collections.abc import Sequence

STARTERS = {
    4: "0 1 2 3",
    5: "1 2 4 3",
    8: "7 2 3 5, 0 4 1 6",
    9: "2 6 1 3, 7 8 5 4",
    12: "6 11 2 0, 7 1 4 3, 5 9 10 8",
    13: "8 3 2 4, 10 5 1 7, 6 9 11 12",
    16: "8 6 9 14, 15 11 0 7, 4 10 2 5, 3 1 12 13",
    17: "7 13 8 11, 5 14 10 3, 4 9 1 2, 12 6 16 15",
    20: "7 8 14 4, 13 16 5 3, 19 15 0 1, 17 10 18 12, 6 11 9 2",
    21: "9 1 2 18, 16 4 15 13, 19 12 17 6, 8 5 11 10, 20 14 7 3",
    24: "8 7 23 12, 22 4 6 17, 21 11 0 14, 13 10 2 16, 15 9 1 5, 3 19 18 20",
    25: "24 10 14 2, 9 20 4 1, 19 7 8 23, 3 11 5 12, 13 6 16 18, 21 22 17 15",
}
"""With 4k players the highest number never moves. With 4k+1, player 0 sits out the first round."""


def whist_rotation(players: Sequence[int]) -> list[list[int]]:
    """Return the order of the players in each round, or no rounds if the count has no starter."""
    count = len(players)
    if count not in STARTERS:
        return []
    starter = [int(number) for number in STARTERS[count].replace(",", "").split()]
    starter += [0] * (count % 4)
    moving = count if count % 4 else count - 1

    def moved(number: int, steps: int) -> int:
        if count == 9:  # Nine has no starter round a circle, so it moves on a grid of 3 by 3.
            return (number // 3 + steps // 3) % 3 * 3 + (number + steps) % 3
        return number if number == moving else (number + steps) % moving

    return [[players[moved(number, steps)] for number in starter] for steps in range(moving)]
