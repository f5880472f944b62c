"""The coach's ideas in a player's words."""

from euchre3.coach.ideas import Idea

_NAMES = {
    Idea.SWAPPING: "Keep or swap",
    Idea.CALLING_ON_STRENGTH: "Calling on strength",
    Idea.CALLING_FOR_THE_DUMMY: "Calling for the dummy",
    Idea.PASSING: "Knowing when to pass",
    Idea.CALLING_NEXT: "Calling next",
    Idea.GOING_ALONE: "Going alone",
    Idea.MAKING_A_VOID: "Making a void",
    Idea.DRAWING_TRUMP: "Drawing trump",
    Idea.SAVING_TRUMP: "Saving your trumps",
    Idea.CASHING_A_WINNER: "Cashing a winner",
    Idea.LEADING_LOW: "Leading low",
    Idea.SECOND_HAND_LOW: "Second hand low",
    Idea.TAKING_THE_TRICK: "Taking the trick",
    Idea.WINNING_CHEAPLY: "Winning cheaply",
    Idea.PARTNERS_TRICK: "Your partner’s trick",
    Idea.GUARDING_THE_LEFT: "Guarding the left",
    Idea.KEEPING_THE_RIGHT_CARD: "Keeping the right card",
    Idea.PLAYING_TO_THE_SCORE: "Playing to the score",
    Idea.SACRIFICE: "A sacrifice",
}


def idea_name(idea: Idea) -> str:
    return _NAMES[idea]
