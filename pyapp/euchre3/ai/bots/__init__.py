"""The four levels of play, and the rules of thumb that they share."""
