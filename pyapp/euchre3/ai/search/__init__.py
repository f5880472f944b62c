"""Dealing the hidden cards in likely ways, and playing each move out on those deals."""
