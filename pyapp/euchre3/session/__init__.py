"""Runs a game and connects a screen to it.

host          the one authority on a game
seat_state    all that one seat is told, with the `events` that led there
transport     how a screen sends moves and gets states: `local` at home, `remote` across devices
revisions     the numbers by which a move names the position that it answers
turns         the loop that takes the turns that nobody taps, such as a bot's
"""
