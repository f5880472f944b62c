"""Lists the ideas that the coach teaches by name."""

from enum import Enum


class Idea(Enum):
    """Names the ideas in the order that a hand meets them. Values are stored and never change."""

    SWAPPING = "swapping"
    CALLING_ON_STRENGTH = "calling-on-strength"
    CALLING_FOR_THE_DUMMY = "calling-for-the-dummy"
    ORDERING_UP_PARTNER = "ordering-up-partner"
    PASSING = "passing"
    CALLING_NEXT = "calling-next"
    GOING_ALONE = "going-alone"
    MAKING_A_VOID = "making-a-void"
    DRAWING_TRUMP = "drawing-trump"
    LEADING_TRUMP_TO_PARTNER = "leading-trump-to-partner"
    SAVING_TRUMP = "saving-trump"
    CASHING_A_WINNER = "cashing-a-winner"
    LEADING_LOW = "leading-low"
    SECOND_HAND_LOW = "second-hand-low"
    TAKING_THE_TRICK = "taking-the-trick"
    WINNING_CHEAPLY = "winning-cheaply"
    PARTNERS_TRICK = "partners-trick"
    GUARDING_THE_LEFT = "guarding-the-left"
    KEEPING_THE_RIGHT_CARD = "keeping-the-right-card"
    DEFENDING_A_LONER = "defending-a-loner"
    PLAYING_TO_THE_SCORE = "playing-to-the-score"
    SACRIFICE = "sacrifice"
    SAFETY_CALL = "safety-call"
