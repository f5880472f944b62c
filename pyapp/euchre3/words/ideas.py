"""Names each of the coach's ideas as a player would."""

from euchre3.coach.ideas import Idea

IDEA_NAMES = {
    Idea.SWAPPING: "Keep or swap",
    Idea.CALLING_ON_STRENGTH: "Having enough to call",
    Idea.CALLING_FOR_THE_DUMMY: "Calling for the dummy",
    Idea.ORDERING_UP_PARTNER: "Ordering up your partner",
    Idea.PASSING: "Knowing when to pass",
    Idea.CALLING_NEXT: "Calling next",
    Idea.GOING_ALONE: "Going alone",
    Idea.MAKING_A_VOID: "Short-suiting yourself",
    Idea.DRAWING_TRUMP: "Pulling trump",
    Idea.LEADING_TRUMP_TO_PARTNER: "Leading trump to your partner",
    Idea.SAVING_TRUMP: "Saving your trump",
    Idea.CASHING_A_WINNER: "Leading your ace",
    Idea.LEADING_LOW: "Leading low",
    Idea.SECOND_HAND_LOW: "Second hand low",
    Idea.TAKING_THE_TRICK: "Taking the trick",
    Idea.WINNING_CHEAPLY: "Winning cheaply",
    Idea.PARTNERS_TRICK: "Your partner’s trick",
    Idea.GUARDING_THE_LEFT: "Guarding the left",
    Idea.KEEPING_THE_RIGHT_CARD: "Keeping the right card",
    Idea.DEFENDING_A_LONER: "Stopping a loner",
    Idea.PLAYING_TO_THE_SCORE: "Playing to the score",
    Idea.SACRIFICE: "Taking a euchre on purpose",
    Idea.SAFETY_CALL: "The safety call",
}
