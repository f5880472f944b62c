"""Says how many seats a game has, who is left of whom, and who scores together."""

from typing import NamedTuple, TypeAlias

Seat: TypeAlias = int
Seats: TypeAlias = tuple[Seat, ...]
Scores: TypeAlias = tuple[int, ...]
"""There is a number for each seat. The seats of one team have the same number."""


class Seating(NamedTuple):
    """Lists the seats at a game's table. Ask `rules.seating` rather than count seats or add one."""

    seats: Seats
    """The seats are numbered clockwise from 0."""
    teams: tuple[Seats, ...]
    """The seats of a team are on one side all game. Three-handed, each seat is its own team."""

    @property
    def no_points(self) -> Scores:
        return (0,) * len(self.seats)

    @property
    def has_partners(self) -> bool:
        """Tell whether a team has more than one seat."""
        return len(self.teams) < len(self.seats)

    def left_of(self, seat: Seat, places: int = 1) -> Seat:
        """Return the seat that is this many places clockwise from the given one."""
        return (seat + places) % len(self.seats)

    def places_from(self, origin: Seat, seat: Seat) -> int:
        """Return how many places clockwise from `origin` the seat is: 1 is on its left."""
        return (seat - origin) % len(self.seats)

    def clockwise_from(self, seat: Seat) -> Seats:
        """Return every seat, starting with this one."""
        return self.seats[seat:] + self.seats[:seat]

    def team_of(self, seat: Seat) -> Seats:
        return next(team for team in self.teams if seat in team)

    def opponents_of(self, seat: Seat) -> Seats:
        """Return the seats that are not on this one's team, starting from its left."""
        team = self.team_of(seat)
        return tuple([other for other in self.clockwise_from(seat) if other not in team])


THREE_HANDED = Seating(seats=(0, 1, 2), teams=((0,), (1,), (2,)))
TWO_SEATS = Seating(seats=(0, 1), teams=((0,), (1,)))
TWO_TEAMS = Seating(seats=(0, 1, 2, 3), teams=((0, 2), (1, 3)))
