"""The three seats, for the code that doesn't yet ask `rules.seating`."""

from euchre3.engine.seating import THREE_HANDED

SEATS = THREE_HANDED.seats
left_of = THREE_HANDED.left_of
