"""Share turns a decision, a hand or a game into a link, a picture or text."""
