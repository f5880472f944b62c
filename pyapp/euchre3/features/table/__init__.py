"""This package is the card table.

`presenter.present` turns one seat's state into a Scene, html.py draws the Scene, and reacting.py
answers the player's taps.
"""
